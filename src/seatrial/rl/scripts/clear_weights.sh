# shellcheck shell=sh disable=SC2154
# Remove the versions $keys from $store, or with none all of it. Earlier stores of the same training go too.

cd "$work/weights" 2>/dev/null || exit 0
for each in "${store%-*}"-[0-9a-f]??????[0-9a-f]; do
    [ "$each" = "$store" ] && [ -n "$keys" ] || rm -rf "$each"
done
for key in $keys; do rm -rf "${store:?}/$key"; done
exit 0
