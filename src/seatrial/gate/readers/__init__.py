"""Reads what benchmarks and libraries print."""
