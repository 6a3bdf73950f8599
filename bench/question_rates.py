"""Measure the error rates of a margin, of a mean over groups and of a formula, through the product's own tests.

    python bench/question_rates.py [--trials N] [--seed N] [--results FOLDER]

Exits with 1 if a false rate is over its bound, beyond doubt.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from seatrial.census.methods import confirm
from seatrial.model.census import exit_code_of
from seatrial.model.formula import Formula
from seatrial.model.margin import Margin
from seatrial.verdicts.floors import exact_interval
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.question import Question
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import judge_set

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.public_results import GRADED, RIGHT_OR_WRONG, add_folder_option, matrices

ALPHA = 0.025
random = np.random.default_rng(0)
Draw = Callable[[float], PairedScores]  # of scores with this true gain
Row = tuple[str, Callable[[float], bool], float, float, float]  # name, trial, false truth, right truth, bound


def right_or_wrong(items: int, swapped: float, gain: float) -> PairedScores:
    broken, fixed = swapped / 2 + max(-gain, 0), swapped / 2 + max(gain, 0)
    kind = random.choice(4, items, p=[broken, fixed, 0.7 - broken, 0.3 - fixed])
    return PairedScores.of((kind == 1) | (kind == 2), kind % 2 == 0)


def normal(items: int, level: float, noise: float, gain: float) -> PairedScores:
    baseline = random.normal(level, level / 10, items)
    return PairedScores.of(baseline + random.normal(gain, noise, items), baseline)


def jitter_and_failures(items: int, level: float, gain: float) -> PairedScores:
    """Every score moves a little, and the whole loss is from items that fall to zero."""
    baseline = level * random.uniform(0.9, 1.1, items)
    candidate = baseline + random.normal(0, level / 1000, items)
    return PairedScores.of(np.where(random.random(items) < -gain / level, 0, candidate), baseline)


def times(blocks: int, gain: float) -> PairedScores:
    ours, theirs = random.lognormal(0, 0.01, (2, blocks))
    return PairedScores.of(ours * (1 - gain), theirs, lower_is_better=True)


def unequal_tasks(gain: float) -> PairedScores:
    """The small tasks have the whole change."""
    parts = [right_or_wrong(size, 0.04, share * gain) for size, share in ((1000, 0), (100, 1.5), (100, 1.5))]
    groups = np.repeat(np.arange(3), [len(part) for part in parts])
    return replace(PairedScores.joined(parts), groups=groups, average="groups")


def word_errors(items: int, gain: float) -> PairedScores:
    words = np.ceil(random.lognormal(2.5, 1, items)).astype(int)
    shared = random.binomial(words, random.beta(1, 11, items))
    sides = (
        {"errors": shared + random.poisson(words * rate), "words": words} for rate in (0.02 - gain, 0.02)
    )
    return PairedScores.of_formula(Formula.parse("errors / words"), *sides, lower_is_better=True)


def f1(items: int, gain: float) -> PairedScores:
    """A fifth of the items are positive. With 2.5% false alarms, F1 is 0.4 r / (0.22 + 0.2 r) at a recall of r."""
    is_positive, hardness, sides = random.random(items) < 0.2, random.random(items), []
    for score in (0.85 + gain, 0.85):
        own = np.where(random.random(items) < 0.2, random.random(items), hardness)
        said = own < np.where(is_positive, 0.22 * score / (0.4 - 0.2 * score), 0.025)
        sides.append({"tp": said & is_positive, "fp": said & ~is_positive, "fn": ~said & is_positive})
    return PairedScores.of_formula(Formula.parse("2 * tp / (2 * tp + fp + fn)"), *sides)


def on_a_set(draw: Draw, margin: str | None, gain: float) -> bool:
    scores = draw(gain)
    question = Question(alpha=ALPHA, margin=Margin.parse(margin) if margin else None)
    verdict = judge_set(scores, question).answer.verdict
    return exit_code_of([verdict]) == 0 if margin else verdict.is_accepted


def on_seeds(draw: Draw, margin: str | None, gain: float) -> bool:
    scores, rule = draw(gain), Rule(margin=Margin.parse(margin) if margin else None)
    return confirm(rule, 1, lambda seeds: scores[:seeds]).verdict.is_accepted


def on_real_pairs(matrix: Floats, items: int, gain: float) -> bool:
    """Take two models near in rank, whose true loss on all items is the margin, and draw a set from those items.

    With no loss, each drawn item has its sides swapped by a coin.
    """
    ranked = matrix[np.argsort(matrix.mean(axis=1))]
    while True:
        place = random.integers(len(ranked) - 1)
        worse, better = ranked[place], ranked[min(place + random.integers(1, 30), len(ranked) - 1)]
        if (loss := better.mean() - worse.mean()) > 1e-9:
            break
    drawn = random.integers(len(worse), size=items)
    swap = random.random(items) < (0 if gain else 0.5)
    sides = np.where(swap, better[drawn], worse[drawn]), np.where(swap, worse[drawn], better[drawn])
    margin = loss if gain else 0.1 * matrix.std()
    return on_a_set(lambda _: PairedScores.of(*sides), repr(float(margin)), gain)


def real_share(matrix: Floats, gain: float) -> PairedScores:
    """A ratio of sums on real scores: two models' scores, with a length for each item, and sides swapped by a coin."""
    pair = matrix[random.choice(len(matrix), 2, replace=False)]
    pair = np.where(random.random(pair.shape[1]) < 0.5, pair, pair[::-1])
    lengths = random.lognormal(0, 0.7, pair.shape[1])
    sides = ({"x": (own + shift) * lengths, "n": lengths} for own, shift in zip(pair, (gain, 0), strict=True))
    return PairedScores.of_formula(Formula.parse("x / n"), *sides)


def rows(results: Path) -> Iterator[Row]:
    for name, draw, margin, null, true in (
        ("Right or wrong, 300 items, no other change", partial(right_or_wrong, 300, 0), "0.02", -0.02, 0),
        ("The same, and 1% swap", partial(right_or_wrong, 300, 0.01), "0.02", -0.02, 0),
        ("Right or wrong, 2,000 items, 4% swap", partial(right_or_wrong, 2000, 0.04), "2%", -0.014, 0),
        ("Normal, 300 items of about 100, sd 3", partial(normal, 300, 100, 3), "1%", -1, 0),
        ("The same", partial(normal, 300, 100, 3), "2%", -2, 0),
        ("Normal, 10 items of about 100, sd 3", partial(normal, 10, 100, 3), "10%", -10, 0),
        ("300 shares that jitter, or fall to 0", partial(jitter_and_failures, 300, 0.8), "2%", -0.016, 0),
        ("The same on 100", partial(jitter_and_failures, 100, 0.8), "2%", -0.016, 0),
        ("100 scores of about 80 that do so", partial(jitter_and_failures, 100, 80), "2%", -1.6, 0),
        ("The same", partial(jitter_and_failures, 100, 80), "5%", -4, 0),
        ("The same on 300", partial(jitter_and_failures, 300, 80), "2%", -1.6, 0),
        ("20 times, with noise of 1%", partial(times, 20), "2%", -0.02, 0),
        ("200 times, with noise of 1%", partial(times, 200), "0.5%", -0.005, 0),
        ("Mean over tasks of 1,000, 100 and 100", unequal_tasks, None, 0, 0.05),
        ("The same", unequal_tasks, "0.05", -0.05, 0),
        ("Word error rate, 300 items", partial(word_errors, 300), None, 0, 0.008),
        ("The same", partial(word_errors, 300), "0.01", -0.01, 0),
        ("Word error rate, 30 items", partial(word_errors, 30), None, 0, 0.018),
        ("F1, 1,000 items", partial(f1, 1000), None, 0, 0.04),
        ("The same", partial(f1, 1000), "0.05", -0.05, 0),
    ):
        yield f"{name} | {margin or 'none'}", partial(on_a_set, draw, margin), null, true, ALPHA
    for name, draw, margin, null, true in (
        ("Seeds: normal, about 100, sd 5.3", partial(normal, 800, 100, 5.3), "1.5", -1.5, 0),
        ("Seeds: about 80, that jitter or fall to 0", partial(jitter_and_failures, 800, 80), "2%", -1.6, 0),
        ("Seeds: right or wrong, 1% swap", partial(right_or_wrong, 800, 0.01), "0.03", -0.03, 0),
        ("Seeds: word error rate", partial(word_errors, 800), None, 0, 0.008),
    ):
        yield f"{name} | {margin or 'none'}", partial(on_seeds, draw, margin), null, true, Rule.alpha
    for name, matrix in matrices(results, RIGHT_OR_WRONG + GRADED).items():
        yield f"`{name}`, 1,000 items | see below", partial(on_real_pairs, matrix, 1000), -1, 0, ALPHA
        ratio = partial(on_a_set, partial(real_share, matrix), None)
        yield "The same, as a ratio of sums | none", ratio, 0, round(0.15 * matrix.std(), 2), ALPHA


def main() -> int:
    global random
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    add_folder_option(parser)
    arguments = parser.parse_args()
    random, trials, missed = np.random.default_rng(arguments.seed), arguments.trials, False
    print(
        "| Scores | Margin | Falsely passed (95% interval) | True gain | Rightly passed |\n|---|---|---|---|---|"
    )
    for name, trial, null, true, bound in rows(arguments.results):
        wrong = sum(trial(null) for _ in range(trials))
        right = np.mean([trial(true) for _ in range(trials // 4)])
        low, high = exact_interval(wrong, trials)
        print(
            f"| {name} | {wrong / trials:.2%} ({low:.2%} to {high:.2%}) | {true:g} | {right:.0%} |",
            flush=True,
        )
        missed |= low > bound
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
