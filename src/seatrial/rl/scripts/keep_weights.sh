# shellcheck shell=sh disable=SC2154
# Put before the scripts that make a copy of the weights in $draft, which becomes $own. It prints that folder.

keep_weights() {
    echo "$host $boot" >"$draft.whole" && mv -f "$draft.whole" "$draft/whole" || exit
    # Another host with this folder may have been quicker.
    if ! has_text "$own/whole" || [ "${text% *}" = "$host" ]; then rm -rf "$own" && mv "$draft" "$own" || exit; fi
    echo "$own"
}
