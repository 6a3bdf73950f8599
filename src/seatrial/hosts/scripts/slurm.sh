# shellcheck shell=sh disable=SC2034,SC2154
# Follows common.sh on a cluster. Its folder outlives any node, and only Slurm knows which jobs live.
# $clusters is sbatch's --clusters, if it has one. All jobs with one $poll_key share one poll of the queue.

boot=shared
umask g-w,o-w
UNANSWERED=75 # the controller takes it as a lost link
POLL_S=3
polls=$work/polls/$poll_key
clusters=${clusters:-${SBATCH_CLUSTERS:-${SLURM_CLUSTERS-}}}

# slurm TOOL ARGUMENT...: run it without the variables that would change its meaning, as those of an outer allocation do.
slurm() (
    for name in $(env | sed -nE 's/^((SLURM|SBATCH|SQUEUE|SCANCEL|SINFO|SRUN|PMIX?)_[A-Za-z0-9_]*)=.*/\1/p'); do
        case $name in
        SLURM_CONF | SLURM_CONF_SERVER | SLURM_JWT | SLURM_SACK_*) ;;
        SBATCH_WAIT | SBATCH_ARRAY_INX | SBATCH_SIGNAL | SBATCH_NO_KILL | SBATCH_OVERCOMMIT | SBATCH_???_BIND*) unset "$name" ;;
        SBATCH_*) ;; # a user's account, partition and so on
        *) unset "$name" ;;
        esac
    done
    tool=$1
    shift
    exec "$tool" ${clusters:+"--clusters=$clusters"} "$@"
)

# list_jobs ARGUMENT...: a line "|NAME|ID|STATE|NODES|REASON|START|PARTITIONS|FOLDER" for each. A site may print more.
list_jobs() {
    listed=$(slurm squeue --all --noheader --states=all --format='|%j|%i|%T|%N|%r|%S|%P|%Z' "$@") || return
    echo "$listed" | grep '^|' || :
}

# Set $queue to our jobs, and $polled to when that was asked. Whoever finds the last answer too old asks for everyone.
read_queue() {
    now=$(date +%s) polled=0
    { read -r polled <"$polls/queue"; } 2>/dev/null
    if [ $((now - ${polled:-0})) -gt "$POLL_S" ] || [ $((${polled:-0} - now)) -gt 60 ]; then
        make_private "$polls"
        [ ! -e "$polls/lock" ] || find "$polls/lock" -mmin +1 -exec rm -f {} + 2>/dev/null # its holder was killed
        if create_once "$polls/lock" "$now"; then
            if ! has_text "$polls/queue" || [ "$text" = "$polled" ]; then
                { echo "$now" && list_jobs --user="$(id -u)" || echo unanswered; } >"$polls/queue.$$" 2>/dev/null
                mv -f "$polls/queue.$$" "$polls/queue"
            fi
            rm -f "$polls/lock"
        fi
    fi
    queue=$(cat "$polls/queue" 2>/dev/null)
    polled=${queue%%[!0-9]*}
}

# States that we do not know count as alive.
has_ended() {
    case ${1%%[| ]*} in
    GONE | COMPLETED | CANCELLED | FAILED | TIMEOUT | NODE_FAIL | PREEMPTED | BOOT_FAIL | DEADLINE | OUT_OF_MEMORY) ;;
    *) return 1 ;;
    esac
}

# read_ticket ID: set $slurm_id, and $clusters if sbatch named one.
read_ticket() {
    slurm_id='' named=''
    { read -r _ slurm_id named <"$root/claims/$1.slurm"; } 2>/dev/null
    clusters=${named:-$clusters}
}

# state_in LINES TEXT: for the line with that text, "STATE|NODES|REASON|START|PARTITIONS|SLURM-ID".
# Of two jobs for one attempt, a live one counts.
state_in() {
    echo "$1" | grep -F "$2" | {
        found=GONE
        while IFS='|' read -r _ _ number state nodes reason start partitions _; do
            ! has_ended "$found" || found="$state|$nodes|$reason|$start|$partitions|$number"
        done
        echo "$found"
    }
}

# ask_state ID: as state_in, from Slurm itself.
ask_state() (
    read_ticket "$1"
    if [ -n "$slurm_id" ]; then which=--jobs=$slurm_id; else which=--name=seatrial-$1; fi
    if ! said=$(list_jobs --user="$(id -u)" "$which" 2>&1); then
        case $said in *"Invalid job id"*) said= ;; *) echo "$said" >&2 && exit "$UNANSWERED" ;; esac
    fi
    state_in "$said" "$1"
)

# job_state JOB: as state_in. The shared poll may be old, so it is believed only when it says that the job lives.
job_state() {
    read_queue
    state=$(state_in "$queue" "|seatrial-${1##*/}|")
    if ! has_ended "$state"; then
        echo "$state"
    elif [ "$state" = GONE ] && { [ "${queue%unanswered}" != "$queue" ] || is_newer_than_poll "$1"; }; then
        echo UNKNOWN
    else
        ask_state "${1##*/}" || exit
    fi
}

is_newer_than_poll() { has_text "$1/submitted" && [ "$text" -ge "${polled:-0}" ]; }

lives() {
    ! has_text "$1/ending" || return 1
    line=$(job_state "$1" 2>/dev/null) || return 0
    ! has_ended "$line"
}

kill_unguarded() { :; }

# With GraceTime, a job's steps are told to end while Slurm still calls it RUNNING.
is_preempted() { slurm scontrol show job "$1" 2>/dev/null | grep -q ' PreemptTime=[0-9]'; }

say_finished() {
    if grep -qsvx 0 "$job"/tree/*/exit && is_preempted "$SLURM_JOB_ID"; then
        echo "killed PREEMPTED"
    else
        echo "finished ${SLURMD_NODENAME-}"
    fi
}

# refuse_if_hopeless STATE: Slurm accepts some requests that it can never meet, and leaves them pending for ever.
refuse_if_hopeless() {
    IFS='|' read -r pending _ reason _ partitions _ <<END
$1
END
    [ "$pending" = PENDING ] || return 0
    case $reason in
    QOSMin* | AccountNotAllowed | QOSNotAllowed | InvalidQOS | *NeverSatisfied | Reservation*[Dd]eleted | ReservationInvalid | JobHoldMaxRequeue) ;;
    # The user's other jobs may be in the way. Slurm lists those for some minutes after their end, too.
    *Max*PerUser* | AssocMaxJobsLimit)
        [ "${partitions%,*}" = "$partitions" ] && own=$(list_jobs --user="$(id -u)" 2>/dev/null) || return 0
        ! echo "$own" | cut -d '|' -f 5 | grep -q . || return 0
        ;;
    # The reason is that of the last partition that was tried, and another may fit.
    Partition[NT]*Limit | PartitionConfig | BadConstraints | *Max*PerJob* | *Max*PerNode* | MaxMemPerLimit)
        [ "${partitions%,*}" = "$partitions" ] || return 0
        ;;
    *) return 0 ;;
    esac
    slurm scancel --user="$(id -u)" --name="seatrial-$id"
    echo "Slurm can never run the request ($reason). Ask for less in nodes, timeout_s or sbatch_args, or name another partition, --account or --qos." >&2
    exit 1
}

# Whether sbatch's words $1 ask for another try.
is_busy() {
    echo "$1" | grep -qiE 'unable to contact|timed out|standby|rate limit|temporarily|zero bytes|connection (failure|refused|reset)|presently disabled|unexpected message'
}

# Print the limit on submitted jobs that sbatch's words $1 name.
submit_limit() { echo "$1" | grep -oE -m 1 '[A-Za-z]*(Max|Grp)SubmitJob[A-Za-z]*'; }

# refuse_if_never_taken ARGUMENT...: exit if sbatch refuses these for the user's own limit while the user has no job.
refuse_if_never_taken() {
    own=$(list_jobs --user="$(id -u)" 2>/dev/null) || return 0
    for listed_state in $(echo "$own" | cut -d '|' -f 4); do has_ended "$listed_state" || return 0; done
    never=$(submit_limit "$(slurm sbatch --test-only "$@" --wrap=: 2>&1)" | grep -E 'PerUser|^AssocMax') || return 0
    [ "$own" = "$(list_jobs --user="$(id -u)" 2>/dev/null || echo unanswered)" ] || return 0
    echo "Slurm takes no job of yours, though you have none queued ($never). Name another partition, or --account or --qos in sbatch_args." >&2
    exit 1
}
