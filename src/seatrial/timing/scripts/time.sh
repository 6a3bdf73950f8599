# shellcheck shell=sh disable=SC2154
# Time the last of $commands on both sides, once for each word of SEATRIAL_ORDER. Side 0 is the baseline.
# Each side works in a new copy of its build, so what a command leaves behind reaches no later call.

out=$SEATRIAL_OUT
trap 'cd "$out" && chmod -R u+w . && rm -rf 0 1 output warm now' EXIT

# SIDE COMMAND. The output goes to a file, since some programs do less for /dev/null.
run() {
    cd "$out/$1/$folder" || exit
    times
    date +%s%N
    sh -c "$2" </dev/null >"$out/output" 2>"$out/$1.log"
    status=$?
    date +%s%N
    times
    cksum <"$out/output"
    rm "$out/output"
    [ "$status" -eq 0 ] || { echo "$1 $status $number" >"$out/failed"; exit 0; }
}

# SIDE BUILD. It gets the inputs that it lacks, and runs each command once as a warm-up.
prepare() {
    side=$1 number=0
    cp -pRP "$2/." "$out/$side" && chmod -R u+w "$out/$side" && mkdir -p "$out/$side/$folder" || exit
    eval "set -- $inputs"
    while [ $# -gt 0 ]; do
        place=$out/$side/$2
        [ -e "$place" ] || { mkdir -p "${place%/*}" && cp -pRL "$1" "$place" && chmod -R u+w "$place"; } || exit
        shift 2
    done
    eval "set -- $commands"
    for timed; do
        number=$((number + 1))
        run "$side" "$timed" >/dev/null
    done
}

prepare 0 "$SEATRIAL_INCUMBENT"
prepare 1 "$SEATRIAL_CANDIDATE"
: >"$out/warm"
until : >"$out/now" && [ -n "$(find "$out/now" -newer "$out/warm")" ]; do [ -e "$out/now" ] || exit; done

for order in $SEATRIAL_ORDER; do
    run "${order%?}" : # what the shell and the clock cost
    run "${order%?}" "$timed"
    run "${order#?}" "$timed"
done

# A compressor gives what it writes its input's date, so only -cnewer finds that. BusyBox lacks it.
written() { find . -type f "$1" "$out/warm" -exec cksum {} + 2>/dev/null; }
for side in 0 1; do
    cd "$out/$side" && { written -cnewer || written -newer; } | sort >"$out/$side.files"
done
