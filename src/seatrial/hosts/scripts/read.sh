# shellcheck shell=sh disable=SC2154
# Print $files, less the first $skip bytes of the first. $mark follows each, so that a change of size shows.

eval "set -- $files"
for file; do
    if [ "$skip" -gt 0 ]; then tail -c "+$((skip + 1))" "$file"; else cat "$file"; fi || exit
    printf %s "$mark"
    skip=0
done
