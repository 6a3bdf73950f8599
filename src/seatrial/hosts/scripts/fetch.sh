# shellcheck shell=sh disable=SC2154
# Send the output of the job $id, or a $part of it, as a tar. Exit 9 if a reboot has damaged it since it finished.

[ -n "$part" ] || is_intact "$root/jobs/$id" || exit 9
cd "$root/jobs/$id/tree/$part" && COPYFILE_DISABLE=1 exec tar -cf - .
