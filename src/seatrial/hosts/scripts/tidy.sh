# shellcheck shell=sh disable=SC2044,SC2045,SC2154 # the names here are hashes, with no spaces
# Clear what is old. A job touches the seals of what it uses as it starts, and here again for as long as it lives.

cd "$root" || exit
for job in jobs/*; do
    [ -f "$job/uses" ] && lives "$root/$job" && read -r uses <"$job/uses" || continue
    touch "$job"
    for key in $uses; do touch -c "$key/seal"; done
done

older() { [ -n "$(find "$1" -prune -mmin "+$2" 2>/dev/null)" ]; }
remove() { rm -f "$1/seal"; chmod -R u+w "$1"; rm -rf "$1"; }

rank=0
for sealed in $(ls -t builds/*/seal); do
    rank=$((rank + 1))
    [ "$rank" -le "$builds_kept" ] || ! older "$sealed" "$spare_minutes" || remove "${sealed%/seal}"
done
for sealed in $(find builds files -mindepth 2 -maxdepth 2 -name seal -mmin "+$unused_minutes"); do
    remove "${sealed%/seal}"
done
for folder in $(find builds files jobs -mindepth 1 -maxdepth 1 -mmin "+$unused_minutes"); do
    case $folder in jobs/*) ;; *) [ ! -e "$folder/seal" ] || continue ;; esac
    remove "$folder"
done
find claims -type f -mmin "+$((2 * unused_minutes))" | while read -r claim; do
    [ -e "jobs/${claim#claims/}" ] || echo "$claim"
done | xargs rm -f
find "$work/slots" -mindepth 1 -maxdepth 1 ! -name "$boot" -mmin "+$((4 * unused_minutes))" -exec rm -rf {} +
find "$work/gate-files" "$work/weights" -mindepth 1 -maxdepth 1 -mmin "+$unused_minutes" -exec rm -rf {} +
exit 0
