"""The top of a report: all that a person needs in order to decide."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from seatrial.census.breakdowns_view import losses
from seatrial.display import wording
from seatrial.display.names import file_names
from seatrial.display.parts import Cell, Tone, toned
from seatrial.ledger.runs import RunRecord, RunState
from seatrial.model.census import ConfirmationAttempt
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.model.results import Result
from seatrial.promotion.advice import OVERRIDE, REBASE, measure_again
from seatrial.report import tables
from seatrial.report.headline import headline
from seatrial.report.runs import verdict_of

_NAME_LENGTH = 32


@dataclass(frozen=True)
class RebaseWarning(Cell):
    """A warning that a rebase cures. `cause` is its text without the command for that."""

    cause: str = ""


@dataclass(frozen=True)
class Overview:
    """Writes the top of a report. `result` is empty if the run did not finish."""

    run: RunRecord
    result: Result
    promotion: Promotion | None
    confirmation: ConfirmationAttempt | None  # the one that decided
    unpassed_gates: Sequence[str]
    flags: str  # that a command needs in order to find the project
    obstacles: Mapping[str, str]  # to approving, each with the flag that it needs
    names: Collection[str]  # of the run's candidates

    @property
    def candidate(self) -> str | None:
        if self.promotion:
            return self.promotion.candidate
        return self.result.census.finalist if self.result.census else None

    @property
    def waits(self) -> bool:
        return self.promotion is not None and self.promotion.state is PromotionState.PREPARED

    @property
    def effect(self) -> str:
        """The promotion's confirmed gain, in words."""
        answer = self.confirmation.answer if self.promotion and self.confirmation else None
        return wording.gain(answer) if answer else ""

    @property
    def short_name(self) -> str:
        name = self.candidate or ""
        return name if name in self.result.branches else file_names({name, *self.names}, _NAME_LENGTH)[name]

    @property
    def subject(self) -> str:
        """What the run's name in Prefect begins with."""
        if not (self.candidate and self.confirmation and self.confirmation.answer):
            return f"{self.run.kind} {self.run.id}"
        effect = self.confirmation.answer.effect
        if self.promotion and self.run.kind == "proof":
            effect = self.promotion.best_estimate
        return wording.one_line(f"{self.short_name} {effect:+.3g}")

    @property
    def outcome(self) -> str:
        """What that name ends with."""
        result = self.result
        if self.run.state is not RunState.DONE:
            return self.run.state
        if self.promotion and not self.waits:
            return self.promotion.state
        if result.judged_nothing:
            return "nothing judged"
        found = verdict_of(result) or ("failed" if result.exit_code else "done")
        missing = len(result.left_out) + len(result.faults)
        return f"{found}, {missing} left out" if missing else found

    def verdict(self) -> Cell:
        if self.run.state is not RunState.DONE:
            how, tone = {
                RunState.RUNNING: ("is still running", Tone.PLAIN),
                RunState.FAILED: ("failed", Tone.BAD),
            }.get(self.run.state, (f"was {self.run.state}", Tone.DOUBTFUL))
            return Cell(f"This {self.run.kind} run {how}.", tone)
        if self.promotion:
            return self._verdict_on(self.promotion)
        said = headline(self.result)
        if not self.candidate:
            return said
        return replace(said, text=said.text.replace(self.candidate, self.short_name, 1))

    def facts(self) -> Iterator[tuple[str, Cell]]:
        result = self.result
        if self.candidate:
            yield "Candidate", Cell(self.candidate)
            if result.incumbent:
                yield "Incumbent", Cell(result.incumbent)
        if self.effect:
            yield "Effect", Cell(self.effect)
        if result.census and (means := tables.means(result.census)):
            yield "Mean score", Cell(means)
        if self.promotion and self.promotion.proof:
            proof = self.promotion.proof
            yield "Proof", Cell(wording.proved(proof), Tone.BAD if proof.shows_loss else Tone.PLAIN)
        if result.commit:
            ref = f"{self.promotion.ref} at " if self.promotion else ""
            yield "Commit", Cell(ref + result.commit[:7])
        if self.unpassed_gates:
            yield "Gate", Cell("not passed", Tone.BAD)
        elif result.gate:
            yield "Gate", toned(result.gate.verdict)
        elif self.promotion:
            yield "Gate", toned("pass") if self.promotion.gate else Cell("none required", Tone.QUIET)

    def warnings(self) -> Iterator[Cell]:
        result = self.result
        if self.run.error:
            yield Cell(self.run.error, Tone.BAD if self.run.state is RunState.FAILED else Tone.DOUBTFUL)
        if self.unpassed_gates:
            yield Cell(f"The gate has not passed: {wording.some(self.unpassed_gates)}.", Tone.BAD)
        for cause, flag in self.obstacles.items():
            if self.promotion and flag == REBASE:
                cure = f"`seatrial approve {self.promotion.id}{REBASE}` checks it again, and lands it if it passes."
                yield RebaseWarning(f"{cause} {cure}", Tone.BAD, cause=cause)
            else:
                yield Cell(cause, Tone.BAD)
        yield from losses(result.census)
        yield from tables.scoring_warnings(result)
        yield from (Cell(each, Tone.DOUBTFUL) for each in self._doubts())

    def _doubts(self) -> Iterator[str]:
        result, confirmation, count = self.result, self.confirmation, wording.count
        floor_result = result.families and result.families.candidates.get(self.candidate or "")
        if floor_result and (marginal := [share.family for share in floor_result.shares if share.marginal]):
            yield f"Marginal: the 95% interval spans the floor in {wording.some(marginal)}."
        whole_set = result.census.whole_set if result.census else None
        if whole_set and whole_set.earlier:
            yield f"This set has had {count(whole_set.earlier, 'test')} before, which raised the bar."
        if confirmation and confirmation.attempt > 1 and not whole_set:
            yield f"This is attempt {confirmation.attempt} to confirm this candidate against this incumbent."
        if confirmation and confirmation.used_before and not whole_set:
            times = count(confirmation.used_before, "time")
            yield f"The held-out items were used {times} before, so they are no longer fresh."
        sampling = result.census.sampling if result.census else None
        if sampling and (odd := sampling.odd_hosts):
            yield f"Hosts that disagree with the others: {wording.some(odd)}."
        yield from (wording.left_out(*each) for each in result.left_out.items())
        if faults := result.faults:
            yield f"{count(len(faults), 'candidate')} failed to run: {wording.some(list(faults))}."
        if result.jobs.requeued and self.run.state is not RunState.FAILED:
            yield f"Jobs went back in the queue {count(result.jobs.requeued, 'time')}. See the lanes below."

    def commands(self) -> Iterator[tuple[str, str]]:
        if self.promotion and self.waits:
            needed = "".join(self.obstacles.values()) + (OVERRIDE if self.unpassed_gates else "")
            yield "Approve", f"seatrial approve {self.promotion.id}{self.flags}{needed}"
            yield "Reject", f"seatrial reject {self.promotion.id}{self.flags}"
        if self.promotion and self.promotion.state is PromotionState.STALE:
            yield "Measure it again", measure_again(self.promotion) + self.flags
        if self.run.state is RunState.INTERRUPTED:
            cancel = f"seatrial cancel {self.run.id}{self.flags}"
            yield "The same command resumes it. To stop its jobs", cancel

    def _verdict_on(self, promotion: Promotion) -> Cell:
        name = promotion.candidate if promotion.merges else self.short_name
        stands = f"{name} {wording.standing(promotion.verdict, promotion.margin)}"
        if self.unpassed_gates:
            return Cell(f"{stands}, but has not passed its gate.", Tone.BAD)
        if self.waits and (self.obstacles or any(losses(self.result.census))):
            return Cell(f"{stands} overall, but read the warnings before you approve.", Tone.DOUBTFUL)
        if self.waits:
            return Cell(f"{stands}, and waits for your approval.", Tone.GOOD)
        if promotion.rollback:
            return Cell(f"{name} landed, and was rolled back.", Tone.BAD)
        why = f": {promotion.note}" if promotion.note else ""
        who = wording.person(promotion.decided_by)
        if promotion.state is PromotionState.LANDED:
            by = f", approved by {who}" if who else ""
            return Cell(f"{name} has landed on {promotion.ref}{by}{why}.", Tone.GOOD)
        how = f"was rejected by {who}" if promotion.state is PromotionState.REJECTED else "is stale"
        return Cell(f"The promotion of {name} {how}{why}.", Tone.DOUBTFUL)
