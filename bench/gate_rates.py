"""Measure the gate's error rates and cost, by running `judge_passes` and `judge_drift` on simulated phases.

    python bench/gate_rates.py [--trials N] [--seed N]

Exits with 1 if `abba` on one point misses one of its targets.
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass
from functools import partial

import numpy as np

from seatrial.gate.ab_test import ABBA, NO_PAST, PAIR_RATIOS, THRESHOLD, GateComparison, Past, judge_passes
from seatrial.gate.drift import judge_drift, may_be_past, step_of
from seatrial.model.gate import GateVerdict

Phases = list[dict[str, list[float]]]

PASS_NOISE = 0.008
PHASE_NOISE = 0.007
WARM_UP = np.array([-0.116, -0.071, 0.0])  # the three passes of a phase
DEPTH_NOISE = 0.025  # of the first pass; the second moves in proportion

ROOM = 60  # the phases that a time limit allows
RERUNS = 5
NIGHTS = 365
DRIFT_LIMIT = 0.05


@dataclass(frozen=True)
class Case:
    """`share` scales the trials. `noisiness` is this gate's, and earlier gates of a `series` have the usual noise."""

    share: float = 1
    points: int = 1
    secondary: int = 0  # further points, with ten times the noise and no loss
    threshold: float = THRESHOLD
    ratio: float | None = None
    noisiness: float = 1
    series: bool = False
    room: int = ROOM
    reruns: int = 0


CASES = {
    "1 point": Case(),
    "inference": Case(0.25, threshold=0.05),
    "in a series": Case(0.5, series=True),
    "3 times the noise": Case(0.1, noisiness=3),
    "the same, in a quiet series": Case(0.1, noisiness=3, series=True),
    "4 phases a run, 5 reruns": Case(0.5, room=4, reruns=RERUNS),
    "29 points": Case(0.02, points=29),
    "30 noisy secondary points": Case(0.2, secondary=30),
    **{f"`pair` at {ratio}": Case(ratio=ratio) for ratio in PAIR_RATIOS.values()},
}


@dataclass(frozen=True)
class Rates:
    passed: float
    slower: float
    phases: float


def simulate(loss: float, points: int, random: np.random.Generator, noisiness: float = 1) -> Phases:
    """Return each point's passes in every phase of ABBA. Points are independent."""
    shape = (ROOM, points, 1)
    warm_up = WARM_UP * random.normal(1, DEPTH_NOISE / -WARM_UP[0], shape)
    noise = random.normal(0, PHASE_NOISE, shape) + random.normal(0, PASS_NOISE, warm_up.shape)
    levels = np.array([1 - loss if arm == "B" else 1 for arm in ABBA[:ROOM]])[:, None, None]
    passes = (1 + warm_up) * (1 + noisiness * noise) * levels
    return [{str(point): values for point, values in enumerate(phase)} for phase in passes.tolist()]


def abba(phases: Phases, case: Case = CASES["1 point"], past: Past = NO_PAST) -> tuple[GateComparison, int]:
    wide = {point: 0.2 for point in phases[0] if point.startswith("rest")}
    for look in (2,) if case.ratio else range(4, case.room + 1, 2):
        found = judge_passes(
            phases[:look], threshold=case.threshold, ratio=case.ratio, secondary=wide, past=past
        )
        if found.verdict is not GateVerdict.INCONCLUSIVE:
            break
    return found, look


def measure(case: Case, loss: float, trials: int, seed: int) -> Rates:
    """Reruns follow `inconclusive` only, since they cannot undo `slower`."""
    random = np.random.default_rng([seed, round(loss * 1000), case.points])
    verdicts, spent = Counter[GateVerdict](), 0
    others = [abba(simulate(0, 1, random))[0].points for _ in range(trials + 10 if case.series else 0)]
    for trial in range(trials):
        runs: list[Phases] = []
        for _ in range(1 + case.reruns):
            phases = simulate(loss, case.points, random, case.noisiness)
            for phase, rest in zip(phases, simulate(0, case.secondary, random, 10), strict=True):
                phase |= {f"rest {point}": values for point, values in rest.items()}
            found, look = abba(phases, case, Past(runs, others[trial : trial + 10]))
            runs.append(phases[:look])
            if found.verdict is not GateVerdict.INCONCLUSIVE:
                break
        verdicts[found.verdict] += 1
        spent += sum(map(len, runs))
    return Rates(verdicts[GateVerdict.PASS] / trials, verdicts[GateVerdict.SLOWER] / trials, spent / trials)


def drift_alarm(
    loss: float, random: np.random.Generator, *, keeps_builds: bool, clean_nights: int = 0
) -> tuple[int | None, int]:
    """Return the night of a year on which a series first finds a drift, and its gates against the first build.

    Every build becomes the next baseline, so a night that fails by itself does not count as the alarm.
    Night 1 is the first with a loss.
    """
    steps, direct_gates = [], 0
    for night in range(1 - clean_nights, NIGHTS + 1):
        steps.append(step_of([abba(simulate(loss * (night > 0), 1, random))[0].points["0"]]))
        if keeps_builds and len(steps) > 1 and may_be_past(steps, DRIFT_LIMIT):
            phases = simulate(1 - (1 - loss) ** max(night, 0), 1, random)
            found, _ = abba(phases, Case(threshold=DRIFT_LIMIT))
            steps, direct_gates = [step_of([found.points["0"]])], direct_gates + 1
            if found.verdict is not GateVerdict.PASS:
                return night, direct_gates
        elif judge_drift(steps, DRIFT_LIMIT).is_slower:
            return night, direct_gates
    return None, direct_gates


def report_drift(years: int, seed: int) -> dict[str, bool]:
    """Print the table, and return whether each target for `last-pass` is met."""
    print("\n| Baseline | Clean years with a false alarm | Extra gates a year ", end="")
    print("| At 1% a night: median and last night of the alarm | By night 8 |")
    print("|---" * 5 + "|")
    for name, keeps_builds in {"named by hand": False, "`last-pass`": True}.items():
        alarm = partial(drift_alarm, random=np.random.default_rng(seed), keeps_builds=keeps_builds)
        clean = [alarm(0) for _ in range(years)]
        false, extra = sum(night is not None for night, _ in clean), sum(gates for _, gates in clean) / years
        nights = sorted(alarm(0.01, clean_nights=at % 30)[0] or NIGHTS for at in range(10 * years))
        in_time = sum(night <= 8 for night in nights) / len(nights)
        late = f"{nights[len(nights) // 2]}, {nights[-1]} | {in_time:.0%}"
        print(f"| {name} | {false} of {years} | {extra:.0f} | {late} |", flush=True)
    return {"95% of drifts found by night 8": in_time >= 0.95, "no false drift": not false}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--trials", type=int, default=4_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print("| Case | Trials | Clean: pass | false alarm | phases | 3% loss: pass | slower | phases |")
    print("|---" * 8 + "|")
    table = {}
    for name, case in CASES.items():
        trials = max(1, round(options.trials * case.share))
        table[name] = [measure(case, loss, trials, options.seed) for loss in (0, 0.03)]
        cells = (f"{each.passed:.1%} | {each.slower:.2%} | {each.phases:.1f}" for each in table[name])
        print(f"| {name} | {trials:,} | {' | '.join(cells)} |", flush=True)
    drift_targets = report_drift(max(1, options.trials // 100), options.seed)
    clean, lossy = table["1 point"]
    targets = {
        "at most 0.46% false alarms": clean.slower <= 0.0046,
        "at most 2% of 3% losses pass": lossy.passed <= 0.02,
        "the same with reruns": table["4 phases a run, 5 reruns"][1].passed <= 0.02,
        "97% of clean builds pass": clean.passed >= 0.97,
        "at most 7.5 phases when clean": clean.phases <= 7.5,
        "at most 4.5 phases for inference": table["inference"][0].phases <= 4.5,
        **drift_targets,
    }
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED'}: {target}")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
