# shellcheck shell=sh disable=SC2154
# Give serve.sh the $request, if there is one, as its $number under $name. Wait a second for it to be done.
# Print "done" or "busy" and Slurm's id; and then why the job has ended, if it says so. With $look, print its state.

job=$root/jobs/$id
if [ -n "$request" ] && [ -d "$job" ] && [ ! -f "$job/orders/$number" ]; then
    umask 077 # requests hold the workload's env
    mkdir -p "$job/orders" && echo "$name" >"$job/orders/$number.name" || exit
    printf %s "$request" >"$job/orders/draft.$$" && mv "$job/orders/draft.$$" "$job/orders/$number" || exit
fi
answer=busy
for _ in 1 2 3 4 5 6 7 8 9 10; do
    ls "$job" "$job/tree" "$job/tree/$name" >/dev/null 2>&1 && has_text "$job/tree/$name/seconds" && answer="done" && break
    sleep 0.1 2>/dev/null || { sleep 1; break; }
done
{ read -r _ slurm_id _ <"$root/claims/$id.slurm"; } 2>/dev/null
echo "$answer ${slurm_id:--}"
if has_text "$job/why"; then
    echo "$text"
elif [ -n "$look" ]; then
    state=$(job_state "$job") || exit
    refuse_if_hopeless "$state"
    echo "$state"
fi
