"""The record of one training step."""

from dataclasses import dataclass

HELD_OUT = "held_out_score"  # the metric that holds the answer of the method of that name
LEFT_OUT = "left_out_seeds"  # the metric that counts them, in a step that has any


@dataclass(frozen=True)
class TrainingStep:
    step: int  # from 1: it trained batch `step - 1`
    dispatched_s: float
    staleness: int
    worker_use: float  # the share of the workers' time that went on requests, since the step before
    metrics: dict[str, float]
    left_out: tuple[int, ...] = ()  # the seeds of its batch that always failed, and were replaced
