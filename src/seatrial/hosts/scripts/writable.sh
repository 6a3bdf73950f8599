# shellcheck shell=sh disable=SC2154
# Fail, and say why, if nothing more can be written.

writable "$root"
