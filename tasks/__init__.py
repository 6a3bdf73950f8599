"""All that a run does with Prefect: task runs, leases, events, artifacts and crash recovery."""
