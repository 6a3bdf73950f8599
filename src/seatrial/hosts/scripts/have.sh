# shellcheck shell=sh disable=SC2154
# Print those of $keys that are here and whole.

for key in $keys; do
    ! is_intact "$root/$key" || echo "$key"
done
