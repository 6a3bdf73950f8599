"""What a rollout worker runs. It needs gymnasium and numpy, but not JAX."""

import io
from typing import Any

import gymnasium
import numpy as np
from network import ACTIONS, SCALES, decode, logits

STEPS = 500  # where CartPole-v1 cuts an episode short


class Rollout:
    """Plays each seed's start `group_size` times. Only the actions drawn differ within a group."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.envs = [gymnasium.make("CartPole-v1") for _ in range(options["group_size"])]

    def load(self, weights: bytes) -> None:
        self.weights = decode(weights)

    def rollout(self, seeds: list[int]) -> bytes:
        groups = [self.group(seed) for seed in seeds]
        fields: dict[str, Any] = {name: np.stack([group[name] for group in groups]) for name in groups[0]}
        np.savez(buffer := io.BytesIO(), **fields)
        return buffer.getvalue()

    def group(self, seed: int) -> dict[str, Any]:
        """The episodes go in step, so that one pass through the network serves them all."""
        shape = (len(self.envs), STEPS)
        observations = np.zeros((*shape, len(SCALES)), dtype=np.float32)
        actions, mask = np.zeros(shape, dtype=np.int8), np.zeros(shape, dtype=np.bool_)
        rewards = np.zeros(len(self.envs), dtype=np.float32)
        # The largest logit after Gumbel noise is a draw from their softmax. The 1 keeps this stream
        # apart from the one that gymnasium makes of the same seed.
        noise = np.random.default_rng([seed, 1]).gumbel(size=(*shape, ACTIONS))
        latest = np.stack([env.reset(seed=seed)[0] for env in self.envs])
        playing = dict(enumerate(self.envs))
        for step in range(STEPS):
            observations[:, step] = latest
            actions[:, step] = (logits(self.weights, latest) + noise[:, step]).argmax(axis=1)
            for episode, env in list(playing.items()):
                latest[episode], reward, failed, timed_out, _ = env.step(int(actions[episode, step]))
                mask[episode, step] = True
                rewards[episode] += float(reward)
                if failed or timed_out:
                    del playing[episode]
            if not playing:
                break
        scores = logits(self.weights, observations)
        chosen = np.take_along_axis(scores, actions[..., None], axis=-1)[..., 0]
        log_probs = (chosen - np.logaddexp.reduce(scores, axis=-1)).astype(np.float32)
        return {
            "observations": observations,
            "actions": actions,
            "log_probs": log_probs,
            "mask": mask,
            "rewards": rewards,
        }
