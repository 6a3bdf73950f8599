"""Propose gains with Optuna. The study is rebuilt from the evidence each round, so there is no state to lose."""

import csv
import json
import os
from pathlib import Path

import optuna
from optuna.distributions import BaseDistribution, FloatDistribution

SPACE: dict[str, BaseDistribution] = {
    "p": FloatDistribution(0.2, 20, log=True),
    "i": FloatDistribution(0.005, 1, log=True),
    "d": FloatDistribution(0.1, 60, log=True),
}
EACH_ROUND = 16

optuna.logging.set_verbosity(optuna.logging.WARNING)
# The constant liar keeps one round's proposals apart, although none of them has a score yet.
sampler = optuna.samplers.TPESampler(seed=int(os.environ["SEATRIAL_ROUND"]), constant_liar=True)
study = optuna.create_study(direction="minimize", sampler=sampler)

with Path(os.environ["SEATRIAL_EVIDENCE"]).open(newline="") as evidence:
    for row in csv.DictReader(evidence):
        # `mean` does not depend on the incumbent, so rounds before a promotion still count.
        if row["mean"] and row["path"]:
            gains = json.loads(Path(row["path"]).read_text())
            study.add_trial(
                optuna.trial.create_trial(params=gains, distributions=SPACE, value=float(row["mean"]))
            )

for number in range(EACH_ROUND):
    gains = {name: float(f"{value:.3g}") for name, value in study.ask(SPACE).params.items()}
    Path(os.environ["SEATRIAL_OUT"], f"gains-{number:02}.json").write_text(json.dumps(gains) + "\n")
