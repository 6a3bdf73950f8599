"""The census command: the reward of the likeliest answer to each held-out prompt."""

import json
import os
from pathlib import Path

from policy import Policy

policy = Policy()
policy.load(Path(os.environ["SEATRIAL_CANDIDATE"]).read_bytes())
for prompt in Path(os.environ["SEATRIAL_ITEMS_FILE"]).read_text().splitlines():
    _, (score,) = policy.generate(prompt, do_sample=False)
    print(json.dumps({"item": prompt, "score": score}))
