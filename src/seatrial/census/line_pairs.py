"""Pairs the lines that a census command gave for both sides, with their metrics, failures and clusters."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

import numpy as np

from seatrial.census.result_lines import LIKELY_LINK
from seatrial.census.result_logs import NO_SCORE, PARTLY_FAILED
from seatrial.config.census import CensusTable
from seatrial.errors import BadInput
from seatrial.ledger.lines import Lines
from seatrial.model.failures import failing_value, telling_marks
from seatrial.model.formula import Formula
from seatrial.result_files.readers.scores import Basis, Links, ScoredRows
from seatrial.result_files.units import units_of
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.scores import PairedScores

Sides = Sequence[Lines]  # the candidate's, and then the incumbent's unless the command prints differences


def pair_lines(sides: Sides, table: CensusTable, **labels: Any) -> PairedScores:
    """`labels` are as for `PairedScores.of`."""
    labels |= _failures(sides) | {"metrics": _metrics(sides, table.guards.metrics)}
    return _in_clusters(scored_rows(sides, table, **labels), sides, table)


def scored_rows(sides: Sides, table: CensusTable, **labels: Any) -> PairedScores:
    """Return the scores under the formula and the average of the table, or else under those that the logs state."""
    labels |= {"lower_is_better": table.lower_is_better, "groups": sides[-1].groups}
    text, *others = _distinct(sides, "formula")
    if others:
        raise BadInput(
            "Only some of the logs' scores are one formula on sums. Give the census tasks of one metric."
        )
    if formula := table.parsed_formula or (Formula.parse(text) if text else None):
        terms = ({name: scores_of(side, name) for name in formula.names} for side in sides)
        rows = PairedScores.of_formula(formula, *terms, **labels)
    else:
        rows = PairedScores.of(*map(scores_of, sides), **labels)
    stated = {table.average} if table.average else _distinct(sides, "average") - {None}
    return replace(rows, average=stated.pop() if len(stated) == 1 else None)


def scores_of(lines: Lines, term: str | None = None) -> Floats:
    """Return the scores, or one term of their formula, with NaN on each line that has no score."""
    scores = np.array(
        lines.metrics.get(term, [None] * len(lines)) if term else lines.scores, dtype=np.float64
    )
    scores[[place for place, marks in enumerate(lines.marks("failed")) if NO_SCORE in (marks or ())]] = np.nan
    return scores


def check_same_items(sides: Sides, name_of: Callable[[int], str]) -> None:
    """Refuse logs in which one id has two questions or answer keys. `name_of` is given a line's index."""
    contents = (side.marks("content") for side in (sides[0], sides[-1]))
    for index, ours, theirs in zip(sides[0].indexes, *contents, strict=False):
        for what, digest in ours.items() if ours and theirs else ():
            if theirs.get(what, digest) != digest:
                raise BadInput(
                    f"The logs of a candidate and of the incumbent differ in the {what} of {name_of(index)}, so "
                    "there is no verdict. Score both on one version of the set. If it has changed since the "
                    "incumbent was scored, give census.version a new value."
                )


def _distinct(sides: Sides, field: str) -> set[Any]:
    return {value for side in sides for value in side.marks(field) or [None]}


def _metrics(sides: Sides, guarded: Collection[str]) -> dict[str, PairedScores]:
    """Return the metrics that are on every line, since a part would be a biased sample, and all unguarded flags."""
    found = {}
    for name in {name for side in sides for name in side.metrics}:
        values = np.array([side.metrics.get(name, [None] * len(side)) for side in sides], dtype=np.float64)
        filled = np.nan_to_num(values)
        is_flag = name not in guarded and failing_value(name) is not None and np.isin(filled, (0, 1)).all()
        if is_flag or not np.isnan(values).any():
            found[name] = PairedScores.of(*filled)
    return found


def _failures(sides: Sides) -> dict[str, list[bool]]:
    if not any(side.marks("failed") for side in sides):
        return {}
    marks = [[each or () for each in side.marks("failed") or [None] * len(side)] for side in sides]
    rows = [row for side, own in zip(sides, marks, strict=True) for row in zip(side.scores, own, strict=True)]
    telling = telling_marks(rows) | {NO_SCORE, PARTLY_FAILED}
    flags = ([not telling.isdisjoint(each) for each in own] for own in marks)
    return dict(zip(("failed", "baseline_failed"), flags, strict=False))


def _in_clusters(paired: PairedScores, sides: Sides, table: CensusTable) -> PairedScores:
    if not any(side.marks("cluster") or side.marks("links") for side in sides):
        return paired
    is_declared = bool(table.fields.cluster)
    rows = [_linked_rows(side, is_declared=is_declared) for side in sides]
    return paired.in_clusters(units_of(rows, sides[-1].groups, is_declared).labels)


def _linked_rows(lines: Lines, *, is_declared: bool) -> ScoredRows:
    """A printed line's score is left out, since seeds that recur have a check of their own."""
    found: dict[Basis, tuple[list[int], list[str]]] = defaultdict(lambda: ([], []))
    scores = np.full(len(lines), np.nan)
    for place, (cluster, logged, failed) in enumerate(
        zip_longest(*map(lines.marks, ("cluster", "links", "failed")))
    ):
        if cluster is None:
            links = [(Basis[basis], value) for basis, value in logged or ()]
            scores[place] = lines.scores[place] if links and not failed else np.nan
        elif is_declared:
            links = [(Basis.STATED, cluster)]
        else:
            links = [
                (Basis.LIKELY if each.startswith(LIKELY_LINK) else Basis.QUESTION, each)
                for each in cluster.split()
            ]
        for basis, value in links:
            found[basis][0].append(place)
            found[basis][1].append(value)
    by_basis = [Links("", basis, np.array(places), values) for basis, (places, values) in found.items()]
    return replace(
        ScoredRows.of({}),
        places=np.arange(len(lines)),
        scores=scores,
        failed=np.isnan(scores),
        links=by_basis,
    )
