"""A named series of gates. It is a file of JSON lines outside the project, so a fresh checkout finds it."""

import json
import os
import re
import shlex
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict, replace
from functools import lru_cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from seatrial.config.project import Project, make_home, seatrial_home
from seatrial.errors import BadInput
from seatrial.gate.drift import Step
from seatrial.gate.kept_builds import KeptBuilds
from seatrial.gate.plan import WorkloadPlan
from seatrial.gate.series_drift import steps_of, with_drift
from seatrial.gate.series_entries import Entry, Standing, since_reset
from seatrial.git.repository import GitFailed, git
from seatrial.model.gate import WorkloadResult
from seatrial.system import locks
from seatrial.system.files import read_record, write_atomically

_NAME = re.compile(r"\w[\w.+=@-]{0,99}")


class Series:
    def __init__(self, project: Project, name: str) -> None:
        if not _NAME.fullmatch(name):
            raise BadInput(f"{name!r} cannot name a series. Use up to 100 letters, digits, _, - and dots.")
        self.name, self.file = name, _folder(project) / f"{name}.jsonl"
        self.builds = KeptBuilds(project, self.file.with_suffix(".builds"))
        self.project, self._owner_file = project, self.file.with_suffix(".owner")

    @staticmethod
    def all(project: Project) -> "list[Series]":
        return [Series(project, file.stem) for file in sorted(_folder(project).glob("*.jsonl"))]

    def entries(self) -> list[Entry]:
        try:
            return list(_parsed(self.file.read_text(encoding="utf-8"))) if self.file.exists() else []
        except ValueError as error:
            cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
            raise BadInput(
                f"{self.file} is damaged: {cause}. Restore it, or remove the damaged line."
            ) from None

    def outcomes(self, workload: str) -> list[WorkloadResult]:
        entries = since_reset(self.entries(), workload)
        return [outcome for each in entries for outcome in (each.outcome, each.direct) if outcome]

    def standing(self, workload: str) -> Standing:
        standing = Standing()
        for entry in self.entries():
            if entry.reset:
                standing = Standing(
                    standing.acceptable, standing.acceptable, standing.acceptable, standing.named
                )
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
        own, owner = _identity(self.project), read_record(self._owner_file)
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
            entry = replace(entry, commit=_ask_git(self.project, "rev-parse", "--short", "HEAD"))
            own = since_reset([*entries, entry], entry.workload)
            outcome = with_drift(own, limit, self.name)
            if len(own) == 1:
                start = f"The series {self.name} starts here. It is kept in {self.file}."
                outcome = replace(outcome, notes=[*outcome.notes, start])
            direct = entry.direct and replace(entry.direct, last_lines=[], logs=None)
            self._append(replace(entry, outcome=replace(outcome, last_lines=[], logs=None), direct=direct))
        return outcome

    def steps(self, entry: Entry) -> dict[str, list[Step]]:
        """Return each point's steps from the first build, as they would be with this entry."""
        return steps_of(since_reset([*self.entries(), entry], entry.workload))

    def _append(self, entry: Entry) -> None:
        self.refuse_other_project()
        owner = read_record(self._owner_file) | {k: v for k, v in _identity(self.project).items() if v}
        write_atomically(self._owner_file, json.dumps(owner))
        with self.file.open("a+b") as file:
            file.seek(0)
            file.truncate(file.read().rfind(b"\n") + 1)
            file.write(json.dumps(asdict(entry)).encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())


@lru_cache(1)  # a night asks for the entries many times
def _parsed(text: str) -> list[Entry]:
    # A line with no end was cut short by a crash, and its gate gave no verdict.
    return TypeAdapter(list[Entry]).validate_python([json.loads(line) for line in text.split("\n")[:-1]])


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
