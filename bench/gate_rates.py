"""Measure the gate's error rates and cost, by running `judge_abba` and `judge_pair` on simulated phases.

    python bench/gate_rates.py [--trials N] [--seed N]

Exits with 1 if `abba` on one point misses one of its targets.
"""

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from seatrial.model.gate import GateVerdict
from seatrial.verdicts.ab import ABBA, LOOKS, PAIR_RATIOS, judge_abba, judge_pair
from seatrial.verdicts.floors import exact_interval

PhaseRunner = list[dict[str, float]]
Method = Callable[[PhaseRunner], tuple[GateVerdict, int]]

PASS_NOISE = 0.008
PHASE_NOISE = 0.007
WARM_UP = np.array([-0.116, -0.071, 0.0])  # the three passes of a phase
DEPTH_NOISE = 0.025  # of the first pass; the second moves in proportion

MOST_FALSE_ALARMS = 0.01
LEAST_POWER = 0.99
MOST_PHASES = 4.5


@dataclass(frozen=True)
class Rates:
    trials: int
    slower: int
    inconclusive: int
    phases: float

    def __str__(self) -> str:
        low, high = exact_interval(self.slower, self.trials)
        return f"{self.slower / self.trials:.2%} ({low:.2%} to {high:.2%})"


def simulate(loss: float, points: int, random: np.random.Generator) -> PhaseRunner:
    """Every phase of ABBA, as each point's best pass. Points are independent."""
    shape = (len(ABBA), points, 1)
    warm_up = WARM_UP * random.normal(1, DEPTH_NOISE / -WARM_UP[0], shape)
    noise = random.normal(0, PHASE_NOISE, shape) + random.normal(0, PASS_NOISE, warm_up.shape)
    best = ((1 + warm_up) * (1 + noise)).max(axis=2)
    return [
        {str(point): value * (1 - loss if arm == "B" else 1) for point, value in enumerate(values)}
        for arm, values in zip(ABBA, best.tolist(), strict=True)
    ]


def abba(phases: PhaseRunner) -> tuple[GateVerdict, int]:
    for look in LOOKS:
        if (verdict := judge_abba(phases[:look]).verdict) is not GateVerdict.INCONCLUSIVE:
            break
    return verdict, look


def pair(phases: PhaseRunner, ratio: float) -> tuple[GateVerdict, int]:
    return judge_pair(phases[0], phases[1], ratio=ratio).verdict, 2


def measure(method: Method, loss: float, points: int, trials: int, seed: int) -> Rates:
    random = np.random.default_rng([seed, round(loss * 1000), points])
    verdicts, phases = zip(*(method(simulate(loss, points, random)) for _ in range(trials)), strict=True)
    slower, inconclusive = verdicts.count(GateVerdict.SLOWER), verdicts.count(GateVerdict.INCONCLUSIVE)
    return Rates(trials, slower, inconclusive, sum(phases) / trials)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--trials", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    methods: dict[str, tuple[Method, int, int]] = {
        "abba, 1 point": (abba, 1, options.trials),
        "abba, 29 points": (abba, 29, max(1, options.trials // 20)),
        **{f"pair at {r}": (partial(pair, ratio=r), 1, options.trials) for r in PAIR_RATIOS.values()},
    }
    print("| Method | Trials | False alarms | 3% loss caught | 5% loss caught | Phases | Inconclusive |")
    print("|---" * 7 + "|")
    table = {}
    for name, (method, points, trials) in methods.items():
        clean, small, large = table[name] = [
            measure(method, loss, points, trials, options.seed) for loss in (0, 0.03, 0.05)
        ]
        unsure = clean.inconclusive / trials
        print(f"| {name} | {trials:,} | {clean} | {small} | {large} | {clean.phases:.2f} | {unsure:.2%} |")
    clean, _, large = table["abba, 1 point"]
    targets = {
        f"at most {MOST_FALSE_ALARMS:.0%} false alarms": clean.slower / clean.trials <= MOST_FALSE_ALARMS,
        f"at least {LEAST_POWER:.0%} of 5% losses caught": large.slower / large.trials >= LEAST_POWER,
        f"at most {MOST_PHASES} phases when clean": clean.phases <= MOST_PHASES,
    }
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED'}: {target}")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
