# shellcheck shell=sh disable=SC2154
# run.sh for a cluster: submit the script $batch once with $arguments, wait for its end, and print how it ended.

job=$root/jobs/$id
ticket=$root/claims/$id.slurm
mkdir -p "$job" "$root/claims" || exit

# export_option ARGUMENT...: sbatch's --export as these arguments or the site set it, with the job's secrets added.
export_option() {
    exported=${SBATCH_EXPORT:-ALL} previous=
    for argument; do
        case $argument in --export=*) exported=${argument#*=} ;; esac
        [ "$previous" != --export ] || exported=$argument
        previous=$argument
    done
    carried=$(echo "$SEATRIAL_CARRIED" | tr ' ' ,)
    case $exported in
    [Aa][Ll][Ll]) echo --export=ALL ;;
    [Nn][Oo][Nn][Ee] | [Nn][Ii][Ll]) echo "--export=$carried" ;;
    *) echo "--export=$exported,$carried" ;;
    esac
}

if take "$ticket" "$$"; then
    eval "set -- $arguments"
    [ -z "${SEATRIAL_CARRIED-}" ] || set -- "$@" "$(export_option "$@")"
    # A requeued job would keep its id and run twice. Ours come last, so that sbatch_args cannot undo them.
    set -- "$@" --job-name="seatrial-$id" --no-requeue --chdir="$job" --output=ending --error=errors
    # An earlier request may have got through although sbatch timed out.
    state=$(standing "$job") || { rm -f "$ticket"; exit "$UNANSWERED"; }
    if [ "$state" = GONE ] && ! said=$(printf '#!/bin/sh\n%s' "$batch" | sbatch "$@" 2>&1); then
        rm -f "$ticket"
        echo "$said" | tr '\n' ' ' >&2
        case $said in *"Unable to contact"* | *"timed out"*) exit "$UNANSWERED" ;; esac
        exit 1
    fi
    echo submitted >"$ticket"
    [ "$(cat "$root/claims/$id" 2>/dev/null)" != cancelled ] || scancel --name="seatrial-$id"
fi
# Another request for the same job may be in the middle of the above.
while read -r submitter <"$ticket" && kill -0 "$submitter"; do sleep 1; done 2>/dev/null
[ -z "$detached" ] || { echo started; exit; }

# The file is looked at often, and Slurm ever more seldom.
ticks=0 pause=4
until [ -s "$job/ending" ]; do
    sleep 0.25
    ticks=$((ticks + 1))
    [ "$ticks" -ge "$pause" ] || continue
    ticks=0 pause=$((pause < 60 ? pause + 2 : 60))
    state=$(standing "$job") || exit
    refuse_if_hopeless "$state"
    case $state in PENDING* | CONFIGURING* | RUNNING* | COMPLETING* | SUSPENDED*) continue ;; esac
    ls "$job" >/dev/null 2>&1 # makes NFS look again
    [ ! -s "$job/ending" ] || break
    case $state in FAILED*) [ ! -s "$job/errors" ] || { tail -n 1 "$job/errors" >&2; exit 1; } ;; esac
    echo "killed ${state%% *}"
    exit
done
cat "$job/ending"
