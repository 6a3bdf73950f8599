"""`seatrial compare`: reads saved results, pairs them and judges them."""
