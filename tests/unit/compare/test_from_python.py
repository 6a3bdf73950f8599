"""`seatrial.compare`."""

import subprocess
import sys
from datetime import timedelta

import numpy as np
import pandas as pd
import pytest

import seatrial
from seatrial.errors import BadInput
from tests.support.result_files import BASE, NEW, is_the_known_gain, plain


@pytest.mark.parametrize(
    "form",
    [
        list,
        np.array,
        lambda scores: np.array(scores, dtype=bool),
        lambda scores: dict(enumerate(scores)),
        lambda scores: pd.Series(scores, dtype="Int64").sample(frac=1, random_state=sum(scores)),
        lambda scores: pd.Series(scores, pd.date_range("2026", periods=500), name=f"model {sum(scores)}"),
        lambda scores: pd.DataFrame({"correct": scores}),
        lambda scores: pd.DataFrame(plain(scores)).sample(
            frac=1, random_state=sum(scores), ignore_index=True
        ),
        lambda scores: pd.DataFrame(plain(scores)).set_index("item").rename_axis("story"),
        plain,
    ],
)
def test_every_form_of_scores_gives_the_known_gain(form):
    assert is_the_known_gain(seatrial.compare(form(BASE), form(NEW)).as_json())


def test_paths_give_the_commands_figures(compare, save, tmp_path):
    printed = compare(save("base", plain(BASE)), save("new", plain(NEW)))
    found = seatrial.compare("base", tmp_path / "new")
    names = "verdict", "effect", "low", "high", "p"
    assert [getattr(found, name) for name in names] == [printed[name] for name in names]


def test_a_missing_score_is_a_failed_row():
    found = seatrial.compare([np.nan] * 30 + BASE[30:], pd.Series(NEW, dtype="Float64"))
    assert (found.verdict, found.as_json()["baseline_failed"]) == ("not-shown", 30)


@pytest.mark.parametrize(
    ("sides", "keywords", "message"),
    [
        ((BASE, NEW[1:]), {}, "the baseline has 500 items, and the candidate 499"),
        ((BASE, pd.Series(NEW)[::-1]), {}, "in another order"),
        ((pd.Series(BASE), pd.Series(NEW)[1:]), {}, "Only baseline has 1 item: 0"),
        ((np.ones((4, 2)), NEW), {}, "baseline: row 0: score is [...], which holds several values"),
        ((BASE, 0.5), {}, "candidate: an object of type float"),
        (([], []), {}, "no rows"),
        ((pd.Series(BASE, name="makespan"),) * 2, {}, "lower_is_better=True or lower_is_better=False"),
        ((pd.Series(BASE, name="old_loss"), pd.Series(NEW, name="new_loss")), {}, "lower_is_better=True"),
        ((pd.DataFrame({"acc": BASE, "f1": NEW}),) * 2, {}, "Choose with the argument `score`: 'acc', 'f1'"),
        ((plain(BASE, task="a") + plain(NEW, task="b"),) * 2, {}, 'add item="task,item".'),
        ((BASE, NEW), {"score": "acc"}, "no columns to name"),
        ((BASE, NEW), {"cluster": "x"}, "no columns to name"),
        ((pd.Series(BASE), NEW), {"group": "x"}, "no columns to name"),
        ((pd.DataFrame({"acc": BASE}),) * 2, {"group": "x"}, "the argument `group`: 'acc'."),
        ((BASE, NEW), {"average": "groups"}, 'average="groups" needs groups'),
        ((BASE, NEW), {"cluster": BASE}, "cluster must be the name of a column"),
        ((BASE, NEW), {"lower_is_better": "no"}, "must be True, False or None"),
    ],
)
def test_errors_speak_of_pythons_arguments(sides, keywords, message):
    with pytest.raises(BadInput) as raised:
        seatrial.compare(*sides, **keywords)
    assert message in str(raised.value)
    assert "--" not in str(raised.value)


def test_the_printed_result_states_the_direction_that_it_took():
    assert "higher is better" in repr(seatrial.compare(BASE, NEW))
    assert seatrial.compare(BASE, NEW, lower_is_better=True).verdict == "worse"


def test_names_stay_text_in_jupyter():
    sides = (pd.DataFrame({"score": scores, "group": ["<img>", "b"] * 250}) for scores in (BASE, NEW))
    assert "<td>&lt;img&gt;</td>" in seatrial.compare(*sides)._repr_html_()


def test_it_imports_neither_prefect_nor_jax():
    program = (
        "import sys, seatrial; assert 'numpy' not in sys.modules; repr(seatrial.compare([0, 1], [1, 1])); "
        "assert not {'prefect', 'jax'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


TIMES = np.linspace(90, 110, 500)


@pytest.mark.parametrize(
    ("base", "new"),
    [
        (pd.Series(TIMES, name="duration_old"), pd.Series(2 * TIMES, name="duration_new")),
        (pd.Series(TIMES, name="elapsed"), 2 * TIMES),
        (pd.Series(TIMES, name="old"), pd.Series(2 * TIMES, name="new")),
        (pd.Series(BASE, name="pred_base"), pd.Series(NEW, name="pred_new")),
        (TIMES.astype("timedelta64[ns]"), (2 * TIMES).astype("timedelta64[ns]")),
        tuple(pd.Series(pd.to_timedelta(each, unit="s"), name="score") for each in (TIMES, 2 * TIMES)),
        tuple([timedelta(seconds=each) for each in side] for side in (TIMES, 2 * TIMES)),
    ],
)
def test_an_unknown_name_or_a_duration_needs_its_direction(base, new):
    with pytest.raises(BadInput, match="lower_is_better=True"):
        seatrial.compare(base, new)
    assert seatrial.compare(base, new, lower_is_better=True).verdict == "worse"


@pytest.mark.parametrize(("name", "verdict"), [("f1_{}", "better"), ("{} ms/token", "worse")])
def test_a_name_fixes_the_direction_without_its_side(name, verdict):
    base, new = pd.Series(TIMES, name=name.format("old")), pd.Series(2 * TIMES, name=name.format("new"))
    assert seatrial.compare(base, new).verdict == verdict


@pytest.mark.parametrize("column", ["label", "y_true", "text", "sentence1", "input", "prompt"])
def test_tables_with_no_ids_are_refused_if_their_items_differ(column):
    base, new = (
        pd.DataFrame({column: ["a", last] * 250, "correct": own}) for last, own in (("b", BASE), ("c", NEW))
    )
    with pytest.raises(BadInput, match=r'different sets.*add item="Unnamed: 0"'):
        seatrial.compare(base, new)
    assert seatrial.compare(base, new, item="Unnamed: 0").effect == pytest.approx(0.04)


def test_tables_with_no_ids_may_differ_in_their_predictions():
    sides = (pd.DataFrame({"label": 1, "predicted_label": own, "correct": own}) for own in (BASE, NEW))
    assert is_the_known_gain(seatrial.compare(*sides).as_json())
