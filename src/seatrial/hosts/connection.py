"""The one narrow way to reach a host: start a command there, and talk to it over its stdio."""

from typing import Protocol


class Process(Protocol):
    """A command on a host. One thread may write while another reads, and any thread may close it.

    `write`, `read` and `wait` raise LinkDown when the link is lost or the process was closed, so the end
    of the output is never confused with the end of the link.
    """

    def write(self, data: bytes) -> None:
        """Send all of `data` to its stdin. Data for a command that has exited is dropped."""

    def end_input(self) -> None:
        """Close its stdin."""

    def read(self, size: int) -> bytes:
        """Wait for 1 to `size` bytes of its stdout. At the end of the output, return none."""

    def wait(self) -> int:
        """Its exit status, once stdout has been read to the end. Death by a signal is not 0."""

    def stderr(self) -> str:
        """The last few kilobytes of its stderr, complete after `wait`."""

    def close(self) -> None:
        """Let go of it, and wake whoever waits on it. The command itself is not signalled."""


class Connection(Protocol):
    """A link to one host. It connects when first used and again after a loss, and is safe across threads."""

    @property
    def address(self) -> str:
        """The machine behind the alias. Two aliases of one machine have one address."""

    def start(self, command: str) -> Process:
        """Run `command` in the login shell, with no terminal. Raises LinkDown or Refused."""

    def for_bulk(self) -> "Connection":
        """Return a second connection, for gigabytes that must not delay this one. It connects when first used."""

    def close(self) -> None:
        """Drop the link, and wake whoever waits on it, for good."""
