"""The checks behind `seatrial doctor`."""
