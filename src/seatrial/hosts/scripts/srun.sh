# shellcheck shell=sh disable=SC2154
# submit.sh for an interactive job: run $batch on a node, with this connection as its stdin and stdout.

job=$root/jobs/$id
make_private "$root" && mkdir -p "$job" "$root/claims" || exit
create_once "$root/claims/$id.slurm" submitted || { echo cancelled; exit; }
printf %s "$batch" >"$job/script" && date +%s >"$job/submitted" || exit

# srun reads none of the variables in which users give sbatch their defaults.
eval "set -- $arguments"
slurm srun ${SBATCH_ACCOUNT:+"--account=$SBATCH_ACCOUNT"} ${SBATCH_PARTITION:+"--partition=$SBATCH_PARTITION"} \
    ${SBATCH_QOS:+"--qos=$SBATCH_QOS"} ${SBATCH_TIMELIMIT:+"--time=$SBATCH_TIMELIMIT"} \
    "$@" ${excluded:+"--exclude=$excluded"} --export=ALL --job-name="seatrial-$id" --chdir="$job" \
    --quiet --unbuffered sh "$job/script"
