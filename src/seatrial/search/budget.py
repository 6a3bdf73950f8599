"""Decides when a search stops. It is checked between rounds, so a round that has begun is finished."""

from collections.abc import Sequence
from dataclasses import dataclass

from seatrial.census.plan import most_evaluations_of_proof, most_evaluations_of_round
from seatrial.config.project import Project
from seatrial.config.settings import SearchTable
from seatrial.model.request import Arguments

MOST_EMPTY_ROUNDS = 5
# The probes of a round, in the most evaluations that its trial can take. They double from round to round.
_LEAST_TRIALS, _MOST_TRIALS = 2, 32


@dataclass(frozen=True)
class Budget:
    """The limits that a search was started with. A limit of 0 is taken from the config."""

    rounds: int = 0
    time_s: float = 0
    evaluations: int = 0

    @staticmethod
    def of(arguments: Arguments) -> "Budget":
        return Budget(arguments.rounds, arguments.time_s, arguments.evaluations)

    def limits(self, table: SearchTable) -> dict[str, float]:
        given = {
            "rounds": self.rounds or table.rounds,
            "time": self.time_s or table.time_s,
            "evaluations": self.evaluations or table.evaluations,
        }
        return {name: limit for name, limit in given.items() if limit}

    def stopped_by(
        self, table: SearchTable, fresh: Sequence[int], seconds: float, evaluations: int
    ) -> str | None:
        """Return the name of the limit that stops the search, if any. `fresh` counts each round's new candidates."""
        spent = {"rounds": len(fresh), "time": seconds, "evaluations": evaluations}
        if over := [name for name, limit in self.limits(table).items() if spent[name] >= limit]:
            return over[0]
        is_dry = len(fresh) >= MOST_EMPTY_ROUNDS and not any(fresh[-MOST_EMPTY_ROUNDS:])
        return "proposer" if (table.propose or table.tune) and is_dry else None


@dataclass(frozen=True)
class Share:
    """The evaluations that a round gives to probes, and keeps for its trial. `is_last`: no more fit the budget."""

    probes: int
    trial: int
    is_last: bool

    @staticmethod
    def of(project: Project, limit: float, spent: int) -> "Share":
        trial = most_evaluations_of_round(project, 1)
        if project.settings.promotion.mode != "auto":
            trial -= most_evaluations_of_proof(project, project.settings.proof_seeds)
        probes = min(max(_LEAST_TRIALS * trial, spent), _MOST_TRIALS * trial)
        if limit - spent >= 2 * (probes + trial):
            return Share(probes, trial, is_last=False)
        trial = min(trial, int(limit - spent) // 2)
        return Share(int(limit) - spent - trial, trial, is_last=True)
