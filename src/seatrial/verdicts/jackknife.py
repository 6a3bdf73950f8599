"""Turns a formula on sums into one value for each row, so that every test of a mean can judge it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from seatrial.errors import BadInput
from seatrial.model.formula import COUNT, Formula
from seatrial.verdicts.paired import Floats, ScoreValues, subtract


@dataclass(frozen=True)
class Terms:
    """Each side's numbers, with a row for each item and a column for each name in the formula."""

    formula: Formula
    candidate: Floats
    baseline: Floats

    @classmethod
    def of(cls, formula: Formula, *sides: Mapping[str, ScoreValues], lower_is_better: bool) -> Self:
        """A row with NaN gets the numbers of the worst row, or on the baseline's side the candidate's."""
        ours, theirs = (
            np.column_stack([side[name] for name in formula.names]).astype(float) for side in sides
        )
        both = np.concatenate([ours, theirs])
        if not (whole := ~np.isnan(both).any(axis=1)).all():
            values = defined(pseudo_values(formula, both[whole]), formula, "the rows that did not fail")
            ours[~whole[: len(ours)]] = both[whole][values.argmax() if lower_is_better else values.argmin()]
            theirs = np.where(whole[len(ours) :, None], theirs, ours)
        differs = np.column_stack([subtract(*pair) != 0 for pair in zip(ours.T, theirs.T, strict=True)])
        return cls(formula, np.where(differs, ours, theirs), theirs)

    def __getitem__(self, rows: Any) -> "Terms":
        return replace(self, candidate=self.candidate[rows], baseline=self.baseline[rows])

    def pseudo_values(self) -> tuple[Floats, Floats]:
        return pseudo_values(self.formula, self.candidate), pseudo_values(self.formula, self.baseline)

    def changes(self) -> Floats:
        """Return how the baseline's score would change with each one row of the candidate, times the rows."""
        rows, sums = len(self.baseline), self.baseline.sum(axis=0)
        before = _value(self.formula, sums, rows)
        changes = rows * (_value(self.formula, sums + (self.candidate - self.baseline), rows) - before)
        return np.where((self.candidate != self.baseline).any(axis=1) & np.isfinite(changes), changes, 0.0)

    def worst_failure(self, sign: int) -> float:
        """Return the largest loss, as in `changes`, if one number that depends on the side fails on one row.

        It may be 0, or twice its size, or as large as the row's largest number, as when every word is an error.
        """
        worst, own = 0.0, self.baseline
        for column in np.flatnonzero((self.candidate != own).any(axis=0)):
            for failed in (0 * own[:, column], 2 * own[:, column], own.max(axis=1)):
                numbers = np.where(np.arange(own.shape[1]) == column, failed[:, None], own)
                worst = max(worst, float((-sign * replace(self, candidate=numbers).changes()).max()))
        return worst


def pseudo_values(formula: Formula, terms: Floats) -> Floats:
    """Return f + (n - 1) (mean of f_i - f_i), where f_i leaves out row i. Their mean is f, the formula's own value.

    The sums without a row are scaled up to n rows, so that a total gets the right variance as well as a ratio.
    """
    rows, sums = len(terms), terms.sum(axis=0)
    if rows < 2:
        return np.full(rows, _value(formula, sums, rows))
    without = _value(formula, (sums - terms) * rows / (rows - 1), rows)
    with np.errstate(all="ignore"):
        return np.asarray(_value(formula, sums, rows) + (rows - 1) * (without.mean() - without))


class NoFiniteValue(BadInput):
    """A formula has none on these rows."""


def defined(values: Floats, formula: Formula, whose: str) -> Floats:
    if not values.size or not np.isfinite(values).all():
        raise NoFiniteValue(
            f"The formula {formula} has no finite value for {whose}, or none without one of its rows. "
            "Check the numbers that it divides by or takes a logarithm of, or bound them, as in max(words, 1)."
        )
    return values


def _value(formula: Formula, sums: Floats, rows: int) -> Any:
    return formula.value({**dict(zip(formula.names, sums.T, strict=True)), COUNT: float(rows)})
