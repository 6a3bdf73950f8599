# shellcheck shell=sh disable=SC2016,SC2154
# Start the job $id unless that was ever tried, wait for its end, and print how it ended. Asking again re-attaches.
# It runs $count commands, $parallel at once, in $width of the host's $lanes slots. $call_N sets up call N.
# Each $together consecutive calls run one after the other.

job=$root/jobs/$id
claim=$root/claims/$id
slots=$work/slots/$boot
held=

take_slots() {
    for taker in create_once create_or_replace; do
        slot=0
        while [ "$width" -gt 0 ] && [ "$slot" -lt "$lanes" ]; do
            if "$taker" "$slots/$slot" "$job"; then held="$held $slot" width=$((width - 1)); fi
            slot=$((slot + 1))
        done
    done
    [ "$width" -eq 0 ]
}

free_slots() {
    set --
    for slot in $held; do set -- "$@" "$slots/$slot"; done
    [ $# -eq 0 ] || rm -f "$@"
}

remove_own_files() {
    for key in $own; do rm -rf "${root:?}/$key"; done
}

# The claim stays, so that a request which a dead link delivers late starts nothing.
decline() {
    remove_own_files
    free_slots
    echo "$1" >"$claim"
    rm -rf "$job"
    echo "$1"
    exit
}

work_through_calls() {
    set -- sh -c 'eval "$SEATRIAL_GUARD"' "seatrial-$id" "$job"
    [ "$nice" -eq 0 ] || set -- nice -n "$nice" "$@"
    if command -v setsid >/dev/null; then set -- setsid "$@"; else set -- perl -e 'setpgrp; exec @ARGV' "$@"; fi
    call=0 failures=0
    while [ "$call" -lt "$count" ] && [ ! -e "$job/cancelled" ]; do
        if [ $((call % together)) -eq 0 ]; then create_once "$job/taken.$call" "" && mine=yes || mine=; fi
        if [ -n "$mine" ] && mkdir -p "$job/tree/$call/out"; then
            eval "exports=\$call_$call"
            # Not as arguments, which every user of the host can read.
            SEATRIAL_GUARD="reset_by=$reset_by; $guard" SEATRIAL_EXPORTS=$exports SEATRIAL_COMMAND=$command \
                "$@" "$call" "$timeout" "$root" "$log_blocks"
            if read -r status <"$job/tree/$call/exit" && [ "$status" = 0 ]; then
                failures=0
            else
                failures=$((failures + 1))
                [ "$failures" -ne "$most_failures" ] || break
            fi
        fi
        call=$((call + 1))
    done
}

# $devices has one word for each slot: the lines that export its GPUs.
# shellcheck disable=SC2120 # it sets its own arguments
choose_device() {
    eval "set -- $devices"
    for slot in $held; do
        shift "$slot"
        eval "$1"
        break
    done
}

# Each copy has a file `made`, which is newer than all that it holds, and whose text is new for each upload.
note_copies() {
    for key in $guarded; do
        has_text "$root/$key/made" || text=
        echo "$key $text"
    done >"$job/copies"
}

# List in tree/changed those of the $guarded copies that have been written to, and remove them.
check_copies() {
    cd "$root" || return
    trees=
    set --
    for key in $guarded; do
        trees="$trees $key/tree"
        set -- "$@" -o -path "$key/*" -cnewer "$key/made"
    done
    shift
    # shellcheck disable=SC2086 # keys have no spaces
    touched=$(find $trees \( "$@" \) ! -path '*/__pycache__*') || touched=$guarded
    while read -r key made; do
        has_text "$key/made" || text=
        if [ "$text" = "$made" ]; then
            case $touched in *"$key"*) ;; *) continue ;; esac
            read -r _ sealed <"$key/seal" && [ "$sealed" = "$(digest "$key")" ] &&
                [ -z "$(find "$key/tree" -type f ! -name '*.pyc' -cnewer "$key/made" -newer "$key/made")" ] && continue
            rm -f "$key/seal" "$key/made" && chmod -R u+w "$key" && rm -rf "$key"
        fi
        echo "$key" >>"$job/tree/changed"
    done <"$job/copies"
}

supervise() {
    exec </dev/null >/dev/null 2>&1 # on the call instead, dash would keep the connection open in saved copies
    trap '' HUP
    [ -z "$devices" ] || choose_device
    [ -z "$guarded" ] || note_copies
    while [ "$parallel" -gt 0 ]; do
        work_through_calls &
        parallel=$((parallel - 1))
    done
    wait
    kill_unguarded "$job"
    [ -z "$guarded" ] || check_copies
    remove_own_files
    # Slots go first: a sealed job counts as gone, and its slots may then be taken over.
    free_slots
    [ -e "$job/cancelled" ] || seal "$job"
}

# Set-up that fails, as on a full disk, is the host's fault. The exit status says so.
fail() {
    writable "$root/claims"
    rm -rf "$job"
    exit 1
}

if [ ! -e "$claim" ]; then
    make_private "$root" && mkdir -p "$job" "$root/claims" "$root/$cache" || exit
    [ "$width" -eq 0 ] || make_private "$slots" || exit
    [ -p "$job/alive" ] || mkfifo "$job/alive" || [ -p "$job/alive" ] || fail
    exec 3<>"$job/alive" # before the claim, so that a claimed job never looks ended
    if create_once "$claim" "$boot"; then
        [ ! -e "$job/pids" ] || rm -rf "$job/tree" "$job/seal" "$job"/taken.*
        { echo $$ >"$job/pids" && echo "$uses" >"$job/uses" && echo "$ledger" >"$job/ledger"; } || fail
        set --
        for key in $uses; do
            is_intact "$root/$key" || decline missing
            set -- "$@" "$root/$key/seal"
        done
        [ $# -eq 0 ] || touch "$@"
        take_slots || { writable "$slots" || { free_slots; fail; }; decline full; }
        [ -z "$interactive" ] || { echo started; exec 5<&0 6>&1; }
        supervise &
        echo $! >>"$job/pids"
        [ -z "$interactive" ] || { wait; exit; } # stdout is the command's now
    elif [ ! -e "$claim" ]; then
        fail
    fi
    exec 3>&-
fi

[ -n "$background" ] || await "$job"
{ read -r claimed <"$claim"; } 2>/dev/null
if [ -n "$background" ] && [ "$claimed" != full ] && [ "$claimed" != missing ]; then
    echo started
elif is_intact "$job"; then
    say_finished
elif [ "$claimed" = full ] || [ "$claimed" = missing ]; then
    echo "$claimed"
elif [ "$claimed" = cancelled ] || [ -e "$job/cancelled" ]; then
    echo cancelled
elif [ "$claimed" != "$boot" ]; then
    echo rebooted
else
    writable "$root/claims" || exit
    echo killed
fi
