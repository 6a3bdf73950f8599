# shellcheck shell=sh disable=SC2154
# Print what $literal names, or else all that $patterns match: each as it was matched, and then with links resolved.
# A relative path starts at the home folder. Each path ends with // and a newline, which no path holds.

cd || exit
show() {
    [ -e "$1" ] || return 0
    case $1 in /*) whole=$1 ;; *) whole=$PWD/$1 ;; esac
    # The dot keeps a newline at the end of a name.
    real=$(readlink -f "$whole" 2>/dev/null && echo .) && whole=${real%?.}
    printf '%s//\n' "$1" "$whole"
}
[ ! -e "$literal" ] || { show "$literal"; exit; }
eval "set -- $patterns"
IFS=
for pattern; do
    for path in $pattern; do show "$path"; done
done
