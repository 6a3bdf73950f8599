"""The record of every job, score and decision. Prefect shows the work; the ledger is the truth."""
