# shellcheck shell=sh disable=SC2154
# Print each log of the job $id that has grown, as "NAME SIZE" and then at most $most new bytes.
# $seen lists "NAME=SIZE" for what the reader has had.

cd "$root/jobs/$id/tree" 2>/dev/null || exit 0
for log in */stdout */stderr */pass-*/stdout */pass-*/stderr; do
    [ -s "$log" ] || continue
    size=$(($(wc -c <"$log"))) from=0
    for pair in $seen; do [ "${pair%=*}" != "$log" ] || from=${pair#*=}; done
    [ "$size" -gt "$from" ] || continue
    [ $((size - from)) -le "$most" ] || from=$((size - most))
    echo "$log $size $((size - from))"
    tail -c +$((from + 1)) "$log" | head -c $((size - from))
done
