# shellcheck shell=sh disable=SC2154
# End once work_dir's disk has answered a write, even with an error.

make_private "$root"
touch "$root"
exit 0
