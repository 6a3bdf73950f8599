"""One of the config's named jobs, with the items to run it on."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from seatrial.config.project import Project
from seatrial.config.secrets import require_secrets, secrets_in_table
from seatrial.display.wording import label
from seatrial.errors import BadInput
from seatrial.hosts import shell
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import Call, JobSpec, upload_of
from seatrial.ledger.attempt_calls import CallRecord
from seatrial.ledger.item_output import MASKED_FILES, item_folder
from seatrial.ledger.items import Item, ItemState
from seatrial.ledger.ledger import Ledger
from seatrial.masking import remember
from seatrial.model.content import Content
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import ItemRange, ItemSet
from seatrial.model.jobs import Job
from seatrial.model.limits import MOST_SEEDS
from seatrial.model.results import ItemResult, NamedJobResult
from seatrial.named_jobs.host_faults import STREAK
from seatrial.request.candidates import find_candidates
from seatrial.request.specs import make_spec
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.runner import Work
from seatrial.scheduler.spec import RunKind

LONGEST_ITEM = 32_768  # bytes: with its quotes, it must fit in one environment variable


class NamedJob:
    """A [jobs.NAME] table and its items. With no items, it has one that is empty. Raises BadInput for bad input."""

    def __init__(
        self,
        project: Project,
        name: str,
        items: Sequence[str],
        candidates: Sequence[Path | str] = (),
        scratch: Ledger | None = None,
    ) -> None:
        if name not in (jobs := project.settings.jobs):
            advice = f"The jobs are {', '.join(jobs)}." if jobs else "Add one, with a command."
            raise project.mistake(f"there is no [jobs.{name}] table. {advice}")
        if len(items) > MOST_SEEDS:
            raise BadInput(
                f"There are {len(items):,} items, and the limit is {MOST_SEEDS:,}. Run them in parts."
            )
        for item in items:
            _check_item(item)
        remember(secrets_in_table([item for item in items if "://" in item]))
        require_secrets(project.settings, ["build", f"jobs.{name}"])
        if items and candidates:
            raise BadInput("Give items or --candidates, and not both: each candidate is an item.")
        self.name, self.table = name, (table := jobs[name])
        self.key = fingerprint(name, table.command, table.env)
        # The incumbent may be gigabytes, so it is read and sent only for a command that names it.
        uses_incumbent = any("SEATRIAL_INCUMBENT" in text for text in (table.command, *table.env.values()))
        spec = make_spec(RunKind.RUN if uses_incumbent else RunKind.BUILD, project, scratch=scratch)
        if candidates:
            found = find_candidates(project, candidates, spec.ledger.folder, required=True, dry=bool(scratch))
            spec = replace(spec.with_files(found.contents), left_out=found.left_out)
        self.items = ItemSet(tuple(items or spec.candidates) or ("",))
        hashes = spec.candidate_ids.values()
        self.spec = replace(spec, kind=RunKind.RUN, named_job=fingerprint(self.key, self.items.ids, *hashes))
        tags = frozenset((*table.needs, *project.settings.build.needs))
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


def _check_item(item: str) -> None:
    if re.search("[\0\ud800-\udfff]", item):
        raise BadInput(f"The item {label(item)} is not UTF-8 text, or has a NUL character. Mend it.")
    # A quote takes four bytes in the host's script.
    if len(item.encode()) + 3 * item.count("'") > LONGEST_ITEM:
        raise BadInput(
            f"The item {label(item)} is over {LONGEST_ITEM:,} bytes. Commit it as a file, and give its path."
        )
