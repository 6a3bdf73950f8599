"""Runs the scripts in `scripts/` on a host, whatever its login shell."""

import io
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import cache
from importlib.resources import files
from typing import IO, Any

from seatrial.errors import HostFault, LinkDown
from seatrial.hosts.connection import Connection, Process
from seatrial.ledger.call_output import KILLED

_GREETING = b"seatrial is listening\n"
_BOOTSTRAP = "exec sh -s "  # all that the login shell sees, and sh, csh and fish read it alike


def quote(text: object) -> str:
    return "'" + str(text).replace("'", "'\\''") + "'"


def words(texts: Iterable[object]) -> str:
    return " ".join(map(quote, texts))


def exports(env: Mapping[str, object]) -> str:
    return "".join(f"export {name}={quote(value)}\n" for name, value in env.items())


@cache
def source(name: str) -> str:
    """Return a script without its comments and indentation, since it travels with every request."""
    package, _, stem = name.rpartition("/")
    lines = (files("seatrial") / (package or "hosts") / "scripts" / f"{stem}.sh").read_text().splitlines()
    return "".join(f"{line}\n" for line in map(str.strip, lines) if line and not line.startswith("#"))


def script(names: Sequence[str], variables: Mapping[str, object]) -> str:
    """Return the variable assignments, then the named scripts. A name is `NAME` in this package, or `package/NAME`."""
    settings = "".join(f"{variable}={quote(value)}\n" for variable, value in variables.items())
    return settings + "".join(map(source, names))


class _Pipe(io.RawIOBase):
    def __init__(self, process: Process) -> None:
        self._process = process

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._process.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


class Session:
    """A running script. LinkDown may come from any method."""

    def __init__(self, process: Process) -> None:
        self._process = process
        self._stdout = io.BufferedReader(_Pipe(process), 1 << 16)
        self._greeted = False
        self._writing = True

    def write(self, data: bytes) -> int:
        self.listen()  # until the shell has read the whole script, it could take this for more of it
        self._process.write(data)
        return len(data)

    @property
    def stdout(self) -> IO[bytes]:
        """The script's output. Using this closes the script's input."""
        self.end_input()
        return self.listen()

    def end_input(self) -> None:
        if self._writing:
            self._writing = False
            self._process.end_input()

    def listen(self) -> IO[bytes]:
        """Return the script's output stream, after skipping what the login shell's start-up files printed."""
        if not self._greeted:
            self._greeted = True
            while self._stdout.readline(1 << 16) not in (_GREETING, b""):
                pass
        return self._stdout

    def first_line(self) -> str:
        """Return the script's first line, and leave its input open. Raises as `finish` does if it has none."""
        return self.listen().readline(1 << 16).decode(errors="replace").strip() or self.finish()

    def close(self) -> None:
        self._process.close()

    def status(self) -> int:
        while self.stdout.read(1 << 16):
            pass
        status = self._process.wait()
        if status < 0 or status in KILLED:
            raise LinkDown("its shell was killed")  # as at a shutdown; what it started may well live on
        if status == os.EX_TEMPFAIL:
            raise LinkDown(f"Slurm does not answer: {self._process.stderr().strip()}")
        return status

    def finish(self) -> str:
        """Wait for the script, and return the rest of its output. Raise HostFault if it failed."""
        text = self.stdout.read().decode(errors="replace")
        if status := self.status():
            lines = self._process.stderr().strip().splitlines()
            raise HostFault(lines[-1] if lines else f"its shell exited {status}")
        return text


@contextmanager
def session(connection: Connection, text: str, tag: str = "seatrial") -> Iterator[Session]:
    """Start a script. `tag` names it among the host's processes, and must be one plain word."""
    with closing(connection.start(_BOOTSTRAP + tag)) as process:
        # The braces keep a script that was cut short from running, and `exit` keeps its input from being run.
        whole = f"{{ set --; echo; echo {_GREETING.decode().strip()}; eval {quote(text)}; exit; }}\n"
        process.write(whole.encode(errors="surrogateescape"))
        yield Session(process)
