# shellcheck shell=sh disable=SC2154,SC2016
# Read and remove this node's loader traces, /tmp/$trace-*. For each process that used the library, whose file name
# matches $library_names, print "seatrial-loaded NODE PID CHECKSUM PATH" for it and for each of $neighbour_names.
# Every process has the preloaded library, so it counts as used only when opened, or bound to from outside its folder.

export library_names neighbour_names
used='
function name(path) { sub(/.*\//, "", path); return path }
function folder(path) { sub(/[^\/]*$/, "", path); return path }
function is_library(path) { return name(path) ~ ENVIRON["library_names"] }
/calling init: / {
    path = substr($0, index($0, "calling init: ") + 14)
    if (is_library(path) || name(path) ~ ENVIRON["neighbour_names"]) loaded[FILENAME, ($1 + 0) " " path]
}
/opening file=/ { path = $0; sub(/ \[[0-9]+\];.*/, "", path); if (is_library(path)) used[FILENAME] }
# Any C++ library may export parts of the standard one.
/binding file / && !(FILENAME in used) && !/symbol .(_Z[A-Z]*(S|9__gnu_cxx|n[wa]|d[la])|__(cxa|gxx)_|_Unwind_)/ {
    split(substr($0, index($0, "binding file ") + 13), ends, / \[[0-9]+\]( to |: )/)
    if (is_library(ends[2]) && ends[1] != ends[2] && !(folder(ends[1]) == folder(ends[2]) && ends[2] ~ /\/gate-files\//)) used[FILENAME]
}
END { for (key in loaded) { split(key, part, SUBSEP); if (part[1] in used) print part[2] } }'

node=${SLURMD_NODENAME:--}
traces() { find /tmp/ -maxdepth 1 -type f -user "$(id -u)" -name "$trace-$whose.*" "$@"; }
for whose in "$node" any; do
    # Nodes that share a /tmp must not each count the same process.
    [ "$whose" != any ] || mkdir "/tmp/$trace-read" 2>/dev/null || continue
    traces -exec awk "$used" {} +
    traces -exec rm -f {} +
    [ "$whose" != any ] || rmdir "/tmp/$trace-read"
done | sort -k 2 | while read -r pid path; do
    [ "$path" = "${summed-}" ] || sum=$(cksum <"$path" | tr ' ' -) summed=$path
    printf '\n%s\n' "seatrial-loaded $node $pid ${sum:--} $path"
done
