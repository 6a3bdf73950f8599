"""What the benchmarks share: four hosts of two lanes, a server that is already up, and a stopwatch."""

import os
import statistics
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Self

import psutil

from seatrial.deployments.server.bundled import Server
from tests.support.sandbox import Sandbox
from tests.support.testbed import Testbed

LANES = 2


@dataclass(frozen=True)
class Timed:
    wall_s: float
    cpu_s: float
    peak_mb: float
    result: dict


class Rig:
    def __init__(self, folder: Path, repeats: int) -> None:
        self.folder, self.repeats = folder, repeats
        self.server, self.testbed = Server(folder / "home"), Testbed(folder / "testbed", 4)
        self._numbers, self._stack = count(), ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(self.testbed)
            stack.callback(self.server.stop)
            stack.enter_context(self.server.used_by(self.folder))
            self.server.wait_until_ready()
            timed(self.project(), "build")  # Python compiles its modules, and the server its queries
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def project(self, hosts: Sequence[str] | None = None, testbed: Testbed | None = None) -> Sandbox:
        """With an empty ledger, and one command at a time in each lane."""
        self.settle()
        sandbox = Sandbox(self.folder / str(next(self._numbers)), self.server).on(
            testbed or self.testbed, hosts, LANES
        )
        del sandbox.config["families"], sandbox.config["build"]
        for key in ("sizes", "looks"):
            del sandbox.config["census"][key]
        sandbox.write("unique", str(sandbox.root))  # so that no host has its build
        sandbox.commit("Make it unique")
        return sandbox

    def settle(self) -> None:
        """The server records task runs after their flow has ended, which must not slow the next measurement."""
        while psutil.cpu_percent(1) > 25:
            pass

    def median(self, once: Callable[[], Sequence[float]]) -> list[float]:
        return [statistics.median(column) for column in self.repeated(once)]

    def repeated(self, once: Callable[[], Sequence[float]]) -> list[Sequence[float]]:
        """Return each figure's values in all of the runs."""
        return list(zip(*(once() for _ in range(self.repeats)), strict=True))


def timed(sandbox: Sandbox, *words: object) -> Timed:
    started = time.monotonic()
    command = sandbox.start(*words, "--json")
    _, status, usage = os.wait4(command.process.pid, 0)
    wall_s, command.process.returncode = time.monotonic() - started, os.waitstatus_to_exitcode(status)
    return Timed(wall_s, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, command.finish().json)


def judge(what: str, figures: str, target: str, met: bool) -> None:
    print(f"  {'met ' if met else 'MISS'}  {what}: {figures} (target: {target})", flush=True)
