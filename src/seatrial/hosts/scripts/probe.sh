# shellcheck shell=sh disable=SC2154
# Check that the host can work, and print its number of cores. Then print those of $variables that are set.

for tool in tar find mkfifo; do
    command -v "$tool" >/dev/null || { echo "$tool is not installed" >&2; exit 1; }
done
command -v setsid >/dev/null || command -v perl >/dev/null || { echo "neither setsid nor perl is installed" >&2; exit 1; }
make_private "$root" && mkdir -p "$root/builds" "$root/files" "$root/jobs" "$root/claims" || exit
close_folders
touch "$root"
unset OMP_NUM_THREADS
nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1
for name in $variables; do
    eval "[ -z \"\${$name+set}\" ] || echo \"$name=\$$name\""
done
