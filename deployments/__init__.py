"""Starts flows, registers deployments, and runs the worker and the bundled Prefect server."""
