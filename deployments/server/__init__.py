"""Starts, finds and stops the bundled Prefect server."""
