# shellcheck shell=sh disable=SC2154
# Check that Slurm answers, and print those of $nodes that it has given up.

for tool in sbatch squeue scancel sinfo; do
    command -v "$tool" >/dev/null || { echo "$tool is not on the PATH of the login node" >&2; exit 1; }
done
states=$(slurm sinfo --all --noheader --Node ${nodes:+"--nodes=$nodes"} --format='%N %T') || exit "$UNANSWERED"
echo "$states" | while read -r node state; do
    case $state in down* | fail* | drain* | *'*') echo "$node" ;; esac
done
