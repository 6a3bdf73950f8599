"""Sum a buffer across two JAX processes over gloo, on loopback, and print the rate in MB/s."""

# Much of JAX has no annotations.
# mypy: allow-untyped-calls

import json
import os
import socket
import subprocess
import sys
import threading
import time

RANKS = 2
BYTES = 1 << 20
LOOPBACK = "127.0.0.1"
LIMIT_S = 120


def launch() -> None:
    """Start the ranks, and stop them all if one fails: by themselves the others would wait for minutes."""
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        coordinator = f"{LOOPBACK}:{probe.getsockname()[1]}"
    # gRPC would send even a loopback connection to a proxy.
    env = {key: value for key, value in os.environ.items() if not key.lower().endswith("_proxy")}
    env |= {"JAX_PLATFORMS": "cpu", "JAX_NUM_CPU_DEVICES": "1", "OPENBLAS_NUM_THREADS": "1"}
    ranks = [
        subprocess.Popen([sys.executable, __file__, str(rank), coordinator], stdin=subprocess.PIPE, env=env)
        for rank in range(RANKS)
    ]
    deadline = time.monotonic() + LIMIT_S
    try:
        while (codes := [rank.poll() for rank in ranks]) != [0] * RANKS:
            for number, code in enumerate(codes):
                if code:
                    sys.exit(f"allreduce: rank {number} exited with {code}")
            if time.monotonic() > deadline:
                sys.exit(f"allreduce: the ranks did not finish in {LIMIT_S} s")
            time.sleep(0.05)
    finally:
        for rank in ranks:
            rank.kill()
            rank.wait()


def die_with_launcher() -> None:
    os.read(0, 1)  # returns when the launcher's end of the pipe closes
    os._exit(1)


def join(rank: int, coordinator: str) -> None:
    import jax
    from jax._src import distributed, xla_bridge
    from jaxlib import _jax

    jax.distributed.initialize(
        coordinator, RANKS, rank, cluster_detection_method="deactivate", coordinator_bind_address=coordinator
    )
    # Left alone, gloo listens on the address of the host's name, and JAX has no public setting for it.
    assert distributed.global_state.client
    gloo = _jax.make_gloo_tcp_collectives(distributed.global_state.client, hostname=LOOPBACK)
    xla_bridge.register_backend_factory("cpu", lambda: xla_bridge.make_cpu_client(gloo), fail_quietly=False)


def measure(rank: int, bucket_bytes: int) -> float:
    """The best rate of several rounds."""
    import jax
    import numpy as np

    mesh = jax.sharding.Mesh(np.array(jax.devices()), ("ranks",))
    split, whole = jax.P("ranks"), jax.P()

    def by_bucket(buckets: jax.Array) -> jax.Array:
        # A loop, since XLA would merge separate all-reduces back into one.
        sums: jax.Array = jax.lax.map(lambda bucket: jax.lax.psum(bucket, "ranks"), buckets)
        return sums

    all_reduce = jax.jit(jax.shard_map(by_bucket, mesh=mesh, in_specs=split, out_specs=whole))
    values = np.arange(BYTES // 4, dtype=np.int32).reshape(-1, bucket_bytes // 4)
    mine = jax.make_array_from_process_local_data(jax.NamedSharding(mesh, split), values * (rank + 1))
    expected = values * sum(range(1, RANKS + 1))

    def one_round() -> float:
        start = time.perf_counter()
        total = all_reduce(mine).block_until_ready()
        seconds = time.perf_counter() - start
        if not np.array_equal(total, expected):
            print(f"allreduce: rank {rank} got a wrong sum", file=sys.stderr, flush=True)
            os._exit(1)  # a normal exit waits for the other ranks
        return seconds

    # Every rank must run as many rounds, so their number cannot follow a clock.
    rounds = max(2, 100 // len(values))
    return BYTES / min(one_round() for _ in range(rounds)) / 1e6


def main() -> None:
    bucket = os.environ.get("BUCKET_BYTES", str(BYTES))
    if not bucket.isdecimal() or int(bucket) < 4 or BYTES % int(bucket):
        sys.exit(f"allreduce: BUCKET_BYTES must be a power of two from 4 to {BYTES}, not {bucket!r}")
    if len(sys.argv) == 1:
        launch()
        return
    threading.Thread(target=die_with_launcher, daemon=True).start()
    rank = int(sys.argv[1])
    join(rank, sys.argv[2])
    rate = measure(rank, int(bucket))
    if rank == 0:
        print(json.dumps({"point": str(BYTES), "value": round(rate, 3)}), flush=True)


if __name__ == "__main__":
    main()
