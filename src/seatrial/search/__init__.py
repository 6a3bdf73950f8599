"""A standing search: its budget, its proposer, and what the proposer is told."""
