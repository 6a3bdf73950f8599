# shellcheck shell=sh disable=SC2153,SC2154
# Put before a script that runs a user's command. Secrets are masked on the way to the logs, and so reach no disk.

# mask.pl for a host without perl. It is slower, waits for whole lines, and drops NUL bytes.
mask_lines() {
    while ending='\n' && { IFS= read -r line || { ending= && [ -n "$line" ]; }; }; do
        case $line in *"$end") line=${line%"$end"} ending='' answer=written ;; *) answer= ;; esac
        number=0
        while [ "$number" -lt "$SEATRIAL_MASKS" ]; do
            eval "text=\$SEATRIAL_MASK_$number"
            case $line in
            *"$text"*) line="${line%%"$text"*}***${line#*"$text"}" ;;
            *) number=$((number + 1)) ;;
            esac
        done
        printf "%s$ending" "$line" || return
        [ -z "$answer" ] || echo "$answer" >&7
    done
}

# It outlives a TERM, to keep the command's last words.
mask() {
    trap '' TERM
    unset PERL5OPT PERLIO PERL_UNICODE
    export LC_ALL=C
    if command -v perl >/dev/null; then perl -e "$SEATRIAL_MASKER"; else mask_lines; fi || echo failed >&7
}

# masked COMMAND...: run it with its stdout and stderr masked, if the job has secrets. Call it in a subshell.
# What the command leaves running keeps the pipes open. So an end mark follows its output, and each filter answers
# on descriptor 7 when it has written all before that. Output that could not be written fails the command.
masked() {
    [ -n "${SEATRIAL_MASKS-}" ] || { "$@"; return; }
    end=$(printf '\036seatrial-end')
    exec 9>&1
    {
        {
            {
                ("$@") 7>&-
                echo $? >&7
                trap '' PIPE
                printf '%s\n' "$end" 2>/dev/null
                printf '%s\n' "$end" >&2
            } 2>&1 >&8 8>&- 9>&- | mask >&2 8>&- 9>&-
        } 8>&1 | mask >&9 &
    } 7>&1 | {
        status=1 failed=0
        for _ in status stdout stderr; do
            read -r answer
            case $answer in written) ;; failed | '') failed=1 ;; *) status=$answer ;; esac
        done
        exit $((status ? status : failed))
    }
}
