# shellcheck shell=sh disable=SC2034,SC2086,SC2154,SC2254
# Put before the scripts that remove or close folders. work_dir may hold the user's own files, even under `weights`.
# So ours are known by the names that we generate, or by their seal, and never by their place or age alone.

HEX4='[0-9a-f][0-9a-f][0-9a-f][0-9a-f]'
HEX8=$HEX4$HEX4
ID=$HEX8$HEX8
KEY=$ID$HEX8
BOOT="????????-????-????-????-????????????"

# holds_only FOLDER PATTERN...: a pattern matches each of its entries.
holds_only() {
    folder=$1
    shift
    for path in "$folder"/* "$folder"/.[!.]*; do
        [ -e "$path" ] || continue
        for pattern; do case ${path##*/} in $pattern) continue 2 ;; esac; done
        return 1
    done
}

# A date can look like a store's name, so a store is also known by the versions or drafts in it.
is_weights_store() {
    for path in "$1"/*; do [ -d "$path/tree" ] || return; done
    holds_only "$1" "$ID$ID" "$ID$ID.draft.*" 'draft-????????'
}

# Only folders are made writable, since a file may have a second name elsewhere.
remove() {
    rm -rf "$@" 2>/dev/null && return
    find "$@" -type d -exec chmod u+rwx {} \; 2>/dev/null
    rm -rf "$@"
}

# While a gate with container_writes has a folder in gate-out, other users may read the arms' files by their names.
close_gate_files() {
    rmdir "$work/gate-out"
    [ -d "$work/gate-out" ] || chmod go= "$work"/gate-files/$KEY "$work"/gate-files/$KEY.*
} 2>/dev/null

# clear_jobs ID...: remove their folders.
clear_jobs() {
    for each; do
        set -- "$@" "$root/jobs/$each"
        shift
        [ ! -d "$work/gate-out/$each" ] || { remove "$work/gate-out/$each"; close_gate_files; }
    done
    [ $# -eq 0 ] || remove "$@"
}

# Clear those of the stopped jobs $ids that are $collected or wrote nothing, and print the others.
clear_collected() {
    set --
    for id in $ids; do
        case " $collected " in
        *" $id "*) ;;
        *) [ ! -d "$root/jobs/$id/tree/0" ] || { echo "$id"; mv "$work/gate-out/$id"/* "$root/jobs/$id/tree/0/out" 2>/dev/null; continue; } ;;
        esac
        set -- "$@" "$id"
    done
    clear_jobs "$@"
}
