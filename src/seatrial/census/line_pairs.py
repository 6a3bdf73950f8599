"""Finds the metrics, failures and clusters in the lines that a census command gave for both sides."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from seatrial.census.result_lines import LIKELY_LINK
from seatrial.census.result_logs import NO_SCORE, PARTLY_FAILED
from seatrial.config.census import CensusTable
from seatrial.errors import BadInput
from seatrial.model.census import Observation
from seatrial.model.failures import failing_value, telling_marks
from seatrial.model.formula import Formula
from seatrial.result_files.readers.scores import Basis, Link, ScoredRow
from seatrial.result_files.units import units_of
from seatrial.verdicts.scores import PairedScores

Sides = Sequence[Sequence[Observation]]


def metrics_of(sides: Sides, guarded: Collection[str]) -> dict[str, PairedScores]:
    """Return the metrics that are on every line, since a part would be a biased sample, and all unguarded flags."""
    lines = [line.metrics for side in sides for line in side]
    names = set(lines[0]).intersection(*lines)
    for name in set().union(*lines) - names - {*guarded}:
        if failing_value(name) is not None and {line.get(name, 0) for line in lines} <= {0, 1}:
            names.add(name)
    return {
        name: PairedScores.of(*([line.metrics.get(name, 0) for line in side] for side in sides))
        for name in names
    }


def scores_of(lines: Sequence[Observation]) -> list[float]:
    return [math.nan if NO_SCORE in line.failed else line.score for line in lines]


def formula_of(sides: Sides, table: CensusTable) -> Formula | None:
    """Return census.formula, or else the logs' own, such as a perplexity."""
    text, *others = {line.formula for side in sides for line in side} or {None}
    if others:
        raise BadInput(
            "Only some of the logs' scores are one formula on sums. Give the census tasks of one metric."
        )
    return table.parsed_formula or (Formula.parse(text) if text else None)


def terms_of(lines: Sequence[Observation], formula: Formula) -> dict[str, list[float]]:
    return {
        name: [math.nan if NO_SCORE in line.failed else line.metrics[name] for line in lines]
        for name in formula.names
    }


def failed_lines(sides: Sides) -> list[list[bool]]:
    telling = telling_marks([(line.score, line.failed) for side in sides for line in side])
    telling |= {NO_SCORE, PARTLY_FAILED}
    return [[not telling.isdisjoint(line.failed) for line in side] for side in sides]


def with_average(paired: PairedScores, sides: Sides, table: CensusTable) -> PairedScores:
    """Set the mean that counts: census.average, or else the one that the logs state."""
    stated = {table.average} if table.average else {line.average for side in sides for line in side} - {None}
    return replace(paired, average=stated.pop() if len(stated) == 1 else None)


def with_units_and_failures(paired: PairedScores, sides: Sides, table: CensusTable) -> PairedScores:
    lines = [line for side in sides for line in side]
    if not any(line.cluster or line.links for line in lines):
        return paired
    is_declared = bool(table.fields.cluster)
    rows = [[[_row(line, is_declared=is_declared)] for line in side] for side in sides]
    groups = [line.group for line in sides[-1]]
    return paired.in_clusters(units_of(rows[-1], rows[0], groups, is_declared).labels)


def _row(line: Observation, *, is_declared: bool) -> ScoredRow:
    """A printed line's score is left out, since seeds that recur have a check of their own."""
    if line.cluster is None:
        links = [Link("", value, Basis[basis]) for basis, value in line.links]
        return ScoredRow(line.score if links else math.nan, bool(line.failed), links=links)
    if is_declared:
        return ScoredRow(math.nan, links=[Link("", line.cluster, Basis.STATED)])
    bases = {
        each: Basis.LIKELY if each.startswith(LIKELY_LINK) else Basis.QUESTION
        for each in line.cluster.split()
    }
    return ScoredRow(math.nan, links=[Link("", value, basis) for value, basis in bases.items()])


def check_same_items(sides: Sides, name_of: Callable[[int], str]) -> None:
    """Refuse logs in which one id has two questions or answer keys. `name_of` is given a line's number."""
    for number, (ours, theirs) in enumerate(zip(sides[0], sides[-1], strict=True)):
        for what, digest in ours.content.items():
            if theirs.content.get(what, digest) != digest:
                raise BadInput(
                    f"The logs of a candidate and of the incumbent differ in the {what} of {name_of(number)}, so "
                    "there is no verdict. Score both on one version of the set. If it has changed since the "
                    "incumbent was scored, give census.version a new value."
                )
