# shellcheck shell=sh disable=SC2154
# A request of a gate: run $check on every node, in the project's $prefix. First it prints the nodes' names, if Slurm gave it some.

export SEATRIAL_REACHES=yes
cd "$root/jobs/$id/copy/$prefix" || exit
[ -n "$on_slurm" ] || exec sh -c "$check"
echo "seatrial-nodes $(scontrol show hostnames "$SLURM_JOB_NODELIST" | tr '\n' ' ')"
exec_on_every_node /bin/sh -c "$check"
