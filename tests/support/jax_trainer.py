"""A GRPO trainer for toy.py's rollouts. Its episodes differ in length, so the ranks hold unequal numbers of steps."""

import json
import os

import jax
import numpy as np
import optax
from toy import Traced

from seatrial.rl.grpo import Batch, Learner


def log_prob(params, batch):
    return jax.nn.log_sigmoid(batch.observations @ params["w"] * (2 * batch.actions - 1))


def learner():
    return Learner({"w": np.zeros(3, np.float32)}, log_prob, optax.sgd(0.5, momentum=0.9), kl_weight=0.1)


def batch_of(seeds):
    def group(seed):
        draw = np.random.default_rng(seed)
        mask = np.arange(5) < draw.integers(0, 2 + seed % 6, (4, 1))
        observations, actions = draw.normal(size=(4, 5, 3)), draw.integers(2, size=(4, 5))
        return observations, actions, np.full((4, 5), np.log(0.5)), mask, draw.normal(size=4)

    return Batch(*map(np.stack, zip(*map(group, seeds), strict=True)))


class Trainer(Traced):
    def __init__(self, options):
        super().__init__(options)
        self.learner = learner()

    def weights(self):
        return f"#{json.dumps([self.learner.steps, self.learner.params['w'].tolist()])}".encode()

    def update(self, rollouts):
        self.trace("update", batch=self.learner.steps, rank=int(os.environ["RANK"]))
        return self.learner.update(batch_of(seed for each in rollouts for seed in json.loads(each)[0]))

    def save(self, folder):
        self.learner.save(folder)

    def restore(self, folder):
        self.learner.restore(folder)
        self.trace("restore", version=self.learner.steps)
