"""Candidates, item sets and results, as frozen data."""
