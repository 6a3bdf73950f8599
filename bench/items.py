"""Items that sleep, on 4 hosts x 2 lanes. Busy is the ideal time over that from first start to last end."""

import time
from collections.abc import Callable
from functools import partial

from bench.peers import with_dask, with_parallel
from bench.rig import LANES, Rig, judge, timed

CASES = ((80, 1.0), (200, 0.1))


def measure(rig: Rig) -> None:
    def seatrial(command: str, count: int) -> float:
        sandbox = rig.project()
        sandbox.config["jobs"] = {"nap": {"command": command}}
        return timed(sandbox, "run", "nap", *range(count)).wall_s

    def peer(run: Callable, command: str, count: int) -> float:
        rig.settle()
        started = time.monotonic()
        run(rig.testbed, [command] * count)
        return time.monotonic() - started

    def once(run: Callable[[str, int], float], count: int, each_s: float) -> tuple[float, float]:
        (trace := rig.folder / "trace").write_text("")
        wall_s = run(f"date +%s.%N >>{trace}; sleep {each_s}; date +%s.%N >>{trace}", count)
        times = [float(line) for line in trace.read_text().split()]
        assert len(times) == 2 * count, f"{len(times) / 2} of {count} items ran"
        return count * each_s / (LANES * len(rig.testbed.hosts)) / (max(times) - min(times)), wall_s

    tools = {"seatrial": seatrial, "parallel": partial(peer, with_parallel), "Dask": partial(peer, with_dask)}
    for count, each_s in CASES:
        found = {name: rig.median(partial(once, run, count, each_s)) for name, run in tools.items()}
        (busy, wall_s), *peers = found.values()
        case = f"{count} items of {each_s:g} s"
        figures = ", ".join(f"{name} {each[0]:.2f}" for name, each in found.items())
        judge(f"lanes busy, {case}", figures, "Dask's", round(busy, 2) >= round(found["Dask"][0], 2))
        figures = ", ".join(f"{name} {each[1]:.1f} s" for name, each in found.items())
        most_s = 1.2 * min(each[1] for each in peers)
        judge(f"whole command, {case}", figures, f"{most_s:.1f} s", wall_s <= most_s)
