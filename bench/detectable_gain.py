"""How often the real confirmations say `better` at the gain that a dry run calls detectable."""

import sys

import numpy as np

from seatrial.census.methods import confirm
from seatrial.model.census import CensusVerdict
from seatrial.verdicts.power import POWER, detectable_gain
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores

TRIALS = 10_000
SLACK = 0.025
CASES = (
    (Rule(), 1),
    (Rule(), 3),
    (Rule(looks=(50, 100)), 1),
    (Rule(method="fixed"), 1),
)


def confirmed(rule: Rule, attempt: int, gain: float, random: np.random.Generator) -> bool:
    block = random.normal(gain, 1, 800)
    return (
        confirm(rule, attempt, lambda seeds: PairedScores.of(block[:seeds])).verdict is CensusVerdict.BETTER
    )


def main() -> int:
    random, misses = np.random.default_rng(1), []
    for rule, attempt in CASES:
        gain = detectable_gain(rule, 1, attempt)
        share = sum(confirmed(rule, attempt, gain, random) for _ in range(TRIALS)) / TRIALS
        looks = f", looks {rule.looks}" * (rule.method == "halving")
        print(f"{rule.method}{looks}, attempt {attempt}: {gain:.3f} sd is confirmed {share:.1%} of the time")
        misses.append(abs(share - POWER))
    return int(max(misses) > SLACK)


if __name__ == "__main__":
    sys.exit(main())
