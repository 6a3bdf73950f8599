"""One step each as a Prefect task, the retry policy, and the leases on the host limits."""
