"""An errand: one of the config's named jobs, with the items to run it on."""

import re
from collections.abc import Sequence
from dataclasses import replace
from os.path import relpath
from pathlib import Path

from seatrial.config.project import Project
from seatrial.content import fingerprint
from seatrial.errors import BadInput
from seatrial.fleet.host import Host
from seatrial.fleet.lanes import Need
from seatrial.fleet.orders import Call, Order, Parcel
from seatrial.fleet.suspicion import STREAK
from seatrial.ledger.items import Item, ItemState
from seatrial.ledger.ledger import Ledger
from seatrial.question import Kind, Question
from seatrial.report.wording import label
from seatrial.results import ErrandResult, ItemResult

LONGEST_ITEM = 32_768  # bytes: with its quotes, it must fit in one environment variable


class Errand:
    """Everything that can be wrong with the input is found here. With no items, it has one that is empty."""

    def __init__(
        self, project: Project, name: str, items: Sequence[str], scratch: Ledger | None = None
    ) -> None:
        if name not in (jobs := project.settings.jobs):
            cure = f"The jobs are {', '.join(jobs)}." if jobs else "Add one, with a command."
            raise project.mistake(f"there is no [jobs.{name}] table. {cure}")
        for item in items:
            _refuse_unfit(item)
        self.name, self.table, self.items = name, jobs[name], list(items) or [""]
        self.command = fingerprint(name, self.table.command, self.table.env)
        # The incumbent may be gigabytes, so it is read and sent only for a command that names it.
        uses_incumbent = any(
            "SEATRIAL_INCUMBENT" in text for text in (self.table.command, *self.table.env.values())
        )
        asked = Question.ask(Kind.RUN if uses_incumbent else Kind.BUILD, project, scratch=scratch)
        self.question = replace(asked, kind=Kind.RUN, errand=fingerprint(self.command, self.items))
        self.need = Need(
            frozenset((*self.table.needs, *project.settings.build.needs)), asked.source.build.key
        )

    def order(self, items: Sequence[Item], host: Host, parallel: int) -> Order:
        question = self.question
        files = {"SEATRIAL_INCUMBENT": Parcel.of(question.baseline)} if question.watched else {}
        calls = tuple(Call({"SEATRIAL_ITEM": item.text}, files) for item in items)
        cores = max(1, host.lane_cores // min(parallel, len(calls)))
        return Order(
            self.table.command,
            self.table,
            calls,
            question.source.build,
            parallel,
            cores,
            most_failures=STREAK,
        )

    def title(self, items: Sequence[Item]) -> str:
        more = f" and {len(items) - 1} more" if len(items) > 1 else ""
        return f"{self.name} {label(items[0].text)}".strip() + more

    def out(self, run: str, item: Item) -> Path:
        """The number keeps items apart, and the rest of the name is for people."""
        number = str(item.number).zfill(len(str(len(self.items))))
        plain = re.sub(r"[^A-Za-z0-9_.=,+-]+", "-", item.text)[-60:]
        return self.question.project.job_output(self.name) / run / f"{number}-{plain.strip('-.')}".rstrip("-")

    def result(self, run: str) -> ErrandResult:
        project, items = self.question.project, []
        for item in self.question.ledger.items.of_run(run):
            log = project.state_dir / item.log if item.log else None
            out = self.out(run, item) if item.state is ItemState.DONE else log and log / "out"
            folders = (relpath(folder, project.root) if folder else None for folder in (out, log))
            items.append(ItemResult(item.text, item.state, item.job, item.host, item.error, *folders))
        folder = project.job_output(self.name) / run
        made = sorted({path for pattern in self.table.candidates for path in folder.glob(f"*/{pattern}")})
        candidates = [relpath(path, project.root) for path in made]
        return ErrandResult(self.name, run, relpath(folder, project.root), items, candidates)


def _refuse_unfit(item: str) -> None:
    if re.search("[\0\ud800-\udfff]", item):
        raise BadInput(f"The item {label(item)} is not UTF-8 text, or has a NUL character. Mend it.")
    # A quote takes four bytes in the host's script.
    if len(item.encode()) + 3 * item.count("'") > LONGEST_ITEM:
        raise BadInput(
            f"The item {label(item)} is over {LONGEST_ITEM:,} bytes. Commit it as a file, and give its path."
        )
