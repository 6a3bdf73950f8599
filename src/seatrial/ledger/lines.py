"""Census lines as the ledger stores them. They are held in columns, since a set may have a million."""

import io
import json
import math
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, cast

from seatrial.model.census import Observation

# These fields are stored among a line's metrics.
_MARKS = {f"({field})": field for field in ("cluster", "failed", "links", "content", "average", "formula")}

StoredLine = tuple[int, float, str | None, str | None]
"""Its seed or index, score and group, and its metrics and marks as JSON."""


def stored_line(index: int, line: Observation) -> StoredLine:
    further = dict(line.metrics)
    if line.cluster or line.failed or line.links or line.content or line.average or line.formula:
        further |= {name: value for name, field in _MARKS.items() if (value := getattr(line, field))}
    return index, line.score, line.group, json.dumps(further) if further else None


def observation(stored: StoredLine) -> Observation:
    _, score, group, further = stored
    metrics = json.loads(further) if further else {}
    marks = {field: metrics.pop(name) for name, field in _MARKS.items() if name in metrics}
    return Observation(score, group, metrics, **marks)


class Lines:
    def __init__(self, stored: Iterable[StoredLine] = ()) -> None:
        self.indexes, self.scores = array("q"), array("d")
        self.groups: list[str | None] = []
        self._further = bytearray()  # a line of JSON for each, or an empty one
        names: dict[str | None, str | None] = {}
        for index, score, group, further in stored:
            self.indexes.append(index)
            self.scores.append(score)
            self.groups.append(names.setdefault(group, group))
            self._further += f"{further}\n".encode() if further else b"\n"

    @classmethod
    def of(cls, lines: Iterable[Observation]) -> "Lines":
        return cls(stored_line(*each) for each in enumerate(lines))

    def __len__(self) -> int:
        return len(self.indexes)

    def __iter__(self) -> Iterator[StoredLine]:
        further = (line[:-1].decode() or None for line in io.BytesIO(self._further))
        return zip(self.indexes, self.scores, self.groups, further, strict=True)

    @property
    def metrics(self) -> dict[str, "array[float]"]:
        """Each metric's value on every line, which is NaN on a line that lacks it."""
        return {name: column for name, column in self._columns.items() if name not in _MARKS}

    def marks(self, field: str) -> Sequence[Any]:
        """Return a further field of `Observation` on every line, or None there. It is empty if no line has one."""
        return cast(Sequence[Any], self._columns.get(f"({field})", ()))

    @cached_property
    def _columns(self) -> dict[str, Any]:
        columns: dict[str, Any] = {}
        decode = json.JSONDecoder().raw_decode
        for place, (_, _, _, further) in enumerate(self if self._further.strip() else ()):
            for name, value in decode(further)[0].items() if further else ():
                if name not in columns:
                    columns[name] = ([None] if name in _MARKS else array("d", [math.nan])) * len(self)
                columns[name][place] = value
        return columns
