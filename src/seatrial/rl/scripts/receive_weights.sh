# shellcheck shell=sh disable=SC2154
# Take the version $key from a tar on stdin, whose last member is `whole`.

own=$work/weights/$store/$key
draft=$own.draft.$host
trap 'rm -rf "$draft"' EXIT
rm -rf "$draft" && make_private "${own%/*}" && mkdir -p "$draft" && cd "$draft" && tar -xf - || exit
[ -e whole ] || { echo "the weights were cut short" >&2; exit 1; }
keep_weights
