"""The direction of a census's score and of its guards is stated, or plain, or asked for."""

from pathlib import Path

import pytest
from pydantic import ValidationError

from seatrial.config import keys
from seatrial.config.census import CensusTable
from seatrial.config.project import Project
from seatrial.config.settings import Settings

PATTERN = r"(?P<seed>\d+) took (?P<score>\S+)"
UNKNOWN = ["makespan", "latency_ms", "seconds", "error_score", "Score (ms)", "toxicity.score", "errors_per_s"]


def settings(**census):
    return Settings.model_validate({"census": {"command": "x", **census}})


@pytest.mark.parametrize(
    "census",
    [
        {"pattern": PATTERN},
        *({"fields": {"score": name}} for name in UNKNOWN),
        *({"guards": {"metrics": {name: {"margin": 1}}}} for name in UNKNOWN),
    ],
)
def test_a_direction_that_nothing_fixes_is_asked_for(census):
    with pytest.raises(ValidationError, match="`lower_is_better = true`"):
        settings(**census)


@pytest.mark.parametrize(
    ("name", "is_lower"), [("reward", False), ("exactMatch", False), ("tok/s", False), ("ms_per_token", True)]
)
def test_a_plain_gain_or_an_exact_unit_needs_no_direction(name, is_lower):
    table = settings(fields={"score": name}, guards={"metrics": {name: {"margin": 1}}}).census
    assert table.lower_is_better is table.guards.metrics[name].lower_is_better is is_lower
    assert settings(fields={"score": name}, lower_is_better=not is_lower).census.lower_is_better != is_lower


def test_stating_that_higher_is_better_keeps_the_evidence():
    unstated = Settings().model_copy(update={"census": CensusTable(command="x", pattern=PATTERN)})
    first, second = (
        (
            keys.run_key(each, (), ()),
            keys.rule_key(each.census, "scores", "incumbent"),
            keys.promotion_keys(Project(Path(), each), "build"),
        )
        for each in (unstated, settings(pattern=PATTERN, lower_is_better=False))
    )
    assert first == second
