"""What a rollout worker runs: it draws a group of answers to each seed's problem, and rewards them."""

import io
from pathlib import Path
from typing import Any

import gpt2
import numpy as np
import policy
import task

CURVE_PROBLEMS = 64


class Rollout:
    def __init__(self, options: dict[str, Any]) -> None:
        self.frozen, self.group_size = gpt2.frozen_weights(), options["group_size"]

    def load(self, weights: Path) -> None:
        self.adapter = gpt2.read_adapter(weights)

    def rollout(self, seeds: list[int]) -> bytes:
        problems = [task.problem("train", seed) for seed in seeds]
        prompts, prompt_mask = policy.encode(problems)
        sizes = self.group_size, task.ANSWER_TOKENS
        drawn = policy.draw(
            self.frozen, self.adapter, prompts, prompt_mask, np.array(seeds, np.uint32), *sizes
        )
        answers, log_probs = map(np.asarray, drawn)
        rewards = [
            [task.reward(problem, policy.decode(each)) for each in answers[row]]
            for row, problem in enumerate(problems)
        ]
        np.savez(
            buffer := io.BytesIO(),
            prompts=prompts,
            prompt_mask=prompt_mask,
            answers=answers,
            mask=policy.answer_mask(answers),
            log_probs=log_probs,
            rewards=np.array(rewards, np.float32),
        )
        return buffer.getvalue()

    def held_out_score(self) -> float:
        problems = [task.problem("curve", number) for number in range(CURVE_PROBLEMS)]
        return float(np.mean(policy.score(self.frozen, self.adapter, problems)))
