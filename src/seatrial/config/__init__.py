"""seatrial.toml as typed settings."""
