import ast
import math
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import optax
import pytest
from pytest import approx

from seatrial.rl import grpo
from seatrial.rl.grpo import (
    Batch,
    Learner,
    clamped_log_ratio,
    clipped_objective,
    group_advantages,
    kl_estimate,
)

HALF = math.log(0.5)
A = math.sqrt(0.5)  # the winner's advantage in any group of two


def coin(params, batch):
    """Action 1 has probability sigmoid(w * observation)."""
    return jax.nn.log_sigmoid(params["w"] * batch.observations * (2 * batch.actions - 1))


def tosses(padding=0.0, **changes):
    """The winner takes action 1 twice. The loser takes action 0 once, and is padded."""
    return Batch(
        observations=np.array([[[1, 1], [1, padding]]], dtype=float),
        actions=np.array([[[1, 1], [0, padding]]], dtype=float),
        log_probs=np.array([[[HALF, HALF], [HALF, padding]]]),
        mask=np.array([[[True, True], [True, False]]]),
        rewards=np.array([[3.0, 1.0]]),
    )._replace(**changes)


def descend(batch, log_prob=coin, **settings):
    learner = Learner({"w": 0.0}, log_prob, optax.sgd(1.0), **settings)
    return learner.update(batch) | {"w": float(learner.params["w"])}


def test_advantages_are_standardised_within_each_group():
    advantages = group_advantages(np.array([[1, 2, 3], [100, 100, 130]]))
    np.testing.assert_allclose(advantages, [[-1, 0, 1], np.array([-1, -1, 2]) / math.sqrt(3)], atol=1e-5)


@pytest.mark.parametrize("reward", [0.0, 0.1, -13.7, 123456.7])
def test_a_group_of_equal_rewards_has_no_advantage(reward):
    assert not group_advantages(np.full((1, 7), reward)).any()


def test_the_log_ratio_is_clamped_on_both_sides():
    assert clamped_log_ratio(np.array([-1, -np.inf, 0]), np.array([-3, -1, -90]), 5).tolist() == [2, -5, 5]


def test_clipping_caps_a_gain_and_never_a_loss():
    objective = clipped_objective(np.log([1.5, 0.5, 1.5, 0.5, 1.1]), np.array([2, 2, -2, -2, 2]))
    assert objective.tolist() == approx([2.4, 1.0, -3.0, -1.6, 2.2])


def test_the_kl_estimate_averages_to_the_divergence():
    p, q = np.array([0.5, 0.5]), np.array([0.25, 0.75])
    estimate = np.asarray(kl_estimate(np.log(p), np.log(q)))
    assert estimate == approx([math.log(2) - 0.5, 0.5 - math.log(1.5)], abs=1e-6)
    assert p @ estimate == approx(p @ np.log(p / q), abs=1e-6)


@pytest.mark.parametrize("formula", [clamped_log_ratio, clipped_objective, kl_estimate])
def test_formulas_refuse_to_broadcast(formula):
    with pytest.raises(ValueError, match="same shape"):
        formula(np.zeros((3, 1)), np.zeros(3))


@pytest.mark.parametrize("shape", [(4,), (4, 1), (2, 2, 2)])
def test_advantages_need_rows_of_two_or_more(shape):
    with pytest.raises(ValueError, match="2 or more"):
        group_advantages(np.zeros(shape))


@pytest.mark.parametrize("padding", [0.0, np.nan, -np.inf, 1e30])
def test_an_update_follows_the_policy_gradient_whatever_the_padding_holds(padding):
    # Each of the three real steps pulls w up by A / 2.
    expected = {"w": A / 2, "grad_norm": A / 2, "loss": -A / 3, "reward": 2, "clipped": 0}
    expected |= {"entropy": -HALF, "equal_groups": 0}
    assert descend(tosses(padding)) == approx(expected, abs=1e-5)


def test_padding_is_safe_for_a_policy_that_is_undefined_at_zero():
    def normalised(params, batch):
        return coin(params, batch._replace(observations=batch.observations / jnp.abs(batch.observations)))

    assert descend(tosses(), normalised)["w"] == approx(A / 2, abs=1e-5)


def test_a_batch_of_nothing_but_padding_moves_nothing():
    metrics = descend(tosses(np.nan, observations=np.full((1, 2, 2), np.nan), mask=np.zeros((1, 2, 2))))
    assert (metrics["w"], metrics["loss"]) == (0, 0)


def test_a_nan_reward_shows_in_the_metrics():
    assert math.isnan(descend(tosses(rewards=np.array([[np.nan, 1.0]])))["loss"])


def test_stale_steps_are_reweighted_and_those_past_the_clip_do_not_pull():
    # The ratios are 2, which is clipped, 1.1 and 1.
    batch = tosses(log_probs=HALF - np.log([[[2, 1.1], [1, 1]]]))
    metrics = descend(batch)
    assert (metrics["w"], metrics["clipped"]) == approx((2.1 * A / 6, 1 / 3), abs=1e-5)
    assert descend(batch, clip=1.5)["w"] == approx(4.1 * A / 6, abs=1e-5)


def test_a_hopelessly_stale_step_does_not_overflow():
    metrics = descend(tosses(log_probs=np.array([[[HALF, HALF], [-500, 0]]])), log_ratio_limit=3)
    assert (metrics["w"], metrics["loss"]) == approx((A / 3, A * (math.exp(3) - 2) / 3), abs=1e-4)


def test_the_kl_term_pulls_towards_the_reference():
    # The reference takes action 1 three times in four, so q / p is 1.5, 1.5 and 0.5.
    metrics = descend(tosses(rewards=np.ones((1, 2))), kl_weight=0.1, reference={"w": math.log(3)})
    kl = (2 * (0.5 - math.log(1.5)) + math.log(2) - 0.5) / 3
    assert (metrics["kl"], metrics["loss"], metrics["w"]) == approx((kl, 0.1 * kl, 0.1 / 4), abs=1e-6)


def test_the_reference_is_the_first_params_unless_given():
    learner = Learner({"w": 0.0}, coin, optax.sgd(1.0), kl_weight=0.1)
    assert learner.update(tosses())["kl"] == 0 < learner.update(tosses())["kl"]


def test_context_reaches_the_policy_whatever_its_shape():
    def scaled(params, batch):
        return coin({"w": params["w"] * batch.context.sum()}, batch)

    assert descend(tosses(context=np.ones(4)), scaled)["w"] == approx(2 * A, abs=1e-4)


@pytest.mark.parametrize("field", ["observations", "actions", "log_probs", "mask", "rewards"])
def test_a_misshapen_batch_is_refused_by_name(field):
    with pytest.raises(ValueError, match=field):
        descend(tosses(**{field: np.zeros((2, 2))}))


def test_a_misshapen_log_prob_is_refused():
    with pytest.raises(ValueError, match="log_prob's result"):
        descend(tosses(), lambda params, batch: coin(params, batch)[..., None])


@pytest.mark.parametrize(
    "settings", [{"clip": 0}, {"log_ratio_limit": math.nan}, {"kl_weight": -1}, {"reference": {"w": 1.0}}]
)
def test_settings_that_make_no_sense_are_refused(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        Learner({"w": 0.0}, coin, optax.sgd(1.0), **settings)


@pytest.mark.parametrize("dtype", [jnp.float32, jnp.bfloat16])
def test_a_restored_learner_carries_on_bit_for_bit(tmp_path, dtype):
    def build(w):
        noise = optax.add_noise(0.01, 0.5, key=jax.random.key(0))
        optimizer = optax.chain(noise, optax.adam(optax.linear_schedule(0.1, 0.01, 6)))
        return Learner({"w": jnp.array(w, dtype)}, coin, optimizer, kl_weight=0.5)

    def carry_on(learner):
        return [learner.update(tosses()) for _ in range(3)], learner.params["w"].tobytes(), learner.steps

    first, second = build(0.0), build(1.0)
    carry_on(first)
    first.save(tmp_path / "new")
    second.restore(tmp_path / "new")
    assert carry_on(second) == carry_on(first)
    assert second.steps == 6


@pytest.mark.parametrize(
    ("params", "optimizer", "message"),
    [
        ({"w": np.zeros(2)}, optax.sgd(1.0), "was saved as float32"),
        ({"w": 0.0}, optax.adam(1.0), "another kind"),
    ],
)
def test_another_learners_checkpoint_is_refused(tmp_path, params, optimizer, message):
    Learner({"w": 0.0}, coin, optax.sgd(1.0)).save(tmp_path)
    with pytest.raises(ValueError, match=message):
        Learner(params, coin, optimizer).restore(tmp_path)


def test_the_file_that_travels_to_hosts_imports_nothing_else_of_seatrial():
    nodes = ast.walk(ast.parse(Path(grpo.__file__).read_text()))
    imports = [ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    assert imports and not [line for line in imports if "seatrial" in line or line.startswith("from .")]


def test_a_wholly_masked_episode_counts_for_nothing_even_with_a_nan_reward():
    def with_third(array, value):
        return np.concatenate([np.full_like(array[:, :1], value), array], axis=1)

    batch = tosses()
    padded = Batch(*(with_third(each, False if each.dtype == bool else np.nan) for each in batch[:5]))
    assert descend(padded) == approx(descend(batch)) and descend(batch)["reward"] == 2


def test_minibatches_give_the_step_and_the_metrics_of_one_batch():
    parts = [tosses(), tosses(mask=np.ones((1, 2, 2), bool)), tosses(rewards=np.array([[7.0, 7.0]]))]
    whole = Batch(*(np.concatenate(arrays) for arrays in zip(*(part[:5] for part in parts), strict=True)))
    found = descend(parts, kl_weight=0.1)
    assert found == approx(descend(whole, kl_weight=0.1), abs=1e-6)
    assert (found["equal_groups"], found["entropy"]) == approx((1 / 3, math.log(2)))


def test_the_upper_clip_is_its_own():
    found = clipped_objective(np.log([2.0, 0.5]), np.array([1.0, -1.0]), 0.2, 0.28)
    assert found.tolist() == approx([1.28, -0.8])
    stale = tosses(log_probs=np.full((1, 2, 2), math.log(0.4)))  # every ratio is 1.25
    assert (descend(stale)["clipped"], descend(stale, clip_high=0.28)["clipped"]) == (1, 0)
