"""A timed command as an evaluator. A seed is a pair: one run of each side, back to back."""

import math
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace

import pandas as pd

from seatrial.census.evaluator import Evaluator, PlannedCall, Reading
from seatrial.census.result_lines import Unreadable
from seatrial.config.census import EvaluatorTable
from seatrial.hosts import shell
from seatrial.hosts.job_spec import Call, upload_of
from seatrial.ledger.call_output import Output
from seatrial.ledger.lines import stored_line
from seatrial.model.census import Observation
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import Indexes, ItemRange, ItemSet, chop, consecutive
from seatrial.model.jobs import Attempt
from seatrial.model.timing import TimingPlan
from seatrial.scheduler.run import Run
from seatrial.system.crashes import CERTAIN, crash_signs
from seatrial.verdicts.blocks import order_of

SIDES = ("0", "1")  # the baseline and the candidate
_LEAST_IN_A_JOB = 4  # pairs, since each job warms up
# What `times`, `date` and `cksum` print for one run.
_RUN = re.compile(r".*\n(.*m.*)\n(\d{19})\n(\d{19})\n.*\n(.*m.*)\n(\d+)\s+\d+\n")
_MINUTES_AND_SECONDS = re.compile(r"(\d+)m ?([\d.,]+)s")


class TimeEvaluator(Evaluator):
    """Times the last of `commands`. The others run once before it, since it may need what they write."""

    name = "time"
    whole_ranges = loads_once = True

    def __init__(self, run: Run, plan: TimingPlan, commands: Sequence[str]) -> None:
        spec, build = run.spec, run.project.settings.build
        self._uploads = {
            f"SEATRIAL_INPUT_{n}": upload_of(each) for n, each in enumerate(plan.inputs.values())
        }
        places = zip(self._uploads, plan.inputs, strict=True)
        inputs = " ".join(f'"${variable}" {shlex.quote(path)}' for variable, path in places)
        variables = {"folder": plan.folder, "inputs": inputs, "commands": shlex.join(commands)}
        table = EvaluatorTable(command=shell.script(["timing/time"], variables), env=build.env)
        super().__init__(spec, table, spec.candidates.values(), spec.baseline)
        # A time holds only for its moment, so no other run uses it.
        self.key = fingerprint(self.key, run.id, *(each.hash for each in plan.inputs.values()))
        self.need, self._commands = replace(self.need, exclusive=True), commands
        self._fleet = run.fleet

    def table_of(self, candidate: str, pairs: range) -> pd.DataFrame:
        """Return each pair's figures, with its `host`, how it `failed`, and the `files` that each side wrote."""
        lines, hosts = (
            self._evidence.lines(self.key, candidate, pairs),
            self._evidence.hosts(self.key, candidate, pairs),
        )
        marks = {"failed": lines.marks("failed") or None, "files": lines.marks("content") or None}
        return pd.DataFrame({**lines.metrics, "host": hosts, **marks})

    def missing(self, candidate: str, seeds: Indexes) -> Sequence[Indexes]:
        return consecutive(self._evidence.lacking(self.key, candidate, seeds))

    def plan(self, ranges: list[ItemRange], lanes: int) -> list[list[ItemRange]]:
        """Give each host one call, of an even number of pairs."""
        hosts = len(self._fleet.usable_lanes(self.need)) or 1
        size = max(_LEAST_IN_A_JOB, 2 * math.ceil(sum(each.count for each in ranges) / hosts / 2))
        return [[call] for each in ranges for call in chop(each, size)]

    def call(self, call: ItemRange) -> Call:
        planned = super().call(call)
        trees = {name: replace(build, prefix="") for name, build in planned.folders.items()}
        order = " ".join("".join(self._order(pair)) for pair in call.indexes)
        return replace(planned, env={"SEATRIAL_ORDER": order}, files=self._uploads, folders=trees)

    def read(self, output: Output, call: PlannedCall) -> Reading:
        """A command's own failure is a result, which no retry may hide. The script's failure is the host's."""
        pairs = call.items.indexes
        if output.failure:
            return Reading(problem=Unreadable(output.explain(output.failure)), failed_at=pairs[:1])
        text, out = (output.folder / "stdout").read_text(), output.folder / "out"
        if failure := self._failure(output):
            rows = [Observation(0, failed=failure)] * len(pairs)
        elif len(runs := _RUN.findall(text)) == 3 * len(pairs):
            rows = list(self._pairs(pairs, iter(runs)))
            # The files are listed once for a call, with their checksums.
            files = {side: (out / f"{side}.files").read_text(errors="replace") for side in SIDES}
            rows[0] = rows[0]._replace(content=files)
        else:
            return Reading(problem=Unreadable("needs a `date` that prints %N"), failed_at=pairs[:1])

        def save(key: str, _: object, attempt: Attempt) -> None:
            lines = map(stored_line, pairs, rows)
            self._evidence.add_scores(key, call.items.candidates[0], lines, ItemSet(range(0)), attempt)

        return Reading(pairs, save)

    def _order(self, pair: int) -> tuple[str, ...]:
        return order_of(SIDES, self.key, pair, balanced=True)

    def _pairs(self, pairs: Indexes, runs: Iterator[Sequence[str]]) -> Iterator[Observation]:
        for pair in pairs:
            figures = {}
            for side in ("idle", *self._order(pair)):
                cpu_before, began, ended, cpu_after, checksum = next(runs)
                figures[f"wall {side}"] = (int(ended) - int(began)) / 1e9
                figures[f"cpu {side}"] = _seconds(cpu_after) - _seconds(cpu_before)
                figures[f"output {side}"] = float(checksum)
            yield Observation(figures["wall 0"] - figures["wall 1"], metrics=figures)

    def _failure(self, output: Output) -> tuple[str, ...]:
        """Return the side that failed, its command, and how. A pipe can hide a crash from the exit status."""
        if (mark := output.folder / "out" / "failed").exists():
            side, status, number = mark.read_text().split()
            said = "".join(f"\n  {line[:300]}" for line in output.tail(f"out/{side}.log")[-10:])
            return side, self._commands[int(number) - 1], f"It exited {status}.{said}"
        for side in SIDES:
            if crash := crash_signs([output.folder / "out" / f"{side}.log"]).get(CERTAIN):
                return side, self._commands[-1], f"It exited 0, but its log shows a crash:\n  {crash}"
        return ()


def _seconds(line: str) -> float:
    """Return the user and system time in a line of `times`."""
    parts = _MINUTES_AND_SECONDS.findall(line)
    return sum(60 * int(minutes) + float(seconds.replace(",", ".")) for minutes, seconds in parts)
