"""Seeded faults against the scheduler in one process, with the real ledger and host scripts, and no Prefect or ssh.

    python -m bench.chaos_in_process [--faults 10000] [--seed 1]

Each host is a folder of this machine behind a link that fails: before a command, while it is sent, or before its
answer. Hosts also go away for longer than lost_after_s, jobs are killed, and the controller gives up and resumes.
Every census must have the figures of an undisturbed one.
"""

import argparse
import logging
import os
import random
import signal
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from seatrial.census.families import families
from seatrial.census.step import census
from seatrial.config.project import Project
from seatrial.deployments.server.bundled import Server
from seatrial.errors import GaveUp, LinkDown
from seatrial.hosts import factory
from seatrial.hosts.local import LocalConnection, LocalProcess
from seatrial.model.pace import Pace
from seatrial.request.specs import make_spec
from seatrial.scheduler import probing
from seatrial.scheduler.builds import build
from seatrial.scheduler.run import Run, start_run
from seatrial.scheduler.spec import RunKind
from tests.support.no_prefect import AllLanes, ThreadExecutor
from tests.support.sandbox import Sandbox

CHANCES = {"cut before a command": 0.1, "cut while sending": 0.1, "cut before the answer": 0.1}
CHANCES |= {"host away": 0.002, "job killed": 0.002, "controller gives up": 0.002}
LOST_AFTER_S = 1.0


class Faults:
    def __init__(self, seed: int) -> None:
        self.dice, self.done, self.is_on = random.Random(seed), Counter[str](), False
        self.away_until: dict[str, float] = {}
        self.run: Run | None = None
        self._lock = threading.Lock()

    def draw(self) -> str | None:
        with self._lock:
            (kind,) = self.dice.choices([*CHANCES, None], [*CHANCES.values(), 1 - sum(CHANCES.values())])
            return kind if self.is_on else None


class FailingProcess:
    def __init__(self, process: LocalProcess, fault: str | None, faults: Faults) -> None:
        self._process, self._fault, self._faults = process, fault, faults

    def __getattr__(self, name: str) -> object:
        return getattr(self._process, name)

    def write(self, data: bytes) -> None:
        if self._fault == "cut while sending":
            self._process.write(data[: self._faults.dice.randrange(len(data) + 1)])
            raise LinkDown(self._fault)
        self._process.write(data)

    def wait(self) -> int:
        if self._fault == "cut before the answer":
            raise LinkDown(self._fault)
        return self._process.wait()


class FailingLink(LocalConnection):
    def __init__(self, name: str, work_dir: Path, faults: Faults) -> None:
        super().__init__()
        self._name, self._work_dir, self._faults = name, work_dir, faults

    @property
    def address(self) -> str:
        return self._name

    def start(self, command: str) -> FailingProcess:
        faults = self._faults
        if time.monotonic() < faults.away_until.get(self._name, 0):
            raise LinkDown("it is away")
        fault = faults.draw()
        if fault == "job killed" and not self._kill_a_job():
            fault = None
        faults.done.update([fault] if fault else [])
        if fault == "host away":
            faults.away_until[self._name] = time.monotonic() + 2 * LOST_AFTER_S
        elif fault == "controller gives up" and faults.run:
            faults.run.fleet.stop(GaveUp(fault))
        if fault in ("host away", "cut before a command"):
            raise LinkDown(fault)
        return FailingProcess(super().start(command), fault, faults)

    def _kill_a_job(self) -> bool:
        for pids in self._work_dir.glob("hosts/*/jobs/*/pids"):
            with suppress(OSError, IndexError):
                supervisor = int(pids.read_text().split("\n")[1].split()[0])
                if pids.parent.name.encode() in Path(f"/proc/{supervisor}/cmdline").read_bytes():
                    os.kill(supervisor, signal.SIGKILL)
                    return True
        return False


def trial(folder: Path, faults: Faults) -> tuple:
    sandbox = Sandbox(folder, Server(folder), prefect=False)
    sandbox.field(11)
    sandbox.config["project"] |= {"lost_after_s": LOST_AFTER_S, "give_up_after_s": 300}
    sandbox.config["hosts"] = {
        f"h{n}": {"lanes": 2, "cores": 2, "work_dir": str(folder / f"h{n}")} for n in range(4)
    }
    sandbox.save()
    factory._connection = lambda name, project: FailingLink(name, folder / name, faults)
    while True:
        spec = make_spec(RunKind.TRIAL, replace(Project.load(sandbox.root), pace=Pace(quiet_s=0)))
        with suppress(GaveUp), start_run(spec, ThreadExecutor(), AllLanes()) as run:
            faults.run = run
            build(run)
            floors = families(run)
            found = census(run, floors)
            return floors, found.as_json(), run.ledger.jobs.counts(run.id).failed


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--faults", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    logging.disable()
    probing.PROBE_S = 0.02
    faults, trials, wrong = Faults(arguments.seed), 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        expected, faults.is_on = trial(Path(scratch, "0"), faults), True
        while faults.done.total() < arguments.faults:
            trials += 1
            if (found := trial(Path(scratch, str(trials)), faults)) != expected:
                wrong += 1
                print(f"trial {trials} gave {found}, and not {expected}", flush=True)
    print(
        f"{trials - wrong} of {trials} trials were right, under {faults.done.total()} faults: {dict(faults.done)}"
    )
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
