# shellcheck shell=sh disable=SC2154
# Print the folder of the version $key if this host can see one, or can copy it from the trainer's own $source.
# $folder is the trainer's copy. $sums lists its files.

own=$work/weights/$store/$key
for place in "$own" "$folder"; do
    ls "${place%/*}" >/dev/null 2>&1 && [ -e "$place/whole" ] || continue # ls makes NFS look again
    # What was written before a reboot may be damaged.
    { read -r writer written_in <"$place/whole"; } 2>/dev/null
    [ "$writer" = "$host" ] && [ "$written_in" != "$boot" ] && continue
    echo "$place"
    exit
done
[ -n "$source" ] && [ -e "$source" ] && command -v sha256sum >/dev/null || exit 0
draft=$own.draft.$host
trap 'rm -rf "$draft"' EXIT
rm -rf "$draft" && make_private "${own%/*}" && mkdir -p "$draft/tree" && cd "$draft/tree" || exit
cp -RL "$source" . 2>/dev/null && printf %s "$sums" | sha256sum -c >/dev/null 2>&1 || exit 0
[ "$(find . -type f | wc -l)" -eq "$(printf %s "$sums" | wc -l)" ] || exit 0
keep_weights
