"""Reads a families or census command's results, whole or not at all."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypeVar, cast

from pydantic import BaseModel, ConfigDict, FiniteFloat, NonNegativeInt, PositiveInt, ValidationError

from seatrial.config.settings import CensusTable, EvaluatorTable, FamiliesTable
from seatrial.formats.output import Output
from seatrial.model.census import Observation
from seatrial.model.limits import MOST_LINE_CHARACTERS, MOST_METRICS


class Unreadable(Exception):
    """The command gave no usable result. The text reads on from "it"."""


class MissingFamily(Unreadable):
    """The families command ended well and printed families, but not one that has a floor."""

    def __init__(self, message: str, family: str, printed: Sequence[str]) -> None:
        super().__init__(message)
        self.family, self.printed = family, printed


class Tally(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    family: str
    held: NonNegativeInt
    runs: PositiveInt


class _Score(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    seed: int
    score: FiniteFloat
    group: str | None = None


_Line = TypeVar("_Line", bound=BaseModel)


def read_tallies(output: Output, table: FamiliesTable) -> list[Tally]:
    tallies: dict[str, Tally] = {}
    for tally in _lines(output, table, Tally):
        if tally.held > tally.runs:
            raise Unreadable(f"reported {tally.held} held of {tally.runs} runs for {tally.family}")
        if tallies.setdefault(tally.family, tally) != tally:
            raise Unreadable(f"reported the family {tally.family} twice, with different counts")
    missing = [family for family in table.floors if family not in tallies]
    # Test runners exit non-zero on a miss, so the status matters only when a family is missing.
    if output.failure and (missing or output.exit_status is None):
        raise Unreadable(output.explain(output.failure))
    if missing:
        rest = f"only {', '.join(list(tallies)[:20])}" if tallies else _expected(table)
        too_long = _too_long(output, table)
        message = output.explain(f"did not report the family {missing[0]} ({too_long or rest})")
        raise (
            MissingFamily(message, missing[0], list(tallies))
            if tallies and not too_long
            else Unreadable(message)
        )
    return list(tallies.values())


def read_scores(output: Output, table: CensusTable, seeds: range) -> dict[int, float]:
    return {seed: line.score for seed, line in read_observations(output, table, seeds).items()}


def read_observations(output: Output, table: CensusTable, seeds: range) -> dict[int, Observation]:
    """Read exactly the seeds asked for, or raise: a candidate whose worst seeds vanished would look too good."""
    if output.failure:
        raise Unreadable(output.explain(output.failure))
    scores: dict[int, Observation] = {}
    for line in _lines(output, table, _Score):
        if line.seed not in seeds:
            raise Unreadable(f"returned seed {line.seed}, which is not in SEATRIAL_SEEDS")
        if line.seed in scores:
            raise Unreadable(f"returned seed {line.seed} twice")
        scores[line.seed] = Observation(line.score, line.group, _metrics(line, table))
    if missing := [seed for seed in seeds if seed not in scores]:
        detail = _too_long(output, table) or (f"{missing[0]} is missing" if scores else _expected(table))
        raise Unreadable(output.explain(f"returned {len(scores)} of its {len(seeds)} seeds ({detail})"))
    return scores


def _metrics(line: _Score, table: CensusTable) -> dict[str, float]:
    """Return the line's other finite numbers. A pattern's groups are all text, so there numeric text counts."""
    metrics = {}
    for name, value in (line.model_extra or {}).items():
        if isinstance(value, str if table.pattern else int | float):
            with suppress(ValueError, OverflowError):
                if math.isfinite(number := float(cast(float, value))):
                    metrics[name] = number
    if len(metrics) > MOST_METRICS:
        raise Unreadable(f"gave {len(metrics)} further numbers on one line, and the limit is {MOST_METRICS}")
    return metrics


def _lines(output: Output, table: EvaluatorTable, kind: type[_Line]) -> Iterator[_Line]:
    for record in output.records(table):
        try:
            yield kind.model_validate(record)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            raise Unreadable(
                f"gave {error['input']!r:.80} as {error['loc'][0]} ({error['msg'].lower()})"
            ) from None


def _too_long(output: Output, table: EvaluatorTable) -> str | None:
    return (
        f"a line is over the limit of {MOST_LINE_CHARACTERS:,} characters"
        if output.has_long_line(table)
        else None
    )


def _expected(table: EvaluatorTable) -> str:
    place = f"SEATRIAL_OUT/{table.results}" if table.results else "its output" if table.pattern else "stdout"
    if table.pattern:
        return f"nothing in {place} matches the pattern"
    return f"no line of {place} is a JSON object with {', '.join(table.groups)}"
