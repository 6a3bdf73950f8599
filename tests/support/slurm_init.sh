# Process 1 of a Slurm testbed, which is also its head node: $1 is its folder.
set -e
cd "$1"
echo head > /proc/sys/kernel/hostname
mount -t tmpfs -o mode=755 tmpfs /run
mkdir -m 755 /run/munge /run/sshd /run/nodes
mount --bind hosts /etc/hosts
mount --bind passwd /etc/passwd
ip link set lo up
# getaddrinfo(AI_ADDRCONFIG), which Slurm uses, ignores 127.0.0.1 when it looks for IPv4.
ip addr add 127.0.0.2/8 dev lo
(umask 077; head -c 128 /dev/urandom > /run/munge/key)
munged --foreground --key-file=/run/munge/key --socket=/run/munge/munge.socket.2 \
    --pid-file=/run/munge/pid --seed-file=/run/munge/seed &
until [ -S /run/munge/munge.socket.2 ]; do kill -0 $!; sleep 0.05; done
slurmctld -D -c &

# The cluster lives while the test process holds our stdin open, so a killed test run leaves nothing behind.
exec 3<&0
cat <&3 > /dev/null &
wait $! # reaps orphans meanwhile
