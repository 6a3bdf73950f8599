"""A long-running search: its budget, its proposer, and the evidence that the proposer gets."""
