"""The lines of a series, and where they leave a workload."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from seatrial.display.wording import when
from seatrial.model.gate import Blame, GateVerdict, WorkloadResult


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
    named: list[str] = field(default_factory=list)  # the contents of the files that the workload names

    @property
    def is_first(self) -> bool:
        return bool(self.plan_key) and self.builds[0] == self.builds[1]

    @property
    def is_held_back(self) -> bool:
        """Whether the build ran soundly and only its figures failed it: a loss, or a gain too large to believe."""
        own = self.outcome
        is_judged = own and own.points and own.verdict is not GateVerdict.INCONCLUSIVE
        return bool(own and is_judged and own.blame in (Blame.CANDIDATE, Blame.SERIES))

    @property
    def build_name(self) -> str:
        version = self.outcome.versions.get("candidate") if self.outcome else None
        commit = self.commit and f"from {self.commit}"
        return " ".join(filter(None, [version or "the build", commit, when(self.at, "on %Y-%m-%d")]))


@dataclass
class Standing:
    """Where a workload with last-pass stands: its kept builds, and its gates since the last reset."""

    first: str | None = None
    baseline: str | None = None
    acceptable: str | None = None  # what a reset would make the baseline
    named: list[str] = field(default_factory=list)  # as in the last gate that passed
    has_drifted: bool = False  # a gate against the first build has failed, and none has passed since
    entries: list[Entry] = field(default_factory=list)

    def add(self, entry: Entry) -> None:
        assert entry.outcome
        self.entries.append(entry)
        verdict, candidate = entry.outcome.verdict, entry.builds[1]
        if verdict is GateVerdict.PASS:
            self.first = candidate if entry.is_first else self.first
            self.baseline, self.acceptable, self.has_drifted = candidate, candidate, False
            self.named = entry.named
        elif entry.is_held_back or entry.direct:
            self.acceptable, self.has_drifted = candidate, self.has_drifted or bool(entry.direct)
        elif entry.outcome.blame == Blame.BASELINE:
            self.acceptable = None


def since_reset(entries: Sequence[Entry], workload: str) -> list[Entry]:
    start = max((at + 1 for at, each in enumerate(entries) if each.reset), default=0)
    own = [each for each in entries[start:] if each.workload == workload]
    return own[max((at for at, each in enumerate(own) if each.is_first), default=0) :]
