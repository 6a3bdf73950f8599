# shellcheck shell=sh disable=SC2154
# A request of a gate: run $check on every node. First it prints the nodes' names, if Slurm gave it some.

export SEATRIAL_REACHES=yes
[ -n "$on_slurm" ] || exec sh -c "$check"
echo "seatrial-nodes $(scontrol show hostnames "$SLURM_JOB_NODELIST" | tr '\n' ' ')"
exec srun --overlap --nodes="$SLURM_JOB_NUM_NODES" --ntasks="$SLURM_JOB_NUM_NODES" --ntasks-per-node=1 /bin/sh -c "$check"
