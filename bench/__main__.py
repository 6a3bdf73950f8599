"""seatrial beside GNU parallel and Dask, and at ten times the size, on real sshd hosts.

    ./dev bench [items] [decision] [sampled] [scale] [ledger] [start] [large_set] [large_tree] [compare] [--repeats N]

Run it as root. With no part named, it runs all.
Each line says whether its target is met. A miss does not change the exit status, since machines are noisy.
"""

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

from bench import compare, decision, items, large_set, large_tree, ledger, sampled, scale, start
from bench.rig import Rig
from tests.support.testbed import isolate, unavailable

PARTS = {
    "items": items,
    "decision": decision,
    "sampled": sampled,
    "scale": scale,
    "large_set": large_set,
    "ledger": ledger,
    "start": start,
    "large_tree": large_tree,
    "compare": compare,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--repeats", type=int, default=3, help="each figure is the median of this many")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    if reason := unavailable():
        sys.exit(reason)
    isolate()
    cpu = next(line for line in Path("/proc/cpuinfo").read_text().splitlines() if "name" in line).split(": ")[
        1
    ]
    print(
        f"{os.cpu_count()} cores of {cpu}, Python {platform.python_version()}, median of {arguments.repeats}"
    )
    with tempfile.TemporaryDirectory() as scratch, Rig(Path(scratch), arguments.repeats) as rig:
        for name in arguments.parts:
            print(f"\n{PARTS[name].__doc__}", flush=True)
            PARTS[name].measure(rig)


if __name__ == "__main__":
    main()
