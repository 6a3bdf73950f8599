"""`seatrial time` beside hyperfine, on a command of 50 ms, with a neighbour that comes and goes.

    python -m bench.timing [--no-ops N] [--changes N] [--time-s S]        needs cc and hyperfine

The neighbour has a busy process for each core. It works and rests in turn, for 0.5 to 8 s at a time.
hyperfine runs with its defaults and a warm-up. It always names a winner, so that counts as a call only if the
ratio that it prints is further from 1 than the error that it prints.
"""

import argparse
import json
import math
import multiprocessing
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

from seatrial.deployments.server.bundled import Server
from tests.support.sandbox import Sandbox

PROGRAM = "int main(void) { for (volatile long n = 0, x = 1; n < %d; n++) x = x * x %% 1000003 + n; } // %s\n"
BUILD = "cc -O1 -o work work.c"


def neighbour() -> None:
    """Every copy draws the same spans, so all work at once."""
    spans = random.Random(0)
    while True:
        until = time.monotonic() + spans.uniform(0.5, 8)
        while time.monotonic() < until:
            pass
        time.sleep(spans.uniform(0.5, 8))


def build(sandbox: Sandbox, steps: float, name: str) -> str:
    sandbox.write("work.c", PROGRAM % (steps, name))
    subprocess.run(f"{BUILD} && mv work ../{name}", shell=True, check=True, cwd=sandbox.root)
    return str(sandbox.root.parent / name)


def hyperfine(*programs: str) -> list[dict]:
    with tempfile.NamedTemporaryFile() as file:
        words = ["hyperfine", "--warmup", "1", "--export-json", file.name, *programs]
        subprocess.run(words, check=True, capture_output=True)
        return json.load(file)["results"]


def peers_verdict(baseline: str, candidate: str) -> str:
    old, new = hyperfine(baseline, candidate)
    ratio = max(old["mean"], new["mean"]) / min(old["mean"], new["mean"])
    error = ratio * math.hypot(*(each["stddev"] / each["mean"] for each in (old, new)))
    return "not-shown" if ratio - error <= 1 else "better" if new["mean"] < old["mean"] else "worse"


def compare(sandbox: Sandbox, steps: float, factor: float, repeats: int, *flags: object) -> None:
    verdicts, seconds = {"seatrial": Counter(), "hyperfine": Counter()}, {"seatrial": [], "hyperfine": []}

    def ours() -> str:
        return sandbox.json("time", "./work", "--build", BUILD, *flags)["time"]["working tree"]["verdict"]

    for number in range(repeats):
        programs = str(sandbox.root.parent / "old"), build(sandbox, factor * steps, f"new-{number}")
        for name, once in {"seatrial": ours, "hyperfine": lambda: peers_verdict(*programs)}.items():  # noqa: B023
            started = time.monotonic()
            verdicts[name][once()] += 1
            seconds[name].append(time.monotonic() - started)
    for name, taken in seconds.items() if repeats else ():
        counts = ", ".join(f"{count} {verdict}" for verdict, count in sorted(verdicts[name].items()))
        print(
            f"  {name}: {counts}; median {statistics.median(taken):.0f} s, longest {max(taken):.0f} s",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--no-ops", type=int, default=50)
    parser.add_argument("--changes", type=int, default=10)
    parser.add_argument("--time-s", type=float, help="the limit for the no-ops, in place of the default")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(Path(scratch) / "home")
        sandbox = Sandbox(Path(scratch) / "world", server)
        sandbox.config = None
        steps = 1e7 * 0.05 / hyperfine(build(sandbox, 1e7, "old"))[0]["min"]
        build(sandbox, steps, "old")
        sandbox.commit("Add the program")
        others = [multiprocessing.Process(target=neighbour, daemon=True) for _ in range(os.cpu_count() or 1)]
        try:
            with server.used_by(sandbox.root):
                server.wait_until_ready()
                for process in others:
                    process.start()
                print("A branch that takes 5% longer")
                compare(sandbox, steps, 1.05, arguments.changes)
                print("A branch that changes a comment")
                compare(
                    sandbox,
                    steps,
                    1,
                    arguments.no_ops,
                    *["--time-s", arguments.time_s] * bool(arguments.time_s),
                )
        finally:
            server.stop()


if __name__ == "__main__":
    main()
