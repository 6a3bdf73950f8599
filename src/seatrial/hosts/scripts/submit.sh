# shellcheck shell=sh disable=SC2154
# run.sh for a cluster: submit the script $batch once with $arguments, wait for its end, and print how it ended.
# Before that come lines "waiting STATE". It stays off the nodes $excluded, and off $avoided too if there are others.

job=$root/jobs/$id
ticket=$root/claims/$id.slurm
make_private "$root" && mkdir -p "$job" "$root/claims" || exit

# sbatch's --export as sbatch_args or the site set it, with the job's secrets added.
export_option() {
    exported=${exported:-${SBATCH_EXPORT:-ALL}}
    carried=$(echo "${SEATRIAL_CARRIED-}" | tr ' ' ,)
    case $exported in
    [Aa][Ll][Ll]) echo --export=ALL ;;
    [Nn][Oo][Nn][Ee] | [Nn][Ii][Ll]) echo "--export=${carried:-$exported}" ;;
    *) echo "--export=$exported${carried:+,$carried}" ;;
    esac
}

quoted() { printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"; }

# The site's prolog prints into Slurm's own file. Whatever --export left out, each step gets all that the job has.
batch_script() {
    echo '#!/bin/sh'
    cat <<END
cd $(quoted "$job") && (set -C && : >started) || exit
exec >ending 2>errors
[ -n "\${HOME-}" ] || HOME=$(quoted "${HOME-}")
command -v srun >/dev/null || PATH=\$PATH:$(quoted "$PATH")
export HOME PATH SLURM_EXPORT_ENV=ALL
unset SRUN_EXPORT_ENV
END
    printf %s "$batch"
}

# submit NODES-TO-EXCLUDE [OPTION]: set $said. A requeued job would keep its id and run twice.
submit() {
    nodes=$1
    eval "set -- $arguments ${2-}"
    said=$(batch_script | slurm sbatch "$@" ${nodes:+"--exclude=$nodes"} "$(export_option)" --parsable \
        --job-name="seatrial-$id" --no-requeue --chdir="$job" --input=/dev/null --output=slurm.out --error=slurm.out 2>&1)
}

refused() {
    rm -f "$ticket"
    if limit=$(submit_limit "$said"); then
        eval "refuse_if_never_taken $arguments"
        [ -n "$background" ] || rm -rf "$job"
        echo "limited $limit"
        exit
    fi
    echo "$said" | tr '\n' ' ' >&2
    is_busy "$said" || exit 1
    : >"$job/unsure"
    exit "$UNANSWERED"
}

if create_once "$ticket" "$$"; then
    state=GONE said=
    # An earlier request may have got through although sbatch timed out. `started` stops one that is still on its way.
    [ ! -e "$job/unsure" ] || state=$(ask_state "$id") || { rm -f "$ticket"; exit "$UNANSWERED"; }
    [ "$state" = GONE ] || said=${state##*|}
    if [ "$state" = GONE ] && [ ! -e "$job/started" ]; then
        : >>"$job/ending" # NFS remembers for a minute that a file is missing
        shunned=$excluded${avoided:+${excluded:+,}$avoided}
        # Slurm would accept a job whose other nodes are all drained, and only --test-only tells.
        [ -z "$avoided" ] || submit "$shunned" --test-only || case $said in
        *"node configuration is not available"* | *"Node count spec"* | *"node not available"* | *"Invalid node name"*) shunned=$excluded ;;
        esac
        submit "$shunned" || refused
    fi
    date +%s >"$job/submitted"
    echo "submitted $(echo "$said" | sed -nE 's/^(Submitted batch job )?([0-9]+)((;| on cluster )([^ ]+))?$/\2 \5/p' | tail -n 1)" >"$ticket"
    [ "$(cat "$root/claims/$id" 2>/dev/null)" != cancelled ] || slurm scancel --user="$(id -u)" --name="seatrial-$id"
fi
# Another request for the same job may be in the middle of the above.
while read -r submitter <"$ticket" && kill -0 "$submitter"; do sleep 1; done 2>/dev/null
[ -e "$ticket" ] || { echo "sbatch was refused a moment ago" >&2; exit "$UNANSWERED"; }
[ -z "$background" ] || { echo started; exit; }

ticks=0 shown=
until has_text "$job/ending"; do
    sleep 0.25
    ticks=$((ticks + 1))
    [ $((ticks % (4 * POLL_S))) -eq 4 ] || continue
    state=$(job_state "$job") || exit
    refuse_if_hopeless "$state"
    case $state in
    PENDING*"requeued held"*) state=LAUNCH_FAILED ;;
    UNKNOWN | "$shown") continue ;;
    *) has_ended "$state" || { echo "waiting $state" && shown=$state || exit; continue; } ;;
    esac
    ls "$job" >/dev/null 2>&1 # makes NFS look again
    ! has_text "$job/ending" || break
    node=${state#*|}
    case $state in
    FAILED* | BOOT_FAIL*) echo "failed ${node%%|*} $({ grep -i error "$job/slurm.out"; cat "$job/errors"; } 2>/dev/null | tail -n 1)" ;;
    *) echo "killed ${state%%|*}" ;;
    esac
    exit
done
echo "$text"
