"""Measure the census methods' error rates and cost, by running `halving` and `fixed` on simulated scores.

    python bench/census_rates.py [--trials N] [--seed N]

Exits with 1 if `halving` misses one of its targets.
"""

import argparse
import math
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from seatrial.model.census import CensusDecision, CensusVerdict, Confirmation
from seatrial.verdicts.census import Judge, Rule, ScoreSource, fixed, halving
from seatrial.verdicts.floors import exact_interval
from seatrial.verdicts.paired import Floats

Method = Callable[[Sequence[str], ScoreSource, Rule], CensusDecision]

CANDIDATES = tuple(f"{number:02}" for number in range(42))
NOISE = 3.75  # the standard deviation of one file's score on one seed

MOST_FALSE_PROMOTIONS = 0.001
LEAST_POWER = 0.95
MOST_EVALUATIONS = 2100


class SimulatedBench:
    """Independent normal scores around each file's true gain. Like the ledger, it keeps what it has drawn."""

    def __init__(self, gains: Mapping[str, float], random: np.random.Generator) -> None:
        self.gains = gains
        self.random = random
        self.scores: dict[tuple[str, str], Floats] = {}

    @property
    def evaluations(self) -> int:
        return sum(map(len, self.scores.values()))

    def score(self, file: str, block: str, seeds: int) -> Floats:
        known = self.scores.get((file, block))
        missing = seeds if known is None else max(0, seeds - len(known))
        fresh = self.random.normal(self.gains.get(file, 0.0), NOISE, missing)
        self.scores[file, block] = fresh if known is None else np.concatenate((known, fresh))
        return self.scores[file, block][:seeds]

    def screen(self, files: Sequence[str], seeds: int) -> dict[str, Floats]:
        return {file: self.score(file, "screening", seeds) for file in files}

    def baseline(self, seeds: int) -> Floats:
        return self.score("incumbent", "screening", seeds)

    def confirm(self, finalist: str, size: int, judge: Judge) -> Confirmation:
        return judge(lambda n: self.score(finalist, finalist, n) - self.score("incumbent", finalist, n), 1)


@dataclass(frozen=True)
class Cell:
    """Trials of one method at one gain. With a gain, only promoting the file that has it counts."""

    promotions: int
    evaluations: Floats

    @property
    def rate(self) -> float:
        return self.promotions / len(self.evaluations)

    def show_rate(self, decimals: int) -> str:
        low, high = exact_interval(self.promotions, len(self.evaluations))
        return f"{self.rate:.{decimals}%} ({low:.{decimals}%} to {high:.{decimals}%})"

    def show_evaluations(self) -> str:
        mean = self.evaluations.mean()
        margin = 1.96 * self.evaluations.std(ddof=1) / math.sqrt(len(self.evaluations))
        return f"{mean:,.0f} ({mean - margin:,.0f} to {mean + margin:,.0f})"


def simulate(method: Method, gain: float, trials: int, random: np.random.Generator) -> Cell:
    promotions, evaluations, rule = 0, np.zeros(trials), Rule()
    for trial in range(trials):
        gifted = CANDIDATES[trial % len(CANDIDATES)]
        bench = SimulatedBench({gifted: gain}, random)
        census = method(CANDIDATES, bench, rule)
        promotions += census.verdict is CensusVerdict.BETTER and (gain == 0 or census.finalist == gifted)
        evaluations[trial] = bench.evaluations
    return Cell(promotions, evaluations)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--trials", type=int, default=20_000, help="for each cell")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    random = np.random.default_rng(arguments.seed)
    null, large, small = (
        [simulate(method, gain, arguments.trials, random) for method in (halving, fixed)]
        for gain in (0.0, 2.4, 1.0)
    )

    rows = {
        "False promotion when all are null": [cell.show_rate(3) for cell in null],
        "A true +2.4 is promoted": [cell.show_rate(1) for cell in large],
        "A true +1.0 is promoted": [cell.show_rate(1) for cell in small],
        "Evaluations (one file on one seed), +2.4 case": [cell.show_evaluations() for cell in large],
    }
    print(f"| {arguments.trials:,} trials a cell, with 95% intervals | halving | fixed |\n|---|---|---|")
    for label, cells in rows.items():
        print(f"| {label} | {' | '.join(cells)} |")

    targets = {
        f"false promotion at most {MOST_FALSE_PROMOTIONS:.1%}": null[0].rate <= MOST_FALSE_PROMOTIONS,
        f"+2.4 promoted at least {LEAST_POWER:.0%}": large[0].rate >= LEAST_POWER,
        f"at most {MOST_EVALUATIONS:,} evaluations": large[0].evaluations.mean() <= MOST_EVALUATIONS,
    }
    for target, met in targets.items():
        if not met:
            print(f"halving missed a target: {target}", file=sys.stderr)
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
