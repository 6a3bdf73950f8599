# shellcheck shell=sh disable=SC2154,SC2317
# A request of a gate: run $command $passes times with one arm's $exports, each pass in a folder of its own.

run_pass() {
    cd "$root/jobs/$id/copy/$prefix" && eval "$exports" || exit
    export SEATRIAL_PASS="$pass" SEATRIAL_OUT="$out"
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
    exec /bin/sh -c "$command"
}

phase=$PWD
pass=1
while [ "$pass" -le "$passes" ]; do
    here=$phase/pass-$pass
    out=$here/out
    mkdir "$here" || exit
    if [ -n "$token" ]; then
        # Anyone may write there, so its name cannot be listed or guessed, and nobody can replace another's file.
        out=$root/jobs/$id/open/$token-$pass
        mkdir -p "${out%/*}" && chmod 711 "${out%/*}" && mkdir -m 1777 "$out" || exit
    else
        mkdir "$out" || exit
    fi
    (masked run_pass) >"$here/stdout" 2>"$here/stderr"
    status=$?
    echo "$status" >"$here/exit"
    [ -z "$token" ] || { chmod go-w "$out" && mv "$out" "$here/out"; } || exit
    [ "$status" -eq 0 ] || break
    pass=$((pass + 1))
done
exit 0
