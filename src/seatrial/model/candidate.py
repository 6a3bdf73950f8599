"""What is put on trial: a build, and usually a file or folder that the build's commands read."""

from dataclasses import dataclass

from seatrial.model.content import Content, Upload
from seatrial.model.fingerprint import fingerprint
from seatrial.model.json_forms import Json


@dataclass(frozen=True)
class Build:
    """One commit, unpacked and built once on each host. Commands run in its `prefix` folder."""

    identity: str
    source: Upload
    prefix: str

    @property
    def key(self) -> str:
        return f"builds/{self.identity}"

    @property
    def folder(self) -> str:
        """The project's folder in it, from a host's root."""
        return f"{self.key}/tree/{self.prefix}".rstrip("/")


@dataclass(frozen=True)
class Branch:
    """A code branch at its `tip`, merged with the ref. With `file`, it is measured and lands with that file."""

    name: str
    tip: str
    tree: str  # of the merge, or of a commit that the ref already has
    # A hash of the lines that it changes, which stays the same when the ref moves or it is rebased.
    change: str
    scoring_changes: tuple[str, ...] = ()  # the files that it changes, and that decide its score
    file: str | None = None  # a candidate's path
    file_hash: str | None = None
    only_by_folder: tuple[str, ...] = ()  # those that only lie in a folder such as the check's, or PYTHONPATH

    @property
    def changes_to_override(self) -> list[str]:
        return [path for path in self.scoring_changes if path not in self.only_by_folder]

    @property
    def changes_nothing(self) -> bool:
        return self.change == fingerprint("")

    @property
    def trial_arguments(self) -> list[str]:
        return ["--branch", self.name, *filter(None, [self.file])]

    @property
    def lasting_id(self) -> str:
        return fingerprint(self.change, self.file_hash)

    def as_json(self) -> Json:
        return {"name": self.name, "commit": self.tip, "scoring_changes": list(self.scoring_changes)}


@dataclass(frozen=True)
class Candidate:
    """One side of a comparison; the incumbent is one too. `has_own_build` is set if its build is not the run's."""

    build: Build
    content: Content | None = None
    branch: Branch | None = None
    has_own_build: bool = False

    @property
    def id(self) -> str:
        """Its name in the ledger. On the run's own build, that is the hash of its content."""
        if self.content and not self.has_own_build:
            return self.content.hash
        own = fingerprint(self.build.identity, self.content and self.content.hash)
        # Ties go to the first id, so a branch with a file must beat either of them alone.
        return f"with-{own}" if self.branch and self.branch.file else own

    @property
    def lasting_id(self) -> str:
        """The name under which it stays rejected. A branch has another `id` on each build of the ref."""
        return self.branch.lasting_id if self.branch else self.id

    @property
    def file(self) -> Content:
        """Its content, for the steps that cannot do without one."""
        assert self.content, "this candidate is a build alone"
        return self.content
