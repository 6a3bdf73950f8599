"""Commands that must answer at once."""

import time
from functools import partial

from bench.rig import Rig, judge


def measure(rig: Rig) -> None:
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
