"""Tries the build and the user's commands on a host. Nothing is read from the ledger, or kept as evidence."""

import json
from collections.abc import Sequence
from pathlib import Path

from seatrial.census.families_evaluator import FamiliesEvaluator
from seatrial.census.result_lines import Unreadable, read_observations, read_tallies
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.config.census import CensusTable
from seatrial.config.secrets import missing_secrets
from seatrial.config.values import CommandTable
from seatrial.display.wording import direction, percent
from seatrial.doctor.agreement import listed_scores
from seatrial.doctor.checks import CheckResults
from seatrial.doctor.inputs import has_files
from seatrial.doctor.smoke_jobs import SmokeHost
from seatrial.errors import BadInput
from seatrial.hosts.job_spec import Call, JobSpec, upload_of
from seatrial.ledger.files import keep_copy
from seatrial.model.candidate import Candidate
from seatrial.model.items import ItemRange
from seatrial.rl.needs import needs_of
from seatrial.rl.pool import METHODS, process_files, python_on
from seatrial.scheduler.builder import build_work
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.runner import JobOutput, Work
from seatrial.scheduler.spec import RunSpec
from seatrial.verdicts.floors import judge_share
from seatrial.verdicts.paired import alike, subtract

_LINES = {"families": '{"family": "duel", "held": 336, "runs": 400}', "census": '{"seed": 17, "score": 12.5}'}
_EXIT_CURES = {
    126: "Run `chmod +x` on the program, and commit that.",
    127: "Commit the program, make it with build.command, or install it on the PATH of `ssh HOST COMMAND`.",
}


class _Failed(Exception):
    """A smoke job's command failed. `cure` says what to do about it."""

    def __init__(
        self, table: str, why: object, job_output: JobOutput, call: int = 0, census: CensusTable | None = None
    ) -> None:
        output = job_output.call(call)
        if output.timed_out:
            cure = f"Raise {table}.timeout_s, or find what it waits for."
        elif table == "train":
            cure = "Commit the class, and set train.python to a Python that has what it imports."
        elif output.failure:
            cure = _EXIT_CURES.get(
                output.exit_status or 0, f"Mend {table}.command or what it runs, and commit."
            )
        elif census and isinstance(census.items, str):
            line = json.dumps(
                dict.fromkeys(census.id_fields, "q-17")
                | dict.fromkeys(census.result_fields[len(census.id_fields) :], 1)
            )
            cure = (
                f"For each id in $SEATRIAL_ITEMS_FILE, print one line such as {line}, or leave a log of "
                "lm-evaluation-harness or Inspect in $SEATRIAL_OUT. census.fields names their fields."
            )
        else:
            each = "seed in $SEATRIAL_SEEDS" if table == "census" else "family in families.floors"
            cure = f"Print one line such as {_LINES[table]} for each {each}, or set {table}.pattern."
        self.detail, self.cure, self.job = str(why), cure, job_output.attempt.job


class CommandChecks:
    def __init__(self, spec: RunSpec, checks: CheckResults) -> None:
        self.scores: dict[str, list[float]] = {}  # one file's, on each host where they repeat
        self.differences: dict[str, list[float]] = {}  # the candidate's from the incumbent, on those hosts
        self._spec, self._checks = spec, checks
        self._settings = spec.project.settings

    def try_on(self, smoke: SmokeHost) -> None:
        settings, tags = self._settings, set(smoke.host.table.tags)
        trials = (
            ("build", settings.build, self._build),
            ("families", settings.families, self._families),
            ("census", settings.census, self._census),
        )
        for name, table, attempt in trials:
            if table is None:
                continue
            if lacking := ", ".join(sorted(set(table.needs) - tags)):
                self._checks.skip(name, f"the host lacks the tags {lacking}", smoke.name)
            elif missing := ", ".join(missing_secrets(settings, [name])):
                self._checks.skip(name, f"it needs the secret {missing}", smoke.name)
            elif name != "build" and not self._spec.watched and has_files(settings):
                self._checks.skip(name, "there is no incumbent to try it on", smoke.name)
            else:
                try:
                    attempt(smoke)
                    continue
                except _Failed as failed:
                    self._report(smoke, name, failed)
            if name == "build":
                return
        if settings.train and smoke.host.is_one_machine and not missing_secrets(settings, ["train"]):
            for role, need in zip(METHODS, needs_of(self._spec.project), strict=True):
                if need.tags <= tags:
                    self._import(smoke, role)

    def _report(self, smoke: SmokeHost, name: str, failed: _Failed, *, only_warn: bool = False) -> None:
        smoke.fail(failed.job, failed.detail)
        add = self._checks.warn if only_warn else self._checks.fail
        cure = f"{failed.cure} `seatrial logs {failed.job}` has its output.".lstrip()
        add(name, failed.detail, cure, smoke.name)

    def _build(self, smoke: SmokeHost) -> None:
        build = self._spec.source.build
        if smoke.host.has([build.key]):
            self._checks.ok("build", "this commit was built there before", smoke.name)
            return
        job_output = smoke.run("build", build_work(build, self._settings.build, smoke.name))
        if failure := job_output.call().failure:
            raise _Failed("build", job_output.call().explain(f"it {failure}"), job_output)
        verb = "built" if self._settings.build.command else "unpacked"
        self._checks.ok("build", f"{verb} in {job_output.lane_s:.1f} s", smoke.name)

    def _families(self, smoke: SmokeHost) -> None:
        evaluator = FamiliesEvaluator(self._spec)
        job_output = smoke.run("families", evaluator.work, [ItemRange((evaluator.incumbent.id,))])
        try:
            tallies = read_tallies(job_output.call(), evaluator.table)
        except Unreadable as error:
            raise _Failed("families", f"for the incumbent, it {error}", job_output) from None
        shares = [
            judge_share(t.family, t.held, t.runs, evaluator.table.floors.get(t.family)) for t in tallies
        ]
        if under := [share for share in shares if not share.holds]:
            figures = ", ".join(f"{s.family} {percent(s.share)} < {percent(s.floor or 0)}" for s in under)
            cure = "Lower families.floors, unless a candidate must do better there than the incumbent does."
            self._checks.warn("families", f"the incumbent is under a floor: {figures}", cure, smoke.name)
        else:
            self._checks.ok(
                "families", f"the incumbent holds its floors ({job_output.lane_s:.1f} s)", smoke.name
            )

    def _census(self, smoke: SmokeHost) -> None:
        candidates, differences = self._spec.candidates, self._spec.project.census.differences
        whose, file = "the incumbent", self._spec.baseline
        if differences and candidates:  # the incumbent against itself may give zeros whatever the noise
            whose, file = next(iter(candidates.items()))
        first = self._score(smoke, whose, file, [self._seeds])
        # A run cuts its seeds as the lanes require, so the second try gives each seed a call of its own.
        apart = self._score(smoke, whose, file, [range(seed, seed + 1) for seed in self._seeds])
        scored = f"{whose} scores {listed_scores(first)}"
        if alike(first, apart):
            self.scores[smoke.name] = first
            better = direction(self._spec.project.census.lower_is_better)
            detail = f"{scored} on two {self._spec.project.census.unit}s, and the same again ({better})"
            self._checks.ok("census", detail, smoke.name)
        elif alike(first, again := self._score(smoke, whose, file, [self._seeds])):
            detail = f"{scored} when two seeds share a call, and {listed_scores(apart)} when they do not"
            cure = "Start each seed afresh, so that its score does not depend on the seeds before it."
            self._checks.warn("census", detail, cure, smoke.name)
        else:
            detail = f"scores do not repeat: {scored}, and then {listed_scores(again)}, on the same seeds"
            cure = (
                "Draw all randomness from the seed if you can. If not, the census pairs both sides in blocks."
            )
            self._checks.warn("census", detail, cure, smoke.name)
        for name, candidate in candidates.items():
            self._candidate(smoke, name, candidate, [0.0] * len(self._seeds) if differences else first)

    def _candidate(self, smoke: SmokeHost, name: str, candidate: Candidate, incumbents: list[float]) -> None:
        try:
            scores = self._score(smoke, name, candidate, [self._seeds])
        except _Failed as failed:
            failed.cure = "Mend or remove that candidate, or a trial leaves it out."
            self._report(smoke, "candidate", failed, only_warn=True)
            return
        if smoke.name in self.scores:
            self.differences[smoke.name] = list(subtract(scores, incumbents))
        if scores == incumbents:
            detail = f"{name} scores exactly as the incumbent does"
            cure = "See that census.command reads $SEATRIAL_CANDIDATE. If ties are common, ignore this."
            self._checks.warn("candidate", detail, cure, smoke.name)
        else:
            self._checks.ok("candidate", f"{name} scores {listed_scores(scores)}", smoke.name)

    @property
    def _seeds(self) -> range:
        return CensusEvaluator(self._spec, ()).screening[:2]

    def _score(self, smoke: SmokeHost, whose: str, file: Candidate, calls: Sequence[range]) -> list[float]:
        evaluator = CensusEvaluator(self._spec, [file])
        ranges = [ItemRange((file.id,), seeds.start, len(seeds)) for seeds in calls]
        job_output = smoke.run("census", evaluator.work, ranges)
        scores: dict[int, float] = {}
        for call, seeds in enumerate(calls):
            try:
                lines = read_observations(job_output.call(call), evaluator.table, seeds, evaluator.items)
            except Unreadable as error:
                raise _Failed(
                    "census", f"for {whose}, it {error}", job_output, call, evaluator.table
                ) from None
            except BadInput as error:
                failed = _Failed("census", error.cause, job_output, call)
                failed.cure = error.cure
                raise failed from None
            scores |= zip(lines.indexes, lines.scores, strict=True)
        return [scores[seed] for seed in self._seeds]

    def _import(self, smoke: SmokeHost, role: str) -> None:
        table, folder = self._spec.project.train, self._spec.ledger.folder
        target, script = getattr(table, role), Path(__file__).with_name("scripts") / "import_class.py"
        uploads = process_files(self._spec) | {"SEATRIAL_SCRIPT": upload_of(keep_copy(script, folder))}
        methods = " ".join(METHODS[role])
        command = f'{python_on(smoke.host, table)} -B "$SEATRIAL_SCRIPT" {target} {methods}'
        calls = (Call(files=uploads, build=self._spec.source.build),)
        spec = JobSpec(
            command, CommandTable(env=table.env, secrets=table.secrets, timeout_s=table.timeout_s), calls
        )
        job_output = smoke.run(f"import of the {role}", Work(Need(), lambda *_: spec))
        if failure := job_output.call().failure:
            failed = _Failed("train", job_output.call().explain(f"importing {target} {failure}"), job_output)
            self._report(smoke, role, failed)
        else:
            self._checks.ok(role, f"{target} can be imported", smoke.name)
