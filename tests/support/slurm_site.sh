#!/bin/sh
# Copied to FOLDER/site-bin/NAME: the real NAME, with those of a site's faults that need a database or a second
# controller, in Slurm's own words. Each is switched on by a file in FOLDER/site.
site=${0%/*/*}/site tool=${0##*/}
echo "$(date +%s) $tool $*" >>"$site/calls"

# Whether the fault's file has a count left, which this uses up.
due() {
    { read -r left <"$site/$1"; } 2>/dev/null
    [ "${left:-0}" -gt 0 ] && echo $((left - 1)) >"$site/$1"
}
fail() {
    echo "$tool: error: $1" >&2
    exit 1
}

! due "$tool-standby" || fail "Slurm backup controller in standby mode"
left=
case $tool in
sbatch)
    exec 9>>"$site/lock" && flock 9
    if [ -s "$site/submit-limit" ] && [ "$(env -i SLURM_CONF="$SLURM_CONF" /usr/bin/squeue -ah | wc -l)" -ge "$(cat "$site/submit-limit")" ]; then
        echo "sbatch: error: QOSMaxSubmitJobPerUserLimit" >&2
        fail "Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)"
    fi
    if due lost-answer; then
        /usr/bin/sbatch "$@" >/dev/null
        fail "Batch job submission failed: Socket timed out on send/recv operation"
    fi
    echo "sbatch: lua: your job is charged to the default account" >&2
    ;;
squeue)
    [ ! -s "$site/squeue.sed" ] || { /usr/bin/squeue "$@" | sed -f "$site/squeue.sed"; exit; }
    ;;
esac
exec "/usr/bin/$tool" "$@"
