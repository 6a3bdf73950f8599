"""Scores that are no mean. The expected figures are those of jiwer 4.0, sacrebleu 2.6 and scikit-learn 1.9."""

import math
import shlex

import pytest

import seatrial
from tests.support.docs import TOP
from tests.support.result_files import TIME, inspect_log

WER = [
    [(1, 7), (1, 9), (1, 8), (1, 6), (0, 7), (1, 4)],
    [(1, 7), (3, 9), (2, 8), (1, 6), (1, 7), (0, 4)],
]
BLEU = [
    [
        (6, 4, 2, 1, 7, 6, 5, 4, 7),
        (8, 6, 4, 3, 8, 7, 6, 5, 9),
        (7, 5, 4, 3, 8, 7, 6, 5, 8),
        (5, 3, 1, 0, 5, 4, 3, 2, 6),
        (7, 6, 5, 4, 7, 6, 5, 4, 7),
        (3, 2, 1, 0, 3, 2, 1, 0, 4),
    ],
    [
        (6, 5, 4, 3, 6, 5, 4, 3, 7),
        (7, 3, 2, 1, 9, 8, 7, 6, 9),
        (6, 3, 1, 0, 7, 6, 5, 4, 8),
        (5, 3, 2, 1, 6, 5, 4, 3, 6),
        (6, 4, 2, 0, 6, 5, 4, 3, 7),
        (4, 3, 2, 1, 4, 3, 2, 1, 4),
    ],
]
CLASSES = [[(int(n % 3 == 0), int((n % 3 == 0) != (n % every == 1))) for n in range(60)] for every in (4, 7)]
COUNTS = [[(gold * guess, guess > gold, gold > guess) for gold, guess in side] for side in CLASSES]
LIKELIHOODS = [[(-rate * n - n % 3, n) for n in range(1, 41)] for rate in (2.0, 2.1)]  # of 820 words in all


def tables(names, sides):
    return [
        [dict(zip(names.split(), row, strict=True), id=at) for at, row in enumerate(side)] for side in sides
    ]


def in_the_guide(metric):
    row = next(
        line for line in (TOP / "docs/compare.md").read_text().splitlines() if line.startswith(f"| {metric}")
    )
    return shlex.split(row.split("`")[1])


@pytest.mark.parametrize(
    ("metric", "names", "sides", "score", "effect"),
    [
        ("Word error rate", "errors words", WER, 0.1951219512, 0.1219512195 - 0.1951219512),
        ("F1", "tp fp fn", COUNTS, 0.7906976744, 0.7906976744 - 0.6666666667),
        ("BLEU", "m1 m2 m3 m4 t1 t2 t3 t4 ref", BLEU, 50.34166410, 50.34166410 - 67.02838071),
    ],
)
def test_the_guides_formulas_give_the_libraries_figures(compare, save, metric, names, sides, score, effect):
    found = compare(*map(save, ("base", "new"), tables(names, sides)), *in_the_guide(metric))
    assert (found["mean"], found["effect"]) == pytest.approx((score, effect))


def test_a_corpus_rate_is_worse_although_the_mean_of_rates_is_better():
    base = [(1 + n % 2, 2) for n in range(60)] + [(3 + n % 3, 50) for n in range(60)]
    new = [(n % 2, 2) for n in range(60)] + [(6 + n % 4, 50) for n in range(60)]
    rates = ([errors / words for errors, words in side] for side in (base, new))
    assert seatrial.compare(*rates, lower_is_better=True).verdict == "better"
    found = seatrial.compare(
        *tables("errors words", (base, new)), formula="errors / words", lower_is_better=True
    )
    assert (found.verdict, found.effect) == ("worse", pytest.approx((330 - 480) / 3120))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--formula", "words / count()"], "Add --lower-is-better"),
        (["--formula", "errors / wrds"], "no field named 'wrds'. Choose with --formula: 'errors', 'words'"),
        (["--formula", "errors / words", "--score", "errors"], "no effect beside --formula"),
        ([], "--formula"),
    ],
)
def test_a_formula_that_cannot_be_judged_names_the_way_on(compare, save, flags, message):
    assert message in compare(*map(save, ("base", "new"), tables("errors words", WER)), *flags, code=2)


@pytest.mark.parametrize("repeats", [1, 2])
def test_the_candidates_failed_rows_make_no_gain_in_a_formula(repeats):
    base, new = tables("errors words", [[(2 + n % 3, 9) for n in range(40)]] * 2)
    failed = [row | {"errors": 0, "error": "HTTP 429"} if row["id"] < 15 else row for row in new]
    found = seatrial.compare(
        base, failed + new * (repeats - 1), formula="errors / words", lower_is_better=True
    )
    assert (found.verdict, found.effect > 0) == ("not-shown", True)


def samples(save, metric, sides, **more):
    return [
        save(
            f"{name}/samples_task_{TIME}.jsonl",
            [
                {"doc_id": at, "metrics": [metric, *more], metric: value, **more}
                for at, value in enumerate(side)
            ],
        )
        for name, side in zip(("base", "new"), sides, strict=True)
    ]


@pytest.mark.parametrize(
    ("metric", "sides", "before", "after", "sign"),
    [
        ("word_perplexity", LIKELIHOODS, math.exp(1680 / 820), math.exp(1762 / 820), -1),
        ("byte_perplexity", LIKELIHOODS, math.exp(1680 / 820), math.exp(1762 / 820), -1),
        ("bits_per_byte", LIKELIHOODS, 1680 / 820 / math.log(2), 1762 / 820 / math.log(2), -1),
        ("perplexity", [[-1, -2, -3], [-2, -2, -5]], math.exp(2), math.exp(3), -1),
        ("f1", CLASSES, 0.6666666667, 0.7906976744, 1),
        ("mcc", CLASSES, 0.4780914437, 0.6787006318, 1),
    ],
)
def test_the_harnesss_own_formulas_need_no_flag(compare, save, metric, sides, before, after, sign):
    found = compare(*samples(save, metric, sides))
    assert (found["mean"], found["effect"]) == pytest.approx((after, sign * (after - before)))


def test_a_plain_mean_comes_first_unless_the_formula_is_asked_for(compare, save):
    files = samples(save, "word_perplexity", LIKELIHOODS, acc=1)
    assert compare(*files)["verdict"] == "identical"
    assert compare(*files, "--score", "word_perplexity")["verdict"] == "worse"


def test_pairs_that_the_task_sums_up_in_its_own_way_are_refused(compare, save):
    files = samples(save, "f1", CLASSES)
    config = {"metric_list": [{"metric": "f1", "aggregation": "def macro_f1(items): ..."}]}
    save(f"new/results_{TIME}.json", [{"configs": {"task": config}}])
    assert "cannot be averaged" in compare(*files, code=2)


def test_a_formula_reads_the_harnesss_metrics(compare, save):
    files = samples(save, "errors", [[1, 2, 3], [1, 1, 1]], words=10)
    assert compare(*files, "--formula", "errors / words", "--lower-is-better")["mean"] == pytest.approx(0.1)


def test_a_formula_reads_inspects_scores_and_metadata(compare):
    logs = inspect_log("base.eval", "I" * 30), inspect_log("new.eval", "CI" * 15)
    assert compare(*logs, "--formula", "match / metadata.passage", "--higher-is-better")[
        "mean"
    ] == pytest.approx(0.5)
