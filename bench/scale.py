"""Ten times the size: a census of 420 candidates on 40 hosts, against 42 on 4, at 0.1 s a seed."""

import json
from functools import partial
from typing import NamedTuple

import psutil

from bench.rig import Rig, judge, timed
from tests.support.testbed import Testbed


class Cost(NamedTuple):
    job_ms: float  # the controller's CPU for a job, less its start-up
    peak_mb: float
    jobs: float
    wall_s: float
    controller_s: float
    server_s: float
    machine_s: float

    def __str__(self) -> str:
        return (
            f"{self.controller_s:.1f} s for {self.jobs:.0f} jobs in {self.wall_s:.0f} s "
            f"(server {self.server_s:.0f} s, whole machine {self.machine_s:.0f} s)"
        )


def _cpu_s(rig: Rig) -> tuple[float, float]:
    """So far: the Prefect server's, and the whole machine's."""
    server = psutil.Process(json.loads((rig.server.home / "server.json").read_text())["pid"]).cpu_times()
    return server.user + server.system, psutil.cpu_times().user + psutil.cpu_times().system


def _census(rig: Rig, testbed: Testbed, candidates: int) -> Cost:
    sandbox = rig.project(testbed=testbed)
    sandbox.config["hosts"] = {"local": {}}
    idle_s = timed(sandbox, "build").cpu_s  # imports and one job, which no further job costs again
    sandbox.on(testbed)
    for number in range(1, candidates + 1):
        sandbox.candidate(number, gain=4 * (number == 1))
    sandbox.hook("n=$SEATRIAL_SEED_COUNT; sleep $((n / 10)).$((n % 10))")
    before = _cpu_s(rig)
    run = timed(sandbox, "census")
    others_s = (now - then for now, then in zip(_cpu_s(rig), before, strict=True))
    jobs = run.result["jobs"]["done"]
    assert run.result["census"]["verdict"] == "better" and run.result["jobs"]["requeued"] == 0
    return Cost(1000 * (run.cpu_s - idle_s) / jobs, run.peak_mb, jobs, run.wall_s, run.cpu_s, *others_s)


def measure(rig: Rig) -> None:
    small = Cost(*rig.median(partial(_census, rig, rig.testbed, 42)))
    with Testbed(rig.folder / "large", 40) as testbed:
        large = Cost(*rig.median(partial(_census, rig, testbed, 420)))
    figures = f"{large.job_ms:.0f} ms against {small.job_ms:.0f} ms; in all {large}"
    judge("controller CPU for a job, less start-up", figures, "1.5 times", large.job_ms <= 1.5 * small.job_ms)
    figures = f"{large.peak_mb:.0f} MB against {small.peak_mb:.0f} MB"
    judge("its peak memory", figures, "500 MB", large.peak_mb < 500)
