# shellcheck shell=sh disable=SC2154
# stop.sh for a cluster. It repeats scancel until Slurm says that the jobs have ended.

cancel() (
    read_ticket "$1"
    slurm scancel --user="$(id -u)" --name="seatrial-$1"
)

{ make_private "$root" && mkdir -p "$root/claims"; } 2>/dev/null
left=
for id in $ids; do
    job=$root/jobs/$id
    create_once "$root/claims/$id" cancelled
    create_once "$root/claims/$id.slurm" cancelled
    ! has_text "$job/ending" || continue
    left="$left $id"
    stop_serving "$id" || cancel "$id"
done
for pause in 0.2 0.5 1 2 3 3 4; do
    [ -n "$left" ] || break
    sleep "$pause"
    queue=$(list_jobs --user="$(id -u)") || continue
    waited=$left left=
    for id in $waited; do
        state=$(state_in "$queue" "|seatrial-$id|")
        [ "$state" != GONE ] || state=$(ask_state "$id") || state=UNKNOWN
        ! has_ended "$state" || continue
        # Slurm has the last word on a job that it is already ending.
        case $pause:$state in 4:COMPLETING* | 4:STAGE_OUT*) continue ;; esac
        left="$left $id"
        case $pause:$state in *:COMPLETING* | 0.?:*) ;; *) has_text "$root/jobs/$id/ending" || cancel "$id" ;; esac
    done
done
[ -z "$left" ] || { echo "scancel has not ended its jobs" >&2; exit "$UNANSWERED"; }
clear_collected
exit 0
