"""One rank of the trainer: a policy gradient with each group's mean as its baseline, averaged by DDP."""

import json
import os
from pathlib import Path
from typing import Any

import torch
from policy import ANSWER_TOKENS, Policy


class Trainer(Policy):
    def __init__(self, options: dict[str, Any]) -> None:
        super().__init__(int(os.environ.get("LOCAL_RANK", 0)))
        self.load(Path(os.environ["SEATRIAL_INCUMBENT"]).read_bytes())
        trained = [each.requires_grad_() for each in self.trained.values()]
        self.optimizer, self.forward = torch.optim.Adam(trained, options["learning_rate"]), self.model
        if "WORLD_SIZE" in os.environ:
            torch.distributed.init_process_group("nccl" if self.device.type == "cuda" else "gloo")
            self.forward = torch.nn.parallel.DistributedDataParallel(self.model)

    def update(self, rollouts: list[bytes]) -> dict[str, float]:
        groups = [group for rollout in rollouts for group in json.loads(rollout)]
        self.optimizer.zero_grad()
        for group in groups:  # every rank has as many, so their backward passes pair up
            tokens = torch.tensor(group["tokens"], device=self.device)
            rewards = torch.tensor(group["rewards"], device=self.device).float()
            logits = self.forward(tokens[:, :-1], logits_to_keep=ANSWER_TOKENS).logits
            log_probs = logits.log_softmax(-1).gather(-1, tokens[:, -ANSWER_TOKENS:, None])
            advantages = (rewards - rewards.mean()) / (rewards.std() + 1e-6)
            (-(advantages[:, None, None] * log_probs).mean() / len(groups)).backward()
        self.optimizer.step()
        return {"reward": torch.tensor([group["rewards"] for group in groups]).float().mean().item()}

    def save(self, folder: Path) -> None:
        if os.environ.get("RANK", "0") == "0":  # the others have the same state, and get this file too
            torch.save(
                {"weights": self.weights().decode(), "adam": self.optimizer.state_dict()}, folder / "state.pt"
            )

    def restore(self, folder: Path) -> None:
        state = torch.load(folder / "state.pt", map_location=self.device)
        self.load(state["weights"].encode())
        self.optimizer.load_state_dict(state["adam"])
