"""Where flows run, and against which Prefect server."""
