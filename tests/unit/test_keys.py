"""Settings that behave differently hash differently, on pairs of random configs that differ in one key."""

import random
from dataclasses import replace
from pathlib import Path

import pytest
from pydantic import ValidationError

from seatrial.census.score_evaluator import rule_of
from seatrial.config import keys
from seatrial.config.project import Project
from seatrial.config.settings import Settings
from seatrial.verdicts.rule import EARLY_SIZES

UNSTATED = object()
# Each key's values include its default, written out.
CENSUS = {
    "method": ["halving", "fixed", "whole-set"],
    "differences": [False, True],
    "lower_is_better": [False, True],
    "sizes": [[12, 24], list(EARLY_SIZES)],
    "looks": [[100, 200, 400, 800], [50]],
    "alpha": [0.0005, 0.025],
    "min_gain": [0, 1],
    "score_range": [[0, 1], [0, 100]],
    "items": [400, 2000],
    "env": [{}, {"A": "1"}],
    "version": ["", "2"],
    "fields": [{"score": "score"}, {"score": "accuracy"}],
    "guards": [{}, {"group_margin": 1}, {"metrics": {"size": {"margin": 1, "lower_is_better": True}}}],
}
WORKLOAD = {
    "lower_is_better": [False, True],
    "metric": ["busbw", "step_time"],
    "method": ["abba", "pair"],
    "threshold": [0.02, 0.1],
    "type": ["training", "inference"],
    "passes": [3, 5],
    "warmup": [0, 1],
    "prove_swap": [True, False],
    "env": [{}, {"A": "1"}],
}


def pairs(choices, settings_of):
    rng = random.Random(0)
    for _ in range(1500):
        first = {key: rng.choice([UNSTATED, UNSTATED, *values]) for key, values in choices.items()}
        key = rng.choice(list(choices))
        tables = first, first | {key: rng.choice([UNSTATED, *choices[key]])}
        stated = [{key: value for key, value in each.items() if value is not UNSTATED} for each in tables]
        try:
            both = [Settings.model_validate(settings_of({"command": "x", **each})) for each in stated]
        except ValidationError:
            continue
        yield [Project(Path(), each) for each in both]


def census_output(project):
    table = project.census
    return table.env, table.version, table.fields, table.differences


def confirmation_key(project):
    scores = keys.scores_key(project, keys.output_key(project.census, "build"), None)
    return keys.rule_key(project.census, scores, "incumbent")


def without_screening(project):
    return replace(rule_of(project), sizes=(2,), drops_early=False)


def workload(project):
    table = project.settings.gate.workloads["w"]
    return table.stated_direction, table.model_dump()


def in_census(table):
    return {"census": table}


def in_gate(table):
    return {"gate": {"workloads": {"w": table}}, "promotion": {"gate": ["w"]}}


CASES = {
    "run": (
        CENSUS,
        in_census,
        lambda p: (census_output(p), rule_of(p)),
        lambda p: keys.run_key(p.settings, (), ()),
    ),
    # Guards are applied to a stored confirmation each time that it is read.
    "confirmation": (
        CENSUS,
        in_census,
        lambda p: (census_output(p), replace(without_screening(p), guards=None)),
        confirmation_key,
    ),
    "promotion": (
        CENSUS,
        in_census,
        lambda p: (census_output(p), without_screening(p)),
        lambda p: keys.promotion_keys(p, "build"),
    ),
    "gate": (
        WORKLOAD,
        in_gate,
        workload,
        lambda p: keys.workload_key("w", p.settings.gate.workloads["w"], "library", [], ""),
    ),
    "gate of a promotion": (WORKLOAD, in_gate, workload, lambda p: keys.promotion_keys(p, "build")),
}


@pytest.mark.parametrize(("choices", "settings_of", "behaviour", "key"), CASES.values(), ids=CASES)
def test_settings_that_behave_differently_hash_differently(choices, settings_of, behaviour, key):
    differing = [pair for pair in pairs(choices, settings_of) if behaviour(pair[0]) != behaviour(pair[1])]
    assert len(differing) > 200
    for first, second in differing:
        assert key(first) != key(second), (first.settings, second.settings)
