# shellcheck shell=sh disable=SC2154
# Give serve.sh the $request, if there is one, as its $number under $name. Wait a second for it to be done.
# Print "done" or "busy"; and then, when it is done or with $look, the job's state.

job=$root/jobs/$id
if [ -n "$request" ] && [ -d "$job" ] && [ ! -f "$job/orders/$number" ]; then
    umask 077 # requests hold the workload's env
    mkdir -p "$job/orders" && echo "$name" >"$job/orders/$number.name" || exit
    printf %s "$request" >"$job/orders/draft.$$" && mv "$job/orders/draft.$$" "$job/orders/$number" || exit
fi
answer=busy
for _ in 1 2 3 4 5; do
    ls "$job/tree/$name" >/dev/null 2>&1 && [ -s "$job/tree/$name/seconds" ] && answer="done" look=yes && break
    sleep 0.2 2>/dev/null || { sleep 1; break; }
done
echo "$answer"
[ -n "$look" ] || exit 0
state=$(standing "$job") || exit
refuse_if_hopeless "$state"
echo "$state"
