# shellcheck shell=sh disable=SC2154
# Print the clock ticks of CPU that the job $id's command has used, and how many of its processes are stopped.

leader=$(sed -n 's/ 0$//p' "$root/jobs/$id/pids")
cat /proc/[0-9]*/stat 2>/dev/null | sed 's/.*) //' | awk -v leader="${leader:-none}" '
    $4 == leader { ticks += $12 + $13; if ($1 == "T") stopped++ }
    END { print ticks + 0, stopped + 0 }'
