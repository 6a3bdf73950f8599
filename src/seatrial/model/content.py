"""A file or folder, known by the hash of its content."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from seatrial.model.fingerprint import fingerprint
from seatrial.model.listing import Listing


@dataclass(frozen=True)
class Checkpoint:
    """A user's own file or folder on a host, its holder, as it was when it was hashed. It may change at any time."""

    label: str  # ALIAS:PATH, as the user named it
    holder: str
    path: str  # absolute, with links resolved
    listing: Listing = field(repr=False)
    exclude: tuple[str, ...] = ()
    # In a dry run: the bytes that must move because its holder has no tool for that.
    to_be_hashed_here: int = 0

    @cached_property
    def id(self) -> str:
        return fingerprint(self.holder, self.path, self.listing.version)


@dataclass(frozen=True)
class Content:
    """A hash, and where a file or folder with that hash lies: on the controller, on a host, or on both."""

    hash: str
    name: str
    copy: Path | None = None
    checkpoint: Checkpoint | None = None

    @staticmethod
    def local(digest: str, path: Path) -> "Content":
        return Content(digest, path.name, path)

    @property
    def path(self) -> Path:
        """The controller's copy. Raises LookupError if only a host holds the content."""
        if self.copy is None:
            raise LookupError(f"the controller has no copy of {self.name}")
        return self.copy


@dataclass(frozen=True)
class Upload:
    """A file or folder that a command needs on its host. `locate` is called only when the host lacks it."""

    identity: str
    name: str
    locate: Callable[[], Path] = field(compare=False)
    is_small: bool = field(default=False, compare=False)  # sending it costs less than asking for it
    content: Content | None = field(default=None, compare=False)
    is_links: bool = False  # on a checkpoint's holder, a tree of links stands in for a copy
    is_for_one_job: bool = False  # its host removes it when that job ends
    part: str = field(default="", compare=False)  # the path within it that a call is given, from its slash

    LINKS = "files/links-"

    @property
    def key(self) -> str:
        return (self.LINKS if self.is_links else "files/") + fingerprint(self.identity, self.name)

    @property
    def path(self) -> str:
        return f"{self.key}/{self.name}"
