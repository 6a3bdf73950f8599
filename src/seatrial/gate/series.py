"""A named series of gates. It is a file of JSON lines outside the project, so a fresh checkout finds it."""

import json
import os
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from seatrial.config.project import Project, make_home, seatrial_home
from seatrial.display.wording import count
from seatrial.errors import BadInput
from seatrial.gate.drift import judge_drift, step_of
from seatrial.gate.evidence import percent_change
from seatrial.gate.judging import direction_problems, workload_cure
from seatrial.model.gate import Blame, Drift, GateVerdict, WorkloadResult
from seatrial.system import locks

_NAME = re.compile(r"\w[\w.+=@-]{0,99}")


@dataclass(frozen=True)
class Entry:
    """One workload's gate, or with a `reset` the start of a new sum. `builds` identifies the arms, where it can."""

    at: float
    run: str = ""
    workload: str = ""
    builds: list[str | None] = field(default_factory=lambda: [None, None])
    outcome: WorkloadResult | None = None
    reset: str | None = None


class Series:
    def __init__(self, project: Project, name: str) -> None:
        if not _NAME.fullmatch(name):
            raise BadInput(f"{name!r} cannot name a series. Use up to 100 letters, digits, _, - and dots.")
        self.name, self.file = name, _folder(project) / f"{name}.jsonl"

    @staticmethod
    def all(project: Project) -> "list[Series]":
        return [Series(project, file.stem) for file in sorted(_folder(project).glob("*.jsonl"))]

    def entries(self) -> list[Entry]:
        # A line with no end was cut short by a crash, and its gate gave no verdict.
        lines = self.file.read_text(encoding="utf-8").split("\n")[:-1] if self.file.exists() else []
        try:
            return TypeAdapter(list[Entry]).validate_python([json.loads(line) for line in lines])
        except ValueError as error:
            cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
            raise BadInput(
                f"{self.file} is damaged: {cause}. Restore it, or remove the damaged line."
            ) from None

    def outcomes(self, workload: str) -> list[WorkloadResult]:
        return [each.outcome for each in _since_reset(self.entries(), workload) if each.outcome]

    def reset(self, reason: str) -> None:
        make_home(seatrial_home())
        with locks.hold(self.file.with_suffix(".lock")):
            self._append(Entry(time.time(), reset=reason))

    def add(self, entry: Entry, limit: float) -> WorkloadResult:
        """Record a gate, unless it has been. Return its outcome with the drift, which may make it slower."""
        make_home(seatrial_home())
        with locks.hold(self.file.with_suffix(".lock")):
            entries = self.entries()
            for each in entries:
                if each.outcome and (each.run, each.workload) == (entry.run, entry.workload):
                    return each.outcome
            outcome = self._with_drift(_since_reset([*entries, entry], entry.workload), limit)
            self._append(replace(entry, outcome=replace(outcome, last_lines=[], logs=None)))
        return outcome

    def _with_drift(self, entries: Sequence[Entry], limit: float) -> WorkloadResult:
        outcome, chain = entries[-1].outcome, _chain(entries)
        assert outcome
        drift = {}
        for point, effect in outcome.points.items():
            runs = ([each.points[point] for each in step if point in each.points] for step in chain)
            steps = [step_of(each) for each in runs if each]
            ways = (False, True) if effect.lower_is_better is None else (effect.lower_is_better,)
            found = [judge_drift(steps, limit, len(outcome.points), lower_is_better=way) for way in ways]
            drift[point] = max(found, key=lambda each: each.is_slower)
        notes = list(self._notes(entries, drift, limit))
        outcome = replace(outcome, drift=drift, notes=[*notes, *outcome.notes])
        drifted = [point for point, each in drift.items() if each.is_slower]
        if any(outcome.points[point].lower_is_better is not None for point in drifted):
            return replace(outcome, verdict=GateVerdict.SLOWER, blame=Blame.CANDIDATE)
        if drifted and outcome.verdict is not GateVerdict.SLOWER:
            problems = direction_problems(drifted, workload_cure(entries[-1].workload or "NAME"))
            return replace(outcome, verdict=GateVerdict.INVALID, blame=Blame.CONFIG, problems=problems)
        return outcome

    def _notes(self, entries: Sequence[Entry], drift: dict[str, Drift], limit: float) -> Iterator[str]:
        for point, each in drift.items():
            if each.is_slower:
                yield (
                    f"{point} has drifted by {percent_change(each.effect)} over {count(each.steps, 'build')} "
                    f"of the series {self.name}, beyond drift_limit ({100 * limit:g}%). "
                    f'`seatrial gate history --series {self.name} --reset "REASON"` accepts that.'
                )
            elif each.effect < -limit:
                yield f"{point} sums to {percent_change(each.effect)} in the series. Noise could still explain that."
        if len(entries) == 1:
            yield f"The series {self.name} starts here. It is kept in {self.file}."
        if gaps := sum(not each.outcome.points for each in entries[:-1] if each.outcome):
            yield f"{gaps} of the series' gates gave no figures. A loss that came in with one is not in the sum."

    def _append(self, entry: Entry) -> None:
        with self.file.open("a+b") as file:
            file.seek(0)
            file.truncate(file.read().rfind(b"\n") + 1)
            file.write(json.dumps(asdict(entry)).encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())


def series_for(project: Project, name: str | None, *, aa: bool) -> Series | None:
    if name and aa:
        raise BadInput(
            "A series adds up the effects of candidates, and --aa has none. Leave one of the two out."
        )
    return Series(project, name) if name else None


def _folder(project: Project) -> Path:
    """Not by the project's folder, which a fresh checkout may name otherwise."""
    return seatrial_home() / "series" / re.sub(r"[^\w-]+", "-", project.settings.project.name or "default")


def _since_reset(entries: Sequence[Entry], workload: str) -> list[Entry]:
    start = max((at + 1 for at, each in enumerate(entries) if each.reset), default=0)
    return [each for each in entries[start:] if each.workload == workload]


def _chain(entries: Sequence[Entry]) -> list[list[WorkloadResult]]:
    """Return the steps from the first baseline to the last candidate, each with the gates that measured it.

    A gate whose baseline is known to be that of an earlier step repeats that step, or takes its place.
    """
    chain: list[list[Entry]] = []
    for entry in (each for each in entries if each.outcome and each.outcome.points):
        baselines = [step[0].builds[0] for step in chain]
        at = (
            baselines.index(entry.builds[0])
            if entry.builds[0] and entry.builds[0] in baselines
            else len(chain)
        )
        is_repeat = at < len(chain) and entry.builds[1] and chain[at][0].builds == entry.builds
        is_pooled = entry.outcome and entry.outcome.runs > 1  # its figures include the earlier runs
        chain[at:] = [[*chain[at], entry] if is_repeat and not is_pooled else [entry]]
    return [[each.outcome for each in step if each.outcome] for step in chain]
