"""Draws a group of answers to each seed's prompt."""

import json
import random
from pathlib import Path
from typing import Any

import torch
from policy import Policy


class Rollout(Policy):
    def __init__(self, options: dict[str, Any]) -> None:
        super().__init__()
        self.prompts = [json.loads(line)["prompt"] for line in Path("prompts.jsonl").read_text().splitlines()]
        self.group_size = options["group_size"]

    def rollout(self, seeds: list[int]) -> bytes:
        groups = []
        for seed in seeds:
            # Seeds count up from 0, so each epoch has every prompt once, in an order of its own.
            epoch, place = divmod(seed, len(self.prompts))
            prompt = random.Random(epoch).sample(self.prompts, len(self.prompts))[place]
            torch.manual_seed(seed)
            tokens, rewards = self.generate(
                prompt, do_sample=True, top_k=0, num_return_sequences=self.group_size
            )
            groups.append({"tokens": tokens.tolist(), "rewards": rewards})
        return json.dumps(groups).encode()
