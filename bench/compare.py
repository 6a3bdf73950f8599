"""`seatrial compare` on large files, in CPU time, beside a Python loop that only decodes their rows.

python -m bench.compare        needs no root
"""

import csv
import json
import random
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from bench.rig import Rig, judge
from seatrial.system.unpacking import zipfile

ROWS = 500_000
MOST_LOOPS = 1.5

# A child's peak memory starts at its parent's, so the parent must be small.
_MEASURED = """
import resource, subprocess, sys
assert subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL) in (0, 4)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
"""
_LOOP = """
import csv, json, pathlib, sys
for path in map(pathlib.Path, sys.argv[1:]):
    for file in path.glob("*") if path.is_dir() else [path]:
        if file.suffix == ".eval":
            from seatrial.system.unpacking import zipfile
            archive = zipfile.ZipFile(file)
            lines = map(archive.read, archive.namelist())
        else:
            lines = file.open()
        if file.suffix == ".csv":
            for row in csv.DictReader(lines):
                pass
        else:
            for line in lines:
                json.loads(line)
"""
_IN_MEMORY = """
import sys, time, numpy as np, pandas as pd, seatrial
sides = np.random.default_rng(0).random((2, int(sys.argv[1]))) < 0.7
ids = [f"q-{number}" for number in range(sides.shape[1])]
forms = {
    "arrays": lambda side: side,
    "Series": lambda side: pd.Series(side, ids),
    "DataFrames": lambda side: pd.DataFrame({"id": ids, "score": side, "group": np.arange(len(ids)) % 50}),
}
seatrial.compare(*sides[:, :100])
for name, form in forms.items():
    given, started = list(map(form, sides)), time.process_time()
    seatrial.compare(*given)
    print(f"        seatrial.compare on {name}: {time.process_time() - started:.2f} s")
"""
_TEXT = "Which of these is the best answer to the question, and why is that so? " * 15

Row = dict[str, Any]


def _plain(number: int) -> Row:
    return {"id": f"q-{number}", "score": int(random.random() < 0.7)}


def _graded(number: int) -> Row:
    more = {"group": f"g{number % 50}", "passage": f"p{number // 5}", "words": 5 + number % 30}
    return {"id": number, "score": random.random(), "errors": random.randrange(4), **more}


def _wide(number: int) -> Row:
    texts = {"question": f"{number} {_TEXT}", "target": "B", "response": f"{random.random()} {_TEXT}"}
    return _plain(number) | texts | {"status": "ok", "error": None} | {f"x{at}": at for at in range(20)}


def _document(number: int) -> Row:
    doc = {"question": f"{number} {_TEXT[:300]}", "choices": list("abcd"), "answer": 1}
    arguments = {f"gen_args_{at}": {"arg_0": doc["question"], "arg_1": "a"} for at in range(4)}
    own = {"resps": [[["-1.5", "False"]]] * 4, "filter": "none", "metrics": ["acc"], "doc_hash": f"h{number}"}
    acc = float(random.random() < 0.7)
    return {"doc_id": number, "doc": doc, "target": "1", "arguments": arguments, **own, "acc": acc}


def _sample(number: int) -> Row:
    message = {"role": "assistant", "content": _TEXT}
    said = {"output": {"choices": [{"message": message, "stop_reason": "stop"}]}, "messages": [message] * 3}
    scores = {"match": {"value": random.choice("CCI")}}
    return {"id": number, "epoch": 1, "input": f"{number} {_TEXT}", "target": "B", "scores": scores, **said}


def _save(path: Path, rows: Iterator[Row]) -> None:
    path.parent.mkdir(exist_ok=True)
    if path.suffix == ".eval":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_ZSTANDARD) as archive:
            archive.writestr("header.json", json.dumps({"status": "success", "eval": {"task": "quiz"}}))
            for row in rows:
                archive.writestr(f"samples/{row['id']}_epoch_1.json", json.dumps(row))
        return
    with path.open("w") as file:
        if path.suffix == ".csv":
            first = next(rows)
            csv.writer(file).writerows([first, first.values(), *(row.values() for row in rows)])
        else:
            file.writelines(json.dumps(row) + "\n" for row in rows)


def _cost(*words: object) -> list[float]:
    """Return the CPU seconds and the peak megabytes of a Python process."""
    measured = [sys.executable, "-c", _MEASURED, sys.executable, *map(str, words)]
    return list(map(float, subprocess.check_output(measured).split()))


# The name, the file on each side, its rows, their number, the number of candidates, and the flags.
_CASES: list[tuple[str, str, Callable[[int], Row], int, int, Iterable[str]]] = [
    ("JSON lines", "plain.jsonl", _plain, ROWS, 1, ()),
    ("CSV", "plain.csv", _plain, ROWS, 1, ()),
    ("graded, in 50 groups", "graded.jsonl", _graded, ROWS, 1, ()),
    ("with --cluster", "graded.jsonl", _graded, ROWS, 1, ("--cluster", "passage")),
    ("with --formula", "graded.jsonl", _graded, ROWS, 1, ("--formula", "errors / words")),
    ("with --margin", "graded.jsonl", _graded, ROWS, 1, ("--margin", "2%")),
    ("27 fields, with 2 kB of text", "wide.jsonl", _wide, ROWS // 10, 1, ()),
    ("the same as CSV", "wide.csv", _wide, ROWS // 10, 1, ()),
    ("lm-evaluation-harness", "harness/samples_quiz_2026-05-01T10-00-00.jsonl", _document, ROWS // 10, 1, ()),
    ("Inspect", "quiz.eval", _sample, ROWS // 50, 1, ()),
    ("20 candidates", "many.jsonl", _plain, ROWS // 10, 20, ()),
    ("a tiny file", "tiny.jsonl", _plain, 100, 1, ()),
]


def measure(rig: Rig) -> None:
    _measure_in(rig.folder, rig.repeats)


def _measure_in(folder: Path, repeats: int) -> None:
    random.seed(0)
    for name, file, row, count, candidates, flags in _CASES:
        sides = [folder / f"{side}-{file}" for side in range(1 + candidates)]
        for side in (side for side in sides if not side.exists()):
            _save(side, map(row, range(count)))
        paths = [side.parent if "/" in file else side for side in sides]
        # In turns, so that a busy spell slows both.
        runs = [
            _cost("-c", _LOOP, *paths) + _cost("-m", "seatrial", "compare", *paths, *flags)
            for _ in range(repeats)
        ]
        loop_s, _, cpu_s, peak_mb = map(statistics.median, zip(*runs, strict=True))
        figures = f"{cpu_s:.2f} s and {peak_mb:.0f} MB, or {cpu_s / loop_s:.1f} loops of {loop_s:.2f} s"
        if name == "JSON lines":
            judge(f"{name}, {count:,} rows", figures, str(MOST_LOOPS), cpu_s <= MOST_LOOPS * loop_s)
        else:
            print(f"        {name}, {count:,} rows: {figures}", flush=True)
    subprocess.run([sys.executable, "-c", _IN_MEMORY, str(ROWS)], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        _measure_in(Path(scratch), repeats=3)
