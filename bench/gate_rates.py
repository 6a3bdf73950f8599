"""Measure the gate's error rates and cost, by running `judge_passes` and `judge_drift` on simulated phases.

    python bench/gate_rates.py [--trials N] [--seed N]

Exits with 1 if `abba` on one point misses one of its targets.
"""

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from seatrial.gate.ab_test import ABBA, LOOKS, PAIR_RATIOS, GateComparison, judge_passes
from seatrial.gate.drift import judge_drift, step_of
from seatrial.model.gate import GateVerdict
from seatrial.verdicts.floors import exact_interval

Phases = list[dict[str, list[float]]]
Method = Callable[[Phases], tuple[GateComparison, int]]

PASS_NOISE = 0.008
PHASE_NOISE = 0.007
WARM_UP = np.array([-0.116, -0.071, 0.0])  # the three passes of a phase
DEPTH_NOISE = 0.025  # of the first pass; the second moves in proportion

MOST_FALSE_ALARMS = 0.01
LEAST_POWER = 0.99
MOST_PHASES = 4.5
NIGHTS = 365


@dataclass(frozen=True)
class Rates:
    trials: int
    slower: int
    inconclusive: int
    phases: float

    def __str__(self) -> str:
        low, high = exact_interval(self.slower, self.trials)
        return f"{self.slower / self.trials:.2%} ({low:.2%} to {high:.2%})"


def simulate(loss: float, points: int, random: np.random.Generator, noisiness: float = 1) -> Phases:
    """Return each point's passes in every phase of ABBA. Points are independent."""
    shape = (len(ABBA), points, 1)
    warm_up = WARM_UP * random.normal(1, DEPTH_NOISE / -WARM_UP[0], shape)
    noise = random.normal(0, PHASE_NOISE, shape) + random.normal(0, PASS_NOISE, warm_up.shape)
    levels = np.array([1 - loss if arm == "B" else 1 for arm in ABBA])[:, None, None]
    passes = (1 + warm_up) * (1 + noisiness * noise) * levels
    return [{str(point): values for point, values in enumerate(phase)} for phase in passes.tolist()]


def abba(phases: Phases) -> tuple[GateComparison, int]:
    for look in LOOKS:
        if (found := judge_passes(phases[:look])).verdict is not GateVerdict.INCONCLUSIVE:
            break
    return found, look


def pair(phases: Phases, ratio: float) -> tuple[GateComparison, int]:
    return judge_passes(phases[:2], ratio=ratio), 2


def measure(method: Method, loss: float, points: int, trials: int, seed: int) -> Rates:
    random = np.random.default_rng([seed, round(loss * 1000), points])
    found, phases = zip(*(method(simulate(loss, points, random)) for _ in range(trials)), strict=True)
    verdicts = [each.verdict for each in found]
    slower, inconclusive = verdicts.count(GateVerdict.SLOWER), verdicts.count(GateVerdict.INCONCLUSIVE)
    return Rates(trials, slower, inconclusive, sum(phases) / trials)


def drift_alarm(loss: float, noisiness: float, random: np.random.Generator) -> int | None:
    """Return the night of a year on which a series first passes a drift_limit of 3.5%, if it does."""
    steps = []
    for night in range(1, NIGHTS + 1):
        steps.append(step_of([abba(simulate(loss, 1, random, noisiness))[0].points["0"]]))
        if judge_drift(steps, 0.035).is_slower:
            return night
    return None


def report_drift(years: int, seed: int) -> None:
    print(
        "\n| Noise | Clean years with a false alarm | At 1% a night: first, median and last night of the alarm |"
    )
    print("|---" * 3 + "|")
    for name, noisiness in {"as above": 1, "a tenth of it": 0.1}.items():
        random = np.random.default_rng([seed, round(10 * noisiness)])
        false = sum(drift_alarm(0, noisiness, random) is not None for _ in range(years))
        nights = sorted(drift_alarm(0.01, noisiness, random) or NIGHTS for _ in range(years))
        print(f"| {name} | {false} of {years} | {nights[0]}, {nights[years // 2]}, {nights[-1]} |")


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
    report_drift(max(1, options.trials // 100), options.seed)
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
