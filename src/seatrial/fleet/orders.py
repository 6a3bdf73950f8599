"""What a host is asked to run. Builds, families, census and checks all take this one form."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from seatrial.config.settings import OnHosts
from seatrial.content import Content, fingerprint

_SMALL_BYTES = 1 << 14


@dataclass(frozen=True)
class Parcel:
    """A file or folder that a command needs on its host. `locate` is called only when a host lacks it."""

    identity: str
    name: str
    locate: Callable[[], Path] = field(compare=False)
    is_small: bool = field(
        default=False, compare=False
    )  # sending it costs less than asking whether it is there

    @staticmethod
    def of(content: Content) -> "Parcel":
        small = content.path.is_file() and content.path.stat().st_size < _SMALL_BYTES
        return Parcel(content.hash, content.path.name, lambda: content.path, small)

    @property
    def key(self) -> str:
        return f"files/{fingerprint(self.identity, self.name)}"

    @property
    def path(self) -> str:
        return f"{self.key}/{self.name}"


@dataclass(frozen=True)
class Build:
    """One commit, unpacked and built once on each host. Commands run in its `prefix` folder."""

    identity: str
    source: Parcel
    prefix: str

    @property
    def key(self) -> str:
        return f"builds/{self.identity}"


@dataclass(frozen=True)
class Call:
    """One run of the command. Each of `files` becomes a variable that holds its path on the host."""

    env: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, Parcel] = field(default_factory=dict)


@dataclass(frozen=True)
class Order:
    """A job as its host sees it."""

    command: str
    table: OnHosts
    calls: tuple[Call, ...]
    build: Build | None = None
    parallel: int = 1
    cores: int = 1  # for each call
    alone: bool = False
    most_failures: int = 0  # in a row, after which the calls that are left are not started
    attached: bool = False  # its one call gets the connection's stdin and stdout, as descriptors 5 and 6
    detached: bool = False  # starting it does not wait for its end
    allocation: tuple[str, ...] = ()  # on a cluster, sbatch's arguments in place of a lane's
    excluded: tuple[str, ...] = ()  # and further nodes to avoid

    @property
    def parcels(self) -> list[Parcel]:
        return list(dict.fromkeys(parcel for call in self.calls for parcel in call.files.values()))
