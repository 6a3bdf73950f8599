"""Shares a test set's error rate among the candidates of this question and of every earlier one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from seatrial.ledger.item_sets import SetTestRecord
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import ItemSet
from seatrial.scheduler.spec import RunSpec
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.whole_set import divisor_of_alpha


@dataclass(frozen=True)
class SetQuestion:
    """Some candidates against the incumbent on a set. `earlier` counts the tests of the questions before it."""

    items: ItemSet
    tests: dict[str, SetTestRecord]  # by outcome
    earlier: int
    removed_losses: dict[
        str, list[float]
    ]  # each candidate's earlier losses on items that the list has since lost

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
    number, divisor = _next_question(known, len(outcomes.keys() - known))
    losses = {
        candidate: {item: loss for item, loss in zip(ids, row.tolist(), strict=True) if loss < 0}
        for candidate, row in differences.items()
    }
    tests = {
        outcome: known.get(outcome)
        or SetTestRecord(candidate, spec.incumbent_hash, number, divisor, losses[candidate])
        for outcome, candidate in outcomes.items()
    }
    latest = max(test.question for test in tests.values())
    removed: dict[str, dict[str, float]] = {candidate: {} for candidate in differences}
    listed = set(ids)
    for test in known.values():
        if test.candidate in removed and test.incumbent == spec.incumbent_hash:
            removed[test.candidate] |= {
                item: loss for item, loss in test.losses.items() if item not in listed
            }
    earlier = sum(test.question < latest for test in known.values())
    return SetQuestion(items, tests, earlier, {each: list(removed[each].values()) for each in removed})


def expected_divisor(spec: RunSpec, items: ItemSet, candidates: Collection[str], more: int = 0) -> int:
    """Return the largest divisor of alpha that the candidates and `more` new ones will get, if scores are as before."""
    known = spec.ledger.item_sets.tests_on(items)
    before = {
        test.candidate: test.divisor for test in known.values() if test.incumbent == spec.incumbent_hash
    }
    new = more + sum(candidate not in before for candidate in candidates)
    return max([_next_question(known, new)[1] if new else 1, *(before.get(each, 1) for each in candidates)])


def _next_question(known: Mapping[str, SetTestRecord], new: int) -> tuple[int, int]:
    """Return the next question's number, and the divisor of each of its `new` tests."""
    number = 1 + max((test.question for test in known.values()), default=0)
    return number, divisor_of_alpha(new, number, len(known))
