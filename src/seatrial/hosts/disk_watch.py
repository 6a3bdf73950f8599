"""Treats a host whose work_dir hangs, as on a dead NFS mount, like one whose link is down."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from seatrial.errors import HostFault, LinkDown, Refused
from seatrial.hosts import shell
from seatrial.hosts.connection import Connection, Process

CHECK_S = 3.0  # a command that lasts longer has the disk checked, this often
HUNG_S = 15.0


class DiskWatch:
    """A `Connection` that writes to work_dir while a command is open. If that hangs, its commands raise LinkDown.

    New ones do too, until that same write returns: a process that waits for a dead disk cannot be killed, so no
    second one is started. A disk may be slow because of a transfer or a training, so commands that still
    exchange data get `lost_after_s`.
    """

    def __init__(self, connection: Connection, script: Callable[[], str], lost_after_s: float) -> None:
        self._connection, self._script, self._lost_after_s = connection, script, lost_after_s
        self._closed, self._watching = threading.Event(), threading.Lock()
        self._writing_since: float | None = None
        self.open: set[_WatchedProcess] = set()

    @property
    def address(self) -> str:
        return self._connection.address

    def start(self, command: str) -> Process:
        self.refuse_if_hung()
        self.open.add(process := _WatchedProcess(self._connection.start(command), self))
        if self._watching.acquire(blocking=False):
            threading.Thread(target=self._watch, name="disk-watch", daemon=True).start()
        return process

    def for_bulk(self) -> Connection:
        return DiskWatch(self._connection.for_bulk(), self._script, self._lost_after_s)

    def close(self) -> None:
        self._closed.set()
        self._connection.close()

    def refuse_if_hung(self) -> None:
        if self._waited_s() > HUNG_S:
            raise LinkDown(f"the disk of its work_dir has not answered for {HUNG_S:g} s") from None

    def _waited_s(self) -> float:
        since = self._writing_since
        return 0 if since is None else time.monotonic() - since

    def _watch(self) -> None:
        before = self.open.copy()
        writer = None
        while not self._closed.wait(CHECK_S):
            lasting, before = before & self.open.copy(), self.open.copy()
            if lasting and not (writer and writer.is_alive()):
                (writer := threading.Thread(target=self._write, name="disk-write", daemon=True)).start()
            for process in before if (waited_s := self._waited_s()) > HUNG_S else ():
                if time.monotonic() - process.heard_at > HUNG_S or waited_s > self._lost_after_s:
                    process.close()

    def _write(self) -> None:
        with (
            suppress(LinkDown, Refused, HostFault),
            shell.session(self._connection, self._script()) as session,
        ):
            self._writing_since = time.monotonic()
            session.finish()
        self._writing_since = None


class _WatchedProcess:
    def __init__(self, process: Process, watch: DiskWatch) -> None:
        self._process, self._watch = process, watch
        self.heard_at = time.monotonic()

    def write(self, data: bytes) -> None:
        with self._exchanging():
            self._process.write(data)

    def end_input(self) -> None:
        self._process.end_input()

    def read(self, size: int) -> bytes:
        with self._exchanging():
            return self._process.read(size)

    def wait(self) -> int:
        with self._exchanging():
            return self._process.wait()

    def stderr(self) -> str:
        return self._process.stderr()

    def close(self) -> None:
        self._watch.open.discard(self)
        self._process.close()

    @contextmanager
    def _exchanging(self) -> Iterator[None]:
        try:
            yield
        except LinkDown:
            self._watch.refuse_if_hung()
            raise
        self.heard_at = time.monotonic()
