"""Shares alpha among the candidates of this question and of every earlier one against the same incumbent."""

import hashlib
import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from seatrial.ledger.item_sets import SetTestRecord
from seatrial.model.items import Indexes, ItemSet
from seatrial.model.promotion import PromotionState
from seatrial.scheduler.spec import RunSpec
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.whole_set import divisor_of_alpha

_HASHED_AT_ONCE = 10_000


@dataclass(frozen=True)
class SetQuestion:
    """Some candidates against the incumbent on a set. `earlier` counts the tests of the questions before it."""

    items: ItemSet
    tests: dict[str, SetTestRecord]  # by outcome
    earlier: int
    asked: int  # the number of questions before this command
    # Each candidate's earlier losses, on items that the list has since lost.
    removed_losses: dict[str, list[float]]
    differences: Mapping[str, Floats]

    @property
    def divisors(self) -> dict[str, int]:
        return {test.candidate: test.divisor for test in self.tests.values()}

    @property
    def number(self) -> int:
        return max(test.question for test in self.tests.values())


def question_of(spec: RunSpec, items: ItemSet, differences: Mapping[str, Floats]) -> SetQuestion:
    """Return the question that these differences answer, without recording it.

    A candidate with the same difference on every item as before is the same test, and keeps its share. So asking
    again, on a new commit or with fewer rivals, neither lowers its bar nor raises it.
    """
    known = spec.ledger.item_sets.tests_on(items)
    ids = items.at(range(len(items)))
    order = np.array(sorted(range(len(ids)), key=ids.__getitem__))
    outcomes = {
        _outcome([each, spec.incumbent_hash], ids, order, row): each for each, row in differences.items()
    }
    incumbent = _incumbent_of(spec)
    asked, tested = spec.ledger.item_sets.count_asked(incumbent)
    number, new = asked + 1, len(outcomes.keys() - known)
    divisor = divisor_of_alpha(new, number, tested)
    tests = {
        outcome: known.get(outcome) or SetTestRecord(candidate, incumbent, number, divisor)
        for outcome, candidate in outcomes.items()
    }
    latest = max(test.question for test in tests.values())
    removed = {
        each: list(spec.ledger.item_sets.removed_losses(items, each, incumbent).values())
        for each in differences
    }
    earlier = (
        tested
        if new
        else sum(each.question < latest and each.incumbent == incumbent for each in known.values())
    )
    return SetQuestion(items, tests, earlier, asked, removed, differences)


def _outcome(sides: list[str], ids: list[str], order: NDArray[np.intp], differences: Floats) -> str:
    """Return the `fingerprint` of both sides and the sorted pairs of an id and its difference, in little memory."""
    digest = hashlib.sha256(f"{json.dumps(sides)[:-1]}, [".encode())
    for start in range(0, len(order), _HASHED_AT_ONCE):
        part = order[start : start + _HASHED_AT_ONCE]
        pairs = list(
            zip([ids[place] for place in part.tolist()], (differences[part] + 0.0).tolist(), strict=True)
        )
        digest.update(f"{', ' if start else ''}{json.dumps(pairs)[1:-1]}".encode())
    digest.update(b"]]")
    return digest.hexdigest()[:24]


def with_gaps(changes: Floats, items: Indexes, count: int) -> Floats:
    """Return a difference for each of `count` items, which is NaN on those that a race has not scored."""
    whole = np.full(count, np.nan)
    whole[np.fromiter(items, np.intp)] = changes
    return whole


def expected_divisor(spec: RunSpec, items: ItemSet, candidates: Collection[str], more: int = 0) -> int:
    """Return the largest divisor of alpha that the candidates and `more` new ones will get, if scores are as before."""
    known, incumbent = spec.ledger.item_sets.tests_on(items), _incumbent_of(spec)
    asked, tested = spec.ledger.item_sets.count_asked(incumbent)
    before = {test.candidate: test.divisor for test in known.values() if test.incumbent == incumbent}
    new = more + sum(candidate not in before for candidate in candidates)
    return max(
        [
            divisor_of_alpha(new, asked + 1, tested) if new else 1,
            *(before.get(each, 1) for each in candidates),
        ]
    )


def _incumbent_of(spec: RunSpec) -> str:
    """Return the incumbent's hash. The landing of a branch leaves that as it is, so the last one is added to it."""
    merges = [each for each in spec.ledger.promotions.in_state(PromotionState.LANDED) if each.merges]
    last = max(merges, key=lambda each: each.decided_at or 0, default=None)
    return f"{spec.incumbent_hash} {last.id}" if last else spec.incumbent_hash
