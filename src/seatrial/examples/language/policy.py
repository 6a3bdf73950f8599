"""The model as a policy: it draws answers to prompts, and gives the log-probability of each of their tokens."""

from functools import partial
from typing import Any

import gpt2
import jax
import jax.numpy as jnp
import numpy as np
import task
from gpt2 import Weights
from numpy.typing import NDArray
from tokenizers import Tokenizer

_READ: Any = Tokenizer.from_file(str(gpt2.MODEL / "tokenizer.json"))
TOKENIZER = _READ.compile() if hasattr(_READ, "compile") else _READ  # tokenizers 1.0 added that step
(END,) = TOKENIZER.encode(task.END).ids
_SCORED_AT_ONCE = 32


def encode(problems: list[task.Problem]) -> tuple[NDArray[np.int32], NDArray[np.bool_]]:
    """Return the prompts' tokens and their mask, padded to one length, since each new shape costs a compilation."""
    tokens = np.zeros((len(problems), task.PROMPT_TOKENS), np.int32)
    mask = np.zeros(tokens.shape, np.bool_)
    for row, problem in enumerate(problems):
        ids = TOKENIZER.encode(problem.prompt).ids
        if len(ids) > task.PROMPT_TOKENS:
            raise ValueError(f"{problem.prompt!r} has {len(ids)} tokens. Raise task.PROMPT_TOKENS.")
        tokens[row, -len(ids) :], mask[row, -len(ids) :] = ids, True
    return tokens, mask


def decode(answer: NDArray[np.int32]) -> str:
    return str(TOKENIZER.decode([token for token in answer[answer_mask(answer)].tolist() if token != END]))


def answer_mask(answers: NDArray[np.int32]) -> NDArray[np.bool_]:
    """Return which tokens count: those up to the first end token, and that one, so that stopping is learnt too."""
    return np.asarray((answers == END).cumsum(-1) - (answers == END) == 0)


def log_probs(
    frozen: Weights, adapter: Weights, prompts: jax.Array, mask: jax.Array, answers: jax.Array
) -> jax.Array:
    """Return the log-probability of each token of `answers`, as [prompt, answer, position]."""
    state, prefix = gpt2.read_prompts(frozen, adapter, prompts, mask)
    first = jnp.take_along_axis(jax.nn.log_softmax(gpt2.logits(frozen, state)), answers[..., 0], -1)[
        ..., None
    ]
    if answers.shape[-1] == 1:
        return first
    later = jax.nn.log_softmax(
        gpt2.logits(frozen, gpt2.read_answers(frozen, adapter, prefix, answers[..., :-1]))
    )
    return jnp.concatenate([first, jnp.take_along_axis(later, answers[..., 1:, None], -1)[..., 0]], -1)


@partial(jax.jit, static_argnames=("count", "length"))
def draw(
    frozen: Weights,
    adapter: Weights,
    prompts: jax.Array,
    mask: jax.Array,
    seeds: jax.Array | None,
    count: int,
    length: int,
) -> tuple[jax.Array, jax.Array]:
    """Return `count` answers to each prompt, and their log-probabilities. With no seeds, take the likeliest."""

    def choose(logits: jax.Array, position: jax.Array | int) -> tuple[jax.Array, jax.Array]:
        def sample(seed: jax.Array, own: jax.Array) -> jax.Array:
            return jax.random.categorical(jax.random.fold_in(jax.random.key(seed), position), own)

        every = jnp.broadcast_to(jax.nn.log_softmax(logits), (len(prompts), count, logits.shape[-1]))
        tokens = every.argmax(-1) if seeds is None else jax.vmap(sample)(seeds, every)
        return tokens, jnp.take_along_axis(every, tokens[..., None], -1)[..., 0]

    def extend(position: jax.Array, so_far: tuple[jax.Array, jax.Array]) -> tuple[jax.Array, jax.Array]:
        states = gpt2.read_answers(frozen, adapter, prefix, so_far[0][..., :-1])
        tokens, chosen = choose(gpt2.logits(frozen, states[:, :, position - 1]), position)
        return so_far[0].at[..., position].set(tokens), so_far[1].at[..., position].set(chosen)

    state, prefix = gpt2.read_prompts(frozen, adapter, prompts, mask)
    tokens, chosen = (
        jnp.repeat(each[..., None], length, -1) for each in choose(gpt2.logits(frozen, state)[:, None], 0)
    )
    return jax.lax.fori_loop(1, length, extend, (tokens, chosen)) if length > 1 else (tokens, chosen)


def score(frozen: Weights, adapter: Weights, problems: list[task.Problem]) -> list[float]:
    """Return the reward of the likeliest answer to each problem."""
    rewards = []
    for start in range(0, len(problems), _SCORED_AT_ONCE):
        some = problems[start : start + _SCORED_AT_ONCE]
        padded = some + some[:1] * (_SCORED_AT_ONCE - len(some))
        answers = np.asarray(draw(frozen, adapter, *encode(padded), None, 1, task.ANSWER_TOKENS)[0])
        rewards += [task.reward(problem, decode(answers[row, 0])) for row, problem in enumerate(some)]
    return rewards
