# shellcheck shell=sh disable=SC2154
# Put before a gate's scripts that run in its job. $clear_node is the text of clear_node.sh.

# within SECONDS COMMAND...: run it, and kill it if it takes longer.
within() {
    seconds=$1
    shift
    "$@" &
    bounded=$!
    (
        while [ "$seconds" -gt 0 ] && sleep 1 && kill -0 "$bounded"; do seconds=$((seconds - 1)); done
        [ "$seconds" -gt 0 ] || kill -s KILL "$bounded"
    ) >/dev/null 2>&1 3>&- 7>&- 8>&- 9>&- &
    wait "$bounded"
}

# exec_on_every_node COMMAND...: become a step with one task on each node. sbatch hands its options on as variables,
# many of which clash with that, so only those that name the job and its controller are kept.
exec_on_every_node() {
    for name in $(env | sed -nE 's/^((SLURM|SRUN)_[A-Za-z0-9_]*)=.*/\1/p'); do
        case $name in
        SLURM_JOB* | SLURM_CONF* | SLURM_*CLUSTER* | SLURM_JWT | SLURM_SACK_* | SLURM_STEPMGR | SLURM_NODE_ALIASES | SLURM_EXPORT_ENV) ;;
        *) unset "$name" ;;
        esac
    done
    exec srun --overlap --nodes="$SLURM_JOB_NUM_NODES" --ntasks="$SLURM_JOB_NUM_NODES" --ntasks-per-node=1 \
        --cpus-per-task=1 --gres=none --mpi=none "$@"
}

# clear_nodes MARK FOLDER: run clear_node.sh here, and then on the other nodes of a Slurm job.
clear_nodes() {
    /bin/sh -c "$clear_node" clear "$@"
    [ -z "$on_slurm" ] || [ "${SLURM_JOB_NUM_NODES:-1}" -eq 1 ] ||
        within 60 exec_on_every_node /bin/sh -c "$clear_node" clear "$@" </dev/null || echo "seatrial-stuck a node did not answer"
}
