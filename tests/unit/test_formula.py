"""A score that is arithmetic on sums."""

from dataclasses import replace

import numpy as np
import pytest

from seatrial.errors import BadInput
from seatrial.model.formula import COUNT, Formula
from seatrial.verdicts.item_changes import item_changes
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import judge_set

RATE = Formula.parse("errors / words")
WORDS = np.array([2.0, 30, 5, 12, 7, 40] * 10)


def rates(ours, theirs, words=WORDS, **labels):
    sides = ({"errors": errors, "words": words} for errors in (ours, theirs))
    return PairedScores.of_formula(RATE, *sides, lower_is_better=True, **labels)


def errors(seed):
    return np.random.default_rng(seed).binomial(WORDS.astype(int), 0.2).astype(float)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2 * a / (2 * a + b)", 0.5),
        ("-a ** 2 + min(a, b, 1) + max(a, b)", 1),
        ("exp(log(a)) + log2(b) + log10(100) + sqrt(b) + abs(-1)", 9),
        ('"word errors" / usage.words\n + a / count()', 2.2),
    ],
)
def test_a_formula_is_arithmetic_on_sums(text, value):
    sums = {"a": 2.0, "b": 4.0, "word errors": 6.0, "usage.words": 3.0, COUNT: 10.0}
    assert Formula.parse(text).value(sums) == pytest.approx(value)


@pytest.mark.parametrize(
    "text",
    [
        *("__import__('os').getcwd()", "a[0]", "a if b else 1", "lambda: a", "a; b", "a ^ 2", "log(a, 2)"),
        *("sum(a) / sum(b)", "(a", "", "1 / 2", "a\0", "a * 1" + "0" * 400, "-" * 900 + "a", "(" * 499 + "a"),
        "a + " * 10**6,
    ],
    ids=lambda text: repr(text[:20]),
)
def test_anything_else_is_refused(text):
    with pytest.raises(BadInput, match="formula"):
        Formula.parse(text)


def test_a_huge_power_is_not_worked_out():
    assert Formula.parse("a * 9 ** 9 ** 9 ** 9").value({"a": 1.0}) == np.inf


@pytest.mark.parametrize(
    ("text", "is_lower"),
    [
        *(("errors / words", True), ("tokens / seconds", False), ("2*tp / (2*tp + fp + fn)", False)),
        *(("correct / total", False), ("1 - correct / total", True), ("fp / (fp + tn)", True)),
        *(("100*errors/words", True), ("errors / words * 100", True), ("-1 * errors / words", None)),
        *(("errors / runs", None), ("(tp + fp) / count()", None), ("exp(nll / tokens)", None)),
    ],
)
def test_only_plain_names_fix_the_direction(text, is_lower):
    assert Formula.parse(text).lower_is_better is is_lower


def test_the_effect_is_the_change_of_the_ratio_with_the_jackknifes_standard_error():
    ours, theirs = errors(1), errors(2)
    without = np.array(
        [np.delete(theirs - ours, row).sum() / np.delete(WORDS, row).sum() for row in range(60)]
    )
    scores = rates(ours, theirs)
    assert scores.means == pytest.approx((ours.sum() / WORDS.sum(), theirs.sum() / WORDS.sum()))
    assert scores.effect.stderr == pytest.approx(np.sqrt(59 * without.var()))


def test_a_total_has_the_standard_error_of_a_total():
    total = PairedScores.of_formula(Formula.parse("a"), {"a": errors(1)}, {"a": errors(2)})
    assert total.effect.stderr == pytest.approx(60 * PairedScores.of(errors(1), errors(2)).effect.stderr)


def test_each_group_gets_the_formula_of_its_own_sums():
    ours, theirs, groups = errors(1), errors(2), np.array(["a"] * 10 + ["b"] * 50)
    scores = replace(rates(ours, theirs, groups=groups), average="groups")
    own = [(theirs - ours)[groups == name].sum() / WORDS[groups == name].sum() for name in "ab"]
    assert [each.effect.effect for each in scores.by_group().values()] == pytest.approx(own)
    assert scores.effect.effect == pytest.approx(np.mean(own))


def test_only_the_rows_that_differ_are_fixed_or_broken():
    ours = errors(1) + np.eye(60)[7] - np.eye(60)[5] / 2
    changes = item_changes(list(map(str, range(60))), rates(ours, errors(1)))
    assert (changes.fixed, changes.broken) == (("5",), ("7",))


def test_one_long_item_cannot_show_a_gain():
    assert (
        judge_set(rates(errors(1), errors(1) + 30 * np.eye(60)[5]), Question(alpha=0.025)).answer.verdict
        == "not-shown"
    )


def test_a_failed_row_does_not_tie():
    ours = np.where(np.arange(60) < 20, np.nan, errors(1))
    assert rates(ours, errors(1), failed=np.isnan(ours).tolist()).effect.high < 0


def test_a_side_on_which_the_formula_has_no_value_is_refused():
    nothing = {"errors": np.zeros(60), "words": np.zeros(60)}
    with pytest.raises(BadInput, match="no finite value for the candidate"):
        PairedScores.of_formula(RATE, nothing, {"errors": errors(1), "words": WORDS})
