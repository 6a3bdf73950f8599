"""A file or folder, known by the hash of its content."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from seatrial.model.fingerprint import fingerprint


@dataclass(frozen=True)
class Location:
    """A place that holds some content. `host` is None for the controller's own disk."""

    path: PurePath
    host: str | None = None


@dataclass(frozen=True)
class Content:
    """A hash, and the places that hold a file or folder with that hash."""

    hash: str
    locations: tuple[Location, ...]

    @staticmethod
    def local(digest: str, path: Path) -> "Content":
        return Content(digest, (Location(path),))

    @property
    def name(self) -> str:
        return self.locations[0].path.name

    @property
    def path(self) -> Path:
        """The controller's copy. Raises LookupError if only hosts hold the content."""
        for location in self.locations:
            if location.host is None:
                return Path(location.path)
        raise LookupError(f"the controller has no copy of {self.name}")


@dataclass(frozen=True)
class Upload:
    """A file or folder that a command needs on its host. `locate` is called only when the host lacks it."""

    identity: str
    name: str
    locate: Callable[[], Path] = field(compare=False)
    is_small: bool = field(default=False, compare=False)  # sending it costs less than asking for it

    @property
    def key(self) -> str:
        return f"files/{fingerprint(self.identity, self.name)}"

    @property
    def path(self) -> str:
        return f"{self.key}/{self.name}"
