# shellcheck shell=sh disable=SC2154
# Fail, and say why, if a megabyte cannot be written. A smaller write can succeed on a full disk, since a job that
# fails there frees a few blocks as it ends.

writable "$root" 1048576
