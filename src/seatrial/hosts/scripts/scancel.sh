# shellcheck shell=sh disable=SC2154
# stop.sh for a cluster.

mkdir -p "$root/claims" 2>/dev/null
set --
for id in $ids; do
    take "$root/claims/$id" cancelled
    take "$root/claims/$id.slurm" cancelled
    [ -s "$root/jobs/$id/ending" ] || scancel --name="seatrial-$id" || exit "$UNANSWERED"
    set -- "$@" "$root/jobs/$id"
done
for job; do
    tries=0
    while [ ! -s "$job/ending" ] && [ "$tries" -lt 10 ] && lives "$job"; do
        sleep 0.5
        tries=$((tries + 1))
    done
done
rm -rf "$@" 2>/dev/null
exit 0
