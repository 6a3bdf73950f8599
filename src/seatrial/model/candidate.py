"""What is put on trial: a build, and usually a file or folder that the build's commands read."""

from dataclasses import dataclass

from seatrial.model.content import Content, Upload
from seatrial.model.fingerprint import fingerprint


@dataclass(frozen=True)
class Build:
    """One commit, unpacked and built once on each host. Commands run in its `prefix` folder."""

    identity: str
    source: Upload
    prefix: str

    @property
    def key(self) -> str:
        return f"builds/{self.identity}"


@dataclass(frozen=True)
class Candidate:
    """One side of a comparison; the incumbent is one too. `branch` is set if its build is not the run's."""

    build: Build
    content: Content | None = None
    branch: str | None = None

    @property
    def id(self) -> str:
        """Its name in the ledger. On the run's own build, that is the hash of its content."""
        if self.content and not self.branch:
            return self.content.hash
        return fingerprint(self.build.identity, self.content and self.content.hash)

    @property
    def file(self) -> Content:
        """Its content, for the steps that cannot do without one."""
        assert self.content, "this candidate is a build alone"
        return self.content
