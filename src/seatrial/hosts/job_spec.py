"""What a host is asked to run. Builds, evaluations, named jobs, trainers and gates all take this form."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from seatrial.config.values import CommandTable, EnvTable
from seatrial.ledger.call_output import CallRecord
from seatrial.ledger.files import verified
from seatrial.model.candidate import Build
from seatrial.model.content import Content, Upload

_SMALL_BYTES = 1 << 14


def upload_of(content: Content) -> Upload:
    small = bool(content.copy) and content.path.is_file() and content.path.stat().st_size < _SMALL_BYTES
    return Upload(content.hash, content.name, lambda: verified(content), small, content)


@dataclass(frozen=True)
class Call:
    """One run of the command, in its build's folder. Each of `files` is a variable that holds a path on the host."""

    env: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, Upload] = field(default_factory=dict)
    build: Build | None = None
    folders: Mapping[str, Build] = field(default_factory=dict)  # variables that hold a build's folder
    record: CallRecord | None = None  # for every call of a job, or for none


@dataclass(frozen=True)
class JobSpec:
    """A job as its host sees it."""

    command: str
    table: CommandTable
    calls: tuple[Call, ...]
    parallel: int = 1
    together: int = 1  # each run of this many calls goes back to back, not in parallel
    exclusive: bool = False  # it takes every lane of the host
    most_failures: int = 0  # in a row, after which the calls that are left are not started
    interactive: bool = False  # its one call gets the connection's stdin and stdout, as descriptors 5 and 6
    background: bool = False  # starting it does not wait for its end
    allocation: tuple[str, ...] = ()  # on a cluster, sbatch's arguments in place of a lane's
    excluded: tuple[str, ...] = ()  # on a cluster, further nodes to stay off
    avoided: tuple[str, ...] = ()  # the same, unless there are no others
    # In place of `table`, if the command is our script and hands on the variables of these.
    script_tables: tuple[EnvTable, ...] = ()
    # A script of ours that runs in SEATRIAL_OUT after a call has worked, and may fail it.
    on_success: str = ""

    @property
    def at_once(self) -> int:
        """How many calls run at the same time."""
        return min(self.parallel, len(self.calls) // self.together)

    @property
    def uploads(self) -> list[Upload]:
        return list(dict.fromkeys(upload for call in self.calls for upload in call.files.values()))

    @property
    def guarded(self) -> list[Upload]:
        """The copies of candidates and incumbents, which later jobs use too, and so must stay as they are."""
        return [each for each in self.uploads if each.content and not (each.is_links or self.background)]
