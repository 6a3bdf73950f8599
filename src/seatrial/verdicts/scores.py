"""Both sides of a comparison, row by row. Every test and every estimate starts from these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from seatrial.model.effect import Effect
from seatrial.model.failures import CALL_CRASHED, CALL_FAILED
from seatrial.model.formula import Formula
from seatrial.verdicts.clusters import Places, members, numbered
from seatrial.verdicts.jackknife import Terms, defined
from seatrial.verdicts.paired import Floats, ScoreValues, moments, subtract, t_bar

Labels = NDArray[Any]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class PairedScores:
    """A row is one seed or item. `gains` are positive where the candidate is better, whichever way the score runs.

    Rows with one label in `units` are one observation, as the seeds of a block are. With no labels, each row is one.
    """

    gains: Floats
    candidate: Floats  # as the command printed them
    baseline: Floats | None  # None if the command printed differences
    units: Labels | None = None
    groups: Labels | None = None  # the baseline's, so that a candidate cannot move its losses
    hosts: Labels | None = None  # only where a host could favour a side
    metrics: Mapping[str, "PairedScores"] = field(default_factory=dict)  # those that are on every row
    failed: Flags | None = None  # where the candidate gave an error in place of a real score
    baseline_failed: Flags | None = None
    lower_is_better: bool = False
    are_clusters: bool = False  # a unit then weighs as much as it has rows
    period: int = 0  # after which the seeds' scores recur, if they do
    average: str | None = None  # "items" or "groups". Unless it is stated, neither mean may be a loss.
    blocks: Labels | None = None  # where clusters have taken their place as the units
    terms: Terms | None = None  # of a formula. Each side's scores are then the jackknife's pseudo-values.

    @classmethod
    def of(
        cls,
        candidate: ScoreValues | Flags,
        baseline: ScoreValues | Flags | None = None,
        *,
        lower_is_better: bool = False,
        units: Sequence[object] | None = None,
        groups: Sequence[str | None] | Labels | None = None,
        hosts: Sequence[str] | None = None,
        metrics: Mapping[str, "PairedScores"] | None = None,
        failed: Sequence[bool] | Flags = (),
        baseline_failed: Sequence[bool] | Flags = (),
    ) -> Self:
        """A failed row may have NaN for its score. It gets the worst score, or on the baseline's side a tie."""
        sign = -1 if lower_is_better else 1
        ours = np.asarray(candidate, dtype=np.float64)
        theirs = None if baseline is None else np.asarray(baseline, dtype=np.float64)
        columns: dict[str, Any] = {"units": units, "groups": groups, "hosts": hosts}
        if np.any(failed) or np.any(baseline_failed):
            columns["failed"] = np.resize(failed, len(ours)).astype(bool)
            columns["baseline_failed"] = np.resize(baseline_failed, len(ours)).astype(bool)
            ours = np.where(np.isnan(ours), sign * _worst(sign, ours, theirs), ours)
            theirs = None if theirs is None else np.where(np.isnan(theirs), ours, theirs)
        gains = subtract(sign * ours, np.zeros_like(ours) if theirs is None else sign * theirs)
        columns = {name: np.asarray(each) for name, each in columns.items() if each is not None}
        return cls(gains, ours, theirs, metrics=metrics or {}, lower_is_better=lower_is_better, **columns)

    @classmethod
    def of_formula(
        cls,
        formula: Formula,
        candidate: Mapping[str, ScoreValues],
        baseline: Mapping[str, ScoreValues],
        *,
        lower_is_better: bool = False,
        **labels: Any,
    ) -> Self:
        """Each side has a column for each name in the formula. `labels` are as for `of`."""
        terms = Terms.of(formula, candidate, baseline, lower_is_better=lower_is_better)
        ours, theirs = terms.pseudo_values()
        sides = defined(ours, formula, "the candidate"), defined(theirs, formula, "the baseline")
        return replace(cls.of(*sides, lower_is_better=lower_is_better, **labels), terms=terms)

    @classmethod
    def joined(cls, parts: Sequence["PairedScores"]) -> "PairedScores":
        """Return the rows of several measurements of one pair, whose blocks stay apart."""

        def column(name: str) -> Any:
            columns = [getattr(part, name) for part in parts]
            return None if any(each is None for each in columns) else np.concatenate(columns)

        def flags(name: str) -> Any:
            return np.concatenate(
                [np.zeros(len(p), bool) if getattr(p, name) is None else getattr(p, name) for p in parts]
            )

        if len(parts) == 1 or parts[-1].period:  # another attempt met the same scenarios again
            return parts[-1]
        parts = [part.as_rows for part in parts]
        starts = np.cumsum([0, *(len(part) for part in parts)])
        units = np.concatenate([part.unit_places + start for part, start in zip(parts, starts, strict=False)])
        shared = set.intersection(*(set(part.metrics) for part in parts))
        shared |= {name for part in parts for name in (CALL_FAILED, CALL_CRASHED) if name in part.metrics}

        def metric(part: "PairedScores", name: str) -> "PairedScores":
            zeros = [np.zeros(len(part))] * len(part.sides)
            return part.metrics[name] if name in part.metrics else cls.of(*zeros)

        return replace(
            parts[-1],
            **{
                name: column(name) for name in ("gains", "candidate", "baseline", "groups", "hosts", "blocks")
            },
            **{name: flags(name) for name in ("failed", "baseline_failed")},
            terms=None,
            units=column("units") if parts[-1].are_clusters or parts[-1].units is None else units,
            metrics={name: cls.joined([metric(part, name) for part in parts]) for name in shared},
        )

    def __len__(self) -> int:
        return len(self.gains)

    def __getitem__(self, rows: slice | NDArray[Any]) -> "PairedScores":
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        columns: dict[str, Any] = {
            name: own[rows] for name, own in values.items() if isinstance(own, np.ndarray | Terms)
        }
        part = replace(self, **columns, metrics={name: each[rows] for name, each in self.metrics.items()})
        return part._with_sides(*part.terms.pseudo_values()) if part.terms and len(part) else part

    @cached_property
    def as_rows(self) -> "PairedScores":
        """The same scores with no formula left in them. Where groups weigh alike, it is applied to each group."""
        if self.terms is None:
            return self
        return replace(self._within_groups if self.groups_weigh_alike else self, terms=None)

    @cached_property
    def changes(self) -> Floats:
        """Each row's own gain. Unlike a pseudo-value's, it is zero where both sides have the same numbers."""
        return (-1 if self.lower_is_better else 1) * self.terms.changes() if self.terms else self.gains

    def in_clusters(self, clusters: Sequence[object] | Labels) -> "PairedScores":
        """Return the scores with rows of one cluster as one unit. Blocks stay the unit if they are the less certain."""
        clustered = replace(self, units=np.asarray(clusters), are_clusters=True, blocks=self.units)
        if len(clustered.unit_gains) == len(self):
            return self
        return clustered if self.units is None or clustered.effect.stderr >= self.effect.stderr else self

    def negated(self) -> "PairedScores":
        return replace(self, gains=-self.gains, lower_is_better=not self.lower_is_better)

    @property
    def groups_weigh_alike(self) -> bool:
        return self.average == "groups"

    @property
    def sides(self) -> list[Floats]:
        return [self.candidate] if self.baseline is None else [self.candidate, self.baseline]

    @property
    def pairs(self) -> NDArray[Any]:
        """Both scores of a row as one complex number, so that rows can be sorted and compared."""
        return self.candidate + 1j * (0 if self.baseline is None else self.baseline)

    @property
    def is_right_or_wrong(self) -> bool:
        return all(((side == 0) | (side == 1)).all() for side in self.sides)

    @property
    def loses_every_scenario(self) -> bool:
        return self.period > 0 and bool(self.unit_gains.max() < 0)

    @property
    def failures(self) -> tuple[int, ...]:
        """The number of failed rows on each side, the candidate's first."""
        return tuple(0 if side is None else int(side.sum()) for side in (self.failed, self.baseline_failed))

    def with_failures_against_it(self) -> "PairedScores":
        """Leave out the rows where the baseline failed, and give the candidate the worst score where it did."""
        assert self.baseline_failed is not None
        sign, rest = -1 if self.lower_is_better else 1, self[~self.baseline_failed].as_rows
        assert rest.failed is not None
        worst = _worst(sign, self.candidate, self.baseline)
        at_worst = min(worst, 0) if rest.baseline is None else worst - sign * rest.baseline
        return replace(rest, gains=np.where(rest.failed, np.minimum(at_worst, rest.gains), rest.gains))

    def over_groups(self) -> "PairedScores | None":
        """Return rows whose mean is the mean over groups, with only the scatter within groups. None with one group."""
        if self.groups is None or len(sizes := np.bincount(places := self.group_places)) < 2:
            return None
        own = self._within_groups.gains
        means = np.bincount(places, own) / sizes
        gains = means.mean() + (own - means[places]) * self._weights
        return replace(self, gains=gains, average="items", terms=None)

    @cached_property
    def weighted_gains(self) -> Floats:
        return self.as_rows.gains * self._weights if self.groups_weigh_alike else self.gains

    @property
    def weighted_scores(self) -> Floats:
        """Values whose mean is the candidate's score."""
        return self.as_rows.candidate * (self._weights if self.groups_weigh_alike else 1)

    @property
    def largest_weight(self) -> float:
        """Of a row, or of a cluster. Their mean is 1."""
        weights = self._weights if self.groups_weigh_alike else np.ones(len(self))
        of_units = np.bincount(self.unit_places, weights) if self.are_clusters else weights
        return float(of_units.max() / of_units.mean())

    @cached_property
    def unit_gains(self) -> Floats:
        """One value for each independent unit. Their mean is the effect."""
        if self.units is None:
            return self.weighted_gains
        sizes = np.bincount(self.unit_places)
        sums = np.bincount(self.unit_places, self.weighted_gains)
        return np.asarray(sums / (sizes.mean() if self.are_clusters else sizes), dtype=np.float64)

    @cached_property
    def effect(self) -> Effect:
        """The mean gain, with the 95% interval that holds if the number of rows was fixed beforehand."""
        gain = moments(self.unit_gains)
        half = t_bar(0.025, gain.count) * gain.stderr if gain.stderr else 0.0
        blocks = None if self.units is None or self.are_clusters or self.period else gain.count
        return Effect(gain.mean, gain.stderr, gain.mean - half, gain.mean + half, len(self), blocks)

    @property
    def means(self) -> tuple[float, ...]:
        """The mean of each side as the command prints scores, the candidate's first."""
        weights = self._weights if self.groups_weigh_alike else None
        return tuple(float(np.average(side, weights=weights)) for side in self.as_rows.sides)

    @property
    def percent(self) -> float | None:
        """The effect as a percentage of the baseline's score. Scores that can be negative have no such scale."""
        if self.baseline is None or (not self.terms and self.baseline.min() < 0):
            return None
        return 100 * self.effect.effect / level if (level := self.means[1]) > 0 else None

    def metric(self, name: str) -> "PairedScores":
        """Return a further number of the same rows. Its gains are the candidate's value less the baseline's."""
        return replace(
            self.metrics[name], units=self.units, are_clusters=self.are_clusters, period=self.period
        )

    def by_group(self) -> dict[str, "PairedScores"]:
        return replace(self, metrics={}, average="items")._split(self.groups)

    def by_host(self) -> dict[str, Floats]:
        """Return each host's unit gains, or nothing if no host could favour a side."""
        blocks = self.blocks if self.are_clusters else self.units
        plain = replace(self.as_rows, units=blocks, are_clusters=False, metrics={}, average="items")
        return {host: own.unit_gains for host, own in plain._split(self.hosts).items()}

    def _with_sides(self, ours: Floats, theirs: Floats) -> "PairedScores":
        """Where the formula has no value on a part of the rows, they keep their pseudo-values in the whole."""
        assert self.baseline is not None
        known = np.isfinite(ours) & np.isfinite(theirs)
        ours, theirs = np.where(known, ours, self.candidate), np.where(known, theirs, self.baseline)
        gains = theirs - ours if self.lower_is_better else ours - theirs
        return replace(self, gains=gains, candidate=ours, baseline=theirs)

    @cached_property
    def _within_groups(self) -> "PairedScores":
        if self.terms is None:
            return self
        sides = np.zeros((2, len(self)))
        for rows in members(self.group_places):
            sides[:, rows] = self.terms[rows].pseudo_values()
        if self.groups_weigh_alike:
            defined(sides, self.terms.formula, "one of the groups")
        return self._with_sides(*sides)

    def _split(self, labels: Labels | None) -> dict[str, "PairedScores"]:
        names, places = numbered([] if labels is None else labels.tolist())
        rows = dict(zip(names, members(places), strict=False))
        return {name: self[rows[name]] for name in sorted(rows.keys() - {None})}

    @cached_property
    def unit_places(self) -> Places:
        """The number of each row's unit, from 0."""
        return np.arange(len(self)) if self.units is None else np.unique(self.units, return_inverse=True)[1]

    @cached_property
    def group_places(self) -> Places:
        return np.zeros(len(self), np.intp) if self.groups is None else numbered(self.groups.tolist())[1]

    @cached_property
    def _weights(self) -> Floats:
        """Those that give each group the same share. Their mean is 1."""
        sizes = np.bincount(self.group_places)
        return np.asarray(len(self) / len(sizes) / sizes[self.group_places], dtype=np.float64)


def _worst(sign: int, *sides: Floats | None) -> float:
    """Return the worst score of either side, times `sign`. For shares that is none or all, even if no row has it."""
    scores = np.concatenate([side[~np.isnan(side)] for side in sides if side is not None])
    if not scores.size or (scores.min() >= 0 and scores.max() <= 1):
        return min(0, sign)
    return float((sign * scores).min())
