"""Shares alpha among the candidates of this question and of every earlier one against the same incumbent."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from seatrial.ledger.item_sets import SetTestRecord
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import Indexes, ItemSet
from seatrial.model.promotion import PromotionState
from seatrial.scheduler.spec import RunSpec
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.whole_set import divisor_of_alpha


@dataclass(frozen=True)
class SetQuestion:
    """Some candidates against the incumbent on a set. `earlier` counts the tests of the questions before it."""

    items: ItemSet
    tests: dict[str, SetTestRecord]  # by outcome
    earlier: int
    asked: int  # the number of questions before this command
    # Each candidate's earlier losses, on items that the list has since lost.
    removed_losses: dict[str, list[float]]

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
    known, ids = spec.ledger.item_sets.tests_on(items), list(map(str, items.ids))
    outcomes = {
        fingerprint(
            candidate, spec.incumbent_hash, sorted(zip(ids, (row + 0.0).tolist(), strict=True))
        ): candidate
        for candidate, row in differences.items()
    }
    incumbent = _incumbent_of(spec)
    asked, tested = spec.ledger.item_sets.count_asked(incumbent)
    number, new = asked + 1, len(outcomes.keys() - known)
    divisor = divisor_of_alpha(new, number, tested)
    losses = {
        candidate: {item: loss for item, loss in zip(ids, row.tolist(), strict=True) if loss < 0}
        for candidate, row in differences.items()
    }
    tests = {
        outcome: known.get(outcome) or SetTestRecord(candidate, incumbent, number, divisor, losses[candidate])
        for outcome, candidate in outcomes.items()
    }
    latest = max(test.question for test in tests.values())
    removed: dict[str, dict[str, float]] = {candidate: {} for candidate in differences}
    listed = set(ids)
    for test in known.values():
        if test.candidate in removed and test.incumbent == incumbent:
            removed[test.candidate] |= {
                item: loss for item, loss in test.losses.items() if item not in listed
            }
    earlier = (
        tested
        if new
        else sum(each.question < latest and each.incumbent == incumbent for each in known.values())
    )
    return SetQuestion(items, tests, earlier, asked, {each: list(removed[each].values()) for each in removed})


def with_gaps(changes: Floats, items: Indexes, count: int) -> Floats:
    """Return a difference for each of `count` items, which is NaN on those that a race has not scored."""
    whole = np.full(count, np.nan)
    whole[list(items)] = changes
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
