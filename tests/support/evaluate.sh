# The tests' evaluator: `sh evaluate.sh families|census|build`. A candidate is shell text that sets `id`, `gain`
# and `held`. Each call is traced in $WORLD, and runs $WORLD/hook first, where a test can hold it up or break it.
kind=$1 id=- gain=0 held=90
if [ -d "${SEATRIAL_CANDIDATE:-}" ]; then . "$SEATRIAL_CANDIDATE/values"; elif [ -n "${SEATRIAL_CANDIDATE:-}" ]; then . "$SEATRIAL_CANDIDATE"; fi
call="$SEATRIAL_HOST $kind $id ${SEATRIAL_FIRST_SEED:-0} ${SEATRIAL_SEED_COUNT:-0} $SEATRIAL_OUT"
echo "start $call" >>"$WORLD/trace"
hold() { while [ -e "$WORLD/$1" ]; do sleep 0.2; done; }
confirming() { [ "${SEATRIAL_FIRST_SEED:-0}" -ge 1073741824 ]; }
[ ! -f "$WORLD/hook" ] || . "$WORLD/hook"
case $kind in
families)
    echo "{\"family\": \"duel\", \"held\": $held, \"runs\": 100}"
    echo '{"family": "calm", "held": 99, "runs": 100}'
    ;;
census)
    # Noise of standard deviation 3.75 that depends on the file and the seed alone.
    awk -v id="$id" -v gain="$gain" 'BEGIN {
        $0 = ENVIRON["SEATRIAL_SEEDS"]
        for (i = 1; i <= NF; i++) {
            x = ($i * 7919 + id * 104729 + 1) % 2147483647; sum = 0
            for (k = 0; k < 15; k++) {
                x = (x * 48271 + (x % 65521) * (x % 32749) + 11) % 2147483647
                if (k >= 3) sum += x / 2147483647
            }
            printf "{\"seed\": %s, \"score\": %.6f}\n", $i, gain + 3.75 * (sum - 6)
        }
    }'
    ;;
esac
echo "end $call" >>"$WORLD/trace"
