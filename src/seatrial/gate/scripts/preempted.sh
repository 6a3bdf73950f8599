# shellcheck shell=sh disable=SC2154
# Print a line if Slurm has begun to pre-empt the job $id.

read_ticket "$id"
[ -z "$slurm_id" ] || ! is_preempted "$slurm_id" || echo yes
