"""Measure the census methods' error rates and cost, by running `halving` and `fixed` on simulated scores.

    python bench/census_rates.py [--trials N] [--seed N]

Exits with 1 if `halving` misses one of its targets.
"""

import argparse
import itertools
import math
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from seatrial.census.methods import METHODS, halving
from seatrial.model.census import CensusVerdict
from seatrial.model.families import FamilyVerdict, Share
from seatrial.verdicts.floors import exact_interval, judge_repeated, judge_share, varying
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.rule import Rule

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.simulated_fleet import (
    KINDS,
    RareLosses,
    RightOrWrong,
    SimulatedBlocks,
    SimulatedCluster,
    SimulatedScores,
)

CANDIDATES = tuple(f"{number:02}" for number in range(42))

MOST_FALSE_PROMOTIONS = 0.0005
LEAST_POWER = {2.4: 0.98, 1.0: 0.58}
MOST_EVALUATIONS = 1250
MOST_EVALUATIONS_IN_BLOCKS = 2200


class OnlyAtLooks(Rule):
    """The baseline of a test that stops anywhere."""

    stops_anywhere = False


@dataclass(frozen=True)
class Cell:
    """Trials of one method at one gain. With a gain, only promoting the file that has it counts."""

    promotions: int
    evaluations: Floats
    waves: float = 0  # of jobs, on average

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


def simulate(
    method: str,
    kind: str | None,
    gain: float,
    trials: int,
    random: np.random.Generator,
    *,
    plain: bool = False,
) -> Cell:
    """With `wrong`, another candidate, which truly loses 0.5, shines on one host. Promoting it is a false promotion.

    The baseline is `plain`: it has no probe, no sprint and no shared call of the incumbent.
    """
    promotions, evaluations, waves = 0, np.zeros(trials), 0
    rule = Rule(method=method, sprints=0) if plain else Rule(method=method)
    for trial in range(trials):
        gifted, lopsided = (CANDIDATES[(trial + offset) % len(CANDIDATES)] for offset in (0, 1))
        if kind:
            gains = {gifted: gain, lopsided: -0.5 if kind == "wrong" else 0}
            source = SimulatedBlocks(kind, gains, lopsided, rule, random)
            source.shares = not plain
            census = source.decide(METHODS[method], CANDIDATES)
        else:
            source = SimulatedScores({gifted: gain}, random)
            source.probes = not plain
            census = METHODS[method](CANDIDATES, source, rule)
            waves += source.waves
        promotions += census.verdict is CensusVerdict.BETTER and (gain == 0 or census.finalist == gifted)
        evaluations[trial] = source.evaluations
    return Cell(promotions, evaluations, waves / trials)


def simulate_right_or_wrong(rule: Rule, gain: float, trials: int, random: np.random.Generator) -> Cell:
    """One candidate. The cell counts its seeds in place of evaluations."""
    answers = [
        halving(["00"], RightOrWrong({"00": gain}, random), rule).confirmations["00"] for _ in range(trials)
    ]
    promotions = sum(answer.verdict is CensusVerdict.BETTER for answer in answers)
    return Cell(promotions, np.array([answer.seeds for answer in answers]))


def simulate_rare_losses(
    rule: Rule, gain: float, trials: int, random: np.random.Generator, level: float = 0, candidates: int = 1
) -> Cell:
    names = CANDIDATES[:candidates]
    sources = [RareLosses(dict.fromkeys(names, gain), random) for _ in range(trials)]
    promotions = 0
    for source in sources:
        source.level = level
        promotions += halving(names, source, rule).verdict is CensusVerdict.BETTER
    return Cell(promotions, np.array([source.evaluations for source in sources]))


def simulate_wrong_node(
    gain: float, trials: int, random: np.random.Generator, *, records_nodes: bool
) -> Cell:
    """One candidate, to which one of a cluster's four nodes adds 6."""
    sources = [SimulatedCluster("wrong", {"00": gain}, "00", Rule(), random) for _ in range(trials)]
    promotions = 0
    for source in sources:
        source.records_nodes = records_nodes
        promotions += source.decide(halving, ["00"]).verdict is CensusVerdict.BETTER
    return Cell(promotions, np.array([source.evaluations for source in sources]))


def simulate_floor(share: float, asks: int, trials: int, random: np.random.Generator) -> Cell:
    """A finalist that has held a floor of 0.8 once, in a family of 100 runs that does not repeat."""

    def call() -> list[Share]:
        return [judge_share("duel", int(random.binomial(100, share)), 100, 0.8)]

    def holds(first: list[Share], failed: int) -> bool:
        calls, verdict = [], None
        while not verdict:
            calls.append(call())
            verdict = judge_repeated(
                first, calls, {"duel": failed} if failed or varying([first, *calls]) else {}
            )
        return verdict is FamilyVerdict.HOLDS

    firsts = itertools.islice((first for first in iter(call, None) if first[0].holds), trials)
    return Cell(
        sum(any(holds(first, failed) for failed in range(asks)) for first in firsts), np.zeros(trials)
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--trials", type=int, default=20_000, help="for each main cell; the others get a part"
    )
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    random, trials = np.random.default_rng(arguments.seed), arguments.trials

    columns = (
        "The machine adds | Trials a cell | A null is promoted | +2.4 is | +1.0 is | Evaluations at +2.4"
    )
    print(f"| Method | {columns} |\n|---|---|---|---|---|---|---|")
    rows = [
        ("halving", False, None, trials),
        ("halving", True, None, trials // 4),
        ("fixed", True, None, trials // 10),
        *(
            ("halving", plain, kind, trials // (15 if kind == "host" else 50))
            for kind in KINDS
            for plain in (False, True)
        ),
    ]
    cells = {}
    for method, plain, kind, count in rows:
        null, large, small = cells[method, plain, kind] = [
            simulate(method, kind, gain, count, random, plain=plain) for gain in (0, 2.4, 1)
        ]
        figures = null.show_rate(3), large.show_rate(1), small.show_rate(1), large.show_evaluations()
        name = f"`{method}`" + ", plain" * (plain and method == "halving")
        print(f"| {name} | {kind or 'nothing'} | {count:,} | {' | '.join(figures)} |", flush=True)
    for name, plain in (("halving", False), ("plain", True)):
        null, large, _ = cells["halving", plain, None]
        print(
            f"\nAt +2.4, {name} takes {np.median(large.evaluations):,.0f} evaluations in the median, and "
            f"{large.waves:.1f} waves of jobs. When all are null, it takes {null.evaluations.mean():,.0f}."
        )

    print(
        f"\n| Scores of 0 or 1 ({trials // 10:,} trials) | A null is promoted | +0.2 is | Seeds at +0.2 | At +0.5 |"
    )
    print("|---|---|---|---|---|")
    for label, rule in (
        ("With `score_range`", Rule(least_difference=-1)),
        ("The same, only at the looks", OnlyAtLooks(least_difference=-1)),
        ("With no range", Rule()),
    ):
        null, small, large = [
            simulate_right_or_wrong(rule, gain, trials // 10, random) for gain in (0, 0.2, 0.5)
        ]
        figures = null.show_rate(2), small.show_rate(1), small.show_evaluations(), large.show_evaluations()
        print(f"| {label} | {' | '.join(figures)} |")

    print(f"\n| Losing 100 on 1% of seeds ({trials // 4:,} trials) | A true 0 | A true +3 |\n|---|---|---|")
    for label, rule, level, candidates in (
        ("From a level of 100 to 0", Rule(), 100, 1),
        ("The same, with 8 like candidates", Rule(), 100, 8),
        ("From a level of 0 to -100", Rule(), 0, 1),
        ("The same, with 8 like candidates", Rule(), 0, 8),
        ("The same, alone and with `score_range`", Rule(least_difference=-100), 0, 1),
    ):
        null, large = [
            simulate_rare_losses(rule, gain, trials // 4, random, level, candidates) for gain in (0, 3)
        ]
        print(f"| {label} | {null.show_rate(2)} | {large.show_rate(1)} |")

    print(
        f"\n| One wrong node of four ({trials // 20:,} trials) | A true -0.5 is promoted | +2.4 is |\n|---|---|---|"
    )
    for label, records_nodes in (("The node is the host", True), ("If the cluster were one host", False)):
        loss, large = [
            simulate_wrong_node(gain, trials // 20, random, records_nodes=records_nodes)
            for gain in (-0.5, 2.4)
        ]
        print(f"| {label} | {loss.show_rate(2)} | {large.show_rate(1)} |")

    print(
        f"\n| A floor of 0.8 ({trials // 20:,} trials) | A true 0.79 holds | 0.85 | 0.9 |\n|---|---|---|---|"
    )
    for label, asks in (("Asked once", 1), ("Asked up to 10 times", 10)):
        rates = [
            simulate_floor(share, asks, trials // 20, random).show_rate(1) for share in (0.79, 0.85, 0.9)
        ]
        print(f"| {label} | {' | '.join(rates)} |")

    null, large, small = cells["halving", False, None]
    in_blocks = cells["halving", False, "host"][1].evaluations.mean()
    targets = {
        f"false promotion at most {MOST_FALSE_PROMOTIONS:.2%}": null.rate <= MOST_FALSE_PROMOTIONS,
        f"+2.4 promoted at least {LEAST_POWER[2.4]:.0%}": large.rate >= LEAST_POWER[2.4],
        f"+1.0 promoted at least {LEAST_POWER[1.0]:.0%}": small.rate >= LEAST_POWER[1.0],
        f"at most {MOST_EVALUATIONS:,} evaluations": large.evaluations.mean() <= MOST_EVALUATIONS,
        f"at most {MOST_EVALUATIONS_IN_BLOCKS:,} in blocks": in_blocks <= MOST_EVALUATIONS_IN_BLOCKS,
    }
    for target, met in targets.items():
        if not met:
            print(f"halving missed a target: {target}", file=sys.stderr)
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
