# shellcheck shell=sh disable=SC2154
# A request of a gate, for a plain host other than the first: kill what the phase $mark left there.

! clear_nodes "$mark" "$root/jobs/$id/copy" | grep seatrial-stuck >&2
