"""What a command asks for, pinned to hashes. Two commands with equal keys are one run."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import PurePosixPath

from seatrial.config import keys
from seatrial.config.project import Project
from seatrial.config.settings import Settings
from seatrial.display import wording
from seatrial.git.source import Source
from seatrial.ledger.ledger import Ledger
from seatrial.model.candidate import Branch, Candidate
from seatrial.model.census import Fault
from seatrial.model.content import Content
from seatrial.model.fingerprint import fingerprint


class RunKind(StrEnum):
    BUILD = "build"
    FAMILIES = "families"
    CENSUS = "census"
    TRIAL = "trial"
    REBASE = "rebase"
    TRAIN = "train"
    GATE = "gate"
    PROOF = "proof"
    DECISION = "decision"  # a queued `approve` or `rollback`
    SEARCH = "search"
    ROUND = "round"
    DOCTOR = "doctor"
    RUN = "run"
    TIME = "time"


def tables_run_by(kind: RunKind, settings: Settings, *, train: bool) -> list[str]:
    """Return the tables whose commands a run of this kind may start, apart from a named job's or a gate's own."""
    gates = (f"gate.workloads.{name}" for name in settings.promotion.gate)
    trial = ["families", "census", "promotion", *gates]
    tables = {
        RunKind.FAMILIES: ["families"],
        RunKind.CENSUS: ["census"],
        RunKind.PROOF: ["census"],
        RunKind.TRIAL: trial,
        RunKind.REBASE: trial,
        RunKind.ROUND: ["search", *trial],
    }
    return ["build", *(["train"] if train else []), *tables.get(kind, [])]


@dataclass(frozen=True)
class RunSpec:
    """The input of one run: its kind, commit, candidates and incumbent."""

    kind: RunKind
    project: Project
    ledger: Ledger
    _source: Source | None = None  # a gate has no commit
    candidates: dict[str, Candidate] = field(default_factory=dict)  # by path from the project
    watched: tuple[str, ...] = ()  # the repository's paths of project.defaults and project.incumbent
    watched_contents: tuple[Content, ...] = ()
    trains: bool = False
    seeds: int = 0  # for a census that only measures
    against: str | None = None  # the file that stands in for the incumbent in such a census
    workloads: tuple[str, ...] = ()  # the keys of a gate's workloads
    job: str = ""  # the name of a [jobs.NAME] table
    items: tuple[str, ...] = ()  # of that job, or the commands to time
    left_out: dict[str, str] = field(default_factory=dict)  # why each is not among the candidates
    failed_builds: dict[str, Fault] = field(default_factory=dict)  # of branches, by the build's key

    def with_files(self, files: Mapping[str, Content]) -> "RunSpec":
        """Return the spec with these files or folders as its candidates, each on the run's build."""
        return replace(self, candidates={name: Candidate(self.source.build, files[name]) for name in files})

    def as_of(self, commit: str, incumbent: str) -> "RunSpec":
        """Return the spec on an earlier commit and incumbent, to look up what these settings measured then."""
        source = Source(self.project, self.source.repository, self.source.ref, commit)
        last = (replace(each, hash=incumbent) for each in self.watched_contents[-1:])
        return replace(self, _source=source, watched_contents=(*self.watched_contents[:-1], *last))

    def with_landing_suffix(self, content: Content | None) -> Content | None:
        """Return a content that has no suffix with the one that landing would give it, or None if it gets none."""
        settings = self.project.settings
        keeps_name = settings.project.store or settings.promotion.apply
        if not (content and self.watched) or "." in content.name or keeps_name:
            return None
        suffix = "".join(PurePosixPath(self.incumbent_path).suffixes)
        return replace(content, name=content.name + suffix) if suffix else None

    @property
    def asks_for_verdict(self) -> bool:
        return self.kind in (RunKind.CENSUS, RunKind.TRIAL) and not self.seeds

    @property
    def source(self) -> Source:
        assert self._source, "a gate has no commit"
        return self._source

    @property
    def commit(self) -> str:
        return self._source.commit if self._source else ""

    @property
    def baseline(self) -> Candidate:
        """What commands get as the incumbent. With project.defaults, that is the defaults file."""
        return Candidate(self.source.build, next(iter(self.watched_contents), None))

    @property
    def branches(self) -> dict[str, Branch]:
        return {name: each.branch for name, each in self.candidates.items() if each.branch}

    @property
    def git_objects(self) -> list[str]:
        """The commits and trees that the run reads."""
        merges = (name for branch in self.branches.values() for name in (branch.tip, branch.tree))
        return [self.commit, *merges] if self.commit else []

    @property
    def incumbent_name(self) -> str | None:
        """The incumbent's path, or the ref if only its build is compared."""
        return self.watched[-1] if self.watched else self.source.ref if self.branches else None

    @property
    def incumbent_path(self) -> str:
        return self.watched[0]

    @property
    def incumbent_hash(self) -> str:
        """The incumbent's content hash, or "" when the command has no incumbent."""
        return self.watched_contents[-1].hash if self.watched else ""

    @property
    def candidate_ids(self) -> dict[str, str]:
        return {name: candidate.id for name, candidate in self.candidates.items()}

    def describe_copies(self) -> list[str]:
        """Name the candidates that are not measured apart, since they equal the incumbent or each other."""
        if not self.candidates or self.kind in (RunKind.RUN, RunKind.TIME):
            return []
        alike: dict[str, list[str]] = {}
        for name, candidate in sorted(self.candidate_ids.items()):
            alike.setdefault(candidate, []).append(name)
        same = alike.pop(self.baseline.id, [])
        return [
            *(f"{name} {wording.is_incumbent(self.candidates[name].branch)}." for name in same),
            *(
                f"{wording.some(names, 10)} are the same candidate, which is measured once, as {names[0]}."
                for names in alike.values()
                if len(names) > 1
            ),
        ]

    @property
    def training_key(self) -> str:
        return self.training_key_at(self.project.train.steps)

    def training_key_at(self, steps: int) -> str:
        """Return a hash that is equal for two trainings of this many steps that differ in their builds at most."""
        return keys.training_key(self.project.train, self.incumbent_hash, steps)

    @property
    def key(self) -> str:
        """A hash that is equal for two commands that would do the same work, whichever hosts they have."""
        if self.kind is RunKind.GATE:
            return fingerprint(self.kind, self.workloads)
        if self.kind is RunKind.RUN:
            job = keys.job_key(self.job, self.project.settings.jobs[self.job])
            work = fingerprint(job, self.items, *self.candidate_ids.values())
            return fingerprint(self.kind, self.source.build.identity, self.incumbent_hash, work)
        ids = sorted({*self.candidate_ids.values(), *(branch.tip for branch in self.branches.values())})
        if self.kind is RunKind.TIME:
            return fingerprint(self.kind, self.source.build.identity, ids, self.items)
        has_no_census = self.kind in (RunKind.BUILD, RunKind.TRAIN, RunKind.FAMILIES)
        listed = () if has_no_census else keys.item_list(self.project)
        built = self.source.build.identity, self.trains and self.training_key
        inputs = self.kind, self.source.ref, built, self.incumbent_hash, ids
        return keys.run_key(self.project.settings, inputs, (self.seeds, *listed))
