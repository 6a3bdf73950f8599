"""The families and the census: runs the two commands on the fleet, and says what their results show."""
