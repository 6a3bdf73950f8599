"""`seatrial time`: how much faster a branch runs some commands."""
