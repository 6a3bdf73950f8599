"""The census command: the reward of the likeliest answer to each held-out problem."""

import json
import os
from pathlib import Path

import gpt2
import policy
import task

items = Path(os.environ.get("SEATRIAL_ITEMS_FILE", "items.txt")).read_text().split()
adapter = gpt2.read_adapter(Path(os.environ.get("SEATRIAL_CANDIDATE", "adapter.safetensors")))
problems = [task.problem("census", int(item)) for item in items]
for item, score in zip(items, policy.score(gpt2.frozen_weights(), adapter, problems), strict=True):
    print(json.dumps({"item": item, "score": score}))
