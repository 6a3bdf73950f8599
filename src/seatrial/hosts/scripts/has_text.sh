# shellcheck shell=sh disable=SC2034
# has_text FILE: set $text to its first line, and fail if it has none. It opens the file, since NFS caches a file's size.

has_text() { { read -r text <"$1"; } 2>/dev/null && [ -n "$text" ]; }
