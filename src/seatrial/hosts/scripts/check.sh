# shellcheck shell=sh disable=SC2154
# The command of a check job: unpack $SEATRIAL_SOURCE, and run $build and then $check in its $prefix.
# The copy is the job's own, since test runners write where they run.

copy=${SEATRIAL_OUT%/tree/*}/copy
mkdir "$copy" && cd "$copy" && tar -xf "$SEATRIAL_SOURCE" && cd "./$prefix" || exit
rm -rf "${SEATRIAL_SOURCE%/tree/*}"
(eval "$build_env" && exec /bin/sh -c "$build") || exit
eval "$check_env"
[ -z "$incumbent" ] || export SEATRIAL_INCUMBENT="$PWD/$incumbent"
exec /bin/sh -c "$check"
