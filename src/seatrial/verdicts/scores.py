"""Both sides of a comparison, row by row. Every test and every estimate starts from these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from seatrial.model.effect import Effect
from seatrial.verdicts.paired import Floats, ScoreValues, moments, subtract, t_bar

Labels = NDArray[Any]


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

    @classmethod
    def of(
        cls,
        candidate: ScoreValues,
        baseline: ScoreValues | None = None,
        *,
        lower_is_better: bool = False,
        units: Sequence[object] | None = None,
        groups: Sequence[str | None] | None = None,
        hosts: Sequence[str] | None = None,
        metrics: Mapping[str, "PairedScores"] | None = None,
    ) -> Self:
        ours = np.asarray(candidate, dtype=np.float64)
        theirs = None if baseline is None else np.asarray(baseline, dtype=np.float64)
        sign = -1 if lower_is_better else 1
        gains = subtract(sign * ours, np.zeros_like(ours) if theirs is None else sign * theirs)
        labels = (None if each is None else np.asarray(each) for each in (units, groups, hosts))
        return cls(gains, ours, theirs, next(labels), next(labels), next(labels), metrics or {})

    @classmethod
    def joined(cls, parts: Sequence["PairedScores"]) -> "PairedScores":
        """Return the rows of several measurements of one pair, whose units stay apart."""

        def column(name: str) -> Any:
            columns = [getattr(part, name) for part in parts]
            return None if any(each is None for each in columns) else np.concatenate(columns)

        starts = np.cumsum([0, *(len(part) for part in parts)])
        units = np.concatenate([part._places + start for part, start in zip(parts, starts, strict=False)])
        shared = set.intersection(*(set(part.metrics) for part in parts))
        return cls(
            column("gains"),
            column("candidate"),
            column("baseline"),
            units=None if all(part.units is None for part in parts) else units,
            groups=column("groups"),
            hosts=column("hosts"),
            metrics={name: cls.joined([part.metrics[name] for part in parts]) for name in shared},
        )

    def __len__(self) -> int:
        return len(self.gains)

    def __getitem__(self, rows: slice | NDArray[Any]) -> "PairedScores":
        columns = {
            name: each[rows] for name, each in vars(self).items() if name in _COLUMNS and each is not None
        }
        return replace(self, **columns, metrics={name: each[rows] for name, each in self.metrics.items()})

    @cached_property
    def unit_gains(self) -> Floats:
        """One value for each independent unit: the mean of its rows."""
        if self.units is None:
            return self.gains
        return np.asarray(np.bincount(self._places, self.gains) / np.bincount(self._places), dtype=np.float64)

    @cached_property
    def effect(self) -> Effect:
        """The mean gain, with the 95% interval that holds if the number of rows was fixed beforehand."""
        gain = moments(self.unit_gains)
        half = t_bar(0.025, gain.count) * gain.stderr if gain.stderr else 0.0
        blocks = None if self.units is None else gain.count
        return Effect(gain.mean, gain.stderr, gain.mean - half, gain.mean + half, len(self), blocks)

    @property
    def means(self) -> tuple[float, ...]:
        """The mean of each side as the command prints scores, the candidate's first."""
        return tuple(float(side.mean()) for side in (self.candidate, self.baseline) if side is not None)

    def metric(self, name: str) -> "PairedScores":
        """Return a further number of the same rows. Its gains are the candidate's value less the baseline's."""
        return replace(self.metrics[name], units=self.units)

    def by_group(self) -> dict[str, "PairedScores"]:
        return replace(self, metrics={})._split(self.groups)

    def by_host(self) -> dict[str, Floats]:
        """Return each host's unit gains, or nothing if no host could favour a side."""
        return {host: own.unit_gains for host, own in replace(self, metrics={})._split(self.hosts).items()}

    def _split(self, labels: Labels | None) -> dict[str, "PairedScores"]:
        rows: dict[str | None, list[int]] = {}
        for row, label in enumerate(() if labels is None else labels.tolist()):
            rows.setdefault(label, []).append(row)
        return {
            label: self[np.array(rows[label])] for label in sorted(key for key in rows if key is not None)
        }

    @cached_property
    def _places(self) -> NDArray[np.intp]:
        """The number of each row's unit, from 0."""
        return np.arange(len(self)) if self.units is None else np.unique(self.units, return_inverse=True)[1]


_COLUMNS = ("gains", "candidate", "baseline", "units", "groups", "hosts")
