# shellcheck shell=sh
# Print the variables that a job inherits on this host, so that the credentials among them can be masked.

env -0 2>/dev/null || env
