"""Numbers in, verdicts out. Nothing here reads a file, a socket or the clock."""
