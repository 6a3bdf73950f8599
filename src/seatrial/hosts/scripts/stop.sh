# shellcheck shell=sh disable=SC2154
# Stop the jobs $ids, or keep them from ever starting. Those among $collected have done their work.
# When they have ended, print those whose output has yet to be fetched, and remove the others' folders.

{ make_private "$root" && mkdir -p "$root/claims"; } 2>/dev/null
for id in $ids; do
    job=$root/jobs/$id
    create_once "$root/claims/$id" cancelled
    [ -d "$job" ] || continue
    stop_serving "$id"
    [ -e "$job/seal" ] || touch "$job/cancelled"
    [ -f "$job/pids" ] || continue
    while read -r pid call; do
        [ -z "$call" ] || ! is_job_process "$pid" "$job" || kill -s TERM "$pid"
    done <"$job/pids"
    kill_unguarded "$job"
done 2>/dev/null
for id in $ids; do await "$root/jobs/$id"; done
clear_collected
exit 0
