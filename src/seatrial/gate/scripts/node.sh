# shellcheck shell=sh disable=SC2154
# Print "seatrial-node SLURM_NAME HOST_NAME", and if the node has a fault, its cause as one word and then a sentence.

name=$(uname -n)
fault=

# Frameworks bind to the address of the node's own name, and hang for minutes when it is another's.
has() {
    ip -o route get "$1" 2>/dev/null | grep -q '^local' && return
    case " 127.0.0.1 $(hostname -I 2>/dev/null) " in *" $1 "*) ;; *) return 1 ;; esac
}

if [ -n "$on_slurm" ]; then
    addresses=$({ getent ahosts "$name" || getent hosts "$name"; } | cut -d ' ' -f 1 | uniq | xargs)
    fault="address its name resolves to ${addresses:-nothing}${addresses:+, which it does not have}"
    for address in $addresses; do ! has "$address" || fault=; done
fi
if [ -n "$model_dir" ]; then
    { [ -n "$(ls -A "$model_dir/")" ] && [ -x "$model_dir" ]; } 2>/dev/null || fault="model_dir it cannot read $model_dir, or that is empty"
fi
[ -n "${SEATRIAL_REACHES-}" ] || fault="variables variables do not reach its steps"
printf '\n%s\n' "seatrial-node ${SLURMD_NODENAME:--} $name $fault"
