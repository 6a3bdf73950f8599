"""What a CI job keeps of a gate: a suite for each workload, with a case for it and for each point, and the logs."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from seatrial.gate.evidence import effect_with_interval, gate_evidence
from seatrial.gate.view import describe_gate
from seatrial.ledger.ledger import Ledger
from seatrial.masking import mask_files
from seatrial.model.gate import Blame, GateResult, GateVerdict, WorkloadResult
from seatrial.model.jobs import GATE_STEP
from seatrial.report.ci_files import Check, CiFiles, writing
from seatrial.report.junit import Case, Outcome, Suite


@dataclass
class GateFiles(CiFiles):
    """The block of `written` sets `workloads` and `state_dir` once it knows them."""

    logs: Path | None = None
    workloads: Sequence[str] = ("gate",)
    state_dir: Path | None = None

    def unfinished(self, why: str, *, by_user: bool) -> Check:
        records = Ledger(self.state_dir).gates.of_run(self.run) if self.state_dir and self.run else []
        ended = {record.workload: record.outcome for record in records}
        blame = None if by_user else Blame.CLUSTER
        unended = WorkloadResult(GateVerdict.INVALID, "", problems=[why], blame=blame)
        outcomes = {name: ended.get(name) or unended for name in self.workloads}
        return gate_check(
            GateResult(outcomes if unended in outcomes.values() else {**outcomes, "the command": unended})
        )

    def write(self, check: Check, *, is_final: bool) -> None:
        super().write(check, is_final=is_final)
        if not self.logs:
            return
        with writing(self.logs):
            self.logs.mkdir(parents=True, exist_ok=True)
        if self.state_dir and self.run:
            _copy_logs(Ledger(self.state_dir), self.run, self.logs)


def gate_check(result: GateResult) -> Check:
    suites = [_suite(name, outcome) for name, outcome in result.workloads.items()]
    suites += [
        Suite(name, [Case(name, Outcome.SKIPPED, "", "It belongs to another schedule.")])
        for name in result.skipped
    ]
    return Check(result.verdict, list(describe_gate(result)), suites)


def _suite(name: str, outcome: WorkloadResult) -> Suite:
    lines = [*gate_evidence(GateResult({name: outcome})), *outcome.last_lines]
    message, verdict = next(iter(outcome.problems), lines[0]), outcome.verdict
    cases = [Case(name, Outcome.of(verdict.exit_code), verdict, message, "\n".join(lines))]
    for point, effect in outcome.listed_points.items():
        said = f"{effect.baseline:.5g} to {effect.candidate:.5g}: {effect_with_interval(effect)}"
        cases.append(Case(point, Outcome.of(effect.verdict.exit_code), effect.verdict, said))
    facts = {"verdict": verdict, "blame": outcome.blame, "slurm_job": outcome.slurm_job, **outcome.versions}
    return Suite(name, cases, facts)


def _copy_logs(ledger: Ledger, run: str, destination: Path) -> None:
    for record in ledger.gates.of_run(run):
        jobs = ledger.jobs.of_step(run, f"{GATE_STEP}{record.id}")
        folders = [ledger.output_of(each) for each in ledger.jobs.attempts(jobs[0].id)] if jobs else []
        name = re.sub(r"[^\w.+=-]|^\.", "_", record.workload)
        for number, folder in enumerate(folders, 1):
            copy = destination / (name if number == len(folders) else f"{name}.lost-{number}")
            if folder.exists():
                with writing(copy):
                    shutil.copytree(folder, copy, dirs_exist_ok=True)
                    mask_files(copy.rglob("*"))
