"""What every reader returns: a file's scored rows, in columns."""

import dataclasses
import math
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain, pairwise
from typing import Any, NamedTuple, Self

import numpy as np

from seatrial.model.formula import COUNT, Formula
from seatrial.model.limits import MOST_SCORE
from seatrial.result_files.readers.values import Digest, as_name, digest
from seatrial.verdicts.clusters import Places
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.scores import Flags, Labels


class Basis(Enum):
    """Why items that share a value are one unit."""

    STATED = auto()  # by --cluster, or by the log
    QUESTION = auto()
    LIKELY = auto()  # such as a prompt, or a second id. --cluster takes its place.


class Link(NamedTuple):
    """Items that share one of these are not independent."""

    field: str
    value: str
    basis: Basis


class Links(NamedTuple):
    """The links of many rows, by one field."""

    field: str
    basis: Basis
    rows: Places
    values: Sequence[Hashable]


class ScoredRow(NamedTuple):
    """One repeat of an item."""

    score: float  # NaN if it has none, and it has then failed
    failed: bool = False
    group: str | None = None
    question: Digest | None = None
    answer_key: Digest | None = None
    links: Sequence[Link] = ()
    # For each further field such as `correct`, whether it says that the row is bad.
    flags: Mapping[str, float] = {}
    marks: tuple[str, ...] = ()  # of a failure. Pairing sets `failed` if one of them tells.
    numbers: Mapping[str, float] = {}  # its further metrics


@dataclass(frozen=True)
class ScoredRows:
    """A column for each field of ScoredRow. A row that lacks a flag or a number has NaN."""

    ids: list[str]  # of the items
    places: Places  # of each row's item in `ids`
    scores: Floats
    failed: Flags
    groups: Sequence[str | None]
    questions: Sequence[Digest | None]
    answer_keys: Sequence[Digest | None]
    links: Sequence[Links]
    flags: Mapping[str, Floats]
    marks: Sequence[tuple[str, ...]]
    numbers: Mapping[str, Floats]
    terms: Mapping[str, Floats]  # of a formula. No verdict then rests on `scores`.

    @classmethod
    def of(cls, items: Mapping[Any, Sequence[ScoredRow]]) -> Self:
        rows = list(chain.from_iterable(items.values()))
        links: dict[tuple[str, Basis], tuple[list[int], list[str]]] = defaultdict(lambda: ([], []))
        for number, row in enumerate(rows):
            for field, value, basis in row.links:
                numbers, values = links[field, basis]
                numbers.append(number)
                values.append(value)
        return cls(
            list(items),
            np.repeat(np.arange(len(items)), list(map(len, items.values()))),
            np.array([row.score for row in rows], float),
            np.array([row.failed for row in rows], bool),
            [row.group for row in rows],
            [row.question for row in rows],
            [row.answer_key for row in rows],
            [Links(*key, np.array(numbers), values) for key, (numbers, values) in links.items()],
            in_columns([row.flags for row in rows]),
            [row.marks for row in rows],
            in_columns([row.numbers for row in rows]),
            terms={},
        )

    def scored(self, values: Mapping[str, Floats], formula: Formula | None) -> Self:
        """Give the rows their score, or a formula's numbers. A row has failed if one is missing."""
        scores = np.sum(list(values.values()), axis=0)
        missing = np.isnan(scores)
        if formula:
            scores = formula.value({**values, COUNT: 1.0})
            scores = np.where(abs(scores) <= MOST_SCORE, scores, 0.0)
        flags = {name: own for name, own in self.flags.items() if name not in values}
        return replace(self, scores=scores, flags=flags, terms=values if formula else {}).without(missing)

    @classmethod
    def joined(cls, parts: Sequence["ScoredRows"]) -> "ScoredRows":
        """Return the rows of parts that have different items."""
        if len(parts) == 1:
            return parts[0]
        columns: dict[str, Any] = {}
        for name, first in vars(parts[0]).items():
            own = [getattr(part, name) for part in parts]
            if isinstance(first, Mapping):
                columns[name] = {
                    key: np.concatenate(
                        [each.get(key, part.scores * np.nan) for each, part in zip(own, parts, strict=True)]
                    )
                    for key in set().union(*own)
                }
            else:
                columns[name] = np.concatenate(own) if isinstance(first, np.ndarray) else list(chain(*own))
        sizes = [len(part.scores) for part in parts]
        columns["places"] += np.repeat(np.cumsum([0, *(len(part.ids) for part in parts[:-1])]), sizes)
        columns["links"] = [
            each._replace(rows=each.rows + start)
            for part, start in zip(parts, np.cumsum([0, *sizes]), strict=False)
            for each in part.links
        ]
        return cls(**columns)

    @property
    def known_scores(self) -> Floats:
        return self.scores[~np.isnan(self.scores)]

    @property
    def item_groups(self) -> Labels:
        """The group of each item's first row."""
        return np.array(self.groups, object)[self.first_rows]

    @property
    def first_rows(self) -> Places:
        return np.unique(self.places, return_index=True)[1]

    def shares(self, flags: Floats | Flags) -> Floats:
        """Return on what share of each item's rows a flag is set."""
        return np.asarray(np.bincount(self.places, flags) / np.bincount(self.places), float)

    def means(self, values: Floats) -> Floats:
        """Return the mean of each item's values, without NaNs. It does not depend on their order."""
        means = np.full(len(self.ids), np.nan)
        if len(values) == len(means):
            means[self.places] = values
            return means
        places, values = self.places[~np.isnan(values)], values[~np.isnan(values)]
        counts, in_order = np.bincount(places, minlength=len(means)), values[np.argsort(places)].tolist()
        sums = [math.fsum(in_order[start:end]) for start, end in pairwise([0, *counts.cumsum().tolist()])]
        np.divide(sums, counts, out=means, where=counts > 0)
        return means

    def without(self, rows: Flags) -> Self:
        """Return the same with these rows failed and unscored, so that they are in no mean."""
        terms = {name: np.where(rows, np.nan, values) for name, values in self.terms.items()}
        return replace(
            self, scores=np.where(rows, np.nan, self.scores), failed=self.failed | rows, terms=terms
        )


def in_columns(rows: Sequence[Mapping[str, float]]) -> dict[str, Floats]:
    names = dict.fromkeys(chain.from_iterable(rows))
    return {name: np.array([row.get(name) for row in rows], float) for name in names}


class Suite(NamedTuple):
    """The group of tasks that a tool reports one score for."""

    name: str | None = None
    average: str | None = None  # "items" or "groups"
    score: float | None = None


@dataclass(frozen=True)
class TaskScores:
    """The rows of one file. `task`, `lower_is_better` and `model` are None unless it says."""

    task: str | None
    field: str
    rows: ScoredRows
    lower_is_better: bool | None = None
    model: str | None = None
    notes: tuple[str, ...] = ()
    settings: Mapping[str, object] = dataclasses.field(default_factory=dict)
    suite: Suite | None = None
    # If the ids are a table's index: for each column, a hash of its values if they could be ids, and of their places.
    other_ids: Mapping[str, tuple[str, str]] | None = None
    formula: Formula | None = None
    asked_as: str | None = None  # the user's name for the score

    @property
    def total(self) -> float:
        """The score of the whole task."""
        if not self.formula:
            return math.fsum(scores := self.rows.known_scores) / len(scores)
        sums = {name: np.nansum(values) for name, values in self.rows.terms.items()}
        return float(self.formula.value(sums | {COUNT: len(self.rows.known_scores)}))


def link(field: str, value: object, basis: Basis) -> list[Link]:
    """Return the link of a value, unless it is empty."""
    name = digest(value) if value and isinstance(value, list | dict) else as_name(value)
    return [Link(field, name, basis)] if name else []
