#!/bin/sh
# Copied to FOLDER/bin/NAME: runs the real NAME on the head node of the Slurm testbed in FOLDER.
bin=${0%/*}
# Jobs inherit this PATH, and must find the real tools.
PATH=$(printf %s "$PATH" | tr : '\n' | grep -vxF "$bin" | paste -sd : -)
exec "${bin%/*}/enter" "${0##*/}" "$@"
