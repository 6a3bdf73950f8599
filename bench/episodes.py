"""The training loop on slow, uneven episodes, and the controller's memory with large ones.

    python -m bench.episodes [pace] [draining] [memory]       from the top of a clone; default: pace

Episodes, loads and updates are sleeps, on local workers. `memory` needs 3 GB of disk and of memory.
 It exits 1 when a target is missed.
"""

import asyncio
import json
import math
import os
import random
import re
import sys
import tempfile
import time
from pathlib import Path

STEPS, BATCH, STALENESS, WORKERS = 40, 32, 2, 3
MEDIAN_S, UPDATE_S, LOAD_S = 0.06, 0.1, 0.01
TAIL = 20  # times the median: the 99th percentile, and the longest


def episode_s(seed: int) -> float:
    return MEDIAN_S * min(TAIL, random.Random(seed).lognormvariate(0, math.log(TAIL) / 2.326))


def best_s(staleness: int) -> float:
    """Every episode starts as soon as the staleness allows, and loads and messages take no time."""
    trained_at = [0.0]
    for batch in range(STEPS):
        longest = max(map(episode_s, range(batch * BATCH, (batch + 1) * BATCH)))
        trained_at.append(max(trained_at[max(0, batch - staleness)] + longest, trained_at[-1]) + UPDATE_S)
    return trained_at[-1]


class Rollout:
    concurrent_requests = BATCH
    load_during_rollouts = True

    def __init__(self, options: dict[str, int]) -> None:
        self.padding = os.urandom(options["bytes"])

    async def load(self, weights: bytes) -> None:
        await asyncio.sleep(LOAD_S)

    async def rollout(self, seeds: list[int]) -> bytes:
        began = time.time()
        await asyncio.sleep(episode_s(seeds[0]))
        return json.dumps(began).encode().ljust(32) + self.padding


class DrainingRollout(Rollout):
    load_during_rollouts = False


class Trainer:
    def __init__(self, options: dict[str, int]) -> None:
        self.began = math.inf

    def weights(self) -> bytes:
        return b"0"

    def update(self, rollouts: list[bytes]) -> dict[str, float]:
        self.began = min(self.began, *(json.loads(each[:32]) for each in rollouts))
        time.sleep(UPDATE_S)
        return {"elapsed_s": time.time() - self.began, "bytes": sum(map(len, rollouts))}

    def save(self, folder: Path) -> None:
        pass

    def restore(self, folder: Path) -> None:
        pass


def main(parts: list[str]) -> int:
    # The workers import this file too, and need none of these.
    from bench.rig import judge
    from seatrial.deployments.server.bundled import Server
    from tests.support.sandbox import Sandbox

    def train(name: str, size: int = 0, **keys: object) -> tuple[dict[str, float], float]:
        """Return the last metrics, and the peak MB of the controller alone: local workers are its children."""
        sandbox = Sandbox(Path(scratch, name), server)
        sandbox.write("episodes.py", Path(__file__).read_text())
        sandbox.trains(trainer="episodes:Trainer", rollout="episodes:Rollout", options={"bytes": size})
        sandbox.config["train"] |= {
            "steps": STEPS,
            "batch_size": BATCH,
            "request_size": 1,
            "workers": WORKERS,
        }
        sandbox.config["train"] |= {
            "reproducible": False,
            "sandbox_wait_initial": True,
            "checkpoint_every": 10,
        }
        sandbox.config["train"] |= {"max_staleness": STALENESS, **keys}
        command, peak_kb = sandbox.start("train", "--json"), 0
        while command.process.poll() is None:
            if found := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{command.process.pid}/status").read_text()):
                peak_kb = int(found[1])
            time.sleep(0.2)
        return command.finish().json["train"]["metrics"], peak_kb / 1024

    def seconds(name: str, **keys: object) -> float:
        elapsed_s = train(name, 0, **keys)[0]["elapsed_s"]
        print(f"{name}: {elapsed_s:.1f} s", flush=True)
        return elapsed_s

    targets = []
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(Path(scratch, "home"))
        try:
            if "pace" in parts:
                ours, best = seconds("overlapped"), best_s(STALENESS)
                gain = seconds("synchronous", max_staleness=0) / ours
                targets += [
                    (f"over the best, {best:.1f} s", f"{ours / best - 1:.1%}", "10%", ours <= 1.1 * best),
                    ("as fast as synchronous", f"{gain:.2f} times", "2", gain >= 2),
                ]
            if "draining" in parts:
                seconds("draining", rollout="episodes:DrainingRollout")
            if "memory" in parts:
                metrics, peak = train("memory", 10**9 // BATCH, steps=2)
                assert metrics["bytes"] >= 10**9
                targets.append(("peak memory, batches of 1 GB", f"{peak:.0f} MB", "350", peak < 350))
        finally:
            server.stop()
    for target in targets:
        judge(*target)
    return int(not all(met for *_, met in targets))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["pace"]))
