"""Reads the printed tables. Their columns vary by version, so a row is read by its header."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from seatrial.gate.readers.nccl_tests.rows import Row
from seatrial.gate.readers.points import Problem, number
from seatrial.system.log_text import lines

SIGNATURE = re.compile(r"#\s*(nThread:? \d+ nGpus|[nr]ccl-tests version|size\s+count\s+type\s)")
JOIN_CURE = "Build the tests with MPI=1, and check the launcher's MPI plugin"

_HEADER = re.compile(r"#\s*size\s+count\s+type(?:\s+redop)?(?P<root>\s+root)?\s(?P<columns>.*busbw.*)")
_STAGE = re.compile(r"#\s*(Collective test starting|nThread|size(?=\s+count)|Avg bus bandwidth)\b:? *(\S*)")
_OPTION = re.compile(r"\b(nThread|nGpus|agg iters|graph|unalign):? (\d+)")
_ITERATIONS = re.compile(r"(?<!agg )\b(warmup iters|iters): (\d+)")
_RANK = re.compile(
    r"#\s+Rank\s+(?P<rank>\d+)\s+(?:Group\s+(?P<group>\d+))?.*?\bPid\s+(?P<pid>\d+) on\s+(?P<host>\S+) device"
    r"(?:\s+\d+ \[\S+\] (?P<device>[^#\n]*))?"
)
_ROW = re.compile(
    r"(?<![\w.-])(?P<size>\d+)\s+\d+\s+"
    r"(?P<type>u?int\d*|b?float\d*|half|double|char|b?fp?\d+(?:_?e\dm\d)?)"
    r"(?:\s+(?P<redop>sum|prod|min|max|avg|mulsum|none))?"
)
_BEFORE_TYPE = re.compile(r"\d\s+\d+\s+[uibfhdc]")  # much quicker to search for than a row
# A row is printed in three parts, and the library's own lines land between them, with no space before the host's name.
_DEBUG = re.compile(r"(?<!\S)(?P<glued>[^\s:]*?)(?P<time>\[[\d :.-]+\] [^\s:]*)?:\d+:\d+ \[-?\d+\] .*")
_LAST_CELL = re.compile(r"N/A|-1|\de[+-]\d\d|0|\d*")
_REST_OF_ROW = re.compile(r"(?<![\w.,:-])\d[\d.e+]*\s+\d+\.\d+\s+\d+\.\d+\s.*")
_CRASH = re.compile(r"Test (NCCL |CUDA |HIP )?(failure|timeout).*")
_OUT_OF_BOUNDS = re.compile(r"Out of bounds values\s*:\s*([1-9]\d*)")


@dataclass
class _Run:
    """What the lines above a table say."""

    name: str
    collective: str = ""
    options: dict[str, str] = field(default_factory=dict)
    ranks: dict[int, str] = field(default_factory=dict)
    setup: dict[str, object] = field(default_factory=dict)
    groups: set[str | None] = field(default_factory=set)
    leaders: set[tuple[str, str]] = field(default_factory=set)  # the host and pid of each Rank 0
    columns: list[str] = field(default_factory=list)
    in_place_only: bool = False
    has_whole_rows: bool = False
    half_rows: list["_Row"] = field(default_factory=list)

    def add_rank(self, found: re.Match[str]) -> None:
        self.ranks[int(found["rank"])] = found["host"]
        self.groups.add(found["group"])
        self.setup["groups"] = len(self.groups)
        if found["rank"] == "0":
            self.leaders.add((found["host"], found["pid"]))
            self.setup["device"] = (found["device"] or "").strip()

    def cells(self, text: str) -> str:
        """Return the text less any debug line at its end."""
        if not (debug := _DEBUG.search(text)):
            return text
        glued = debug["glued"]
        host = next((name for name in self.ranks.values() if glued.endswith(name)), None)
        cell = glued if debug["time"] else glued.removesuffix(host) if host else _LAST_CELL.findall(glued)[0]
        return text[: debug.start()] + cell + " "


@dataclass
class _Row:
    found: re.Match[str]
    run: _Run
    cells: list[str]

    @property
    def cut_short(self) -> Problem:
        return Problem(f"the row of size {self.found['size']} is cut short", self.found["size"])

    @property
    def is_whole(self) -> bool:
        last = max(at for at, name in enumerate(self.run.columns) if name in ("busbw", "#wrong", "error"))
        return len(self.cells) > last

    @property
    def is_half(self) -> bool:
        starts = [at for at, name in enumerate(self.run.columns) if name in ("time", "cputime")]
        return len(self.cells) in starts[1:2]

    def parsed(self) -> Row:
        run, root, results = self.run, None, list[dict[str, float]]()
        for name, cell in zip(run.columns, self.cells, strict=False):
            if name == "root":
                root = cell
            elif name in ("time", "cputime") or not results:
                results.append({"time": number(cell), "wrong": number(None)})
            elif name == "error":  # the largest difference, which rounding alone makes more than 0
                results[-1]["wrong"] = number(cell) // 1
            else:
                results[-1][name.lstrip("#")] = number(cell)
        sizes = {"nodes": len(set(run.ranks.values())), "ranks": max(run.ranks) + 1} if run.ranks else {}
        first, *more = results
        out_of_place, in_place = (None, first) if run.in_place_only else (first, more[0] if more else None)
        size, kind, redop = (self.found[name] or "" for name in ("size", "type", "redop"))
        asked = {"root": root, **sizes, **run.options}
        return Row(size, run.collective, kind, redop, out_of_place, in_place, asked, run.name, run.setup)


def read(file: Path) -> Iterator[Row | Problem]:
    stages: Counter[str] = Counter()
    run, row, crash = _Run(f"{file} 0"), None, None
    leaders = 0
    for line in lines(file):
        if stage := _STAGE.search(line):
            stages[stage[1]] += 1
            yield from _unfinished(row)
            row = None
            if stage[1] == "Avg bus bandwidth":
                yield from _half_rows(run, ended=True)
            elif run.columns:  # the next run begins
                yield from _half_rows(run, ended=False)
                run = _Run(f"{file} {stages.total()}")
            _read_heading(run, stage, line)
        elif found := _RANK.search(line):
            run.add_rank(found)
            leaders = max(leaders, len(run.leaders))
        elif "in-place" in line and "#" in line and not run.columns:
            run.in_place_only = "out-of-place" not in line
        elif found := _OUT_OF_BOUNDS.search(line):
            yield Problem(f"wrong values: {found[1]} out of bounds")
        elif found := _CRASH.search(line):
            crash = crash or found[0].strip()[:200]
        elif run.columns and _BEFORE_TYPE.search(line) and (found := _ROW.search(line)):
            yield from _unfinished(row)
            row = _Row(found, run, run.cells(line[found.end() :]).split())
        elif row and (found := _REST_OF_ROW.search(run.cells(line))):
            row.cells += found[0].split()
        if row and row.is_whole:
            yield row.parsed()
            row, run.has_whole_rows = None, True
    yield from _unfinished(row)
    yield from _half_rows(run, ended=False)
    if crash:
        yield Problem(f"a run crashed: {crash}")
    elif leaders > 1:
        yield Problem(f"the ranks never joined: {leaders} processes are each Rank 0. {JOIN_CURE}")
    finished = stages.pop("Avg bus bandwidth", 0)
    if (started := max(stages.values(), default=0)) > finished:
        yield Problem(f"truncated: {finished} of {started} runs reached the closing 'Avg bus bandwidth' line")


def _read_heading(run: _Run, stage: re.Match[str], line: str) -> None:
    if stage[1] == "Collective test starting":
        run.collective = stage[2].removesuffix("_perf")
    elif stage[1] == "nThread":
        run.options = {name.lower().replace(" ", "_"): value for name, value in _OPTION.findall(line)}
        run.setup |= _ITERATIONS.findall(line)
    elif (header := _HEADER.search(line)) and "busbw" in header["columns"].split():
        run.columns = (["root"] if header["root"] else []) + header["columns"].split()


def _unfinished(row: _Row | None) -> Iterator[Problem]:
    if row and row.is_half:
        row.run.half_rows.append(row)
    elif row:
        yield row.cut_short


def _half_rows(run: _Run, *, ended: bool) -> Iterator[Row | Problem]:
    """Some builds print only the first half of every row. Among whole rows, or with no footer, a half is cut short."""
    rows, run.half_rows = run.half_rows, []
    return (row.parsed() if ended and not run.has_whole_rows else row.cut_short for row in rows)
