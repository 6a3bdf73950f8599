# shellcheck shell=sh disable=SC2154
# A request of a gate: run $check on every node. First it prints "nodes" and their names, if Slurm gave it some.

[ -n "$on_slurm" ] || exec sh -c "$check"
echo "nodes $(scontrol show hostnames "$SLURM_JOB_NODELIST" | tr '\n' ' ')"
exec srun --nodes="$SLURM_JOB_NUM_NODES" --ntasks="$SLURM_JOB_NUM_NODES" --ntasks-per-node=1 sh -c "$check"
