# shellcheck shell=sh disable=SC2154
# Fail, and say why, if Slurm would refuse a job with $arguments. Nothing is submitted.

eval "set -- $arguments"
said=$(sbatch --test-only "$@" --wrap=: 2>&1) || { echo "$said" | tr '\n' ' ' >&2; exit 1; }
