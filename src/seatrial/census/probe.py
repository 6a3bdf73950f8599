"""Finds out on a few items whether scores repeat, before a whole set is scored in a way that would not count."""

from seatrial.census.measure import run_until_planned
from seatrial.census.replay import Mismatch, first_mismatch
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import Indexes, ItemRange
from seatrial.scheduler.run import Run

_LEAST, _MOST = 16, 200


def count_probed(items: int) -> int:
    """Return how many items each of the two calls has: a 25th, or none of a set that is itself only a few."""
    return min(_MOST, max(_LEAST, items // 25)) if items >= 8 * _LEAST else 0
