# shellcheck shell=sh disable=SC2154
# Print "ID SLURM-ID HOST" for each of $owner's live allocations whose controller has been silent for $silent_s,
# less the $known.

for _ in 1 2 3; do queue=$(list_jobs --user="$(id -u)") && break; sleep 2; false; done || exit "$UNANSWERED"
echo "$queue" | while IFS='|' read -r _ name number state _ _ _ _ job; do
    id=${name#seatrial-}
    case $job in "$work"/hosts/*/jobs/"$id") ;; *) continue ;; esac
    case " $known " in *" $id "*) continue ;; esac
    ! has_ended "$state" || continue
    # With its folder gone, nobody can use it.
    if [ -d "$job" ]; then
        { read -r owner_name owner_config <"$job/owner"; } 2>/dev/null || continue
        [ "$owner_name" = "${owner% *}" ] || [ "$owner_config" = "${owner#* }" ] || continue
        has_text "$job/beat" || { sleep 1; has_text "$job/beat"; }
        beat=$text
        while [ $(($(date +%s) - ${beat:-0})) -lt "$silent_s" ]; do
            sleep 1
            [ "$beat" = "$(cat "$job/beat")" ] || continue 2
        done
    fi
    job=${job%/jobs/*}
    echo "$id $number ${job##*/}"
done
