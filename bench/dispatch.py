"""What the dispatch loop costs, on real worker processes behind real sshd hosts.

    python -m bench.dispatch        as root, from the top of a clone

Every time is taken inside the trainer's and the workers' own calls. It exits 1 when a target is missed.
"""

import statistics
import sys
import tempfile
import time
from itertools import count, pairwise
from pathlib import Path

import psutil

from seatrial.deployments.server.bundled import Server
from tests.support.sandbox import Sandbox
from tests.support.testbed import Testbed, isolate, unavailable


class ScoreSource:
    def __init__(self, folder: Path, server: Server, testbed: Testbed) -> None:
        self._folder, self._server, self._testbed, self._numbers = folder, server, testbed, count()

    def project(self, hook: str = "", padding: int = 0, **table: object) -> Sandbox:
        sandbox = Sandbox(self._folder / str(next(self._numbers)), self._server).on(self._testbed, lanes=1)
        settings = {"sandbox_wait_initial": True, "reproducible": False, "checkpoint_every": 10, **table}
        return sandbox.trains(options={"hook": hook, "padding": padding}, **settings)

    def train(self, *arguments: object, **table: object) -> Sandbox:
        sandbox = self.project(*arguments, **table)
        sandbox.run("train")
        return sandbox

    def lateness_s(self) -> float:
        keys = {"initial_dispatch_first_stagger_s": 2.0, "initial_dispatch_stagger_s": 0.5}
        calls = self.train(
            "if name == 'update' and batch == 0: time.sleep(3.5)", steps=3, **keys
        ).trace.toy_calls("rollout")
        began = [min(call["at"] for call in calls if call["batch"] == batch) for batch in range(3)]
        return max(began[1] - began[0] - 2.0, began[2] - began[0] - 2.5)

    def training_s(self, staleness: int) -> float:
        """From the first rollout's start to the last update's end."""
        sandbox = self.train("if batch is not None: time.sleep(0.2)", steps=50, max_staleness=staleness)
        return sandbox.trace.toy_calls("update")[-1]["at"] + 0.2 - sandbox.trace.toy_calls("rollout")[0]["at"]

    def step_ms(self) -> float:
        """A whole synchronous step of classes that do nothing: requests, update, new weights and checkpoints."""
        updates = self.train(steps=1000, max_staleness=0).trace.toy_calls("update")
        return 1000 * statistics.mean(after["at"] - before["at"] for before, after in pairwise(updates))

    def publish_s(self) -> float:
        """From the update to the last of three workers loading 100 MB, as the median of five steps."""
        sandbox = self.train("", 100_000_000, steps=6, max_staleness=0)
        loads = sandbox.trace.toy_calls("load")
        return statistics.median(
            max(load["at"] for load in loads if load["version"] == update["batch"] + 1) - update["at"]
            for update in sandbox.trace.toy_calls("update")[:-1]
        )

    def idle_cpu(self) -> float:
        """The whole controller's share of one core, while the trainer takes its time."""
        sandbox = self.project("if name == 'update': time.sleep(14)", steps=1)
        command = sandbox.start("train")
        command.until(lambda: sandbox.trace.toy_calls("update"))
        time.sleep(2)
        share = psutil.Process(command.process.pid).cpu_percent(interval=10) / 100
        command.finish()
        return share


def main() -> int:
    if reason := unavailable():
        sys.exit(reason)
    isolate()
    with tempfile.TemporaryDirectory() as scratch, Testbed(Path(scratch, "testbed"), 4) as testbed:
        server = Server(Path(scratch, "home"))
        bench = ScoreSource(Path(scratch), server, testbed)
        try:
            late, synchronous, overlapped = bench.lateness_s(), bench.training_s(0), bench.training_s(2)
            step, publish, idle = bench.step_ms(), bench.publish_s(), bench.idle_cpu()
        finally:
            server.stop()
    print(f"latest start-up batch: {late:+.3f} s (target: at most 0.5)")
    print(
        f"staleness 0 {synchronous:.1f} s, 2 {overlapped:.1f} s: {synchronous / overlapped:.2f} times (at least 1.8)"
    )
    print(f"an empty synchronous step: {step:.1f} ms (under 10)")
    print(f"publishing 100 MB to 3 workers: {publish:.2f} s")
    print(f"the idle controller: {idle:.1%} of a core")
    return int(late > 0.5 or synchronous / overlapped < 1.8 or step >= 10)


if __name__ == "__main__":
    sys.exit(main())
