"""When a search stops, and what it promotes over many rounds."""

import numpy as np
import pytest

from bench.census_rates import CANDIDATES
from bench.simulated_fleet import SimulatedScores
from seatrial.census.methods import halving
from seatrial.config.settings import SearchTable
from seatrial.model.census import CensusVerdict
from seatrial.search.budget import Budget
from seatrial.verdicts.rule import Rule


@pytest.mark.parametrize(
    ("budget", "fresh", "stopped_by"),
    [
        (Budget(), [3] * 9, None),
        (Budget(), [3] * 10, "rounds"),
        (Budget(rounds=20), [3] * 10, None),
        (Budget(time_s=60), [3], "time"),
        (Budget(evaluations=500), [3], "evaluations"),
        (Budget(evaluations=501), [3, 0, 0, 0, 0], None),
        (Budget(), [3, 0, 0, 0, 0, 0], "proposer"),
    ],
)
def test_it_stops_on_its_budget(budget, fresh, stopped_by):
    assert budget.stopped_by(SearchTable(propose="x", rounds=10), fresh, 60, 500) == stopped_by


def test_over_200_rounds_what_is_promoted_is_what_was_claimed():
    random, true, claimed = np.random.default_rng(1), [], []
    for number in range(200):
        gains = {random.choice(CANDIDATES): random.uniform(1, 3)} if number % 5 == 0 else {}
        found = halving(CANDIDATES, SimulatedScores(gains, random), Rule())
        if found.verdict is CensusVerdict.BETTER:
            true.append(gains.get(found.finalist, 0))
            claimed.append(found.confirmations[found.finalist].effect)
    assert len(true) >= 28 and sum(true) >= 0.85 * sum(claimed)
