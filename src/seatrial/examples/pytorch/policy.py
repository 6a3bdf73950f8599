"""The model and its reward. Only the last layer norm is trained, so that a CPU is enough."""

import json
import os
import re
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

MODEL, TRAINED, ANSWER_TOKENS = "distilbert/distilgpt2", "transformer.ln_f.", 4
PRAISE = {"good", "great", "nice", "amazing", "awesome", "beautiful", "perfect", "fun", "cool", "wonderful"}

torch.set_num_threads(int(os.environ.get("SEATRIAL_CORES", 1)))


def reward(answer: str) -> float:
    """Count the different words of praise."""
    return len(PRAISE & set(re.findall(r"[a-z]+", answer.lower())))


class Policy:
    def __init__(self, device: int = 0) -> None:
        self.device = torch.device(f"cuda:{device}" if torch.cuda.is_available() else "cpu")
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL)
        self.model = AutoModelForCausalLM.from_pretrained(MODEL).to(self.device).eval().requires_grad_(False)
        self.trained = {
            name: each for name, each in self.model.named_parameters() if name.startswith(TRAINED)
        }

    def weights(self) -> bytes:
        return json.dumps({name: each.tolist() for name, each in self.trained.items()}).encode()

    def load(self, weights: bytes) -> None:
        for name, values in json.loads(weights).items():
            self.trained[name].data.copy_(torch.tensor(values))

    def generate(self, prompt: str, **how: Any) -> tuple[Any, list[float]]:
        """Return the tokens of the prompt with each answer, and the answers' rewards."""
        tokens = self.model.generate(
            **self.tokenizer(prompt, return_tensors="pt").to(self.device),
            min_new_tokens=ANSWER_TOKENS,
            max_new_tokens=ANSWER_TOKENS,
            pad_token_id=self.tokenizer.eos_token_id,
            **how,
        )
        return tokens, [reward(answer) for answer in self.tokenizer.batch_decode(tokens[:, -ANSWER_TOKENS:])]
