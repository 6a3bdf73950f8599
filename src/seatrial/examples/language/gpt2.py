"""GPT-2's forward pass in JAX, with a LoRA adapter on every attention layer."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

MODEL = Path(__file__).with_name("model")  # get_model.py makes it
CONFIG = json.loads((MODEL / "config.json").read_text())
ADAPTED = ("attn.c_attn", "attn.c_proj")
LORA_SCALE = 2.0

Weights = dict[str, Any]


class Prefix(NamedTuple):
    """What has been read of each prompt: every layer's keys and values, and which positions are real."""

    keys_and_values: list[tuple[jax.Array, jax.Array]]
    mask: jax.Array


def frozen_weights() -> Weights:
    with safe_open(MODEL / "model.safetensors", "numpy") as file:
        stored = file.keys()
        names = [
            name for name in stored if not name.endswith((".attn.bias", "masked_bias", "lm_head.weight"))
        ]
        return {
            name.removeprefix("transformer."): jnp.asarray(file.get_tensor(name), jnp.float32)
            for name in names
        }


def new_adapter(frozen: Weights, rank: int) -> Weights:
    """Return an adapter that changes nothing yet."""
    random, adapter = np.random.default_rng(0), {}
    for name in (f"h.{layer}.{part}" for layer in range(CONFIG["n_layer"]) for part in ADAPTED):
        inputs, outputs = frozen[f"{name}.weight"].shape
        adapter[f"{name}.down"] = random.normal(0, inputs**-0.5, (inputs, rank)).astype(np.float32)
        adapter[f"{name}.up"] = np.zeros((rank, outputs), np.float32)
    return adapter


def read_adapter(file: Path) -> Weights:
    return jax.device_put(load_file(file))  # type: ignore[no-any-return]


def read_prompts(
    frozen: Weights, adapter: Weights, tokens: jax.Array, mask: jax.Array
) -> tuple[jax.Array, Prefix]:
    """Read prompts of [prompt, position], padded on the left. Return the last position's state, and their prefix."""
    positions = jnp.maximum(mask.cumsum(1) - 1, 0)
    sees = (jnp.tri(mask.shape[1], dtype=bool) & mask[:, None, :])[:, None]
    states, cache = _layers(frozen, adapter, tokens[:, None], positions[:, None], sees, None)
    return states[:, 0, -1], Prefix(cache, mask)


def read_answers(frozen: Weights, adapter: Weights, prefix: Prefix, tokens: jax.Array) -> jax.Array:
    """Return the state after each of the tokens, [prompt, answer, position]. A prompt's answers share its prefix."""
    prompts, _, length = tokens.shape
    positions = prefix.mask.sum(1)[:, None, None] + jnp.arange(length)
    before = jnp.broadcast_to(prefix.mask[:, None, None, :], (prompts, 1, length, prefix.mask.shape[1]))
    own = jnp.broadcast_to(jnp.tri(length, dtype=bool), (prompts, 1, length, length))
    return _layers(frozen, adapter, tokens, positions, jnp.concatenate([before, own], -1), prefix)[0]


def logits(frozen: Weights, states: jax.Array) -> jax.Array:
    return jnp.einsum("...d,vd->...v", _norm(frozen, "ln_f", states), frozen["wte.weight"])


def _layers(
    frozen: Weights,
    adapter: Weights,
    tokens: jax.Array,
    positions: jax.Array,
    sees: jax.Array,
    prefix: Prefix | None,
) -> tuple[jax.Array, list[tuple[jax.Array, jax.Array]]]:
    def linear(name: str, inputs: jax.Array) -> jax.Array:
        outputs: jax.Array = inputs @ frozen[f"{name}.weight"] + frozen[f"{name}.bias"]
        if f"{name}.down" in adapter:
            outputs += LORA_SCALE * (inputs @ adapter[f"{name}.down"]) @ adapter[f"{name}.up"]
        return outputs

    states, cache = frozen["wte.weight"][tokens] + frozen["wpe.weight"][positions], []
    for layer in range(CONFIG["n_layer"]):
        mixed = linear(f"h.{layer}.attn.c_attn", _norm(frozen, f"h.{layer}.ln_1", states))
        queries, keys, values = (
            part.reshape(*tokens.shape, CONFIG["n_head"], -1) for part in jnp.split(mixed, 3, -1)
        )
        cache.append((keys, values))
        if prefix:
            keys, values = (
                jnp.concatenate([jnp.repeat(before, tokens.shape[1], 1), own], 2)
                for before, own in zip(prefix.keys_and_values[layer], (keys, values), strict=True)
            )
        scores = jnp.einsum("paqhd,pakhd->pahqk", queries, keys) / queries.shape[-1] ** 0.5
        weights = jax.nn.softmax(jnp.where(sees[:, :, None], scores, -1e9))
        attended = jnp.einsum("pahqk,pakhd->paqhd", weights, values).reshape(states.shape)
        states += linear(f"h.{layer}.attn.c_proj", attended)
        widened = linear(f"h.{layer}.mlp.c_fc", _norm(frozen, f"h.{layer}.ln_2", states))
        states += linear(f"h.{layer}.mlp.c_proj", jax.nn.gelu(widened))
    return states, cache


def _norm(frozen: Weights, name: str, states: jax.Array) -> jax.Array:
    centred = states - states.mean(-1, keepdims=True)
    scaled = centred * jax.lax.rsqrt(
        jnp.square(centred).mean(-1, keepdims=True) + CONFIG["layer_norm_epsilon"]
    )
    return jnp.asarray(scaled * frozen[f"{name}.weight"] + frozen[f"{name}.bias"])
