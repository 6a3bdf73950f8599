# Process 1 of a testbed host: $1 is its folder, $2 its name.
set -e
cd "$1"
echo "$2" > /proc/sys/kernel/hostname
mount -t tmpfs -o mode=755 tmpfs /run
mkdir /run/sshd /run/home /run/tmp
cp host_key sshd_config sshd_extra /run
cp ../../key.pub /run/authorized_keys
cat /proc/sys/kernel/random/uuid > /run/boot_id
mount --bind /run/boot_id /proc/sys/kernel/random/boot_id
mount --bind home /run/home
mount --bind passwd /etc/passwd
"$(command -v sshd)" -D -e -f /run/sshd_config &
sshd=$!

# The host lives while the test process holds our stdin open, so a killed test run leaves nothing behind.
exec 3<&0
cat <&3 > /dev/null &
echo "1 $sshd $!" > /run/system_pids
wait $! # reaps orphans meanwhile
