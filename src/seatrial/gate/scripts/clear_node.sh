# shellcheck shell=sh disable=SC2010,SC2012
# Kill what a gate's passes left on this node: MARK FOLDER. Those are the processes whose SEATRIAL_MARK starts with MARK,
# and those in the gate's own FOLDER, less what `setup` started. It prints "seatrial-left" if it found any, and
# "seatrial-stuck NODE PIDS" if they would not die.

leftovers() {
    grep -lF "SEATRIAL_MARK=$1" /proc/[0-9]*/environ
    ls -ld /proc/[0-9]*/cwd | grep -F -- "-> $2" | grep -o '/proc/[0-9]*/' | while read -r process; do
        grep -qF SEATRIAL_STAYS= "${process}environ" || echo "$process"
    done
} 2>/dev/null

cd / || exit
rm -f "/tmp/seatrial-${1%/}"-trace-*.* # of a gate that was cut short, whose MARK is its id
folder=$(cd "$2" 2>/dev/null && pwd -P) || folder=$2
for round in 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20; do
    pids=$(leftovers "$1" "$folder" | cut -d / -f 3 | sort -u | xargs)
    [ -n "$pids" ] || exit 0
    [ "$round" -gt 1 ] || echo seatrial-left
    # TERM comes first, so that a launcher can stop its own containers and remote ranks.
    if [ "$round" -le 3 ]; then signal=TERM; else signal=KILL; fi
    for pid in $pids; do kill -s "$signal" "$pid" 2>/dev/null; done
    [ "$round" -gt 1 ] || ! sleep 0.1 2>/dev/null || continue
    sleep 1
done
echo "seatrial-stuck $(uname -n) $pids"
