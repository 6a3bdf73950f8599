"""`seatrial run`: a command from a [jobs.NAME] table, run once for each item."""
