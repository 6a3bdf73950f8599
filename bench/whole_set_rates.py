"""Measure the whole-set method's error rates and power, by running `judge_set` on simulated differences.

    python bench/whole_set_rates.py [--trials N] [--seed N]

Exits with 1 if a row with no gain is `better` more often than its bound allows, beyond doubt.
"""

import argparse
import sys
from collections.abc import Callable
from functools import partial

import numpy as np

from seatrial.config.census import WHOLE_SET_ALPHA
from seatrial.model.census import CensusVerdict
from seatrial.verdicts.floors import exact_interval
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import detectable_gain, divisor_of_alpha, judge_set

ITEMS, CANDIDATES = 500, 5
Draw = Callable[[np.random.Generator], Floats]


def right_or_wrong(gain: float, changed: float, random: np.random.Generator) -> Floats:
    chances = (changed + gain) / 2, (changed - gain) / 2, 1 - changed
    return random.choice([1.0, -1.0, 0.0], ITEMS, p=chances)


def normal(gain: float, random: np.random.Generator) -> Floats:
    return random.normal(gain, 1, ITEMS)


def skewed(random: np.random.Generator) -> Floats:
    return np.exp(0.5) - random.lognormal(0, 1, ITEMS)


def few_changes(random: np.random.Generator) -> Floats:
    return random.uniform(-1, 1, ITEMS) * (random.random(ITEMS) < 0.01)


def rare_losses(random: np.random.Generator) -> Floats:
    return np.where(random.random(ITEMS) < 0.002, -499.0, random.normal(1, 1, ITEMS))


def winner(draws: list[Draw], divisor: int, least: float | None, random: np.random.Generator) -> int | None:
    """Return the position of the candidate that a question calls better, if any."""
    question = Question(alpha=WHOLE_SET_ALPHA / divisor, least_difference=least)
    answers = [judge_set(PairedScores.of(draw(random)), question).answer for draw in draws]
    better = [place for place, answer in enumerate(answers) if answer.verdict is CensusVerdict.BETTER]
    return max(better, key=lambda place: answers[place].effect, default=None)


def any_better(null: Draw, questions: int, least: float | None, random: np.random.Generator) -> bool:
    divisors = (divisor_of_alpha(CANDIDATES, each + 1, each * CANDIDATES) for each in range(questions))
    return any(winner([null] * CANDIDATES, divisor, least, random) is not None for divisor in divisors)


def found(true: Draw, null: Draw, question: int, random: np.random.Generator) -> bool:
    divisor = divisor_of_alpha(CANDIDATES, question, (question - 1) * CANDIDATES)
    return winner([true, *[null] * (CANDIDATES - 1)], divisor, None, random) == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    random, alpha = np.random.default_rng(arguments.seed), WHOLE_SET_ALPHA
    binary, gaussian = partial(right_or_wrong, 0, 0.13), partial(normal, 0)
    stated, deviations = (detectable_gain(ITEMS, alpha / CANDIDATES, 0.8, sd) for sd in (None, 1))
    rows = [
        ("No gain: right or wrong, 13% change", partial(any_better, binary, 1, None), alpha),
        ("No gain: the same, in any of 10 questions", partial(any_better, binary, 10, None), 1.65 * alpha),
        ("No gain: normal", partial(any_better, gaussian, 1, None), alpha),
        ("No gain: a lognormal tail of losses", partial(any_better, skewed, 1, None), alpha),
        ("No gain: 1% of scores change", partial(any_better, few_changes, 1, None), alpha),
        ("No gain: +1, and -499 on 0.2% of items", partial(any_better, rare_losses, 1, None), 1),
        ("No gain: the same, with `score_range`", partial(any_better, rare_losses, 1, -499), alpha),
        *(
            (
                f"+{gain}: right or wrong, 13% change",
                partial(found, partial(right_or_wrong, gain, 0.13), binary, 1),
                1,
            )
            for gain in (0.03, 0.05, 0.07)
        ),
        ("+0.05: the same, in question 3", partial(found, partial(right_or_wrong, 0.05, 0.13), binary, 3), 1),
        (
            f"+{stated:.3f}, as stated for 10% change",
            partial(found, partial(right_or_wrong, stated, 0.1), binary, 1),
            1,
        ),
        (
            f"+{deviations:.3f} sd, as stated: normal",
            partial(found, partial(normal, deviations), gaussian, 1),
            1,
        ),
    ]
    print("| The true gain, and the scores | `better` (95% interval) |\n|---|---|")
    missed = False
    for name, trial, bound in rows:
        hits = sum(trial(random) for _ in range(arguments.trials))
        low, high = exact_interval(hits, arguments.trials)
        print(f"| {name} | {hits / arguments.trials:.1%} ({low:.1%} to {high:.1%}) |", flush=True)
        missed |= low > bound
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
