"""Hashes the candidates on one machine, this one or a host, and tells those that are still being written."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from seatrial import progress
from seatrial.errors import BadInput
from seatrial.hosts.holder import Holder
from seatrial.ledger.digests import DigestCache
from seatrial.ledger.files import sha256, walk
from seatrial.model.listing import Listing, Snapshot
from seatrial.model.pace import Pace
from seatrial.system.processes import files_open_for_writing

STILL_WRITTEN = "it is still being written"
_SHOWN_BYTES = 10**8  # hashing less than this gets no progress bar
_SAVED_EVERY_S = 1.0


@dataclass(frozen=True)
class LocalDisk:
    exclude: Sequence[str]

    def look(self, tops: Sequence[str]) -> Snapshot:
        now = time.time()
        return Snapshot({top: self.listing(Path(top)) for top in tops}, now, files_open_for_writing())

    def hash(self, sizes: Mapping[str, int], found: Callable[[str, str], None]) -> None:
        """Call `found` with the path and sha256 of each file that can be read."""
        for path in sizes:
            with suppress(OSError):
                found(path, sha256(path))

    def listing(self, top: Path) -> Listing:
        try:
            return Listing.of_candidate(top, walk(top, self.exclude)) if top.exists() else Listing()
        except OSError as error:
            return Listing(error=str(error))


@dataclass(frozen=True)
class HostDisk:
    holder: Holder
    exclude: Sequence[str]

    def look(self, tops: Sequence[str]) -> Snapshot:
        return self.holder.with_reconnect(lambda: self.holder.list_files(tops, self.exclude, writers=True))

    def hash(self, sizes: Mapping[str, int], found: Callable[[str, str], None]) -> None:
        self.holder.hash(sizes, found)


Disk = LocalDisk | HostDisk


@dataclass
class Settled:
    """By path: the listings of the candidates that are finished, their hashes, and why the others are left out."""

    listings: dict[str, Listing]
    hashes: dict[str, str] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)
    unhashed_bytes: dict[str, int] = field(default_factory=dict)

    def keep_unchanged(self, later: Snapshot) -> None:
        for top, listing in list(self.listings.items()):
            now = later.listings[top]
            if not (now.entries or now.error):
                self.left_out[top] = "it has been removed"
            elif now != listing:
                self.left_out[top] = STILL_WRITTEN
            elif held := [file for file in now.files if file.inode in later.open_for_writing]:
                self.left_out[top] = (
                    f"{STILL_WRITTEN} (a process has {held[0].path or 'it'} open for writing)"
                )
            else:
                continue
            del self.listings[top]


def settle(
    disk: Disk, tops: Sequence[str], cache: DigestCache, where: str, pace: Pace, *, hashes: bool = True
) -> Settled:
    """List and hash the candidates that stay the same for `pace.quiet_s` before, and all through, their hashing.

    `where` goes before a path in messages. Without `hashes`, only those that the cache knows get a hash.
    """
    first = disk.look(tops)
    settled = Settled(dict(first.listings))
    waits = (_rest_of_quiet(listing, first.now, pace.quiet_s) for listing in first.listings.values())
    if wait_s := max(waits, default=0):
        quiet_at = time.monotonic() + wait_s
        pace.while_waiting()
        time.sleep(max(0, quiet_at - time.monotonic()))
    settled.keep_unchanged(disk.look(tops) if wait_s else first)
    for top, listing in settled.listings.items():
        if listing.error:
            raise BadInput(f"{where}{top} cannot be read: {listing.error}. Mend it, or leave it out.")
        listing.refuse_special_files(where + top)

    files = {file.under(top): file for top, listing in settled.listings.items() for file in listing.files}
    stamps = {path: file.stamp for path, file in files.items()}
    digests = cache.known(stamps)
    if hashes and (sizes := {path: file.size for path, file in files.items() if path not in digests}):
        digests |= _hash(disk, sizes, f"hash {where}".strip(" :"), lambda new: cache.add(stamps, new))
        settled.keep_unchanged(disk.look(list(settled.listings)))
    for top, listing in settled.listings.items():
        if not (unread := [file for file in listing.files if file.under(top) not in digests]):
            own = {file.path: digests[file.under(top)] for file in listing.files}
            settled.hashes[top] = listing.content_hash(own)
        elif hashes:
            raise BadInput(
                f"{where}{unread[0].under(top)} cannot be read. Mend its permissions, or leave it out."
            )
        else:
            settled.unhashed_bytes[top] = sum(file.size for file in unread)
    return settled


def _rest_of_quiet(listing: Listing, now: float, quiet_s: float) -> float:
    """Return how long to wait before a second look. A file that vanishes while it is listed is an error at first."""
    changed_at = now if listing.error else max((entry.changed_at for entry in listing.entries), default=0)
    return min(quiet_s, max(0, changed_at + quiet_s - now))


def _hash(
    disk: Disk, sizes: Mapping[str, int], step: str, save: Callable[[Mapping[str, str]], None]
) -> dict[str, str]:
    """Return the files' digests. They are saved as they come, so that a killed command repeats little."""
    digests: dict[str, str] = {}
    unsaved: dict[str, str] = {}
    total, saved_at = sum(sizes.values()), time.monotonic()
    shown = progress.Megabytes(step, total) if total >= _SHOWN_BYTES else None

    def found(path: str, digest: str) -> None:
        nonlocal saved_at
        digests[path] = unsaved[path] = digest
        if shown:
            shown.add(sizes[path])
        if time.monotonic() - saved_at > _SAVED_EVERY_S:
            save(unsaved)
            unsaved.clear()
            saved_at = time.monotonic()

    try:
        disk.hash(sizes, found)
    finally:
        save(unsaved)
    return digests
