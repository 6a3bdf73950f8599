# shellcheck shell=sh disable=SC2086,SC2154,SC2254
# Close our folders to other users, whichever release made them. A folder with anything of the user's keeps its mode.

is_host_folder() { [ -d "$1/claims" ] && [ -d "$1/jobs" ]; }

is_all_ours() {
    case ${1##*/} in
    hosts) for path in "$1"/*; do is_host_folder "$path" || return; done ;;
    slots) holds_only "$1" "$BOOT" shared ;;
    polls) holds_only "$1" "$HEX8$HEX4" ;;
    weights) for store in "$1"/*; do [ ! -e "$store" ] || is_weights_store "$store" || return; done ;;
    gate-files) holds_only "$1" "$KEY" "$KEY.*" ;;
    gate-out) holds_only "$1" "$ID" ;;
    *) return 1 ;;
    esac
}

close_folders() {
    # Others may still pass through the folders that hosts share, as a container's user must.
    set --
    top=$work
    for each in "$work"/* "$work"/.[!.]*; do
        if is_all_ours "$each"; then set -- "$@" "$each"; elif [ -e "$each" ]; then top=; fi
    done
    chmod go-r "$@" ${top:+"$top"}
    set -- "$work"/slots/$BOOT "$work"/polls/$HEX8$HEX4
    for each in "$work"/weights/$HEX8-$HEX8; do ! is_weights_store "$each" || set -- "$@" "$each"; done
    for each in "$work"/hosts/*; do ! is_host_folder "$each" || set -- "$@" "$each"; done
    chmod go= "$@"
    [ ! -d "$work/gate-files" ] || close_gate_files
} 2>/dev/null
