"""Decides when a search stops. It is checked between rounds, so a round that has begun is finished."""

from collections.abc import Sequence
from dataclasses import dataclass

from seatrial.config.settings import SearchTable
from seatrial.model.request import Arguments

MOST_EMPTY_ROUNDS = 5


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
        return "proposer" if table.propose and is_dry else None
