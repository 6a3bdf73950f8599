"""Finds, lists, hashes and reads a user's own files on a host. Nothing here writes to them."""

import hashlib
import logging
import os
import secrets
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from typing import IO, TypeVar

from seatrial.errors import BadInput, CheckpointChanged, GaveUp, HostFault, LinkDown, Refused
from seatrial.hosts import shell
from seatrial.hosts.host import Host
from seatrial.model.content import Checkpoint
from seatrial.model.listing import Entry, Listing, Snapshot, is_excluded

log = logging.getLogger(__name__)

_T = TypeVar("_T")

CHUNK = 1 << 20
_RETRY_S = 1.0
_HASHED_AT_ONCE = 4
_DEEPEST_MATCH = 8  # folders that one `**` stands for


class Holder:
    """A host, as the place where checkpoints lie. `check` is called now and then, and raises to stop the work."""

    def __init__(self, host: Host, patience_s: float, check: Callable[[], None] = lambda: None) -> None:
        self.host, self.check = host, check
        self._patience_s = patience_s
        self._lost_at: float | None = None

    def with_reconnect(self, action: Callable[[], _T]) -> _T:
        """Return what `action` does, calling it again after a lost link. Raise GaveUp if the host stays away."""
        while True:
            self.check()
            try:
                result = action()
            except (LinkDown, Refused) as error:
                self.check()
                self._wait_or_give_up(error)
            else:
                self._lost_at = None
                return result

    def match(self, pattern: str) -> dict[str, str]:
        """Return the paths that a name or a glob matches, each with its absolute path with links resolved."""
        before, recursive, after = pattern.replace("\\", "\\\\").partition("**/")
        patterns = [before + "*/" * depth + after for depth in range(_DEEPEST_MATCH + 1 if recursive else 1)]
        with self.host.session("match", literal=pattern, patterns=shell.words(patterns)) as session:
            paths = list(_records(session.stdout))
            session.finish()
        return dict(sorted(zip(paths[::2], paths[1::2], strict=True)))

    def list_files(self, tops: Sequence[str], exclude: Sequence[str], *, writers: bool = False) -> Snapshot:
        """List each file or folder. Only with `writers` does it look for the files that are open for writing."""
        with self.host.session("list", tops=shell.words(tops), writers="yes" if writers else "") as session:
            records = _records(session.stdout)
            header = next(records, "").splitlines()
            listings = {top: self._listing(top, records, exclude) for top in tops}
            session.finish()
        return Snapshot(listings, float(header[0]), frozenset(header[1:]))

    def is_unchanged(self, checkpoint: Checkpoint) -> bool:
        with suppress(BadInput):  # it has grown past the limits
            snapshot = self.list_files([checkpoint.path], checkpoint.exclude)
            return snapshot.listings[checkpoint.path] == checkpoint.listing
        return False

    def can_hash(self) -> bool:
        """Return whether the host has a tool for sha256."""
        return bool(self.host.ask("hash", files="", workers=0))

    def hash(self, sizes: Mapping[str, int], found: Callable[[str, str], None]) -> None:
        """Call `found` with the path and sha256 of each file that can be read. A lost link repeats none of them."""
        left = dict(sizes)

        def hash_there() -> None:
            paths = sorted(left, key=lambda path: -left[path])  # so that the workers get like shares
            with self.host.session("hash", files=shell.words(paths), workers=_HASHED_AT_ONCE) as session:
                for line in session.stdout:
                    index, digest = line.decode().split()
                    self._lost_at = None
                    del left[paths[int(index)]]
                    found(paths[int(index)], digest)
                session.finish()

        self.with_reconnect(hash_there)
        while left:  # the host has no tool for it, or could not read them
            with closing(FileStream(self, left.items())) as stream, suppress(CheckpointChanged):
                for path in list(left):
                    found(path, _sha256(stream, left.pop(path)))

    def close(self) -> None:
        self.host.connection.close()

    def _listing(self, top: str, records: Iterator[str], exclude: Sequence[str]) -> Listing:
        error = ""

        def entries() -> Iterator[Entry]:
            nonlocal error
            for record in records:
                if record.startswith("end|"):
                    error = record.removeprefix("end|")
                    return
                mode, size, times, device, inode, ctime, path = record.split("|", 6)
                path = path.removeprefix(top).lstrip("/")
                if ".." in path.split("/"):
                    raise HostFault(f"its find printed {path!r}")
                # The clock is read in whole seconds, so the change may be up to one later.
                entry = Entry.of(
                    path, int(mode, 16), int(size), times, int(device), int(inode), int(ctime) + 1
                )
                if not is_excluded(entry, exclude):
                    yield entry

        return replace(Listing.of_candidate(f"{self.host.name}:{top}", entries()), error=error)

    def _wait_or_give_up(self, error: Exception) -> None:
        name, why = self.host.name, str(error).rstrip(".")
        is_news = self._lost_at is None
        self._lost_at = self._lost_at or time.monotonic()
        if isinstance(error, Refused) or time.monotonic() - self._lost_at >= self._patience_s:
            raise GaveUp(
                f"{name} holds checkpoints, and cannot be reached: {why}. The same command goes on from here."
            )
        if is_news:
            log.warning("Waiting for %s, which holds checkpoints (%s).", name, why)
        time.sleep(_RETRY_S)


class FileStream:
    """The bytes of a holder's files, one after another, from `start` on. After a lost link it goes on where it was."""

    def __init__(self, holder: Holder, sizes: Iterable[tuple[str, int]], start: int = 0) -> None:
        self._holder, self._mark = holder, secrets.token_hex(8)
        self._files = [(path, size) for path, size in sizes if size][::-1]  # the next one is last
        while self._files and start >= self._files[-1][1]:
            start -= self._files.pop()[1]
        self._offset = start
        self._stack = ExitStack()
        self._session: shell.Session | None = None

    def read(self, size: int) -> bytes:
        """Return `size` bytes, or the rest of the file. Raise CheckpointChanged if it is gone or has another size."""
        return self._holder.with_reconnect(lambda: self._read(size)) if self._files and size else b""

    def close(self) -> None:
        self._session = None
        self._stack.close()

    def _read(self, most: int) -> bytes:
        path, size = self._files[-1]
        count = min(most, size - self._offset)
        mark = self._mark.encode() if self._offset + count == size else b""
        try:
            self._session = self._session or self._open()
            data = self._session.stdout.read(count)
            if len(data) < count:
                self._session.finish()
            if len(data) < count or self._session.stdout.read(len(mark)) != mark:
                raise HostFault("its size has changed")
        except (LinkDown, Refused):
            self.close()
            raise
        except HostFault as fault:
            raise CheckpointChanged(f"{self._holder.host.name}:{path} cannot be read: {fault}") from None
        self._offset += count
        if mark:
            self._files.pop()
            self._offset = 0
        return data

    def _open(self) -> shell.Session:
        files = shell.words(path for path, _ in reversed(self._files))
        opened = self._holder.host.session("read", files=files, skip=self._offset, mark=self._mark)
        return self._stack.enter_context(opened)


def _sha256(stream: FileStream, size: int) -> str:
    digest = hashlib.sha256()
    for start in range(0, size, CHUNK):
        digest.update(stream.read(min(CHUNK, size - start)))
    return digest.hexdigest()


def _records(output: IO[bytes]) -> Iterator[str]:
    record = b""
    for line in output:
        record += line
        if record.endswith(b"//\n"):
            yield os.fsdecode(record[:-3])
            record = b""
