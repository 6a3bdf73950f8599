import io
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
from scipy.special import softmax

import seatrial
from seatrial.census.methods import halving
from seatrial.model.census import CensusVerdict, Confirmation
from seatrial.model.families import FamilyVerdict
from seatrial.verdicts.floors import judge_floors, judge_share
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.seeds import SCREENING, confirmation_seeds
from tests.support.confirming import confirm_on
from tests.support.example_training import training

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

    def confirm(self, finalist: str, rule: Rule) -> Confirmation:
        block = confirmation_seeds(
            Path(finalist).name, self.incumbent_hash, 1, rule.stops[-1], lambda block: True
        )
        return confirm_on(rule, lambda n: scores(Path(finalist), block[:n]) - scores(INCUMBENT, block[:n]), 1)


@pytest.fixture
def project(tmp_path: Path) -> Path:
    return Path(shutil.copytree(EXAMPLE, tmp_path / "landing"))


@pytest.fixture
def network(tmp_path: Path) -> Path:
    """A policy file whose weights are large enough for it to prefer some actions."""
    random = np.random.default_rng(0)
    shapes = {"hidden": (7, 5), "hidden_bias": 5, "output": (5, 6), "output_bias": 6}
    path = tmp_path / "network.json"
    path.write_bytes(lander.Network({name: random.normal(size=shapes[name]) for name in shapes}).encode())
    return path


def roll_out(network: Path, seeds: Sequence[int]) -> dict[str, np.ndarray]:
    with training(EXAMPLE) as loop:
        loop.rollout.load(network.read_bytes())
        return dict(np.load(io.BytesIO(loop.rollout.rollout(list(seeds))), allow_pickle=False))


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


def test_the_census_command_scores_the_candidate_on_exactly_the_seeds_asked_for(network: Path) -> None:
    candidate, seeds = network, range(2**31 - 9, 2**31)
    env = {"SEATRIAL_CANDIDATE": str(candidate), "SEATRIAL_SEEDS": " ".join(map(str, seeds))}
    rows = [json.loads(line) for line in run(EXAMPLE, "evaluate.py", "census", **env).stdout.splitlines()]
    assert [(row["seed"], row["score"]) for row in rows] == list(
        zip(seeds, scores(candidate, seeds), strict=True)
    )


def test_the_check_passes_the_incumbent_and_fails_a_broken_policy(project: Path) -> None:
    assert run(project, "evaluate.py", "check").returncode == 0
    (project / "policy.json").write_text(
        json.dumps(json.loads(INCUMBENT.read_text()) | {"touchdown_sink": 5})
    )
    assert run(project, "evaluate.py", "check").returncode == 1


def test_a_policy_of_an_unknown_kind_is_refused() -> None:
    with pytest.raises(ValueError, match="not 'tree'"):
        lander.decode_policy(b'{"kind": "tree"}')


def test_workers_and_evaluations_do_not_load_jax() -> None:
    run(EXAMPLE, "-c", "import evaluate, rollout, sys; assert 'jax' not in sys.modules").check_returncode()


def test_a_group_shares_its_approach_and_depends_only_on_its_seed(network: Path) -> None:
    together, alone = roll_out(network, [3, 4, 5]), roll_out(network, [4])
    for name in together:
        np.testing.assert_allclose(together[name][1], alone[name][0], rtol=1e-6)
    assert len(np.unique(alone["observations"][0, :, 0], axis=0)) == 1
    assert len(np.unique(alone["actions"][0], axis=0)) == 8


def test_rollouts_draw_actions_from_the_network_and_record_their_log_probs(network: Path) -> None:
    batch = roll_out(network, range(100))
    mask = batch["mask"]
    chances = softmax(lander.logits(lander.load_policy(network).weights, batch["observations"][mask]), axis=1)
    taken = np.eye(6, dtype=bool)[batch["actions"][mask]]
    np.testing.assert_allclose(batch["log_probs"][mask], np.log(chances[taken]), atol=1e-4)
    assert taken.mean(axis=0) == pytest.approx(chances.mean(axis=0), abs=0.01)
    heights = batch["observations"][..., 1]
    assert (heights[mask] > 0).all() and (heights[~mask] <= 0).any()


def test_a_resumed_training_ends_on_the_same_weights(tmp_path: Path) -> None:
    with training(EXAMPLE) as loop:
        loop.run(until=4)
        loop.trainer.save(tmp_path)
        loop.run(until=8)
        resumed = loop.build("trainer")
        resumed.restore(tmp_path)
        for k in range(4, 8):
            resumed.update(loop.rollouts(k))
        assert resumed.weights() == loop.versions[8] != loop.versions[4]


def test_the_incumbent_holds_every_floor() -> None:
    assert family_verdict(INCUMBENT) is FamilyVerdict.HOLDS


def test_a_floor_stops_the_first_checkpoint_and_the_winner_is_better_on_any_block(tmp_path: Path) -> None:
    with training(EXAMPLE) as loop:
        loop.run()
    verdicts = {}
    for step, weights in loop.candidates().items():
        (path := tmp_path / f"step-{step}.json").write_bytes(weights)
        verdicts[str(path)] = family_verdict(path)
    holding = [path for path in verdicts if verdicts[path] is FamilyVerdict.HOLDS]
    assert 5 <= len(verdicts) <= 8 and len(holding) >= 2
    assert next(iter(verdicts.values())) is FamilyVerdict.UNDER

    for block in range(10):
        census = halving(holding, LandingBench(str(block)), Rule())
        assert census.verdict is CensusVerdict.BETTER
        assert all(confirmation.low > 2 for confirmation in census.confirmations.values())
