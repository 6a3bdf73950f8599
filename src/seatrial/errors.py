"""Every error that seatrial raises on purpose. A message says what happened, where, and what to do next."""

from seatrial.masking import mask_arguments

__all__ = ["BadInput", "SeatrialError"]


class SeatrialError(Exception):
    """An error that is shown to the user as one message, with no traceback. Secrets in it are masked.

    `cause` says what happened, `cure` what to do, and `where` on which host or in which file. Code reads those
    and the error's class, and never the message.
    """

    exit_code = 3

    def __init__(self, cause: str = "", cure: str = "", where: str = "") -> None:
        super().__init__(cause, cure, where)
        mask_arguments(self)
        self.details: dict[str, object] = {}  # what `--json` prints beside the message

    @property
    def cause(self) -> str:
        return str(self.args[0])

    @property
    def cure(self) -> str:
        return str(self.args[1])

    @property
    def where(self) -> str:
        return str(self.args[2])

    @property
    def without_cure(self) -> str:
        return f"{self.where}: {self.cause}" if self.where else self.cause

    def __str__(self) -> str:
        said = self.without_cure
        if not self.cure or said[-1:].isspace():
            return said + self.cure
        return f"{said.removesuffix('.')}. {self.cure}"

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class BadInput(SeatrialError):
    """The config, the command line or the repository is wrong."""

    exit_code = 2


class MissingSecret(BadInput):
    """A variable that `secrets` names is unset or empty in this process."""


class Unfinished(SeatrialError):
    """The work could not be finished. What was measured stays in the ledger."""


class Cancelled(Unfinished):
    """A person stopped the run."""


class GaveUp(Unfinished):
    """The run cannot go on for now. Jobs are left as they are, and the same command resumes."""


class NotPrepared(Unfinished):
    """A finalist was better, and its commit could not be made or did not pass its check."""


class JobFailed(Unfinished):
    """A job failed for good. Its candidate or item is dropped, and the others go on."""


class CheckpointChanged(Unfinished):
    """A checkpoint on a host changed or was removed after it was hashed. The run goes on without it if it can."""


class BreakerTripped(Unfinished):
    """The run stopped because the command fails on every host."""


class HostLost(SeatrialError):
    """A job's host was given up, so the job must go elsewhere. Prefect retries this error and no other."""


class LinkDown(SeatrialError):
    """A host cannot be reached just now. Whatever runs there may still be running."""


class Refused(SeatrialError):
    """A host key or a login was refused. Trying again cannot help until a person acts."""


class HostFault(SeatrialError):
    """A host answers, but cannot do its work: a full disk, a missing tool."""
