# shellcheck shell=sh disable=SC2154
# Print the index and the sha256 of each of $files that can be read, $workers at a time. Print nothing with no tool.
# With no files, print the tool.

if command -v sha256sum >/dev/null; then
    tool=sha256sum
elif command -v shasum >/dev/null; then
    tool='shasum -a 256'
else
    exit 0
fi
[ -n "$files" ] || echo "$tool"
eval "set -- $files"
worker=0
while [ "$worker" -lt "$workers" ]; do
    index=0
    for file; do
        if [ $((index % workers)) -eq "$worker" ] && sum=$($tool <"$file"); then echo "$index ${sum%% *}" || exit; fi
        index=$((index + 1))
    done &
    worker=$((worker + 1))
done
wait
