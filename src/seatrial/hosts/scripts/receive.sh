# shellcheck shell=sh disable=SC2154
# Take files from a tar on stdin. Its last member is `complete`, since tar may accept a stream that was cut short.

inbox=$root/files/.inbox.$token
trap 'rm -rf "$inbox"' EXIT
make_private "$root" && mkdir -p "$inbox" && cd "$inbox" && tar -xf - || exit
[ -e complete ] || { echo "the upload was cut short" >&2; exit 1; }
for key in files/*; do
    is_intact "$root/$key" && continue
    [ ! -e "$root/$key" ] || is_intact "$root/$key" || rm -rf "${root:?}/$key"
    seal "$key" && echo "$token" >"$key/made" || exit
    mv "$key" "$root/files/" 2>/dev/null || is_intact "$root/$key" || mv "$key" "$root/files/" || exit
done
