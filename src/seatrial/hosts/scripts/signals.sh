# shellcheck shell=sh disable=SC2016
# Put before a script that starts a user's command. `&` makes a shell ignore SIGINT and SIGQUIT, and all that it starts
# inherits that. Not every sh can undo it, so env or perl does. $reset_by says which, and may be set already.

if [ -n "${reset_by-}" ]; then :
elif env --default-signal --version >/dev/null 2>&1; then reset_by="env"
elif command -v perl >/dev/null; then reset_by=perl
else reset_by=none
fi

# exec_command TEXT: become the command, with no signal ignored.
exec_command() {
    set -- /bin/sh -c "$1"
    case $reset_by in
    env) exec env --default-signal "$@" ;;
    perl) exec perl -e '$SIG{$_} = "DEFAULT" for qw(HUP INT QUIT PIPE TERM); exec @ARGV' "$@" ;;
    *) exec "$@" ;;
    esac
}
