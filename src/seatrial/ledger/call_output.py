"""Reads one call's output folder, in bounded memory however much it printed, and records what each call measures."""

import json
import re
import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from seatrial.config.census import EvaluatorTable
from seatrial.errors import BadInput
from seatrial.ledger.table import from_row
from seatrial.model.items import ItemRange
from seatrial.model.limits import MOST_LINE_CHARACTERS, MOST_PATTERN_S
from seatrial.system import log_text

KILLED = (128 + signal.SIGHUP, 128 + signal.SIGKILL, 128 + signal.SIGTERM)  # as a shell reports them

_CHUNK = MOST_LINE_CHARACTERS
_JSON_LINE = re.compile(r"^[ \t]*(\{.*\})[ \t]*$", re.MULTILINE)
_ALARM = re.compile(r"error|fatal|not found|no such|no space|denied|cannot|can't|panic", re.IGNORECASE)
_RATE_LIMIT = re.compile(
    r"(?<![\d.])(?<!line )(429|503|529)(?![\d.])|rate.?limit|too many requests|overloaded|throttl",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Output:
    """A folder with `stdout`, `stderr`, `exit` or `timeout`, and `out`, the command's SEATRIAL_OUT."""

    folder: Path

    @property
    def exit_status(self) -> int | None:
        """The command's exit status, or None if it did not end by itself."""
        with suppress(FileNotFoundError, ValueError):
            return int((self.folder / "exit").read_text())
        return None

    @property
    def failure(self) -> str | None:
        """How the command failed, in words, or None if it succeeded."""
        if self.is_flooded:
            return "printed more than project.max_log_mb"
        if self.timed_out:
            return "ran past timeout_s"
        if self.exit_status is None:
            return "was killed"
        if self.exit_status - 128 in (signal.SIGSEGV, signal.SIGABRT, signal.SIGKILL):
            return f"exited {self.exit_status} ({signal.Signals(self.exit_status - 128).name})"
        return f"exited {self.exit_status}" if self.exit_status else None

    @property
    def timed_out(self) -> bool:
        return (self.folder / "timeout").exists()

    @property
    def is_flooded(self) -> bool:
        return (self.folder / "flooded").exists()

    @property
    def was_killed(self) -> bool:
        """Whether it was killed from outside, as by a host that is short of memory or shutting down."""
        return self.exit_status in (None, *KILLED) and not (self.timed_out or self.is_flooded)

    @property
    def is_rate_limited(self) -> bool:
        """Whether the end of its log says that a service is too busy."""
        return any(map(_RATE_LIMIT.search, self._log_tail()))

    @property
    def error_line(self) -> str:
        """The first line near the end of its log that reads like an error, or else the last line."""
        lines = self._log_tail()
        flush_left = (line for line in lines if not line[0].isspace())  # a traceback indents its source lines
        return next(filter(_ALARM.search, flush_left), lines[-1] if lines else "").strip()[:300]

    def explain(self, problem: str) -> str:
        """Return `problem`, followed by the log's error line if there is one."""
        return f"{problem}: {line}" if (line := self.error_line) else problem

    def tail(self, stream: str, size: int = 16_384) -> list[str]:
        with suppress(FileNotFoundError), (self.folder / stream).open("rb") as file:
            file.seek(max(0, file.seek(0, 2) - size))
            text = log_text.without_colour(file.read().decode(errors="replace"))
            return [line for line in text.splitlines() if line.strip()]
        return []

    def records(
        self, reader: EvaluatorTable, pattern_s: float = MOST_PATTERN_S, *, may_be_torn: bool = False
    ) -> Iterator[dict[str, Any]]:
        """Yield the results that have all of the reader's fields. Every other line is the command's log.

        A torn line is no JSON, but it may match a pattern. So with `may_be_torn`, each file's last match is left out.
        """
        for file in self._files(reader):
            found = _records(file, reader, pattern_s)
            yield from (each for each, _ in pairwise(found)) if may_be_torn and reader.pattern else found

    def has_long_line(self, reader: EvaluatorTable) -> bool:
        """Return whether a line is over the limit. That is fine in a log, so ask only once a result is missing."""
        texts = (text for file in self._files(reader) for text in log_text.lines(file, _CHUNK, _CHUNK))
        return any(max(map(len, text.split("\n"))) >= _CHUNK for text in texts)

    def matches(self, glob: str) -> list[Path]:
        """Return the files and folders of SEATRIAL_OUT that match. "." is that folder itself."""
        out = self.folder / "out"
        return sorted(out.glob(glob)) if Path(glob).parts else [out]

    def _log_tail(self) -> list[str]:
        return self.tail("stderr") or [line for line in self.tail("stdout") if not _JSON_LINE.match(line)]

    def _files(self, reader: EvaluatorTable) -> list[Path]:
        if reader.results:
            files = [
                file
                for each in self.matches(reader.results)
                for file in (sorted(each.rglob("*.jsonl")) if each.is_dir() else [each])
            ]
            files = list(dict.fromkeys(files))
        else:
            files = [self.folder / name for name in (("stdout", "stderr") if reader.pattern else ("stdout",))]
        return [file for file in files if file.is_file()]


def _records(file: Path, reader: EvaluatorTable, pattern_s: float) -> Iterator[dict[str, Any]]:
    fields = set(reader.result_fields)
    for text in log_text.lines(file, _CHUNK, _CHUNK):
        if reader.pattern:
            yield from _matches(reader.pattern, text, pattern_s)
        elif "{" in text:
            yield from (record for record in _objects(text) if record.keys() >= fields)


def _matches(pattern: str, text: str, limit_s: float) -> list[dict[str, Any]]:
    import regex  # `re` cannot be stopped

    try:
        return [
            match.groupdict() for match in regex.finditer(pattern, text, regex.MULTILINE, timeout=limit_s)
        ]
    except TimeoutError:
        raise BadInput(
            f"The pattern {pattern!r} took over {limit_s} s on a command's output, as one does that nests "
            "repeats like (a+)+. Simplify it."
        ) from None


def _objects(text: str) -> Iterator[dict[str, Any]]:
    decode = json.JSONDecoder().raw_decode  # `json.loads` takes twice as long on a short line
    for line in _JSON_LINE.findall(text):
        try:
            found, end = decode(line)
        except (ValueError, RecursionError):
            continue
        if end == len(line):
            yield found


@dataclass(frozen=True)
class CallRecord:
    """A call's candidate and seeds, or its item of a named job."""

    items: ItemRange
    item_folder: str = ""  # where an item's files are kept, under the state folder


def calls_file(output: Path) -> Path:
    return output.with_suffix(".calls")


def save_calls(output: Path, calls: Sequence[CallRecord]) -> None:
    """Call it once, before any call of the attempt starts."""
    output.parent.mkdir(parents=True, exist_ok=True)
    calls_file(output).write_text(json.dumps([asdict(call) for call in calls]))


def read_calls(output: Path) -> list[CallRecord]:
    """Return the calls in the order of their folders. The list is empty if none were recorded, as for a build."""
    with suppress(FileNotFoundError, ValueError):
        return [from_row(CallRecord, call) for call in json.loads(calls_file(output).read_text())]
    return []
