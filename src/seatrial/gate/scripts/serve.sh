# shellcheck shell=sh disable=SC2154
# The command of a gate's job: run numbered requests as they appear, so that one allocation holds every phase.
# It ends when the file `stop` says so, after $limit_s if that is set, or when its controller is silent for $silence_s.

umask g-w,o-w
job=${SEATRIAL_OUT%/tree/*}
attempt=${job##*/}
chmod go-w "$job" "$job/tree" && : >>"$job/stop" || exit # NFS remembers for a minute that a file is missing
began=$(date +%s)
heard=$began beat=$(cat "$job/beat" 2>/dev/null)
# After a wait in the queue the controller may be long gone. A live one is heard within seconds, whatever the clocks say.
[ $((began - ${beat:-$began})) -lt "$silence_s" ] || heard=$((began - silence_s + 20))

serve() {
    number=0
    while :; do
        until ls "$job/orders" >/dev/null 2>&1 && [ -f "$job/orders/$number" ]; do # ls makes NFS look again
            [ -d "$job" ] || exit
            sleep 0.1 2>/dev/null || sleep 1
        done
        read -r name <"$job/orders/$number.name"
        since=$(date +%s)
        mkdir "$job/tree/$name" && cd "$job/tree/$name" || exit
        (masked sh "$job/orders/$number") >stdout 2>stderr
        echo $? >./exit
        [ ! -e "$job/why" ] && echo $(($(date +%s) - since)) >seconds || exit
        number=$((number + 1))
    done
}

reason_to_end() {
    now=$(date +%s) latest=$(cat "$job/beat" 2>/dev/null)
    [ "$latest" = "$beat" ] || beat=$latest heard=$now
    if has_text "$job/stop"; then why=$text
    elif [ ! -d "$job" ] || [ $((now - heard)) -ge "$silence_s" ]; then why=ABANDONED
    elif [ -n "$limit_s" ] && [ $((now - began)) -ge "$limit_s" ]; then why=TIMEOUT
    elif ! kill -0 "$server" 2>/dev/null; then why=FAILED
    else return 1
    fi
}

echo yes >"$job/serving"
serve &
server=$!
until reason_to_end; do sleep 0.5 2>/dev/null || sleep 1; done
echo "$why" >"$job/why"
kill "$server" 2>/dev/null
cd / || exit
[ "$why" = COMPLETED ] || clear_nodes "$attempt/" "$job/copy"
[ ! -f "$job/teardown" ] || within "$teardown_s" sh "$job/teardown" >/dev/null 2>&1
# Now what `setup` started goes too. In a Slurm job, Slurm sees to that.
[ -n "$on_slurm" ] || /bin/sh -c "$clear_node" clear "stays-$attempt/" "$job/copy"
echo yes >"$job/served"
[ -z "$on_slurm" ] || [ "$why" = COMPLETED ] || { scancel "$SLURM_JOB_ID" && sleep 10; }
exit 0
