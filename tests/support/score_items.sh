# The tests' evaluator for a named set, whose ids are q-0, q-1 and so on. The incumbent is right on the odd ones.
# A candidate is shell text: from the item `from` on, it fixes `fix` and breaks `harm`. It fixes none
# before `spare`, and `shift` is added to its scores. Loads are traced in $WORLD.
id=0 from=0 fix=0 harm=0
if [ -d "$SEATRIAL_CANDIDATE" ]; then . "$SEATRIAL_CANDIDATE/values"; else . "$SEATRIAL_CANDIDATE"; fi
count=$(grep -c '' "$SEATRIAL_ITEMS_FILE")
echo "$SEATRIAL_HOST $id $count" >>"$WORLD/loads"
hold() { while [ -e "$WORLD/$1" ]; do sleep 0.2; done; }
[ ! -f "$WORLD/hook" ] || . "$WORLD/hook"
awk -F- -v from="$from" -v fix="$fix" -v harm="$harm" -v spare="${spare:-0}" -v shift="${shift:-0}" '{
    right = $2 % 2; place = int(($2 - from) / 2)
    if ($2 >= from && (right || $2 >= spare) && place < (right ? harm : fix)) right = !right
    score = shift ? right + shift : right ? "true" : "false"
    printf "{\"item\": \"%s\", \"score\": %s, \"group\": \"%s\"}\n", $0, score, $2 < 40 ? "easy" : "hard"
}' "$SEATRIAL_ITEMS_FILE"
