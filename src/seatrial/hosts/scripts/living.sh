# shellcheck shell=sh disable=SC2154
# Print a line if the job $id still runs.

! lives "$root/jobs/$id" || echo yes
