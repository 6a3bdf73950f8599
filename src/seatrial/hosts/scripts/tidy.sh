# shellcheck shell=sh disable=SC2012,SC2044,SC2046,SC2086,SC2154,SC2254 # the names here are hashes, with no spaces
# Clear what is old. A job touches the seals of what it uses as it starts, and here again for as long as it lives.

cd "$root" || exit
for job in jobs/*; do
    [ -f "$job/uses" ] && lives "$root/$job" && read -r uses <"$job/uses" || continue
    touch "$job"
    for key in $uses; do touch -c "$key/seal"; done
done

# unused MINUTES PATH...: print those that have not changed for so long.
unused() {
    minutes=$1
    shift
    find "$@" -prune -mmin "+$minutes" 2>/dev/null
}
unseal_and_remove() { [ ! -d "$1/tree" ] || { rm -f "$1/seal"; remove "$1"; }; }

ls -t builds/*/seal | sed "1,${builds_kept}d" | while read -r sealed; do
    [ -z "$(unused "$spare_minutes" "$sealed")" ] || unseal_and_remove "${sealed%/seal}"
done
unused "$unused_minutes" builds/*/seal files/*/seal | while read -r sealed; do unseal_and_remove "${sealed%/seal}"; done
for folder in $(unused "$unused_minutes" builds/$KEY files/$KEY files/links-$KEY files/.inbox.$ID); do
    [ -e "$folder/seal" ] || remove "$folder"
done

# A job's output waits for the ledger that started it, however long. Only that one can tell that it is not $awaited.
unused "$unused_minutes" jobs/* | while read -r job; do
    id=${job#jobs/}
    case $id in $ID) ;; *) [ -f "$job/seal" ] && [ -d "$job/tree" ] || continue ;; esac
    case " $awaited " in *" $id "*) continue ;; esac
    if [ -d "$job/tree/0" ] && ! { has_text "$job/ledger" && [ "$text" = "$ledger" ]; }; then
        remove "$job/copy" "$job/scratch"
    else
        clear_jobs "$id"
    fi
done
find claims -type f \( -name "$ID" -o -name "$ID.slurm" \) -mmin "+$((2 * unused_minutes))" | while read -r claim; do
    id=${claim#claims/}
    [ -e "jobs/${id%.slurm}" ] || echo "$claim"
done | xargs rm -f

cd "$work" || exit
unused $((4 * unused_minutes)) slots/$BOOT | while read -r slots; do
    [ "$slots" != "slots/$boot" ] || continue
    for slot in "$slots"/[0-9]*; do
        has_text "$slot" && case $text in */jobs/$ID) rm -f "$slot" ;; esac
    done
    rmdir "$slots"
done
for store in $(unused "$unused_minutes" weights/$HEX8-$HEX8); do
    ! is_weights_store "$store" || remove "$store"
done
remove $(unused "$unused_minutes" gate-files/$KEY gate-files/$KEY.[0-9]*)
exit 0
