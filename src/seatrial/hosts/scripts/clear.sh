# shellcheck shell=sh disable=SC2154
# Remove the folder of the stopped job $id. With $keep, disown it instead, so that tidy.sh leaves its output.

if [ -n "$keep" ]; then rm -f "$root/jobs/$id/ledger"; else clear_jobs "$id"; fi
exit 0
