echo "$1" >>"${TRACE:-/dev/null}"
[ "$1" = census ] || exec echo '{"family": "duel", "held": 9, "runs": 10}'
gain=$(cat "$SEATRIAL_CANDIDATE")
for seed in $SEATRIAL_SEEDS; do
    echo "{\"seed\": $seed, \"score\": $((gain + (seed * (gain + 1)) % 3)), \"group\": \"g$((seed % 2))\", \"steps\": 7}"
done
