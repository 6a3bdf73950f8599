"""The optimiser in the weights' own units. Every call goes into the ledger, and a new tuner replays them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from seatrial.config import keys
from seatrial.ledger.tunings import Entry, EntryKind
from seatrial.model.fingerprint import fingerprint
from seatrial.model.results import TunedWeight, Tuning
from seatrial.request.weights import Weight, Weights
from seatrial.scheduler.spec import RunSpec
from seatrial.search.optimiser import Optimiser
from seatrial.verdicts.items import split_items
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.seeds import TRAINING

_SAME_POSITION = 1e-3  # promotion.apply may round a value
_CURVE_GROWTH = 1.04
_AMPLE = 4.0  # a margin of this many times the loss that is seen holds nothing back
_OF_MARGIN = 0.8  # the rest is left for the trial to show that the guard holds


@dataclass(frozen=True)
class AskedProbe:
    """Some sets of values, each to be scored on the same seeds."""

    number: int
    values: list[list[float]]
    first: int
    count: int

    @property
    def seeds(self) -> range:
        return range(self.first, self.first + self.count)

    @property
    def ids(self) -> tuple[str, ...]:
        """The ids of its points, as candidates."""
        return tuple(f"probe-{self.number}-{index}" for index in range(len(self.values)))

    @staticmethod
    def number_in(candidate: str) -> int:
        return int(candidate.split("-")[1])


class Tuner:
    """Goes on with the tuning that started from the incumbent's values or put them on trial, or else begins one.

    Call its methods inside a transaction of the ledger, which keeps them in the order of the replay.
    """

    def __init__(self, spec: RunSpec, weights: Weights, round_: int) -> None:
        self.weights, self._round, self._tunings = weights, round_, spec.ledger.tunings
        self.untold: dict[int, AskedProbe] = {}
        self.trial: dict[str, Any] = {}  # this round's, once it has ended its probes
        self.evaluations = self.asked_in_round = self._asked = 0
        self._curve: list[tuple[int, float]] = []
        self._guards = spec.project.census.guards.metrics
        self._changes: dict[str, list[tuple[float, Floats]]] = defaultdict(list)  # each with its centre
        items = spec.project.item_set
        self._pool = split_items(len(items))[0] if items else TRAINING
        self.id = self._find(spec)
        self._next_seed = int(fingerprint(self.id), 16) % len(self._pool)
        first, *entries = self._tunings.entries(self.id)
        self._start = first.data["values"]
        steps = list(map(_step, weights.tuned, self._start))
        self._optimiser = Optimiser(self._point(self._start), np.array(steps), self._next_seed)
        for entry in entries:
            if entry.kind is EntryKind.ASK:
                self._optimiser.ask(entry.data["number"])
            self._apply(entry)

    def ask(self) -> AskedProbe:
        probe = self._optimiser.ask(self._asked)
        count = min(probe.seeds, len(self._pool))
        # A finite set is gone through again and again, in the same parts.
        first = -(-self._next_seed // count) % (len(self._pool) // count) * count
        asked = AskedProbe(self._asked, list(map(self._values, probe.points)), self._pool[first], count)
        self._add(EntryKind.ASK, asdict(asked))
        return asked

    def tell(self, probe: AskedProbe, scores: Sequence[float | None], changes: Mapping[str, float]) -> None:
        """`changes` has those of the guarded metrics, from the start to the probe's centre."""
        self._add(EntryKind.TELL, {"number": probe.number, "scores": scores, "changes": changes})

    @property
    def best(self) -> list[float]:
        """The optimiser's. If a guarded metric loses, it is drawn back from the centres where that was measured."""
        reach, centre = _AMPLE, None
        for name, guard in self._guards.items():
            recent = self._changes[name][len(self._changes[name]) // 2 :]
            losses = np.array([change if guard.lower_is_better else -change for change, _ in recent])
            loses = len(losses) > 1 and losses.mean() > 2 * losses.std() / np.sqrt(len(losses) - 1)
            if loses and (allowed := _OF_MARGIN * guard.margin / losses.mean()) < reach:
                reach, centre = allowed, np.mean([point for _, point in recent], axis=0)
        return self._values(self._optimiser.best_within(min(reach, 1), centre))

    def put_on_trial(self, file: str, stopped_by: str, budget: str) -> None:
        """Record that `best` is the candidate `file`. `stopped_by` names a limit of `budget` that is spent."""
        columns = zip(self.weights.tuned, self._start, self.best, self._optimiser.matters, strict=True)
        weights = (TunedWeight(each.name, start, best, float(size)) for each, start, best, size in columns)
        gain = float(self._optimiser.gain)
        curve = (*self._curve, (self.evaluations, gain))
        found = Tuning(self.evaluations, gain, curve, tuple(sorted(weights, key=lambda each: -each.matters)))
        data = {"values": self.best, "file": file, "stopped_by": stopped_by, "tuning": asdict(found)}
        self._add(EntryKind.TRIAL, data | {"budget": budget})

    def _find(self, spec: RunSpec) -> str:
        tuned = self.weights.tuned
        ranges = [(each.name, each.low, each.high, each.is_integer) for each in tuned]
        settings, values = keys.tuning_key(spec.project, ranges), [each.value for each in tuned]
        for tuning, known in self._tunings.known_values(settings):
            if np.abs(self._point(known) - self._point(values)).max() < _SAME_POSITION:
                return tuning
        tuning = f"{settings} {fingerprint(values)}"
        self._tunings.add(tuning, Entry(EntryKind.START, self._round, {"values": values}))
        return tuning

    def _add(self, kind: EntryKind, data: dict[str, Any]) -> None:
        self._tunings.add(self.id, entry := Entry(kind, self._round, data))
        self._apply(entry)

    def _apply(self, entry: Entry) -> None:
        match entry.kind:
            case EntryKind.ASK:
                probe = self.untold[self._asked] = AskedProbe(**entry.data)
                self._asked, self._next_seed = self._asked + 1, probe.seeds.stop
                self.asked_in_round += len(probe.values) * probe.count * (entry.round == self._round)
            case EntryKind.TELL:
                probe = self.untold.pop(entry.data["number"])
                self._optimiser.tell(list(map(self._point, probe.values)), entry.data["scores"])
                for name, change in entry.data.get("changes", {}).items():
                    self._changes[name].append((change, self._point(probe.values[0])))
                self.evaluations += len(probe.values) * probe.count
                if not self._curve or self.evaluations > _CURVE_GROWTH * self._curve[-1][0]:
                    self._curve.append((self.evaluations, float(self._optimiser.gain)))
            case EntryKind.TRIAL:
                self.trial = entry.data if entry.round == self._round else {}
                if entry.has_failed:
                    self._optimiser.avoid(self._point(entry.data["values"]))

    def _point(self, values: Sequence[float]) -> Floats:
        return np.array(list(map(Weight.position, self.weights.tuned, values)))

    def _values(self, point: Floats) -> list[float]:
        return list(map(Weight.at, self.weights.tuned, map(float, point)))


def _step(weight: Weight, value: float) -> float:
    return weight.position(value + 1) - weight.position(value) if weight.is_integer else 0
