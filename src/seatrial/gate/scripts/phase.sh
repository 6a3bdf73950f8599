# shellcheck shell=sh disable=SC2016,SC2154,SC2317
# A request of a gate: run $command $passes times with one arm's $exports, each pass in a folder of its own.
# A pass may take $limit seconds. Afterwards what it left running is killed, unless it $stays.

job=$root/jobs/$id

run_pass() {
    cd "$job/copy/$prefix" && eval "$exports" || exit
    export SEATRIAL_PASS="$pass" SEATRIAL_OUT="$out" SEATRIAL_MARK="${stays:+stays-}$mark"
    [ -z "$stays" ] || export SEATRIAL_STAYS=yes
    unset SEATRIAL_SOURCE
    [ -z "$candidate" ] || export SEATRIAL_CANDIDATE="$work/gate-$candidate"
    if [ -n "$library" ]; then
        # The path serves those who load it by name, and the preload those whose run path has their own copy.
        export SEATRIAL_LIBRARY="$work/gate-$library"
        export LD_LIBRARY_PATH="${SEATRIAL_LIBRARY%/*}${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        case $SEATRIAL_LIBRARY in *[\ :]*) preload=${library##*/} ;; *) preload=$SEATRIAL_LIBRARY ;; esac
        # A library for a container may not load out here, and would then stop every program.
        ! LD_PRELOAD=$preload /bin/sh -c : >/dev/null 2>&1 || export LD_PRELOAD="$preload${LD_PRELOAD:+:$LD_PRELOAD}"
    fi
    [ -z "$on_slurm" ] || export PATH="$job/bin:$PATH" SLURM_PROLOG="${SLURM_PROLOG:-$job/bin/unwatched}"
    # A trace does not name its node, so it goes to the node's own /tmp. Under srun, its file names the node too.
    if [ -n "$traced" ]; then
        export LD_DEBUG=files,bindings LD_DEBUG_OUTPUT="/tmp/$traced-any"
        printf '#!/bin/sh\necho "export LD_DEBUG_OUTPUT=/tmp/%s-$SLURMD_NODENAME"\n' "$traced" >"$here/prolog"
        chmod +x "$here/prolog" && export SLURM_TASK_PROLOG="${SLURM_TASK_PROLOG:-$here/prolog}"
    fi
    exec_command "$command"
}

# The worst exit status of the job's steps so far, as CODE:SIGNAL.
worst_step() {
    [ -z "$on_slurm" ] || scontrol --details show job "$SLURM_JOB_ID" | sed -n 's/.*DerivedExitCode=\([0-9:]*\).*/\1/p'
} 2>/dev/null

# How each step of the pass failed, as CODE:SIGNAL. A step that was told to end, by the script or by us, has not
# crashed. In `setup`, only a crash counts. Slurm's figure serves for an srun that was called by its path, but once
# any step has failed it may hide a crash, and `unwatched` says so.
failed_steps() {
    step=$(worst_step)
    [ "${step:-0:0}" = 0:0 ] && harmless='|unwatched' || harmless=
    [ "$step" != "$before" ] && ! grep -qxF "$step" "$job/bin/steps" || step=
    { cat "$job/bin/steps" && echo "$step"; } | grep -vxE "$harmless|0:0|.*:(2|9|15)|(130|137|143):0" | grep -E "${stays:+:(4|6|7|8|11)}\$"
}

# Marks the pass, and kills it, unless it ends in time.
watch_time() {
    while [ "$limit" -gt 0 ] && sleep 1 && [ ! -e "$here/exit" ]; do limit=$((limit - 1)); done
    [ ! -e "$here/exit" ] || return 0
    echo "$1" >"$here/timeout"
    /bin/sh -c "$clear_node" clear "$mark" "$job/copy"
    kill -s KILL "$running"
} >/dev/null 2>&1 3>&- 7>&- 8>&- 9>&-

phase=$PWD
pass=1
while [ "$pass" -le "$passes" ] && [ ! -e "$job/why" ]; do
    here=$phase/pass-$pass
    out=$here/out
    mkdir "$here" || exit
    before=$(worst_step)
    if [ -n "$token" ]; then
        # Anyone may write there, so its name cannot be listed or guessed, and nobody can replace another's file.
        out=$work/gate-out/$id/$token-$pass
        (umask 066 && mkdir -p "${out%/*}") && mkdir -m 1777 "$out" || exit
    else
        mkdir "$out" || exit
    fi
    (masked run_pass) >"$here/stdout" 2>"$here/stderr" &
    running=$!
    timer=
    [ -z "$limit" ] || { watch_time "$limit" & timer=$!; }
    wait "$running"
    status=$?
    echo "$status" >"$here/exit"
    [ -z "$timer" ] || kill "$timer" 2>/dev/null
    [ -z "$on_slurm" ] || failed_steps >"$here/step"
    if [ -z "$stays" ]; then
        # What is killed next may complain as it dies, which is no part of the pass.
        for log in stdout stderr; do cp "$here/$log" "$here/copy" && mv "$here/copy" "$here/$log"; done
        clear_nodes "$mark" "$job/copy" >"$here/cleared" 2>&1
        grep -h seatrial-left "$here/cleared" >"$here/left"
        sed -n 's/^seatrial-stuck //p' "$here/cleared" >"$here/stuck"
    fi
    [ -z "$on_slurm" ] || : >"$job/bin/steps"
    [ -z "$token" ] || { chmod go-w "$out" && mv "$out" "$here/out"; } || exit
    if [ "$status" -ne 0 ] || [ -e "$here/timeout" ]; then break; fi
    pass=$((pass + 1))
done
exit 0
