# shellcheck shell=sh disable=SC2034,SC2094,SC2154
# Put before every script. Scripts travel with each request, so a host keeps no copy that could be stale or
# half-written. The controller sets $work (the host's work_dir), $host, and the variables that a script names.

case $work in
/*) ;;
'~' | '~'/*) work=$HOME${work#?} ;;
*) work=$HOME/$work ;;
esac
root=$work/hosts/$host
{ read -r boot </proc/sys/kernel/random/boot_id; } 2>/dev/null || boot=$(sysctl -n kern.bootsessionuuid) || exit

# make_private FOLDER: only this user may enter it. Others may pass through the parents that this makes, and not list them.
# shellcheck disable=SC2174
make_private() { [ -d "$1" ] || (umask 066 && mkdir -p -m 700 "$1"); }

# create_once FILE TEXT: make FILE unless it exists. Of several who try, one succeeds.
create_once() {
    [ ! -e "$1" ] || return 1
    set -C
    { { echo "$2" || ! rm -f "$1"; } >"$1"; } 2>/dev/null # on a full disk, leave no empty file behind
    set -- $?
    set +C
    return "$1"
}

# writable FOLDER [BYTES]: fails, and says why on stderr, when that much cannot be written there.
writable() {
    printf "%${2:-1}s" '' | cat >"$1/.test.$$"
    set -- "$1" $?
    rm -f "$1/.test.$$"
    return "$2"
}

# Builds, files and finished jobs are folders with a `tree` and a `seal`. Nothing is synced to disk, so after a
# power cut a tree may hold empty or NUL-filled files: a seal from an earlier boot counts only if it still matches.
digest() {
    sum="cksum"
    command -v cksum >/dev/null || sum=md5sum
    (cd "$1/tree" && find . -type f ! -name '*.pyc' -exec "$sum" {} + | LC_ALL=C sort | "$sum")
}

seal() { sealed=$(digest "$1") && echo "$boot $sealed" >"$1/seal"; }

is_intact() {
    { read -r sealed_in sealed <"$1/seal"; } 2>/dev/null && [ -n "$sealed" ] || return 1
    [ "$sealed_in" != "$boot" ] || return 0
    [ "$sealed" = "$(digest "$1" 2>/dev/null)" ] || return 1
    { echo "$boot $sealed" >"$1/seal.$$" && mv -f "$1/seal.$$" "$1/seal"; } 2>/dev/null
    return 0
}

# is_job_process PID JOB: the process lives and belongs to the job.
# Every shell of a job has its id among its arguments.
is_job_process() {
    kill -0 "$1" 2>/dev/null || return 1
    if [ -d /proc/self ]; then
        tr '\0' ' ' <"/proc/$1/cmdline"
    else
        ps -ww -o args= -p "$1"
    fi 2>/dev/null | grep -q "seatrial-${2##*/}"
}

lives() {
    [ -f "$1/pids" ] && [ ! -e "$1/seal" ] || return 1
    while read -r pid _; do
        ! is_job_process "$pid" "$1" || return 0
    done <"$1/pids"
    return 1
}

# job_state JOB: its state, in Slurm's words.
job_state() {
    if [ -e "$1/tree/0/timeout" ]; then echo TIMEOUT; elif lives "$1"; then echo RUNNING; else echo GONE; fi
}

refuse_if_hopeless() { :; }
say_finished() { echo finished; }

# stop_serving ID: have a gate's job end by itself, so that its teardown runs and Slurm records a good one as COMPLETED.
# Fails if there is no such job, or no need, or it does not end in time.
stop_serving() {
    served=$root/jobs/$1
    ls "$served" >/dev/null 2>&1 && has_text "$served/serving" && lives "$served" || return 1
    case " $collected " in *" $1 "*) word=COMPLETED ;; *) word=CANCELLED ;; esac
    [ "$word" = COMPLETED ] || [ -f "$served/teardown" ] || [ "$boot" != shared ] || return 1
    echo "$word" >"$served/stop" || return 1
    deadline=$(($(date +%s) + 150))
    until ls "$served" >/dev/null 2>&1 && has_text "$served/served"; do
        sleep 0.1 2>/dev/null || sleep 1
        lives "$served" && [ "$(date +%s)" -lt "$deadline" ] || has_text "$served/served" || return 1
    done
    [ "$word" = COMPLETED ]
}

# A command whose guard was killed would run on unseen. A pid is not reused while its group has members.
kill_unguarded() {
    { read -r claimed <"$1/../../claims/${1##*/}"; } 2>/dev/null && [ "$claimed" = "$boot" ] || return 0
    while read -r pid call; do
        [ -z "$call" ] || [ -e "$1/tree/$call/exit" ] || kill -0 "$pid" || kill -s KILL -- "-$pid" || kill -KILL "-$pid"
    done 2>/dev/null <"$1/pids"
}

# create_or_replace FILE JOB: as `create_once`, but also from a job that died holding it.
# The token lets only one remove it.
create_or_replace() {
    if { read -r holder <"$1"; } 2>/dev/null && ! lives "$holder" && create_once "$1.${holder##*/}" "$2"; then
        kill_unguarded "$holder"
        { read -r still <"$1"; } 2>/dev/null && [ "$still" = "$holder" ] && rm -f "$1"
    fi
    create_once "$1" "$2"
}

# Every shell of a job holds its `alive` pipe open, so the pipe's end is the job's end, with no polling.
await() {
    [ -p "$1/alive" ] || return 0
    exec 3<>"$1/alive" 4<"$1/alive" 3>&-
    read -r _ <&4
    exec 4<&-
}
