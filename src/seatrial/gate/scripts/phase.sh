# shellcheck shell=sh disable=SC2154,SC2317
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
    [ -z "$traced" ] || export LD_DEBUG=files LD_DEBUG_OUTPUT="$here/trace/pid"
    exec_command "$command"
}

# The worst exit status of the job's steps so far, as CODE:SIGNAL.
worst_step() {
    [ -z "$on_slurm" ] || scontrol --details show job "$SLURM_JOB_ID" | sed -n 's/.*DerivedExitCode=\([0-9:]*\).*/\1/p'
} 2>/dev/null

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
before=$(worst_step)
while [ "$pass" -le "$passes" ] && [ ! -e "$job/why" ]; do
    here=$phase/pass-$pass
    out=$here/out
    mkdir "$here" && { [ -z "$traced" ] || mkdir "$here/trace"; } || exit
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
    if [ -z "$stays" ]; then
        # A step that was told to end, by the script or by us, has not crashed.
        step=$(worst_step)
        case $step in "" | "$before" | 0:0 | *:2 | *:9 | *:15 | 130:0 | 137:0 | 143:0) ;; *) echo "$step" >"$here/step" ;; esac
        before=${step:-$before}
        # What is killed next may complain as it dies, which is no part of the pass.
        for log in stdout stderr; do cp "$here/$log" "$here/copy" && mv "$here/copy" "$here/$log"; done
        clear_nodes "$mark" "$job/copy" >"$here/cleared" 2>&1
        grep -h seatrial-left "$here/cleared" >"$here/left" && before=$(worst_step)
        sed -n 's/^seatrial-stuck //p' "$here/cleared" >"$here/stuck"
    fi
    if [ -n "$traced" ]; then
        find "$here/trace" -type f -exec grep -hE "calling init: .*/(lib[nr]ccl\.so[^/]*|${library##*/})\$" {} + >"$here/loaded"
        rm -rf "$here/trace"
    fi
    [ -z "$token" ] || { chmod go-w "$out" && mv "$out" "$here/out"; } || exit
    [ "$status" -eq 0 ] && [ ! -e "$here/timeout" ] || break
    pass=$((pass + 1))
done
exit 0
