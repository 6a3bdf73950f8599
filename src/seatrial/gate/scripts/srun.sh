# shellcheck shell=sh
# Stands in for srun in a gate's commands, and adds each step's exit status to the file `steps` beside it.
# Slurm's own DerivedExitCode is the job's maximum, so one step that fails hides every later crash.

own=${0%/*}
[ "${SLURM_PROLOG-}" != "$own/unwatched" ] || unset SLURM_PROLOG
PATH=:$PATH:
while [ "${PATH#*:"$own":}" != "$PATH" ]; do PATH=${PATH%%:"$own":*}:${PATH#*:"$own":}; done
PATH=${PATH#:}
PATH=${PATH%:}
{ command exec 9<&0; } 2>/dev/null || exec 9</dev/null
srun "$@" <&9 9<&- &
step=$!
for signal in HUP INT QUIT TERM USR1 USR2; do
    # shellcheck disable=SC2064
    trap "kill -s $signal $step 2>/dev/null" "$signal"
done
while :; do
    wait "$step" # which a signal cuts short
    status=$?
    kill -0 "$step" 2>/dev/null || break
done
if [ "$status" -gt 128 ] && [ "$status" -le 192 ]; then echo "0:$((status - 128))"; else echo "$status:0"; fi >>"$own/steps"
exit "$status"
