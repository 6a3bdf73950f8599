"""A project's [train] table, run in this process in the order that `reproducible = true` promises."""

import importlib
import sys
import tomllib
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any


class Training:
    def __init__(self, table: dict[str, Any]) -> None:
        self.table = table
        self.trainer, self.rollout = self.build("trainer"), self.build("rollout")
        self.versions: list[bytes] = [self.trainer.weights()]
        self.metrics: list[dict[str, float]] = []

    def build(self, role: str) -> Any:
        module, name = self.table[role].split(":")
        return getattr(importlib.import_module(module), name)(self.table["options"])

    def rollouts(self, k: int) -> list[bytes]:
        size, request = self.table["batch_size"], self.table["request_size"]
        seeds = list(range(k * size, (k + 1) * size))
        self.rollout.load(self.versions[max(0, k - self.table["max_staleness"])])
        return [self.rollout.rollout(seeds[first : first + request]) for first in range(0, size, request)]

    def run(self, until: int | None = None) -> None:
        for k in range(len(self.metrics), until or self.table["steps"]):
            self.metrics.append(self.trainer.update(self.rollouts(k)))
            self.versions.append(self.trainer.weights())

    def candidates(self) -> dict[int, bytes]:
        every, last = self.table["candidate_every"], len(self.metrics)
        return {step: self.versions[step] for step in [*range(every, last, every), last]}


@contextmanager
def training(project: Path, **options: Any) -> Iterator[Training]:
    """Projects name their modules alike, so one project's are forgotten on the way out."""
    table = tomllib.loads((project / "seatrial.toml").read_text())["train"]
    table["options"] |= options
    sys.path.insert(0, str(project))
    try:
        with chdir(project):
            yield Training(table)
    finally:
        sys.path.remove(str(project))
        for source in project.glob("*.py"):
            sys.modules.pop(source.stem, None)
