"""Reads nccl-tests and rccl-tests tables. Their columns vary by version, so a row is read by its header."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from seatrial.formats.points import Measurement, ParsedRecords, Problem, lines, number

SIGNATURE = re.compile(r"#\s*(nThread:? \d+ nGpus|[nr]ccl-tests version|size\s+count\s+type\s)")

_HEADER = re.compile(r"#\s*size\s+count\s+type(?:\s+redop)?(?P<root>\s+root)?\s(?P<columns>.*busbw.*)")
_STAGE = re.compile(r"#\s*(Collective test starting|nThread|size(?=\s+count)|Avg bus bandwidth)\b:? *(\S*)")
_ROW = re.compile(
    r"(?<![\w.-])(?P<size>\d+)\s+\d+\s+"
    r"(?P<type>u?int\d*|b?float\d*|half|double|char|b?fp?\d+(?:_?e\dm\d)?)"
    r"(?:\s+(?P<redop>sum|prod|min|max|avg|mulsum|none))?"
)
# A row is printed in three parts, and the library's own lines land between them.
_DEBUG = re.compile(r"(\[[\d :.-]+\] )?([A-Za-z][\w.-]*)?:\d+:\d+ \[\d+\] .*")
_REST_OF_ROW = re.compile(r"(?<![\w.,:-])\d[\d.e+]*\s+\d+\.\d+\s+\d+\.\d+\s.*")
_CRASH = re.compile(r"Test (NCCL |CUDA |HIP )?(failure|timeout).*")
_OUT_OF_BOUNDS = re.compile(r"Out of bounds values\s*:\s*([1-9]\d*)")


@dataclass
class _Row:
    size: str
    traits: tuple[str, ...]
    columns: list[str]
    cells: list[str]

    @property
    def is_whole(self) -> bool:
        last = max(at for at, name in enumerate(self.columns) if name in ("busbw", "#wrong", "error"))
        return len(self.cells) > last

    def values(self, column: str) -> list[float]:
        """Return the column's values: out-of-place first, then in-place."""
        return [number(cell) for name, cell in zip(self.columns, self.cells, strict=False) if name == column]

    @property
    def is_wrong(self) -> bool:
        # The old `error` column is the largest difference, which rounding alone makes more than 0.
        return any(count > 0 for count in self.values("#wrong")) or any(e >= 1 for e in self.values("error"))


def read(file: Path, metric: str | None) -> ParsedRecords:
    stages: Counter[str] = Counter()
    columns: list[str] = []
    collective = ""
    row: _Row | None = None
    wrong: dict[str, None] = {}
    crash = None
    for line in lines(file):
        if stage := _STAGE.search(line):
            stages[stage[1]] += 1
            if stage[1] == "Collective test starting":
                collective = stage[2].removesuffix("_perf")
            elif (header := _HEADER.search(line)) and "busbw" in header["columns"].split():
                columns = (["root"] if header["root"] else []) + header["columns"].split()
        elif found := _OUT_OF_BOUNDS.search(line):
            yield Problem(f"wrong values: {found[1]} out of bounds")
        elif found := _CRASH.search(line):
            crash = crash or found[0].strip()[:200]
        elif columns and (found := _ROW.search(line)):
            if row:
                yield Problem(f"the row of size {row.size} is cut short", row.size)
            traits = (collective, found["type"], found["redop"] or "")
            row = _Row(found["size"], traits, columns, _DEBUG.sub("", line[found.end() :]).split())
        elif row and (found := _REST_OF_ROW.search(_DEBUG.sub("", line))):
            row.cells += found[0].split()
        if row and row.is_whole:
            busbw = row.values("busbw")[0]
            if row.size != "0" or math.isfinite(busbw):  # nothing sent in no time prints as nan
                yield Measurement(row.size, busbw, row.traits)
            if row.is_wrong:
                wrong[row.size] = None
            row = None
    if row:
        yield Problem(f"the row of size {row.size} is cut short", row.size)
    if wrong:  # a library that gives wrong answers fails, whichever sizes are gated
        yield Problem(f"wrong values at size {', '.join(wrong)}")
    if crash:
        yield Problem(f"a run crashed: {crash}")
    finished = stages.pop("Avg bus bandwidth", 0)
    if (started := max(stages.values(), default=0)) > finished:
        yield Problem(f"truncated: {finished} of {started} runs reached the closing 'Avg bus bandwidth' line")
