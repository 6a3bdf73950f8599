# shellcheck shell=sh disable=SC2154
# Print the time, and with $writers the inodes that are open for writing. Then list each of $tops, following links.
# Each record ends with // and a newline, which no path holds.

export LC_ALL=C TZ=UTC0
newline=$(printf '\n.') newline=${newline%.}
if stat -c %i / >/dev/null 2>&1; then
    option=-c format='%f|%s|%y %z|%d|%i|%Z|%n//'
elif stat -f %i / >/dev/null 2>&1; then
    option=-f format='%Xp|%z|%Fm %Fc|%d|%i|%c|%N//'
else
    echo "stat is not installed" >&2
    exit 1
fi
date +%s
# The link for a descriptor is writable if the file was opened for writing.
[ -z "$writers" ] || find /proc/[0-9]*/fd -type l -perm -200 -exec stat -L -c '%d %i' {} + 2>/dev/null
echo //
eval "set -- $tops"
for top; do
    said=
    [ ! -e "$top" ] || {
        said=$(find -L "$top" -name .git ! -path "$top" -prune -o -type l -exec stat "$option" "$format" {} + \
            -o -exec stat -L "$option" "$format" {} + 2>&1 >&3)
    } 3>&1
    printf 'end|%s//\n' "${said%%"$newline"*}"
done
