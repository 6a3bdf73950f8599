"""Readers of saved results with a score for each item, for `seatrial compare`."""
