"""What a command costs before any work. The unit is an import of Prefect, so that machines compare."""

import subprocess
import sys
import time
from functools import partial

from bench.rig import Rig, judge, timed
from seatrial.deployments.server.bundled import Server


def _import_prefect() -> list[float]:
    started = time.monotonic()
    subprocess.run([sys.executable, "-c", "from prefect import flow, task"], check=True)
    return [time.monotonic() - started]


def _censuses(rig: Rig) -> list[float]:
    """Return the seconds of a small census with no server yet, with the server up, and when asked again."""
    first, small = rig.project(), rig.project()
    first.field(2), small.field(2)
    server = Server(first.world / "home")
    first.env["SEATRIAL_HOME"] = str(server.home)
    try:
        first_s = timed(first, "census").wall_s
    finally:
        server.stop()
    rig.settle()
    small_s = timed(small, "census").wall_s
    rig.settle()
    return [first_s, small_s, timed(small, "census").wall_s]


def measure(rig: Rig) -> None:
    (import_s,) = rig.median(_import_prefect)
    targets = {"a census with no server yet": 5, "with the server up": 2.5, "that the ledger answers": 1}
    for (what, most), seconds in zip(targets.items(), rig.median(partial(_censuses, rig)), strict=True):
        figures = f"{seconds:.1f} s, or {seconds / import_s:.1f} imports of {import_s:.1f} s"
        judge(what, figures, str(most), seconds <= most * import_s)

    sandbox = rig.project()
    sandbox.write("saved.jsonl", '{"point": "p", "value": 1}\n')

    def once(words: tuple[str, ...]) -> list[float]:
        started = time.monotonic()
        sandbox.start(*words).process.wait()
        return [time.monotonic() - started]

    for words in (("--help",), ("status",), ("gate", "read", "saved.jsonl")):
        imports = sandbox.run(*words, PYTHONPROFILEIMPORTTIME="1").stderr.split()
        heavy = [name for name in ("prefect", "jax") if name in imports]
        (seconds,), is_help = rig.median(partial(once, words)), words == ("--help",)
        figures = f"{seconds:.2f} s, importing {' and '.join(heavy) or 'neither'}"
        judge(
            " ".join(words[:2]),
            figures,
            "no Prefect or JAX" + ", 0.4 s" * is_help,
            not heavy and (seconds < 0.4 or not is_help),
        )
