# shellcheck shell=sh disable=SC2154
# Print the keys of the files and builds that the job $id was started with.

cat "$root/jobs/$id/uses" 2>/dev/null || :
