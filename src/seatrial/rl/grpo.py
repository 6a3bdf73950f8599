"""Group Relative Policy Optimization on JAX and optax.

A policy plays each problem several times, and moves towards the episodes that beat their group, so it
needs no value function. This file travels to hosts alone, and so imports nothing else of seatrial.
"""

import math
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax  # type: ignore[import-untyped]
from jax.experimental.multihost_utils import process_allgather
from jax.typing import ArrayLike

__all__ = [
    "Batch",
    "Learner",
    "clamped_log_ratio",
    "clipped_objective",
    "entropy_estimate",
    "equal_reward_share",
    "group_advantages",
    "join_ranks",
    "kl_estimate",
]

_CHECKPOINT = "learner.npz"


def join_ranks() -> None:
    """Join the trainer's other ranks through jax.distributed, if it has any. It must come before any JAX array."""
    env = os.environ
    if "SEATRIAL_RANK_ADDR" not in env or jax.distributed.is_initialized():
        return
    host = env["MASTER_ADDR"]
    address = f"{f'[{host}]' if ':' in host else host}:{env['MASTER_PORT']}"
    try:
        jax.distributed.initialize(
            address,
            int(env["WORLD_SIZE"]),
            int(env["RANK"]),
            local_device_ids=[int(env["LOCAL_RANK"])],
            cluster_detection_method="deactivate",
            coordinator_bind_address=address,
        )
    except RuntimeError as error:
        error.add_note("Call seatrial.rl.grpo.join_ranks() before the trainer makes any JAX array.")
        raise
    # On CPUs, JAX listens where the host's name leads, which is often loopback or nowhere. It has no public setting.
    with suppress(ImportError, AttributeError, TypeError):
        bridge, distributed, lib = (
            import_module(f"jax._src.{name}") for name in ("xla_bridge", "distributed", "lib")
        )
        gloo = lib._jax.make_gloo_tcp_collectives(
            distributed.global_state.client, hostname=env["SEATRIAL_RANK_ADDR"]
        )
        bridge.register_backend_factory("cpu", partial(bridge.make_cpu_client, gloo), fail_quietly=False)


def _over_ranks(combine: Callable[[Any], Any], tree: Any) -> Any:
    """Stack each leaf of every rank, in rank order, and combine them. So all ranks get the same bits."""
    return jax.tree.map(combine, process_allgather(tree)) if jax.process_count() > 1 else tree


def _sum(stacked: Any) -> Any:
    return stacked.sum(0, dtype=stacked.dtype)


def group_advantages(rewards: ArrayLike, epsilon: float = 1e-6, played: ArrayLike | None = None) -> jax.Array:
    """A = (r - mean(r)) / (std(r) + epsilon) along each row of `rewards[group, episode]`.

    std is the sample standard deviation. A row of equal rewards gives exactly zero. An episode that is not
    `played` has no part in its row, and gets zero.
    Shao et al. 2024, "DeepSeekMath", arXiv:2402.03300.
    """
    gaps, played = _gaps(rewards, played)
    count = played.sum(axis=1, keepdims=True)
    centred = jnp.where(played, gaps - gaps.sum(axis=1, keepdims=True) / jnp.maximum(count, 1), 0)
    std = jnp.sqrt(jnp.square(centred).sum(axis=1, keepdims=True) / jnp.maximum(count - 1, 1))
    return centred / (std + epsilon)


def equal_reward_share(rewards: ArrayLike, played: ArrayLike | None = None) -> jax.Array:
    """The share of the played groups whose episodes all have one reward, and so teach nothing."""
    gaps, played = _gaps(rewards, played)
    groups = played.any(axis=1)
    return (groups & (gaps == 0).all(axis=1)).sum() / jnp.maximum(groups.sum(), 1)


def entropy_estimate(log_probs: ArrayLike) -> jax.Array:
    """-log p for each step. Its mean over actions drawn from p is the entropy of p, in nats."""
    return jnp.negative(log_probs)


def _gaps(rewards: ArrayLike, played: ArrayLike | None) -> tuple[jax.Array, jax.Array]:
    """Return each reward less its group's first, since the mean of equal floats can round away from them."""
    rewards = jnp.asarray(rewards, dtype=float)
    if rewards.ndim != 2 or rewards.shape[1] < 2:
        raise ValueError(f"rewards must be [group, episode] with 2 or more episodes, not {rewards.shape}.")
    played = jnp.ones(rewards.shape, bool) if played is None else jnp.asarray(played, bool)
    first = jnp.take_along_axis(rewards, played.argmax(axis=1, keepdims=True), axis=1)
    return jnp.where(played, rewards - first, 0), played


def clamped_log_ratio(log_probs: ArrayLike, other_log_probs: ArrayLike, limit: float = 10.0) -> jax.Array:
    """log(p / q) = log p - log q, held within [-limit, limit].

    Clipping leaves the ratio unbounded where the advantage is negative, so one stale step could overflow.
    """
    _check_same_shape(log_probs=log_probs, other_log_probs=other_log_probs)
    return jnp.clip(jnp.subtract(log_probs, other_log_probs), -limit, limit)


def clipped_objective(
    log_ratio: ArrayLike, advantages: ArrayLike, clip: float = 0.2, clip_high: float | None = None
) -> jax.Array:
    """min(w A, clip(w, 1 - clip, 1 + clip_high) A) for each step, where w = exp(log_ratio). Higher is better.

    `clip_high` is `clip` by default. A larger one lets rare actions grow: Yu et al. 2025, "DAPO", arXiv:2503.14476.
    Schulman et al. 2017, "Proximal Policy Optimization Algorithms", arXiv:1707.06347.
    """
    _check_same_shape(log_ratio=log_ratio, advantages=advantages)
    ratio = jnp.exp(log_ratio)
    return jnp.minimum(ratio * advantages, jnp.clip(ratio, 1 - clip, 1 + (clip_high or clip)) * advantages)


def kl_estimate(log_probs: ArrayLike, reference_log_probs: ArrayLike, limit: float = 10.0) -> jax.Array:
    """q / p - log(q / p) - 1 for each step, where q is the reference and the log-ratio is clamped.

    It is never negative, and its mean over actions drawn from p is KL(p || q) while the clamp is idle.
    Shao et al. 2024, "DeepSeekMath", arXiv:2402.03300.
    """
    _check_same_shape(log_probs=log_probs, reference_log_probs=reference_log_probs)
    log_ratio = clamped_log_ratio(reference_log_probs, log_probs, limit)
    return jnp.expm1(log_ratio) - log_ratio


class Batch(NamedTuple):
    """Groups of episodes, padded to one length. The episodes of a group played the same problem.

    Padding may hold anything, even NaN. Every new shape of batch costs a compilation.
    """

    observations: Any
    """[group, episode, step, ...], or a pytree of such arrays."""
    actions: Any
    """[group, episode, step, ...], or a pytree of such arrays."""
    log_probs: ArrayLike
    """[group, episode, step]: of each action, under the weights that chose it, however stale."""
    mask: ArrayLike
    """[group, episode, step]: true for a real step, false for padding."""
    rewards: ArrayLike
    """[group, episode]: one number for the whole episode. One with no real step counts for nothing."""
    context: Any = None
    """Any other arrays that the log-prob function needs, such as prompts. They reach it untouched."""


class _State(NamedTuple):
    params: Any
    optimizer: Any
    reference: Any
    steps: Any


class Learner:
    """Minimises the mean, over a batch's real steps, of kl_weight * kl_estimate - clipped_objective.

    `log_prob(params, batch)` gives the log-probability of each action as [group, episode, step], and must
    be traceable by `jax.jit`. `reference` holds the params that the KL term pulls towards: by default, the
    first ones. Every step weighs the same, where the paper gives every episode the same weight.

    Under jax.distributed, every rank starts from rank 0's params, and their batches count as one.
    """

    def __init__(
        self,
        params: Any,
        log_prob: Callable[[Any, Batch], jax.Array],
        optimizer: optax.GradientTransformation,
        *,
        clip: float = 0.2,
        log_ratio_limit: float = 10.0,
        kl_weight: float = 0.0,
        reference: Any = None,
        clip_high: float | None = None,
    ) -> None:
        if clip_high is not None and not clip_high > 0:
            raise ValueError(f"clip_high must be over 0, not {clip_high}.")
        if not (clip > 0 and log_ratio_limit > 0):
            raise ValueError(f"clip and log_ratio_limit must be over 0, not {clip} and {log_ratio_limit}.")
        if not 0 <= kl_weight < math.inf:
            raise ValueError(f"kl_weight must be finite and 0 or more, not {kl_weight}.")
        if reference is not None and not kl_weight:
            raise ValueError("A reference has no effect while kl_weight is 0. Set kl_weight too.")
        join_ranks()
        params = _over_ranks(lambda stacked: stacked[0], params)
        if kl_weight and reference is None:
            reference = params
        params, reference = jax.tree.map(jnp.asarray, (params, reference))
        self._state = _State(params, optimizer.init(params), reference, jnp.zeros((), jnp.int32))
        clips = clip, clip_high or clip
        loss = partial(_loss, log_prob=log_prob, clips=clips, limit=log_ratio_limit, kl_weight=kl_weight)
        self._add_gradients = jax.jit(partial(_add_gradients, loss))
        self._step = jax.jit(partial(_step, optimizer))

    @property
    def params(self) -> Any:
        return self._state.params

    @property
    def steps(self) -> int:
        """How many updates the params have had, those before a restore included."""
        return int(self._state.steps)

    def update(self, batch: Batch | Sequence[Batch]) -> dict[str, float]:
        """Take one optimiser step. Given minibatches, it adds up their gradients, as if they were one batch.

        Returns the mean `reward`, the `loss`, the `grad_norm`, the `entropy`, the share of steps whose ratio is
        `clipped` (outside the clip range), the share of `equal_groups` and, with a KL term, `kl`.
        """
        if not (parts := [batch] if isinstance(batch, Batch) else list(batch)):
            raise ValueError("There is no minibatch to learn from.")
        for part in parts:
            _check_batch(part)
        masks = [np.asarray(part.mask, bool) for part in parts]
        counts = np.array([[mask.sum(), mask.any(2).sum(), mask.any((1, 2)).sum()] for mask in masks])
        total, whole = None, _over_ranks(_sum, counts.sum(0))
        for part, shares in zip(parts, counts / np.maximum(whole, 1), strict=True):
            total = self._add_gradients(total, self._state, part, shares)
        self._state, metrics = self._step(self._state, _over_ranks(_sum, total))
        return {name: float(value) for name, value in jax.device_get(metrics).items()}

    def save(self, folder: Path) -> None:
        """Write the params, the optimiser's state, the reference and the step count to learner.npz."""
        arrays: dict[str, Any] = {name: _as_numpy(leaf) for name, leaf in _leaves(self._state).items()}
        folder.mkdir(parents=True, exist_ok=True)
        np.savez(folder / _CHECKPOINT, **arrays)

    def restore(self, folder: Path) -> None:
        """Carry on, bit for bit, from where a learner built like this one was saved."""
        leaves = _leaves(self._state)
        with np.load(folder / _CHECKPOINT, allow_pickle=False) as saved:
            if odd := sorted(leaves.keys() ^ set(saved.files)):
                raise ValueError(f"{folder} was saved by another kind of learner: only one has {odd[0]}.")
            restored = [_from_numpy(name, saved[name], leaf) for name, leaf in leaves.items()]
        self._state = jax.tree.unflatten(jax.tree.structure(self._state), restored)


_Loss = tuple[jax.Array, dict[str, jax.Array]]


_Total = tuple[Any, dict[str, jax.Array]]
"""The gradients and the metrics of the minibatches so far."""


def _add_gradients(
    loss: Callable[[Any, Any, Batch], _Loss],
    total: _Total | None,
    state: _State,
    batch: Batch,
    shares: jax.Array,
) -> _Total:
    """`shares` are the minibatch's shares of all real steps, episodes and groups."""
    batch = _fill_padding(batch)
    played = jnp.any(batch.mask, axis=2)
    own = jax.grad(loss, has_aux=True)(state.params, state.reference, batch)
    gradients, metrics = jax.tree.map(lambda leaf: leaf * shares[0].astype(leaf.dtype), own)
    metrics["reward"] = shares[1] * jnp.where(played, batch.rewards, 0).sum() / jnp.maximum(played.sum(), 1)
    metrics["equal_groups"] = shares[2] * equal_reward_share(batch.rewards, played)
    return (gradients, metrics) if total is None else jax.tree.map(jnp.add, total, (gradients, metrics))


def _step(
    optimizer: optax.GradientTransformation, state: _State, total: _Total
) -> tuple[_State, dict[str, jax.Array]]:
    gradients, metrics = total
    updates, optimizer_state = optimizer.update(gradients, state.optimizer, state.params)
    state = _State(
        optax.apply_updates(state.params, updates), optimizer_state, state.reference, state.steps + 1
    )
    norm = jnp.sqrt(sum(jnp.square(leaf.astype(float)).sum() for leaf in jax.tree.leaves(gradients)))
    return state, metrics | {"grad_norm": norm}


def _loss(
    params: Any,
    reference: Any,
    batch: Batch,
    *,
    log_prob: Callable[[Any, Batch], jax.Array],
    clips: tuple[float, float],
    limit: float,
    kl_weight: float,
) -> _Loss:
    def real(values: ArrayLike) -> jax.Array:
        _check_same_shape(mask=batch.mask, **{"log_prob's result": values})
        return jnp.where(batch.mask, values, 0)

    def mean(values: jax.Array) -> jax.Array:
        return real(values).sum() / jnp.maximum(jnp.count_nonzero(batch.mask), 1)

    log_probs = real(log_prob(params, batch))
    log_ratio = clamped_log_ratio(log_probs, real(batch.log_probs), limit)
    advantages = jnp.broadcast_to(
        group_advantages(batch.rewards, played=jnp.any(batch.mask, axis=2))[..., None], log_ratio.shape
    )
    loss = -mean(clipped_objective(log_ratio, advantages, *clips))
    change = jnp.expm1(log_ratio)
    metrics = {
        "clipped": mean((change < -clips[0]) | (change > clips[1])),
        "entropy": mean(entropy_estimate(log_probs)),
    }
    if kl_weight:
        metrics["kl"] = mean(kl_estimate(log_probs, real(log_prob(reference, batch)), limit))
        loss += kl_weight * metrics["kl"]
    return loss, metrics | {"loss": loss}


def _fill_padding(batch: Batch) -> Batch:
    """Copy a real step over the padding. Masking the loss is not enough: in its gradient, 0 * NaN is NaN."""
    mask = jnp.asarray(batch.mask, dtype=bool)
    first = jnp.unravel_index(mask.argmax(), mask.shape)

    def fill(leaf: jax.Array) -> jax.Array:
        filler = jnp.where(mask.any(), leaf[first], jnp.zeros((), leaf.dtype))
        return jnp.where(jnp.expand_dims(mask, range(3, leaf.ndim)), leaf, filler)

    observations, actions = jax.tree.map(fill, (batch.observations, batch.actions))
    return batch._replace(observations=observations, actions=actions, mask=mask)


def _check_same_shape(**arrays: ArrayLike) -> None:
    shapes = {name: np.shape(array) for name, array in arrays.items()}
    if len(set(shapes.values())) > 1:
        raise ValueError(f"These must have the same shape: {shapes}.")


def _check_batch(batch: Batch) -> None:
    shape = np.shape(batch.mask)
    if len(shape) != 3 or 0 in shape:
        raise ValueError(f"mask must be [group, episode, step] and not empty, but is {shape}.")
    _check_same_shape(mask=batch.mask, log_probs=batch.log_probs)
    if np.shape(batch.rewards) != shape[:2]:
        raise ValueError(f"rewards must be {shape[:2]} to fit the mask, but is {np.shape(batch.rewards)}.")
    for name, tree in (("observations", batch.observations), ("actions", batch.actions)):
        for leaf in jax.tree.leaves(tree):
            if np.shape(leaf)[:3] != shape:
                raise ValueError(f"{name} must start with the mask's shape {shape}, but is {np.shape(leaf)}.")


def _leaves(tree: Any) -> dict[str, Any]:
    return {jax.tree_util.keystr(path).lstrip("."): leaf for path, leaf in jax.tree.leaves_with_path(tree)}


def _is_key(leaf: Any) -> bool:
    return isinstance(leaf, jax.Array) and jnp.issubdtype(leaf.dtype, jax.dtypes.prng_key)


def _as_numpy(leaf: Any) -> np.ndarray[Any, Any]:
    return np.asarray(jax.random.key_data(leaf) if _is_key(leaf) else jnp.asarray(leaf))


def _from_numpy(name: str, saved: np.ndarray[Any, Any], like: Any) -> jax.Array:
    wanted = _as_numpy(like)
    if saved.dtype.kind == "V" and saved.itemsize == wanted.itemsize:
        saved = saved.view(wanted.dtype)  # npz keeps the bits of a bfloat16, but not its name
    if (saved.shape, saved.dtype) != (wanted.shape, wanted.dtype):
        raise ValueError(
            f"{name} was saved as {saved.dtype}{saved.shape}, but this learner's is {wanted.dtype}{wanted.shape}."
        )
    if _is_key(like):
        key: jax.Array = jax.random.wrap_key_data(jnp.asarray(saved), impl=jax.random.key_impl(like))
        return key
    return jnp.asarray(saved)
