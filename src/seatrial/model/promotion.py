"""A promotion, its proof and its rollback."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from seatrial.model.candidate import Branch
from seatrial.model.census import CensusVerdict
from seatrial.model.effect import FIGURES, Effect
from seatrial.model.json_forms import Json, picked, timestamp


class PromotionState(StrEnum):
    PREPARED = "prepared"
    LANDED = "landed"
    REJECTED = "rejected"
    STALE = "stale"
    ROLLED_BACK = "rolled-back"


@dataclass(frozen=True)
class SettingsHash:
    """Hashes of the settings under which a promotion was measured and prepared."""

    evidence: str  # the build, the floors and the census
    preparation: str  # apply and check
    written: str  # all of those as seatrial.toml had them
    read_back: bool = field(default=False, compare=False)  # whether a checkout of its commit was checked


@dataclass(frozen=True)
class Proof:
    """A new measurement of a landed promotion against what it replaced. Unfinished until it has an answer or error."""

    seeds: range
    used_before: int
    answer: Effect | None = None
    error: str | None = None
    crashed: bool = False

    @property
    def shows_loss(self) -> bool:
        """With a margin, the loss must also seem to be over it."""
        answer = self.answer
        return self.crashed or bool(answer and answer.high < 0 and answer.effect < -(answer.margin or 0))

    def as_json(self) -> Json:
        own = {"used_before": self.used_before, "loss": self.shows_loss, "error": self.error}
        return picked(self.answer, *FIGURES) | own


@dataclass(frozen=True)
class Rollback:
    commit_id: str
    decided_by: str
    decided_at: float
    note: str | None

    def as_json(self) -> Json:
        who = {"decided_by": self.decided_by, "decided_at": timestamp(self.decided_at)}
        return {"commit": self.commit_id, **who, "note": self.note}


@dataclass(frozen=True)
class Promotion:
    """A commit on top of `base` that makes a candidate the incumbent. `file` is the candidate's id."""

    id: str
    state: PromotionState
    candidate: str
    file: str
    confirmation: str
    ref: str
    base: str
    commit_id: str
    watched: tuple[str, ...]
    terms: SettingsHash
    evidence: str
    prepared_at: float
    decided_by: str | None = None
    decided_at: float | None = None
    note: str | None = None
    gate: tuple[str, ...] = ()  # the workloads that must pass
    override: str | None = None  # why it was approved although they had not
    merges: Branch | None = None  # the code branch whose commits it keeps
    landed_as: str | None = None  # the ref's commit with its content, if it was squashed or rebased
    # These come from other tables.
    claimed: float | None = None
    verdict: CensusVerdict = CensusVerdict.BETTER
    margin: float | None = None  # in the score's units
    proof: Proof | None = None
    rollback: Rollback | None = None

    @property
    def branch(self) -> str:
        return f"seatrial/{self.id}"

    @property
    def parents(self) -> tuple[str, ...]:
        return (self.base, self.merges.tip) if self.merges else (self.base,)

    @property
    def landed_commit(self) -> str:
        return self.landed_as or self.commit_id

    @property
    def lasting_id(self) -> str:
        """See `Candidate.lasting_id`."""
        return self.merges.lasting_id if self.merges else self.file

    @property
    def content_hash(self) -> str | None:
        """The hash of the file or folder that it promotes, if it has one."""
        return self.merges.file_hash if self.merges else self.file

    @property
    def content_path(self) -> str:
        """The name under which that was measured."""
        return self.merges.file or "" if self.merges else self.candidate

    @property
    def trial_arguments(self) -> list[str]:
        """The arguments with which `seatrial trial` measures its candidate again."""
        return self.merges.trial_arguments if self.merges else [self.candidate]

    @property
    def needs_override(self) -> bool:
        """Whether it is a branch that changes its own scoring."""
        return bool(self.merges and self.merges.changes_to_override)

    @property
    def best_estimate(self) -> float:
        """The proof's gain if there is one, since a claim runs high."""
        return self.proof.answer.effect if self.proof and self.proof.answer else self.claimed or 0.0

    @property
    def is_proved(self) -> bool:
        return bool(self.proof and (self.proof.answer or self.proof.crashed))

    @property
    def lacks_proof(self) -> bool:
        return self.proof is None or not (self.proof.answer or self.proof.error)

    def as_json(self) -> Json:
        return {
            **picked(
                self,
                "id",
                "state",
                "candidate",
                "ref",
                "branch",
                "decided_by",
                "note",
                "override",
                "landed_as",
            ),
            "commit": self.commit_id,
            "prepared_at": timestamp(self.prepared_at),
            "decided_at": self.decided_at and timestamp(self.decided_at),
            "merges": self.merges and self.merges.as_json(),
            **picked(self, "claimed", "verdict", "margin"),
            "proof": self.proof and self.proof.as_json(),
            "rollback": self.rollback and self.rollback.as_json(),
        }


def best_first(promotions: Iterable[Promotion]) -> list[Promotion]:
    """Return those that wait, then those that have landed, then the rest, each with the largest gain first."""
    ranks = {PromotionState.PREPARED: 0, PromotionState.LANDED: 1}
    return sorted(promotions, key=lambda each: (ranks.get(each.state, 2), -(each.claimed or 0)))
