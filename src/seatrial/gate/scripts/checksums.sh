# shellcheck shell=sh disable=SC2154
# A request of a gate: print the checksum of each of $paths, or an empty line if it cannot be read.

eval "set -- $paths"
cd "$root/jobs/$id/copy" || exit
for path; do
    { cksum <"$path"; } 2>/dev/null || echo
done
