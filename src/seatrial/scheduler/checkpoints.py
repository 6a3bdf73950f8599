"""Gives jobs the checkpoints that lie on hosts, and notices when one changes after it was hashed."""

import tarfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from seatrial.errors import CheckpointChanged, Unfinished
from seatrial.hosts import transfer
from seatrial.hosts.holder import Holder
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import JobSpec
from seatrial.model.content import Checkpoint, Content, Upload
from seatrial.model.jobs import Attempt
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.locality import HeldInput


class Checkpoints:
    """The checkpoints of one run. One that has changed is never used again, though a copy of it may be."""

    def __init__(self, fleet: Fleet, patience_s: float) -> None:
        self._fleet, self._patience_s = fleet, patience_s
        self._changed: set[str] = set()

    def is_lost(self, content: Content | None) -> bool:
        """Return whether the content's checkpoint has changed, and the controller has no copy."""
        return bool(content and content.checkpoint and not content.copy and not self._intact(content))

    def refuse_lost(self, contents: Iterable[Content | None]) -> None:
        for content in filter(self.is_lost, contents):
            assert content and content.checkpoint
            raise CheckpointChanged(f"{content.checkpoint.label} changed or was removed after it was hashed.")

    def inputs(self, contents: Iterable[Content | None]) -> frozenset[HeldInput]:
        """Return what the lane policy must know of a job's contents."""
        return frozenset(
            HeldInput(checkpoint.id, checkpoint.holder, checkpoint.listing.size, only_there=not content.copy)
            for content in contents
            if content and (checkpoint := self._intact(content))
        )

    def linked(self, spec: JobSpec, host: Host) -> JobSpec:
        """Return the spec with links in place of a copy, for each checkpoint that this host holds."""

        def placed(upload: Upload) -> Upload:
            checkpoint = upload.content and self._intact(upload.content)
            if checkpoint and checkpoint.holder == host.name:
                return replace(upload, identity=checkpoint.id, is_small=False, is_links=True)
            return upload

        self.refuse_lost(upload.content for upload in spec.uploads)
        if spec.interactive or spec.background:
            return spec  # nothing checks afterwards what a trainer or a gate has read, so they get copies
        calls = (
            replace(call, files={name: placed(call.files[name]) for name in call.files})
            for call in spec.calls
        )
        return replace(spec, calls=tuple(calls))

    def send(self, host: Host, uploads: Iterable[Upload]) -> None:
        """Give the host the uploads that it lacks: as links, from the controller's disk, or from their holders."""
        from_disk = []
        for upload in uploads:
            content = upload.content
            if content and (upload.is_links or not content.copy):
                host.send([upload], partial(self._add, content, upload.is_links, host.name))
            else:
                from_disk.append(upload)
        host.send(from_disk)

    def stayed_unchanged(
        self, host: Host, attempt: Attempt, links: Iterable[Upload], *, adopted: bool
    ) -> bool:
        """Return whether a finished attempt read only what was hashed. If not, it must run again on a copy.

        Raises CheckpointChanged if there is no copy. No write can restore a ctime, so one look afterwards is enough.
        """
        contents = {upload.key: upload.content for upload in links if upload.content}
        for content in contents.values():
            checkpoint = self._intact(content)
            if checkpoint and not self._holder(checkpoint).is_unchanged(checkpoint):
                self._changed.add(checkpoint.id)
        self.refuse_lost(contents.values())
        # An earlier controller may have started it on another version.
        used = host.ask("uses", id=attempt.id, work=attempt.work_dir).split() if adopted else ()
        same_links = all(key in contents for key in used if key.startswith(Upload.LINKS))
        return same_links and all(map(self._intact, contents.values()))

    def fetched(self, content: Content, state_dir: Path) -> Content:
        """Return the content with a copy on the controller. Raise CheckpointChanged if its checkpoint has changed."""
        if content.copy or not (checkpoint := content.checkpoint):
            return content
        holder = self._holder(checkpoint)

        def refuse_if_changed() -> None:
            if not holder.with_reconnect(partial(holder.is_unchanged, checkpoint)):
                raise CheckpointChanged

        with self._noting_change(content):
            refuse_if_changed()
            copy = transfer.fetch(content, holder, state_dir)
            refuse_if_changed()
        return replace(content, copy=copy)

    def _add(self, content: Content, as_links: bool, to: str, tar: tarfile.TarFile, top: str) -> None:
        assert content.checkpoint
        if as_links:
            transfer.add_links(tar, top, content.checkpoint)
            return
        began = time.monotonic()
        with self._noting_change(content):
            transfer.add_copy(tar, top, content, self._holder(content.checkpoint), to)
        with self._fleet.locked() as lanes:
            lanes.locality.note_speed(content.checkpoint.listing.size, time.monotonic() - began)

    @contextmanager
    def _noting_change(self, content: Content) -> Iterator[None]:
        assert content.checkpoint
        try:
            yield
        except CheckpointChanged:
            self._changed.add(content.checkpoint.id)
            self.refuse_lost([content])

    def _intact(self, content: Content) -> Checkpoint | None:
        checkpoint = content.checkpoint
        return checkpoint if checkpoint and checkpoint.id not in self._changed else None

    def _holder(self, checkpoint: Checkpoint) -> Holder:
        if (host := self._fleet.hosts.get(checkpoint.holder)) is None:
            raise Unfinished(f"{checkpoint.label} lies on a host that seatrial.toml no longer lists.")
        return Holder(host, self._patience_s, self._fleet.check)
