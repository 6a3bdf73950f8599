# shellcheck shell=sh disable=SC2154
# Take the calls of the job $id that have not started, from the last of its $count down, and print their numbers.
# The first call is left, so that every job gets something done.

while [ "$count" -gt 1 ]; do
    count=$((count - 1))
    create_once "$root/jobs/$id/taken.$count" "" || break
    echo "$count"
done
