# shellcheck shell=sh disable=SC2016,SC2154
# Runs in SEATRIAL_OUT once an item has worked. Links do not come home, so it puts a copy in place of each link to a file,
# and of each link in or above a match of $patterns. It fails if that leaves a candidate with a part missing.

copy='for link; do
    cp -RL "$link" ../linked && rm -f "$link" && mv ../linked "$link" && [ -z "$(find "$link" ! -type f ! -type d)" ] && continue
    rm -rf ../linked
    echo "error: ${link#./} in SEATRIAL_OUT cannot come home, since it is not a file, a folder or a link to one. Write a copy there." >&2
    exit 1
done'
# The braces are quoted apart, or the outer find would take them for its own.
copy_within='find "$@" ! -type f ! -type d -exec sh -c "$0" sh "{""}" +'

set -- * .[!.]*
[ -e "$1" ] || [ -L "$1" ] || [ $# -gt 2 ] || [ -e "$2" ] || exit 0
eval "set -- $patterns"
IFS=
for pattern; do
    # From the top down, so that nothing is ever written through a link.
    for rest in $pattern; do
        path=.
        while [ -e "$path/$rest" ] && [ "${rest#*/}" != "$rest" ]; do
            path=$path/${rest%%/*} rest=${rest#*/}
            [ ! -L "$path" ] || sh -c "$copy" sh "$path" || exit
        done
    done
    # To find, `*` also matches a slash. `**` needs that, and any other pattern has one depth.
    case $pattern in
    *'**'*) set -- -path "./$(printf %s "$pattern" | sed 's,\*\*/,*,g')" ;;
    *) set -- -maxdepth $(($(printf %s "$pattern" | tr -cd / | wc -c) + 1)) -path "./$pattern" ;;
    esac
    find . "$@" -prune -exec sh -c "$copy_within" "$copy" {} + || exit
done
find . -type l -exec test -f {} \; -exec sh -c "$copy" sh {} +
