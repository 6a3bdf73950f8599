"""Pure statistics that turn scores into verdicts. Nothing here reads a file, a socket or the clock."""
