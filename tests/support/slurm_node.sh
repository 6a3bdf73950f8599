# On the head node of a Slurm testbed: start|kill FOLDER NODE.
set -e
case $1 in
start)
    setsid unshare --uts --pid --fork --kill-child --mount-proc sh "$0" init "$2" "$3" \
        < /dev/null >> "$2/nodes/$3/log" 2>&1 &
    echo $! > "/run/nodes/$3"
    ;;
kill)
    kill -KILL "$(cat "/run/nodes/$3")"
    ;;
init) # process 1 of the node: when it dies, the kernel takes slurmd and the jobs with it
    echo "$3" > /proc/sys/kernel/hostname
    mount --bind "$2/nodes/$3/hosts" /etc/hosts
    slurmd -D -c -N "$3" &
    wait
    ;;
esac
