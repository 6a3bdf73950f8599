# shellcheck shell=sh disable=SC2154
# Tell the job $id that its controller lives, and record whose it is.

job=$root/jobs/$id
[ -d "$job" ] || exit 0
[ -e "$job/owner" ] || echo "$owner" >"$job/owner"
date +%s >"$job/beat"
