"""A flag that would have no effect is an error."""

import pytest


@pytest.mark.parametrize(
    ("words", "flag"),
    [
        ("compare a b --set census.alpha=0.1", "--set"),
        ("--project . compare a b", "--project"),
        ("gate read a --set a.b=1", "--set"),
        ("gate compare a b --project .", "--project"),
        ("init --set a.b=1", "--set"),
        ("build --dry-run --detach", "--detach"),
        ("gate run --dry-run --logs out", "--logs"),
        ("trial --detach --markdown m.md", "--markdown"),
        ("census --seeds 9 --margin 1", "--margin"),
        ("census --against policy.txt --margin 1", "--margin"),
        ("census --margin 1 --set census.margin=2", "--set census.margin"),
        ("census --set census.alpha=0.1 --set census.alpha=0.2", "The first --set census.alpha"),
        ("search --rounds 1 --set search.rounds=2", "--set search.rounds"),
        ("trial policy.txt --set project.candidates=a", "--set project.candidates"),
        ("census --branch a --branch a", "The second --branch a"),
        ("census --set search.rounds=2", "--set search.rounds"),
        ("wait 12ab --set census.margin=1", "--set census.margin"),
        ("demo --folder a --project b", "--project"),
        ("logs --follow", "--follow"),
    ],
)
def test_an_idle_flag_is_refused_by_name(sandbox, words, flag):
    assert sandbox.json(*words.split(), code=2)["error"].startswith(f"{flag} has no effect")


def test_a_key_without_which_the_config_is_invalid_is_not_idle(sandbox):
    del sandbox.config["census"]["command"]
    assert sandbox.json("runs", "--set", "census.command=true") == {"runs": []}


def test_an_empty_value_is_no_second_one(sandbox):
    sandbox.run("runs", "--set", "project.name=a", "--set", "project.name=")
