"""A named series of gates. It is a file of JSON lines outside the project, so a fresh checkout finds it."""

import json
import math
import os
import re
import shlex
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from seatrial.config.project import Project, make_home, seatrial_home
from seatrial.display.wording import count, some
from seatrial.errors import BadInput
from seatrial.gate.drift import Step, culprits, judge_drift, step_of
from seatrial.gate.evidence import percent_change
from seatrial.gate.judging import direction_problems, workload_cure
from seatrial.gate.kept_builds import KeptBuilds
from seatrial.gate.plan import WorkloadPlan
from seatrial.git.repository import GitFailed, git
from seatrial.model.gate import Blame, Drift, GateVerdict, PointEffect, WorkloadResult
from seatrial.system import locks
from seatrial.system.files import read_record, write_atomically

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
    plan_key: str | None = None  # only with last-pass, where `builds` names kept builds
    direct: WorkloadResult | None = None  # the candidate against the series' first build
    commit: str | None = None  # of the project's checkout

    @property
    def is_first(self) -> bool:
        return bool(self.plan_key) and self.builds[0] == self.builds[1]

    @property
    def build_name(self) -> str:
        version = self.outcome.versions.get("candidate") if self.outcome else None
        commit = self.commit and f"from {self.commit}"
        return " ".join(
            filter(None, [version, commit, time.strftime("on %Y-%m-%d", time.localtime(self.at))])
        )


@dataclass
class Standing:
    """Where a workload with last-pass stands: its kept builds, and its gates since the last reset."""

    first: str | None = None
    baseline: str | None = None
    acceptable: str | None = None  # what a reset would make the baseline
    has_drifted: bool = False  # a gate against the first build has failed, and none has passed since
    entries: list[Entry] = field(default_factory=list)

    def add(self, entry: Entry) -> None:
        assert entry.outcome
        self.entries.append(entry)
        verdict, candidate = entry.outcome.verdict, entry.builds[1]
        if verdict is GateVerdict.PASS:
            self.first = candidate if entry.is_first else self.first
            self.baseline, self.acceptable, self.has_drifted = candidate, candidate, False
        elif verdict is GateVerdict.SLOWER or entry.direct:
            self.acceptable, self.has_drifted = candidate, self.has_drifted or bool(entry.direct)
        elif entry.outcome.blame == Blame.BASELINE:
            self.acceptable = None


class Series:
    def __init__(self, project: Project, name: str) -> None:
        if not _NAME.fullmatch(name):
            raise BadInput(f"{name!r} cannot name a series. Use up to 100 letters, digits, _, - and dots.")
        self.name, self.file = name, _folder(project) / f"{name}.jsonl"
        self.builds = KeptBuilds(project, self.file.with_suffix(".builds"))
        self.reset_command = f'`seatrial gate history --series {name} --reset "REASON"`'
        self._project, self._owner_file = project, self.file.with_suffix(".owner")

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
        entries = _since_reset(self.entries(), workload)
        return [outcome for each in entries for outcome in (each.outcome, each.direct) if outcome]

    def standing(self, workload: str) -> Standing:
        standing = Standing()
        for entry in self.entries():
            if entry.reset:
                standing = Standing(standing.acceptable, standing.acceptable, standing.acceptable)
            elif entry.plan_key and entry.workload == workload:
                standing.add(entry)
        return standing

    def turn(self) -> AbstractContextManager[int]:
        """Wait for other gates that may replace a baseline of this series."""
        make_home(seatrial_home())
        return locks.hold(self.file.with_suffix(".turn"))

    def prune(self) -> None:
        """Remove the kept builds that no workload needs. The caller holds the turn."""
        standings = map(self.standing, {each.workload for each in self.entries()})
        needed = (build for each in standings for build in (each.first, each.baseline, each.acceptable))
        self.builds.prune(set(filter(None, needed)))

    def refuse_other_project(self) -> None:
        own, owner = _identity(self._project), read_record(self._owner_file)
        if differing := [key for key in own if own[key] and owner.get(key) not in (None, own[key])]:
            raise BadInput(
                f"The series {self.name} belongs to the project {owner[differing[0]]}, and this is "
                f"{own[differing[0]]}. Give this project a project.name of its own, or use another --series. "
                f"If they are one project, run `rm {shlex.quote(str(self._owner_file))}`."
            )

    def reset(self, reason: str) -> None:
        with self.turn(), locks.hold(self.file.with_suffix(".lock")):
            self._append(Entry(time.time(), reset=reason))

    def add(self, entry: Entry, limit: float) -> WorkloadResult:
        """Record a gate, unless it has been. Return its outcome with the drift, which may make it slower."""
        make_home(seatrial_home())
        with locks.hold(self.file.with_suffix(".lock")):
            entries = self.entries()
            for each in entries:
                if each.outcome and (each.run, each.workload) == (entry.run, entry.workload):
                    return each.outcome
            entry = replace(entry, commit=_ask_git(self._project, "rev-parse", "--short", "HEAD"))
            outcome = self._with_drift(_since_reset([*entries, entry], entry.workload), limit)
            direct = entry.direct and replace(entry.direct, last_lines=[], logs=None)
            self._append(replace(entry, outcome=replace(outcome, last_lines=[], logs=None), direct=direct))
        return outcome

    def steps(self, entry: Entry) -> dict[str, list[Step]]:
        """Return each point's steps from the first build, as they would be with this entry."""
        return _steps(_since_reset([*self.entries(), entry], entry.workload))

    def _with_drift(self, entries: Sequence[Entry], limit: float) -> WorkloadResult:
        outcome, direct = entries[-1].outcome, entries[-1].direct
        assert outcome
        drift, summed, chain = {}, _steps(entries), _chain(entries)
        for point, steps in summed.items():
            is_lower = outcome.points[point].lower_is_better
            ways = (False, True) if is_lower is None else (is_lower,)
            found = [judge_drift(steps, limit, len(summed), lower_is_better=way) for way in ways]
            builds = sum(bool(_runs(step, point)) for step in chain)
            drift[point] = replace(max(found, key=lambda each: each.is_slower), steps=builds)
            if direct and point in direct.points:
                is_slower = direct.points[point].verdict is GateVerdict.SLOWER
                drift[point] = replace(drift[point], is_slower=is_slower)
        drifted = [point for point, each in drift.items() if each.is_slower]
        notes = list(self._notes(entries, drift, limit))
        outcome = replace(outcome, drift=drift, notes=[*notes, *outcome.notes])
        if directed := [point for point in drifted if outcome.points[point].lower_is_better is not None]:
            return _blamed(outcome, chain, min(directed, key=lambda point: drift[point].effect))
        if drifted and outcome.verdict is not GateVerdict.SLOWER:
            problems = direction_problems(drifted, workload_cure(entries[-1].workload or "NAME"))
            return replace(outcome, verdict=GateVerdict.INVALID, blame=Blame.CONFIG, problems=problems)
        if direct and direct.verdict is not GateVerdict.PASS:
            return replace(outcome, verdict=direct.verdict, blame=direct.blame, problems=direct.problems)
        return outcome

    def _notes(self, entries: Sequence[Entry], drift: dict[str, Drift], limit: float) -> Iterator[str]:
        last, is_direct = entries[-1], bool(entries[-1].direct)
        if last.direct:
            failing = [
                name for name, each in last.direct.points.items() if each.verdict is not GateVerdict.PASS
            ]
            at = f" at {some(failing)}" if failing else ""
            yield f"To check the sum, it was also gated against the first build: {last.direct.verdict}{at}."
        for point, each in drift.items():
            if each.is_slower:
                yield (
                    f"{point} has drifted by {percent_change(each.effect)} over {count(each.steps, 'build')} "
                    f"of the series {self.name}, beyond drift_limit ({100 * limit:g}%)."
                )
            elif each.effect < -limit and not is_direct:
                yield f"{point} sums to {percent_change(each.effect)} in the series. Noise could still explain that."
        is_held_back = last.plan_key and last.outcome and last.outcome.verdict is GateVerdict.SLOWER
        has_failed = last.direct and last.direct.verdict is not GateVerdict.PASS
        if is_held_back or has_failed or any(each.is_slower for each in drift.values()):
            yield f"To accept this build as it is: {self.reset_command}"
        if len(entries) == 1:
            yield f"The series {self.name} starts here. It is kept in {self.file}."
        if gaps := sum(not (each.outcome.points or each.plan_key) for each in entries[:-1] if each.outcome):
            yield f"{gaps} of the series' gates gave no figures. A loss that came in with one is not in the sum."

    def _append(self, entry: Entry) -> None:
        self.refuse_other_project()
        owner = read_record(self._owner_file) | {k: v for k, v in _identity(self._project).items() if v}
        write_atomically(self._owner_file, json.dumps(owner))
        with self.file.open("a+b") as file:
            file.seek(0)
            file.truncate(file.read().rfind(b"\n") + 1)
            file.write(json.dumps(asdict(entry)).encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())


def series_for(
    project: Project, name: str | None, plans: Sequence[WorkloadPlan], *, aa: bool
) -> Series | None:
    if name and aa:
        raise BadInput(
            "A series adds up the effects of candidates, and --aa has none. Leave one of the two out."
        )
    if not name:
        if not aa and any(plan.keeps_baseline for plan in plans):
            raise BadInput(
                "A baseline of last-pass is kept in a series. Add --series nightly, or another name."
            )
        return None
    series = Series(project, name)
    series.refuse_other_project()
    return series


def _identity(project: Project) -> dict[str, str | None]:
    """Return what every checkout of the project has in common. Its folder counts only if nothing else is known."""
    name, place = project.settings.project.name, None
    if origin := _ask_git(project, "remote", "get-url", "origin"):
        # Without the scheme, the user, any token and the port, which differ between clones.
        address = re.sub(r"^(\w+://)?([^/]*@)?|:\d+(?=/)|(/?\.git)?/?$", "", origin).replace(":", "/")
        place = str(Path(address, _ask_git(project, "rev-parse", "--show-prefix") or ""))
    return {"name": name, "place": place or (None if name else str(project.root))}


def _ask_git(project: Project, *arguments: str) -> str | None:
    with suppress(GitFailed, FileNotFoundError):
        return git(project.root, *arguments)
    return None


def _folder(project: Project) -> Path:
    """Not by the project's folder, which a fresh checkout may name otherwise."""
    return seatrial_home() / "series" / re.sub(r"[^\w-]+", "-", project.settings.project.name or "default")


def _since_reset(entries: Sequence[Entry], workload: str) -> list[Entry]:
    start = max((at + 1 for at, each in enumerate(entries) if each.reset), default=0)
    own = [each for each in entries[start:] if each.workload == workload]
    return own[max((at for at, each in enumerate(own) if each.is_first), default=0) :]


def _steps(entries: Sequence[Entry]) -> dict[str, list[Step]]:
    """Return the steps of the last gate's points. A gate against the first build replaces all steps up to it."""
    last, measured = entries[-1], list[Entry]()
    assert last.outcome
    for each in entries:
        is_on_the_way = each is last or (each.outcome and each.outcome.verdict is GateVerdict.PASS)
        if each.direct and each.direct.points and is_on_the_way:
            first = next(earlier.builds[0] for earlier in entries if earlier.plan_key)
            measured = [replace(each, builds=[first, each.builds[1]], outcome=each.direct)]
        else:
            measured.append(each)
    chain = _chain(measured)
    points = (point for point, effect in last.outcome.points.items() if not effect.is_secondary)
    found = {point: [step_of(runs) for step in chain if (runs := _runs(step, point))] for point in points}
    return {point: steps for point, steps in found.items() if steps}


def _runs(step: Sequence[Entry], point: str) -> list[PointEffect]:
    return [each.outcome.points[point] for each in step if each.outcome and point in each.outcome.points]


def _blamed(outcome: WorkloadResult, chain: Sequence[Sequence[Entry]], point: str) -> WorkloadResult:
    """Return a drift's outcome, with the builds that brought the point's loss."""
    steps = [step for step in chain if _runs(step, point)]
    sign = -1 if outcome.points[point].lower_is_better else 1
    effects = [sign * math.expm1(step_of(_runs(step, point)).shift) for step in steps]
    named = [f"{steps[at][-1].build_name} ({percent_change(effects[at])})" for at in culprits(effects)]
    notes = [f"Most of the loss at {point} came with: {some(named, 10)}."] if named else []
    is_own = outcome.verdict is GateVerdict.SLOWER or effects[-1] < outcome.drift[point].effect / 2
    blame = Blame.CANDIDATE if is_own else Blame.SERIES
    return replace(outcome, verdict=GateVerdict.SLOWER, blame=blame, notes=[*notes, *outcome.notes])


def _chain(entries: Sequence[Entry]) -> list[list[Entry]]:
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
    return chain
