"""The language example's policy, on a tiny GPT-2 with random weights."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from seatrial import examples

WIDTH, WORDS = 8, ["?", "\n", "Paris", "Rome"]
CHECK = """
import io, os, jax, numpy as np, task
task.ANSWER_TOKENS, task.reward = 4, lambda problem, answer: float("Rome" in answer)
import gpt2, policy, rollout, trainer

options = {"group_size": 16, "rank": 2, "learning_rate": 0.1}
learner, player = trainer.Trainer(options), rollout.Rollout(options)
player.load(learner.weights())
played = np.load(io.BytesIO(first := player.rollout([0, 1])))
answers, mask = played["answers"], played["mask"]
for answer, counted in zip(answers.reshape(-1, 4).tolist(), mask.reshape(-1, 4)):
    assert counted.sum() == (answer.index(policy.END) + 1 if policy.END in answer else 4)
assert not mask.all()

# An answer that is read after a shared prefix has the logits of the whole text read at once.
seen = np.pad(played["prompt_mask"], ((0, 0), (0, 3)), constant_values=True)
whole = np.concatenate([played["prompts"], answers[:, 0, :3]], 1), seen
last = jax.nn.log_softmax(gpt2.logits(player.frozen, jax.jit(gpt2.read_prompts)(player.frozen, {}, *whole)[0]))
np.testing.assert_allclose(np.take_along_axis(last, answers[:, 0, 3:], 1), played["log_probs"][:, 0, 3:], atol=1e-4)

start = learner.update([first])
assert start["clipped"] == 0
for step in range(1, 25):
    player.load(learner.weights())
    end = learner.update([player.rollout([2 * step, 2 * step + 1])])
assert end["reward"] > start["reward"] + 0.1, (start, end)
"""


def test_longer_answers_stop_at_the_end_token_and_are_learnt(tmp_path):
    shutil.copytree(Path(examples.__file__).with_name("language"), tmp_path, dirs_exist_ok=True)
    shapes = {"wte.weight": (len(WORDS), WIDTH), "wpe.weight": (32, WIDTH)}
    for name, sizes in {
        "attn.c_attn": (1, 3),
        "attn.c_proj": (1, 1),
        "mlp.c_fc": (1, 4),
        "mlp.c_proj": (4, 1),
    }.items():
        shapes |= {f"h.0.{name}.weight": np.multiply(sizes, WIDTH), f"h.0.{name}.bias": sizes[1] * WIDTH}
    shapes |= {
        f"{name}.{part}": WIDTH for name in ("h.0.ln_1", "h.0.ln_2", "ln_f") for part in ("weight", "bias")
    }
    random, model = np.random.default_rng(0), tmp_path / "model"
    model.mkdir()
    save_file(
        {name: random.normal(0, 0.5, shape).astype(np.float32) for name, shape in shapes.items()},
        model / "model.safetensors",
    )
    (model / "config.json").write_text(json.dumps({"n_layer": 1, "n_head": 2, "layer_norm_epsilon": 1e-5}))
    words = {"type": "WordLevel", "vocab": {word: at for at, word in enumerate(WORDS)}, "unk_token": "?"}
    spaces = {"type": "Split", "pattern": {"String": " "}, "behavior": "Removed", "invert": False}
    (model / "tokenizer.json").write_text(
        json.dumps({"version": "1.0", "added_tokens": [], "model": words, "pre_tokenizer": spaces})
    )
    env = {"SEATRIAL_INCUMBENT": "adapter.safetensors", "SEATRIAL_CACHE": ".", "SEATRIAL_TRAINING": "test"}
    done = subprocess.run(
        [sys.executable, "-c", CHECK], cwd=tmp_path, env=os.environ | env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
