import json
import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seatrial
from seatrial.verdicts.census import CensusVerdict, Confirmation, Judge, Rule, halving
from seatrial.verdicts.floors import FamilyVerdict, judge_floors, judge_share
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.seeds import SCREENING, confirmation_block

EXAMPLE = Path(seatrial.__file__).parent / "examples" / "landing"
INCUMBENT = EXAMPLE / "policy.json"
FLOORS = tomllib.loads((EXAMPLE / "seatrial.toml").read_text())["families"]["floors"]
lander = SimpleNamespace(**runpy.run_path(str(EXAMPLE / "lander.py")))


def run(project: Path, *arguments: str, **env: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-B", *arguments]
    env = {**os.environ, "OPENBLAS_NUM_THREADS": "1", **env}
    return subprocess.run(command, cwd=project, env=env, capture_output=True, text=True)


def scores(policy: Path, seeds: Sequence[int]) -> Floats:
    array = np.array(seeds)
    return np.asarray(lander.fly(lander.load_policy(policy), array, array % len(lander.FAMILIES)).score)


def family_verdict(policy: Path) -> FamilyVerdict:
    lines = run(EXAMPLE, "evaluate.py", "families", SEATRIAL_CANDIDATE=str(policy)).stdout.splitlines()
    rows = [json.loads(line) for line in lines]
    assert [row["family"] for row in rows] == list(FLOORS)
    return judge_floors(judge_share(**row, floor=FLOORS[row["family"]]) for row in rows)


@dataclass(frozen=True)
class LandingBench:
    """Scores in this process. Each `incumbent_hash` leads to a different confirmation block."""

    incumbent_hash: str

    def screen(self, files: Sequence[str], seeds: int) -> dict[str, Floats]:
        return {file: scores(Path(file), SCREENING[:seeds]) for file in files}

    def baseline(self, seeds: int) -> Floats:
        return scores(INCUMBENT, SCREENING[:seeds])

    def confirm(self, finalist: str, size: int, judge: Judge) -> Confirmation:
        block = confirmation_block(Path(finalist).name, self.incumbent_hash, 1, size, lambda block: True)
        return judge(lambda n: scores(Path(finalist), block[:n]) - scores(INCUMBENT, block[:n]), 1)


@pytest.fixture
def project(tmp_path: Path) -> Path:
    return Path(shutil.copytree(EXAMPLE, tmp_path / "landing"))


def propose(project: Path, *seed: str) -> dict[Path, str]:
    run(project, "propose.py", *seed).check_returncode()
    return {path: path.read_text() for path in project.glob("candidates/*.json")}


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.lists(st.integers(0, 2**31 - 1), min_size=2, max_size=12))
def test_a_seeds_score_does_not_depend_on_the_seeds_that_share_its_call(seeds: list[int]) -> None:
    assert scores(INCUMBENT, seeds).tolist() == [scores(INCUMBENT, [seed])[0] for seed in seeds]


def test_consecutive_seeds_draw_uniform_and_unrelated_numbers() -> None:
    draws = lander.uniforms(np.array(SCREENING[:10_001]), 20)
    assert np.histogram(draws, bins=10, range=(0, 1))[0] == pytest.approx(draws.size / 10, rel=0.03)
    assert np.abs(np.corrcoef(np.c_[draws[:-1], draws[1:]].T) - np.eye(40)).max() < 0.05


def test_every_family_flies_differently() -> None:
    families = np.arange(len(lander.FAMILIES))
    landings = lander.fly(lander.load_policy(INCUMBENT), np.full_like(families, 7), families)
    assert len(set(landings.score)) == len(families)


@pytest.mark.parametrize("action", range(6))
def test_holding_one_action_does_not_land_safely_but_still_scores(action: int) -> None:
    seeds = np.arange(120)
    landings = lander.fly(lambda observations: np.full(len(observations), action), seeds, seeds % 6)
    assert not landings.safe.any() and np.isfinite(landings.score).all()


def test_the_census_command_scores_the_candidate_on_exactly_the_seeds_asked_for(project: Path) -> None:
    candidate, seeds = min(propose(project)), range(2**31 - 9, 2**31)
    env = {"SEATRIAL_CANDIDATE": str(candidate), "SEATRIAL_SEEDS": " ".join(map(str, seeds))}
    rows = [json.loads(line) for line in run(project, "evaluate.py", "census", **env).stdout.splitlines()]
    assert [(row["seed"], row["score"]) for row in rows] == list(
        zip(seeds, scores(candidate, seeds), strict=True)
    )


def test_the_check_passes_the_incumbent_and_fails_a_broken_policy(project: Path) -> None:
    assert run(project, "evaluate.py", "check").returncode == 0
    (project / "policy.json").write_text(
        json.dumps(json.loads(INCUMBENT.read_text()) | {"touchdown_sink": 5})
    )
    assert run(project, "evaluate.py", "check").returncode == 1


def test_proposals_are_distinct_and_follow_their_seed(project: Path) -> None:
    first = propose(project)
    assert len(set(first.values())) == 16
    assert propose(project) == first != propose(project, "1")


def test_the_incumbent_holds_every_floor() -> None:
    assert family_verdict(INCUMBENT) is FamilyVerdict.HOLDS


def test_floors_stop_a_higher_mean_and_the_winner_is_better_on_any_block(project: Path) -> None:
    verdicts = {path: family_verdict(path) for path in propose(project)}
    stopped = [path for path in verdicts if verdicts[path] is FamilyVerdict.UNDER]
    holding = [str(path) for path in verdicts if verdicts[path] is FamilyVerdict.HOLDS]
    assert len(stopped) >= 3 and len(holding) >= 3
    seeds = SCREENING[:600]
    assert max(scores(path, seeds).mean() for path in stopped) > scores(INCUMBENT, seeds).mean() + 2

    for block in range(50):
        census = halving(holding, LandingBench(str(block)), Rule())
        assert census.verdict is CensusVerdict.BETTER
        assert all(confirmation.low > 2 for confirmation in census.confirmations.values())
