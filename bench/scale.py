"""Ten times the size: a census of 420 candidates on 40 hosts, against 42 on 4, at 0.1 s a seed."""

from functools import partial

from bench.rig import Rig, judge, timed
from tests.support.testbed import Testbed


def measure(rig: Rig) -> None:
    def once(testbed: Testbed, candidates: int) -> tuple[float, ...]:
        sandbox = rig.project(testbed=testbed)
        sandbox.config["hosts"] = {"local": {}}
        idle_s = timed(sandbox, "build").cpu_s  # imports and one job, which no further job costs again
        sandbox.on(testbed)
        for number in range(1, candidates + 1):
            sandbox.candidate(number, gain=4 * (number == 1))
        sandbox.hook("n=$SEATRIAL_SEED_COUNT; sleep $((n / 10)).$((n % 10))")
        run = timed(sandbox, "census")
        jobs = run.result["jobs"]["done"]
        assert run.result["census"]["verdict"] == "better" and run.result["jobs"]["requeued"] == 0
        return 1000 * (run.cpu_s - idle_s) / jobs, run.peak_mb, jobs, run.wall_s

    small = rig.median(partial(once, rig.testbed, 42))
    with Testbed(rig.folder / "large", 40) as testbed:
        large = rig.median(partial(once, testbed, 420))
    figures = " against ".join(
        f"{ms:.0f} ms ({jobs:.0f} jobs in {s:.0f} s)" for ms, _, jobs, s in (large, small)
    )
    judge(
        "controller CPU a job, less start-up", figures, f"{1.5 * small[0]:.0f} ms", large[0] <= 1.5 * small[0]
    )
    judge("its peak memory", f"{large[1]:.0f} MB against {small[1]:.0f} MB", "500 MB", large[1] < 500)
