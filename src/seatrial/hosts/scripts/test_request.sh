# shellcheck shell=sh disable=SC2154
# Fail with the site's own words if Slurm would refuse a job with $arguments. Nothing is submitted.

eval "set -- $arguments"
said=$(slurm sbatch --test-only "$@" --wrap=: 2>&1) && exit
! submit_limit "$said" || { refuse_if_never_taken "$@"; exit 0; }
echo "$said" | tr '\n' ' ' >&2
! is_busy "$said" || exit "$UNANSWERED"
exit 1
