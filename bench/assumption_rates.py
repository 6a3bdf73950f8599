"""Measure the false rate and the power of each check that stands in for an assumption.

    python bench/assumption_rates.py [--trials N] [--seed N]

Exits with 1 if a false rate is over its bound, beyond doubt.
"""

import argparse
import sys
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from seatrial.census.methods import confirm
from seatrial.model.census import CensusVerdict
from seatrial.verdicts.error_budget import SEEDS_PATIENCE, budget_after, share_of
from seatrial.verdicts.floors import exact_interval
from seatrial.verdicts.guards import judge_breakdowns, with_vetoes
from seatrial.verdicts.periods import with_period
from seatrial.verdicts.question import Guards, Limit, Question
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import judge_set

Random = np.random.Generator
SET, SEEDS = Question(alpha=0.025), Rule()


def on_set(scores: PairedScores, question: Question = SET) -> bool:
    answer = with_vetoes(judge_set(scores, question).answer, judge_breakdowns(scores, question.guards))
    return answer.verdict is CensusVerdict.BETTER


def on_seeds(scores: PairedScores, rule: Rule = SEEDS) -> bool:
    return confirm(rule, 1, lambda seeds: with_period(scores[:seeds])).verdict is CensusVerdict.BETTER


def right_or_wrong(gain: float, changed: float, items: int, random: Random) -> tuple[np.ndarray, np.ndarray]:
    """Return the candidate's and the baseline's scores."""
    kinds = random.choice(4, items, p=[(changed + gain) / 2, (changed - gain) / 2, 0.3, 0.7 - changed])
    return np.isin(kinds, (0, 3)) * 1.0, np.isin(kinds, (1, 3)) * 1.0


def clusters(gain: float, random: Random) -> bool:
    labels = np.repeat(np.arange(50), random.integers(2, 19, 50))
    gains = random.normal(gain, 1, 50)[labels] + random.normal(0, 1, len(labels))
    return on_set(PairedScores.of(gains).in_clusters(labels.tolist()))


def twenty_maps(gain: float, random: Random) -> bool:
    return on_seeds(PairedScores.of(np.resize(random.normal(gain, 1, 20), 800)))


def noisy_maps(gain: float, random: Random) -> bool:
    return on_seeds(PairedScores.of(np.resize(random.normal(gain, 1, 20), 800) + random.normal(0, 0.1, 800)))


def drawn_maps(gain: float, random: Random) -> bool:
    maps, baseline = random.integers(0, 20, 800), random.normal(0, 1, 20)
    return on_seeds(PairedScores.of((baseline + random.normal(gain, 1, 20))[maps], baseline[maps]))


def rate_limits(gain: float, random: Random) -> bool:
    ours, theirs = right_or_wrong(gain, 0.13, 500, random)
    failed = random.random(500) < 0.2
    return on_set(PairedScores.of(ours, theirs * ~failed, baseline_failed=failed.tolist()))


def wrong_answers(worked: float, random: Random) -> bool:
    correct = PairedScores.of(*right_or_wrong(worked, 0.1, 500, random))
    return on_set(PairedScores.of(random.normal(1, 1, 500), metrics={"correct": correct}))


def guard(gain: float, random: Random, items: int = 500) -> bool:
    accuracy = PairedScores.of(*right_or_wrong(gain, 0.03, items, random))
    scores = PairedScores.of(random.normal(1, 1, items), metrics={"acc": accuracy})
    return on_set(scores, replace(SET, guards=Guards(metrics={"acc": Limit(0.03)})))


def small_groups(gain: float, random: Random) -> bool:
    gains = np.r_[random.normal(0.3, 1, 1000), random.normal(gain, 1, 100)]
    return on_set(PairedScores.of(gains, groups=["large"] * 1000 + ["a", "b"] * 50))


def long_search(gain: float, random: Random) -> bool:
    """With a gain, only the last round has it."""
    rounds = [1000] if gain else range(1, 1001)
    return any(
        on_seeds(
            PairedScores.of(random.normal(gain, 5.3, 800)),
            replace(SEEDS, share=share_of(each, SEEDS_PATIENCE)),
        )
        for each in rounds
    )


# What is simulated; the truth under which `better` is false, and its bound; a truth under which it is right.
ROWS: list[tuple[str, Callable[[float, Random], bool], float, float, float]] = [
    ("50 clusters of 2 to 18 items, sd 1 between and within", clusters, 0, 0.025, 0.5),
    ("The map is `seed % 20`, sd 1 between maps", twenty_maps, 0, 0.0005, 1.5),
    ("The same, with noise of sd 0.1 on each seed", noisy_maps, 0, 0.0005, 1.5),
    ("Each seed draws one of 20 maps", drawn_maps, 0, 0.0005, 1.5),
    ("A fifth of the baseline's 500 calls fail", rate_limits, 0, 0.025, 0.07),
    ("A better score, and the share `correct` changes", wrong_answers, -0.08, 0.025, 0),
    ("A guard of 0.03 on accuracy, 500 items", guard, -0.03, 0.025, 0),
    ("The same on 100 items", lambda gain, random: guard(gain, random, 100), -0.03, 0.025, 0),
    ("One large group gains 0.3, and two small ones change", small_groups, -0.7, 0.025, 0),
]


def show(hits: int, trials: int) -> str:
    low, high = exact_interval(hits, trials)
    return f"{hits / trials:.2%} ({low:.2%} to {high:.2%})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    random, missed = np.random.default_rng(arguments.seed), False
    search = (
        "1,000 rounds against one incumbent, sd 5.3",
        long_search,
        0,
        budget_after(0, SEEDS.alpha, SEEDS_PATIENCE).bound,
        2.4,
    )
    print("| Scores | Truth | Falsely `better` | Truth | Rightly `better` |\n|---|---|---|---|---|")
    for name, trial, null, bound, true in (*ROWS, search):
        trials = arguments.trials // (10 if trial is long_search else 1)
        false, right = (sum(trial(truth, random) for _ in range(trials)) for truth in (null, true))
        print(f"| {name} | {null:g} | {show(false, trials)} | {true:g} | {show(right, trials)} |", flush=True)
        missed |= exact_interval(false, trials)[0] > bound
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
