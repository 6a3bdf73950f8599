# shellcheck shell=sh disable=SC2154
# The command of a gate's job: run numbered requests as they appear, so that one allocation holds every phase.
# It ends after $idle_s without a request, so that a dead controller does not keep the nodes to the time limit.

umask g-w,o-w
job=${SEATRIAL_OUT%/tree/*}
chmod go-w "$job" "$job/tree" || exit
number=0
while :; do
    since=$(date +%s)
    until ls "$job/orders" >/dev/null 2>&1 && [ -f "$job/orders/$number" ]; do # ls makes NFS look again
        [ $(($(date +%s) - since)) -lt "$idle_s" ] || exit 0
        sleep 0.2 2>/dev/null || sleep 1
    done
    read -r name <"$job/orders/$number.name"
    since=$(date +%s)
    mkdir "$job/tree/$name" && cd "$job/tree/$name" || exit
    (masked sh "$job/orders/$number") >stdout 2>stderr
    echo $? >./exit
    echo $(($(date +%s) - since)) >seconds
    number=$((number + 1))
done
