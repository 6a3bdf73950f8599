"""`python -m bench.dask_client KEY KNOWN_HOSTS LANES ADDRESS...` runs each line of stdin on an SSHCluster."""

import os
import sys

from distributed import Client, SSHCluster

key, known_hosts, lanes, *addresses = sys.argv[1:]
with (
    SSHCluster(
        [addresses[0], *addresses],
        connect_options={"username": "testbed", "client_keys": [key], "known_hosts": known_hosts},
        worker_options={"nthreads": int(lanes)},
        worker_class="distributed.Worker",
        scheduler_options={"host": addresses[0], "port": 0, "dashboard": False},
    ) as cluster,
    Client(cluster) as client,
):
    client.wait_for_workers(len(addresses))
    assert not any(client.gather(client.map(os.system, sys.stdin.read().splitlines(), pure=False)))
