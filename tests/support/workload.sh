# The tests' gate workload, on one node. It runs $WORLD/hook first, as evaluate.sh does.
node=$(uname -n)
echo "$node $SEATRIAL_PHASE $SEATRIAL_ARM $SEATRIAL_PASS ${SLURM_JOB_ID:--}" >>"$WORLD/passes"
hold() { while [ -e "$WORLD/$1" ]; do sleep 0.05; done; }
[ ! -f "$WORLD/hook" ] || . "$WORLD/hook"
"$BENCH" | tee "$SEATRIAL_OUT/$node.log"
