# shellcheck shell=sh disable=SC2034,SC2154
# Follows common.sh on a cluster. Its folder outlives any node, and only Slurm knows which jobs live.

boot=shared
umask g-w,o-w
UNANSWERED=75 # the controller takes it as a lost link

# standing JOB: "STATE NODES REASON", with the state GONE once Slurm has forgotten it.
standing() {
    line=$(squeue --noheader --states=all --name="seatrial-${1##*/}" --format='%T %N. %r') || exit "$UNANSWERED"
    echo "${line:-GONE}"
}

lives() {
    line=$(squeue --noheader --name="seatrial-${1##*/}" --format=%T 2>/dev/null) || return 0
    [ -n "$line" ]
}

kill_unguarded() { :; }

# Slurm accepts some requests that it can never meet, and leaves them pending for ever.
is_hopeless() {
    case $1 in
    PENDING*PartitionNodeLimit* | PENDING*PartitionTimeLimit* | PENDING*PartitionConfig* | PENDING*BadConstraints*) ;;
    PENDING*Max*PerJob* | PENDING*InvalidAccount* | PENDING*InvalidQOS* | PENDING*NeverSatisfied*) ;;
    *) return 1 ;;
    esac
}

refuse_if_hopeless() {
    is_hopeless "$1" || return 0
    scancel --name="seatrial-$id"
    echo "Slurm can never run the request (${1##* }). Check the nodes, time limit, partition and sbatch_args." >&2
    exit 1
}
