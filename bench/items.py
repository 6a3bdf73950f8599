"""Items that sleep, on 4 hosts x 2 lanes. Busy is the ideal time over that from first start to last end."""

import time
from collections.abc import Callable
from functools import partial
from statistics import median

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
        found = {name: rig.repeated(partial(once, run, count, each_s)) for name, run in tools.items()}
        busy = {name: min(each[0]) for name, each in found.items()}
        wall_s = {name: median(each[1]) for name, each in found.items()}
        case = f"{count} items of {each_s:g} s"
        figures = ", ".join(f"{name} {each:.2f}" for name, each in busy.items())
        judge(f"lanes busy in the worst run, {case}", figures, "0.90", busy["seatrial"] >= 0.9)
        ratio = wall_s["seatrial"] / wall_s["parallel"]
        figures = ", ".join(f"{name} {each:.1f} s" for name, each in wall_s.items())
        judge(f"whole command, {case}", f"{figures}: {ratio:.2f} times parallel's", "1.1", ratio <= 1.1)
