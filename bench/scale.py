"""Ten times the size: a census of 420 candidates on 40 hosts, against 42 on 4, at 0.1 s a seed."""

import json
from functools import partial

import psutil

from bench.rig import Rig, judge, timed
from tests.support.testbed import Testbed


def _cpu_s(rig: Rig) -> tuple[float, float]:
    """So far: the Prefect server's, and the whole machine's."""
    server = psutil.Process(json.loads((rig.server.home / "server.json").read_text())["pid"]).cpu_times()
    return server.user + server.system, psutil.cpu_times().user + psutil.cpu_times().system


def measure(rig: Rig) -> None:
    def once(testbed: Testbed, candidates: int) -> tuple[float, ...]:
        sandbox = rig.project(testbed=testbed)
        sandbox.config["hosts"] = {"local": {}}
        idle_s = timed(sandbox, "build").cpu_s  # imports and one job, which no further job costs again
        sandbox.on(testbed)
        for number in range(1, candidates + 1):
            sandbox.candidate(number, gain=4 * (number == 1))
        sandbox.hook("n=$SEATRIAL_SEED_COUNT; sleep $((n / 10)).$((n % 10))")
        server_s, machine_s = _cpu_s(rig)
        run = timed(sandbox, "census")
        server_s, machine_s = (
            now - then for now, then in zip(_cpu_s(rig), (server_s, machine_s), strict=True)
        )
        jobs = run.result["jobs"]["done"]
        assert run.result["census"]["verdict"] == "better" and run.result["jobs"]["requeued"] == 0
        return (
            1000 * (run.cpu_s - idle_s) / jobs,
            run.peak_mb,
            jobs,
            run.wall_s,
            run.cpu_s,
            server_s,
            machine_s,
        )

    small = rig.median(partial(once, rig.testbed, 42))
    with Testbed(rig.folder / "large", 40) as testbed:
        large = rig.median(partial(once, testbed, 420))
    figures = " against ".join(
        f"{ms:.0f} ms ({jobs:.0f} jobs in {s:.0f} s)" for ms, _, jobs, s, *_ in (large, small)
    )
    judge(
        "controller CPU a job, less start-up", figures, f"{1.5 * small[0]:.0f} ms", large[0] <= 1.5 * small[0]
    )
    judge("its peak memory", f"{large[1]:.0f} MB against {small[1]:.0f} MB", "500 MB", large[1] < 500)
    print(
        "        CPU on 40 hosts: controller {:.0f} s, server {:.0f} s, whole machine {:.0f} s".format(
            *large[4:]
        )
    )
