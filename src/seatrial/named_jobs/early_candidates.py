"""Brings each finished candidate home while the item that writes it still runs.

They go to `N-ITEM~1` beside the item's own folder, and a later content of the same name to `N-ITEM~2`, and so on.
So none is ever written over, not even by an item that starts again on another host.
"""

import glob
import logging
import os
import posixpath
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from seatrial.errors import BadInput, Cancelled, HostFault, SeatrialError
from seatrial.hosts.holder import CHUNK, Holder
from seatrial.hosts.transfer import fetch
from seatrial.ledger.call_output import read_calls
from seatrial.ledger.digests import DigestCache
from seatrial.ledger.files import content_hash, copy_into, walk
from seatrial.ledger.items import ItemState
from seatrial.model.content import Checkpoint, Content
from seatrial.model.jobs import Attempt
from seatrial.named_jobs.job import NamedJob
from seatrial.request.settling import HostDisk, settle
from seatrial.scheduler.run import Run
from seatrial.system.scratch import scratch_folder
from seatrial.system.threads import start_thread

log = logging.getLogger(__name__)

# A login node cannot see which files a compute node has open, so there a candidate must be quiet for longer.
_CLUSTER_QUIET_FACTOR = 15
_REST_FACTOR = 4  # times the length of a look, which grows with the number of candidates


class EarlyCandidates:
    def __init__(self, run: Run, job: NamedJob) -> None:
        self._run, self._job, self._project = run, job, run.project
        self._exclude = run.project.settings.project.exclude
        self._versions: dict[str, str] = {}  # of the listings that need no further look, by path on the host
        self._warned: set[str] = set()
        self._ended, self._placing = threading.Event(), threading.Lock()

    @contextmanager
    def fetched(self) -> Iterator[None]:
        """Fetch in the background during the block. Its end does not wait for a host that hangs."""
        if self._job.table.candidates:
            start_thread(self._keep_looking)
        try:
            yield
        finally:
            with self._placing:
                self._ended.set()
                self._drop_repeats()

    def _keep_looking(self) -> None:
        took = 0.0
        while not self._ended.wait(max(1.0, 2 * self._project.pace.quiet_s, _REST_FACTOR * took)):
            began = time.monotonic()
            with suppress(SeatrialError):  # the run reports a ledger that is gone
                for attempt in self._run.ledger.jobs.running(self._run.id):
                    with self._surviving():
                        self._look(attempt)
            took = min(time.monotonic() - began, 15.0)

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except (BadInput, HostFault, OSError) as error:
            if str(error) not in self._warned:
                log.warning("A candidate of %s cannot come home yet: %s", self._job.name, error)
            self._warned.add(str(error))
        except SeatrialError:
            pass  # a lost link or a changed file: the next look tries again

    def _check(self) -> None:
        if self._ended.is_set():
            raise Cancelled("The run has ended.")

    def _look(self, attempt: Attempt) -> None:
        with self._run.fleet.locked() as lanes:
            if not (attempt.host in lanes.hosts and lanes.hosts[attempt.host].health.up):
                return
        host, ledger = self._run.fleet.hosts[attempt.host], self._run.ledger
        holder, calls = Holder(host, 0, self._check), read_calls(ledger.output_of(attempt))
        tree = posixpath.normpath(host.folder_of(attempt)).removeprefix("~/")
        tops = {
            path.removeprefix(f"{tree}/"): top
            for pattern in self._job.table.candidates
            for path, top in holder.match(f"{glob.escape(tree)}/*/out/{pattern}").items()
        }
        if not tops:
            return
        seen = holder.list_files(list(tops.values()), self._exclude)
        quiet_s = self._project.pace.quiet_s * (1 if host.is_one_machine else _CLUSTER_QUIET_FACTOR)
        for path, top in tops.items():
            call, _, name = posixpath.normpath(path).split("/", 2)
            listing = seen.listings[top]
            is_quiet = listing.size and max(each.changed_at for each in listing.entries) + quiet_s <= seen.now
            if is_quiet and self._versions.get(top) != listing.version:
                with self._surviving():
                    folder = ledger.folder / calls[int(call)].item_folder
                    checkpoint = Checkpoint(f"{host.name}:{name}", host.name, top, listing, self._exclude, 0)
                    if self._bring(holder, checkpoint, attempt, f"{tree}/{call}/exit", folder, name):
                        self._versions[top] = listing.version

    def _bring(
        self,
        holder: Holder,
        checkpoint: Checkpoint,
        attempt: Attempt,
        exit_file: str,
        folder: Path,
        name: str,
    ) -> bool:
        """Return False if it is still being written."""
        state_dir, top, host = self._run.ledger.folder, checkpoint.path, holder.host
        cache = DigestCache(state_dir, host.connection.address)
        settled = settle(HostDisk(holder, self._exclude), [top], cache, f"{host.name}:", self._project.pace)
        if settled.listings.get(top) != checkpoint.listing:
            return False
        # A command that has crashed or was killed leaves its last file quiet too, and perhaps half written.
        if holder.match(exit_file) or not host.is_running(attempt):
            return True
        earlier = _earlier_copies(folder, name)
        number, last = max(earlier.items(), default=(0, None))
        if last and content_hash(last, state_dir) == settled.hashes[top]:
            return True
        source = fetch(
            Content(settled.hashes[top], posixpath.basename(name), None, checkpoint), holder, state_dir
        )
        target = folder.with_name(f"{folder.name}~{number + 1}") / name
        with scratch_folder(state_dir / "files") as scratch:
            copy = copy_into(source, scratch).path
            with self._placing:
                self._check()
                target.parent.mkdir(parents=True, exist_ok=True)
                copy.rename(target)
                if last:
                    _drop_if_start_of(last, target)
        log.info("The candidate %s has come home.", os.path.relpath(target, self._project.root))
        return True

    def _drop_repeats(self) -> None:
        """Remove the early copies of what a finished item has in its own folder."""
        if not any((self._project.job_output(self._job.name) / self._run.id).glob("*~*")):
            return
        for item in self._run.ledger.items.of_run(self._run.id):
            folder = self._job.output_folder(item)
            for early in _early_folders(folder).values() if item.state is ItemState.DONE else ():
                for path in [path for pattern in self._job.table.candidates for path in early.glob(pattern)]:
                    _drop_if_start_of(path, folder / path.relative_to(early))
                if not any(path.is_file() for path in early.rglob("*")):
                    shutil.rmtree(early)


def _early_folders(folder: Path) -> dict[int, Path]:
    numbered = ((path.name.rpartition("~")[2], path) for path in folder.parent.glob(f"{folder.name}~*"))
    return {int(number): path for number, path in numbered if number.isdecimal()}


def _earlier_copies(folder: Path, name: str) -> dict[int, Path]:
    return {
        number: early / name for number, early in _early_folders(folder).items() if (early / name).exists()
    }


def _drop_if_start_of(old: Path, new: Path) -> None:
    """Remove the old copy if the new one only repeats it or adds to it, as after a writer's long pause."""
    with suppress(OSError):  # the new one lacks a file
        if all(_starts_with(new / each.path, old / each.path) for each in walk(old) if not each.is_folder):
            shutil.rmtree(old) if old.is_dir() else old.unlink()


def _starts_with(file: Path, start: Path) -> bool:
    with file.open("rb") as whole, start.open("rb") as part:
        return all(whole.read(len(chunk)) == chunk for chunk in iter(lambda: part.read(CHUNK), b""))
