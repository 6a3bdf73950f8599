"""Put candidates on trial on your own machines, and land the one that is really better."""
