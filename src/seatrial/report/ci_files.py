"""Writes the files that a CI job keeps of a gate. They are there however the command ends."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from seatrial.display.parts import Cell
from seatrial.errors import BadInput, Cancelled
from seatrial.gate.view import describe_gate, tone_of
from seatrial.ledger.ledger import Ledger
from seatrial.masking import mask_files, mask_text
from seatrial.model.gate import Blame, GateResult, GateVerdict, WorkloadResult
from seatrial.model.jobs import GATE_STEP
from seatrial.report import junit, markdown
from seatrial.report.builder import Report


@dataclass
class CiFiles:
    """The block of `written` sets `workloads` and `state_dir` once it knows them, and `result` at its end."""

    junit: Path | None
    markdown: Path | None
    logs: Path | None = None
    workloads: Sequence[str] = ("gate",)
    state_dir: Path | None = None
    result: GateResult | None = None
    run: str | None = None

    @contextmanager
    def written(self) -> Iterator["CiFiles"]:
        # First a failure, so that a command which is killed leaves no earlier night's pass.
        self._write(
            self._unfinished("The gate was killed before it had a verdict.", Blame.CLUSTER), is_final=False
        )
        try:
            yield self
        except BaseException as error:
            self.run = self.run or getattr(error, "details", {}).get("run")
            is_cancelled = isinstance(error, Cancelled | KeyboardInterrupt)
            why = "The gate was cancelled." if is_cancelled else mask_text(str(error))
            self.result = self.result or self._unfinished(
                why, None if is_cancelled or isinstance(error, BadInput) else Blame.CLUSTER
            )
            raise
        finally:
            if self.result:
                self._write(self.result, is_final=True)
                self._copy_logs()

    def _unfinished(self, why: str, blame: Blame | None) -> GateResult:
        records = Ledger(self.state_dir).gates.of_run(self.run) if self.state_dir and self.run else []
        ended = {record.workload: record.outcome for record in records}
        unended = WorkloadResult(GateVerdict.INVALID, "", problems=[why], blame=blame)
        outcomes = {name: ended.get(name) or unended for name in self.workloads}
        return GateResult(outcomes if unended in outcomes.values() else {**outcomes, "the command": unended})

    def _write(self, result: GateResult, *, is_final: bool) -> None:
        summary = os.environ.get("GITHUB_STEP_SUMMARY") if is_final else None
        if self.junit:
            _save(self.junit, junit.render(result), "w")
        if self.markdown or summary:
            verdict = Cell(f"Gate: {result.verdict}", tone_of(result.verdict))
            report = Report(f"Run {self.run}" if self.run else "", verdict, parts=list(describe_gate(result)))
            for file, mode in ((self.markdown, "w"), (summary and Path(summary), "a")):
                if file and not (mode == "w" and summary and file.resolve() == Path(summary).resolve()):
                    _save(file, "\n" * (mode == "a") + markdown.render(report, with_plots=False), mode)
        if self.logs:
            with _named(self.logs):
                self.logs.mkdir(parents=True, exist_ok=True)

    def _copy_logs(self) -> None:
        if not (self.logs and self.state_dir and self.run):
            return
        ledger = Ledger(self.state_dir)
        for record in ledger.gates.of_run(self.run):
            jobs = ledger.jobs.of_step(self.run, f"{GATE_STEP}{record.id}")
            folders = [ledger.output_of(each) for each in ledger.jobs.attempts(jobs[0].id)] if jobs else []
            name = re.sub(r"[^\w.+=-]|^\.", "_", record.workload)
            for number, folder in enumerate(folders, 1):
                copy = self.logs / (name if number == len(folders) else f"{name}.lost-{number}")
                if folder.exists():
                    with _named(copy):
                        shutil.copytree(folder, copy, dirs_exist_ok=True)
                        mask_files(copy.rglob("*"))


def _save(file: Path, text: str, mode: str) -> None:
    with _named(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open(mode, encoding="utf-8") as stream:
            stream.write(text)


@contextmanager
def _named(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror or error}. Name another place.") from None
