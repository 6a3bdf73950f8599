# shellcheck shell=sh
# Run a command on this machine: EXPORTS COMMAND.

run_command() { eval "$1" && exec_command "$2"; }
masked run_command "$@"
