# shellcheck shell=sh disable=SC2154
# Run one call, as the leader of its own process group: JOB CALL TIMEOUT ROOT LOG-BLOCKS.
# The time-out and the limit on its logs are kept here, so they hold without the controller.

# shellcheck disable=SC2034 # $exports uses $root
here=$1/tree/$2 root=$4 exports=$SEATRIAL_EXPORTS command=$SEATRIAL_COMMAND
unset SEATRIAL_GUARD SEATRIAL_EXPORTS SEATRIAL_COMMAND
# The session too, where there is pkill: wrappers such as `timeout` make a group of their own.
trap 'trap "" TERM; pkill -TERM -s $$ || kill -s TERM 0; sleep 2; pkill -KILL -s $$; kill -s KILL 0' TERM
# `stop` marks the job and then reads the pids, so a call either sees the mark or gets the signal.
echo "$$ $2" >>"$1/pids"
[ ! -e "$1/cancelled" ] || exit
if [ -n "$3" ]; then
    (sleep "$3" && : >"$here/timeout" && kill -s TERM $$) 3>&- &
fi
(
    until sleep 2 && [ -n "$(find "$here/stdout" "$here/stderr" -size "+$5")" ]; do [ -d "$here" ] || exit; done
    : >"$here/flooded"
    for log in "$here/stdout" "$here/stderr"; do tail -c 65536 "$log" >"$here/end" && mv -f "$here/end" "$log"; done
    kill -s TERM $$
) 3>&- 5>&- 6>&- &
run_command() { eval "$exports" && export SEATRIAL_OUT="$here/out" && exec_command "$command"; }
(masked run_command) >"$here/stdout" 2>"$here/stderr" 3>&- &
wait $!
status=$?
if [ "$status" -eq 0 ] && [ -n "$on_success" ]; then
    (cd "$here/out" 2>/dev/null || exit 0; eval "$on_success") 2>>"$here/stderr" 3>&- &
    wait $!
    status=$?
fi
echo "$status" >"$here/exit"
# What the command left running would go on using the lane. Looking for the whole session takes milliseconds, which
# only an interactive command, with its descriptor 6, can spare.
! (true >&6) 2>/dev/null || pkill -KILL -s $$
kill -s KILL 0
