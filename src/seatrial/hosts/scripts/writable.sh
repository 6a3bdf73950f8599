# shellcheck shell=sh disable=SC2154
# Fail, and say why, if a megabyte cannot be written. Less would do on a full disk, since a job that fails there
# frees a few blocks as it ends.

trap 'rm -f "$root/.test.$$"' EXIT
printf '%1048576s' '' | cat >"$root/.test.$$"
