"""The gate: a baseline against a candidate collective library, on the same nodes."""
