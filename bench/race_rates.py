"""Measure what a race of a whole set costs, beside scoring every model on every item, on public scores.

    python bench/race_rates.py [--trials N] [--seed N] [--results FOLDER]

Exits with 1 if it costs more than its target, or changes over 2% of the outcomes.
"""

import argparse
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from seatrial.census.probe import count_probed
from seatrial.census.race import race
from seatrial.census.set_replay import count_replayed
from seatrial.config.census import WHOLE_SET_ALPHA
from seatrial.model.items import Indexes
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.question import Question
from seatrial.verdicts.race import looks_of
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import judge_set

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.public_results import RIGHT_OR_WRONG, add_folder_option, matrices

MODELS = 20
MOST_COST = {"drawn at random": 0.25, "neighbours in rank": 0.5}
QUESTION = Question(alpha=WHOLE_SET_ALPHA / (MODELS - 1))


def trial(rows: Floats, seed: int) -> tuple[float, float, bool, bool]:
    """The first row is the incumbent. Return the share of evaluations, the loads, and of the outcome whether it is
    the same as with no race, and whether it has a winner."""
    whole = {str(place): PairedScores.of(row, rows[0]) for place, row in enumerate(rows) if place}
    better = {each for each, own in whole.items() if judge_set(own, QUESTION).answer.verdict.is_accepted}
    calls = set()

    def measure(models: Sequence[str], items: Indexes) -> Mapping[str, PairedScores]:
        calls.update((each, len(items)) for each in models)
        return {each: whole[each][np.array(items)] for each in models}

    def winning_effect(models: set[str]) -> float | None:
        return max((round(whole[each].effect.effect, 9) for each in models & better), default=None)

    def winner(scored: Mapping[str, Indexes]) -> str | None:
        passing = [each for each in scored if len(scored[each]) == count and each in better]
        return max(passing, key=lambda each: whole[each].effect.effect, default=None)

    count = rows.shape[1]
    scored = race(whole, looks_of(whole["1"], seed), measure, QUESTION, winner)
    spent = count + sum(map(len, scored.values())) + 2 * count_probed(count) + 2 * count_replayed(count)
    finished = {each for each, items in scored.items() if len(items) == count}
    return spent / rows.size, len(calls) + 5, winning_effect(finished) == winning_effect(better), bool(better)


def trials(matrix: Floats, kind: str, count: int, random: np.random.Generator) -> Floats:
    ranked, found = matrix[np.argsort(matrix.mean(axis=1))], []
    for seed in range(count):
        first = random.integers(len(ranked) - MODELS + 1)
        pool = ranked[first : first + MODELS] if "neighbours" in kind else ranked
        found.append(trial(pool[random.choice(len(pool), MODELS, replace=False)], seed))
    return np.mean(found, axis=0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    add_folder_option(parser)
    arguments = parser.parse_args()
    random, missed = np.random.default_rng(arguments.seed), False
    print("| Scores | 20 models | Evaluations, of all | Loads | Same winner and verdict | Has a winner |")
    print("|---|---|---|---|---|---|")
    public = matrices(arguments.results, RIGHT_OR_WRONG)
    for kind, most in MOST_COST.items() if public else ():
        rows = {
            f"`{name}`": trials(matrix, kind, arguments.trials, random) for name, matrix in public.items()
        }
        rows["On average"] = np.mean(list(rows.values()), axis=0)
        for name, (cost, loads, same, wins) in rows.items():
            print(f"| {name} | {kind} | {cost:.1%} | {loads:.0f} | {same:.1%} | {wins:.0%} |", flush=True)
        missed |= cost > most or same < 0.98
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
