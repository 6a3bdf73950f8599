"""Runs a user's families or census command on candidates, and records the results."""
