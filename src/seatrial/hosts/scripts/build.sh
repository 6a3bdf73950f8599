# shellcheck shell=sh disable=SC2154
# The command of a build job: unpack $SEATRIAL_SOURCE as $key, and run $command in its $prefix.
# It builds in place, because virtual environments and run paths cannot be moved.

build=$root/$key
job=${SEATRIAL_OUT%/tree/*}
mkdir -p "$build" || exit
# Another run may be making the same build in another lane.
until create_or_replace "$build/lock.$boot" "$job"; do
    writable "$build" && sleep 1 || exit
done
if ! is_intact "$build"; then
    [ ! -e "$build/tree" ] || chmod -R u+w "$build/tree"
    rm -rf "$build/seal" "$build/tree" && mkdir "$build/tree" && cd "$build/tree" || exit
    tar -xf "$SEATRIAL_SOURCE" && cd "./$prefix" && /bin/sh -c "$command" && seal "$build" || exit
fi
rm -rf "$build/lock.$boot" "${SEATRIAL_SOURCE%/tree/*}"
