"""The families command as an evaluator."""

import difflib
import math
from collections.abc import Sequence

from seatrial.census.evaluator import MOST_TRIES, Evaluator, PlannedCall, Reading
from seatrial.census.result_lines import MissingFamily, Unreadable, read_tallies
from seatrial.config import keys
from seatrial.config.census import FamiliesTable
from seatrial.display import wording
from seatrial.ledger.call_output import Output
from seatrial.model.families import Share
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import Indexes, ItemRange, divide
from seatrial.scheduler.spec import RunSpec
from seatrial.verdicts.floors import judge_share


class FamiliesEvaluator(Evaluator):
    """The families command. It takes no seeds, so each candidate has the one item of `ONCE`."""

    ONCE = range(1)
    name = "families"
    table: FamiliesTable

    def __init__(self, spec: RunSpec) -> None:
        super().__init__(spec, spec.project.families, spec.candidates.values(), spec.baseline)
        # A scenario may set the candidate against the incumbent, so a new incumbent needs new results.
        self.command_key = fingerprint("families", self.key, self.incumbent.id)
        self.generation = spec.ledger.conditions.generation(self.command_key)
        self.key = keys.generation_key(self.command_key, self.generation)

    def shares(self, candidate: str) -> list[Share]:
        return self._evidence.shares(self.key, candidate, self.table.floors)

    def missing(self, candidate: str, seeds: Indexes) -> Sequence[Indexes]:
        return [] if {share.family for share in self.shares(candidate)} >= set(self.table.floors) else [seeds]

    def plan(self, ranges: list[ItemRange], lanes: int) -> list[list[ItemRange]]:
        own = [[each] for each in ranges if each.candidates == (self.incumbent.id,)]
        rest = [each for each in ranges if each.candidates != (self.incumbent.id,)]
        return own + divide(rest, lanes * math.ceil(len(rest) / (self.table.batch * lanes)))

    def most_tries(self, failed: Output) -> int:
        """No floor counts crashes, so only a failure that came from outside is tried again."""
        return MOST_TRIES if failed.is_rate_limited else 2 if failed.was_killed else 1

    def read(self, output: Output, call: PlannedCall) -> Reading:
        try:
            shares = [judge_share(t.family, t.held, t.runs, None) for t in read_tallies(output, self.table)]
        except MissingFamily as error:
            # If no host has ever printed the family, even for the incumbent, the floor's name is wrong.
            if call.group == (self.incumbent.id,) and not self._evidence.has_family(self.key, error.family):
                close = difflib.get_close_matches(
                    error.family, set(error.printed) - set(self.table.floors), n=1
                )
                raise self._project.mistake(
                    f"families.floors has {error.family}, and the families command did not report it. "
                    f"It printed {wording.some(error.printed, 20)}. "
                    + (f"Did you mean {close[0]}?" if close else "Mend the name, or remove that floor.")
                ) from None
            return Reading(problem=error, failed_at=self.ONCE)
        except Unreadable as error:
            return Reading(problem=error, failed_at=self.ONCE)
        return Reading(
            self.ONCE, lambda key, _, attempt: self._evidence.add_shares(key, call.group[0], shares, attempt)
        )
