"""One of the config's named jobs, with the items to run it on."""

import os
from collections.abc import Sequence
from pathlib import Path

from seatrial.config import keys
from seatrial.display.wording import label
from seatrial.hosts import shell
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import Call, JobSpec, upload_of
from seatrial.ledger.call_output import CallRecord
from seatrial.ledger.item_output import MASKED_FILES, item_folder
from seatrial.ledger.items import Item, ItemState
from seatrial.model.content import Content
from seatrial.model.items import ItemRange, ItemSet
from seatrial.model.jobs import Job
from seatrial.model.results import ItemResult, NamedJobResult
from seatrial.named_jobs.host_faults import STREAK
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.runner import Work
from seatrial.scheduler.spec import RunSpec


class NamedJob:
    """A [jobs.NAME] table and its items. With no items, it has one that is empty."""

    def __init__(self, spec: RunSpec) -> None:
        self.spec, self.name, self.items = spec, spec.job, ItemSet(spec.items)
        self.table = table = spec.project.settings.jobs[spec.job]
        self.key = keys.job_key(spec.job, table)
        tags = frozenset((*table.needs, *spec.project.settings.build.needs))
        need = Need(tags, frozenset([spec.source.build.key]))
        self.work = Work(
            need,
            self._job_spec,
            lambda _: table.parallel,
            masked_files=MASKED_FILES,
            contents=self._contents,
            measures=False,
        )

    def title(self, items: Sequence[Item]) -> str:
        """Return the name of a job with these items."""
        more = f" and {len(items) - 1} more" if len(items) > 1 else ""
        return f"{self.name} {label(items[0].text)}".strip() + more

    def output_folder(self, item: Item) -> Path:
        return item_folder(self.spec.project.state_dir, self.name, item, len(self.items))

    def result(self, run: str) -> NamedJobResult:
        project, items = self.spec.project, []
        for item in self.spec.ledger.items.of_run(run):
            log = project.state_dir / item.log if item.log else None
            out = self.output_folder(item) if item.state is ItemState.DONE else log and log / "out"
            folders = (os.path.relpath(folder, project.root) if folder else None for folder in (out, log))
            items.append(ItemResult(item.text, item.state, item.job, item.host, item.error, *folders))
        folder = project.job_output(self.name) / run
        made = sorted({path for pattern in self.table.candidates for path in folder.glob(f"*/{pattern}")})
        candidates = [os.path.relpath(path, project.root) for path in made]
        return NamedJobResult(self.name, run, os.path.relpath(folder, project.root), items, candidates)

    def file_of(self, item: Item) -> Content | None:
        return self.spec.candidates[self._text_of(item)].content if self.spec.candidates else None

    def _text_of(self, item: Item) -> str:
        """Return the item as it was given. The ledger has it masked."""
        return str(self.items.ids[item.number - 1])

    def _record(self, item: Item) -> CallRecord:
        folder = self.output_folder(item).relative_to(self.spec.project.state_dir)
        return CallRecord(ItemRange((), item.number), str(folder))

    def _contents(self, job: Job) -> list[Content | None]:
        return list(map(self.file_of, self.spec.ledger.items.held(job))) if self.spec.candidates else []

    def _job_spec(self, job: Job, host: Host, parallel: int) -> JobSpec:
        spec = self.spec
        files = {"SEATRIAL_INCUMBENT": upload_of(spec.baseline.file)} if spec.watched else {}
        items = spec.ledger.items.calls(job)
        own = [
            {"SEATRIAL_CANDIDATE": upload_of(file)} if (file := self.file_of(item)) else {} for item in items
        ]
        calls = tuple(
            Call(
                {"SEATRIAL_ITEM": self._text_of(item)},
                files | more,
                spec.source.build,
                record=self._record(item),
            )
            for item, more in zip(items, own, strict=True)
        )
        patterns = " ".join(shell.quote(Path(pattern)) for pattern in self.table.candidates)
        copy_links = shell.script(["named_jobs/copy_links"], {"patterns": patterns})
        return JobSpec(self.table.command, self.table, calls, most_failures=STREAK, on_success=copy_links)
