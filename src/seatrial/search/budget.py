"""Decides when a search stops. It is checked between rounds, so a round that has begun is finished."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from seatrial.census.plan import most_evaluations_of_proof, most_evaluations_of_round
from seatrial.config.project import Project
from seatrial.config.settings import SearchTable
from seatrial.model.request import Arguments

MOST_EMPTY_ROUNDS = 5
# The probes of a round, in the most evaluations that its trial can take. They double from round to round.
_LEAST_TRIALS, _MOST_TRIALS = 2, 32
_SLACK = 64  # for the probe that passes its share, and for a second trial after a missed floor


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

    def overrun(self, project: Project) -> str:
        """Return a warning if half of the budget has no room for the tuner's trial."""
        limit, trial = self.limits(project.search).get("evaluations", math.inf), _most_of_trial(project)
        if not project.search.tune or limit >= (enough := 2 * (trial + _SLACK)):
            return ""
        return (
            f"The search may overrun its {limit:,} evaluations, since one trial can take {trial:,}. "
            f"It keeps to a budget of {enough:,} or more. Smaller census.looks lower that."
        )

    def allows_trial(self, project: Project, spent: int) -> bool:
        """Return whether one more fits, or else the search has said that it may overrun."""
        limit = self.limits(project.search).get("evaluations", math.inf)
        return spent + _most_of_trial(project) <= limit or bool(self.overrun(project))


@dataclass(frozen=True)
class RoundBudget:
    """The evaluations that a round gives to probes, and keeps for its trial. `is_last`: no more fit the budget."""

    probes: int
    trial: int
    is_last: bool

    @staticmethod
    def of(project: Project, limit: float, spent: int) -> "RoundBudget":
        trial = _most_of_trial(project)
        probes = min(max(_LEAST_TRIALS * trial, spent), _MOST_TRIALS * trial)
        if limit - spent >= 2 * (probes + trial):
            return RoundBudget(probes, trial, is_last=False)
        kept = min(trial + _SLACK, int(limit) // 2)
        return RoundBudget(max(0, int(limit) - spent - kept), kept, is_last=True)


def _most_of_trial(project: Project) -> int:
    proof = most_evaluations_of_proof(project, project.settings.proof_seeds)
    return most_evaluations_of_round(project, 1) - (0 if project.settings.promotion.mode == "auto" else proof)
