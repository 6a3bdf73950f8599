"""Runs one workload in one allocation: set-up, preflight, and then phases until there is a verdict."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from seatrial.gate.ab_test import GateComparison, Passes
from seatrial.gate.allocation import Allocation, OutOfTime
from seatrial.gate.arms import Arms, seconds_of
from seatrial.gate.judging import blame_of, judge, notes_on, problems_of, workload_cure
from seatrial.gate.loaded_files import Load, covers_banners, should_differ, why_not_proved
from seatrial.gate.nodes import NodesLost
from seatrial.gate.phase_reader import PhaseReader
from seatrial.gate.plan import Arm, WorkloadPlan, expected_phases
from seatrial.gate.preflight import check_nodes
from seatrial.gate.reruns import Reruns
from seatrial.ledger.call_output import Output
from seatrial.model.gate import Blame, GateVerdict, Loss, WorkloadResult
from seatrial.model.library import LibraryVersion
from seatrial.progress import Progress, Tracker

_LAST_LINES = 15  # of each stream
# With no pass_timeout_s, a pass may take this many times the baseline's first phase, and at least this long.
_HUNG_FACTOR, _HUNG_S = 10, 1800
_FAILED_TASK = re.compile(r"srun: error: (\S+): tasks? [\d,-]+: (?!Killed|Terminated)")


class _Invalid(Exception):
    def __init__(self, blame: str, problems: Sequence[str], output: Output | None = None) -> None:
        self.blame, self.problems, self.output = blame, problems, output


class PhaseRunner:
    """Runs a workload's phases. Raises NodesLost when all of them must start again."""

    def __init__(
        self,
        plan: WorkloadPlan,
        allocation: Allocation,
        tracker: Tracker,
        losses: Sequence[Loss] = (),
        earlier: Sequence[WorkloadResult] = (),
    ) -> None:
        self._earlier = earlier
        self._report = partial(tracker.report, f"gate {plan.name}")
        self._losses, self._has_moved = losses, any(loss.is_suspicion for loss in losses)
        self._plan, self._table, self._allocation = plan, plan.table, allocation
        self._arms = Arms(plan, allocation)
        self._reader = PhaseReader(plan.table, reads_banners=not plan.has_no_banner)
        self._names: list[tuple[str, str]] = []  # each node's own, and its host name
        self._observed: list[Passes] = []
        self._seen: dict[str, LibraryVersion] = {}
        self._paths: dict[str, set[str | None]] = {"baseline": set(), "candidate": set()}
        self._traced: dict[str, list[Load]] = {}
        self._seconds: list[float] = []
        self._latest = GateComparison(GateVerdict.INCONCLUSIVE, {})
        self._judged = 0  # the phases that `_latest` covers
        self._running: Arm | None = None
        self._is_proved = False

    def run(self) -> WorkloadResult:
        try:
            try:
                outcome = self._compare()
            except _Invalid as invalid:
                # The command notices a dead node or a pre-emption sooner than Slurm ends the job.
                self._allocation.provider.raise_if_preempted()
                self._allocation.provider.raise_if_disk_is_full()
                check_nodes(self._allocation, self._table.model_dir, is_recheck=True)
                self._raise_if_node_suspected(invalid)
                outcome = self._invalid(invalid)
            else:
                self._allocation.provider.raise_if_preempted()  # a pass that was told to end may still exit 0
        except OutOfTime:
            blame = self._running.name if self._running and not self._latest.points else None
            return self._out_of_time(blame)
        return self._torn_down(outcome)

    def _compare(self) -> WorkloadResult:
        plan, table = self._plan, self._table
        self._arms.unpack()
        self._names = check_nodes(self._allocation, table.model_dir)
        for arm in (plan.baseline, plan.candidate) if table.setup else ():
            if failures := self._reader.failures(output := self._arms.set_up(arm), arm.name):
                raise _Invalid(arm.name, [f"the {arm.name}'s setup: {each}" for each in failures], output)
        for number in range(1, table.warmup + 1):
            arm = plan.baseline if number % 2 else plan.candidate
            self._run_uncounted(f"warmup-{number}-{arm.name}", arm)
        for arm in plan.arms:
            self._run_phase(arm)
            assert self._reader.first
            look = judge(table, self._observed, self._reader.first, self._reruns.past)
            if look or len(self._observed) == 2:
                self._prove_swap()
            if look:
                self._latest = look = self._reruns.keep_slower(look)
                self._judged = len(self._observed)
                if look.verdict is not GateVerdict.INCONCLUSIVE:
                    return self._outcome(look)
                if self._arms.spent_s + 2 * max(self._seconds) > table.timeout_s:
                    return self._out_of_time(None)
        return self._outcome(self._latest, "The most phases have run, and the noise still hides the answer.")

    @property
    def _versions(self) -> dict[str, str]:
        return {arm: str(identity) for arm, identity in self._seen.items()}

    @property
    def _reruns(self) -> Reruns:
        return Reruns(self._plan, self._versions, self._earlier)

    def _raise_if_node_suspected(self, invalid: _Invalid) -> None:
        """Start again once without the node on which the baseline's command failed, if Slurm has others."""
        output, nodes = invalid.output, self._allocation.nodes
        has_failed = output and output.exit_status and not output.timed_out
        if invalid.blame != Blame.BASELINE or self._has_moved or not output or not has_failed:
            return
        named = [node for node in _FAILED_TASK.findall("\n".join(output.tail("stderr"))) if node in nodes]
        suspect, failed_on_all = (named or nodes)[:1], len(nodes) > 1 and set(named) == set(nodes)
        if not failed_on_all and self._allocation.provider.has_others(suspect):
            why = output.explain(f"the baseline {output.failure} there")
            raise NodesLost(f"{suspect[0]} is excluded, since {why}", suspect, is_suspicion=True)

    def _run_uncounted(self, name: str, arm: Arm, *, traced: bool = False) -> Output:
        """Run a phase whose figures do not count, though its failure does. Return its first pass."""
        self._running = arm
        folder = self._arms.run_phase(name, arm, 0, self._pass_limit_s, traced=traced)
        for output in map(Output, sorted(folder.glob("pass-*"))):
            if failures := self._reader.failures(output, arm.name) or self._reader.wrong_results(output):
                raise _Invalid(arm.name, [f"{name}: {failure}" for failure in failures], output)
        return Output(folder / "pass-1")

    def _run_phase(self, arm: Arm) -> None:
        plan, table, number = self._plan, self._table, len(self._observed) + 1
        total = expected_phases(plan, number, max(self._seconds, default=None))
        self._report(Progress(f"{plan.name} phases", number - 1, total))
        self._running = arm
        folder = self._arms.run_phase(f"phase-{number:02}-{arm.name}", arm, number, self._pass_limit_s)
        self._seconds.append(seconds_of(folder))
        # Arms that are both merely observed, as in a noise run, must be one library.
        alike = plan.baseline.expected is None and plan.candidate.expected is None
        # A version with no commit admits several builds, and an arm must keep to the one that it began with.
        expected = self._seen.get("baseline" if alike else arm.name) or arm.expected
        found = self._reader.read(folder, arm.name, expected, self._names)
        if found.problems:
            raise _Invalid(
                arm.name, [f"phase {number} ({arm.name}), {each}" for each in found.problems], found.failed
            )
        self._observed.append(found.passes)
        self._seen |= {arm.name: found.seen} if found.seen and table.prove_swap else {}
        self._paths[arm.name] |= found.paths
        self._report(Progress(f"{plan.name} phases", number, total))

    @property
    def _pass_limit_s(self) -> float | None:
        return self._table.pass_timeout_s or (
            max(_HUNG_S, _HUNG_FACTOR * self._seconds[0]) if self._seconds else None
        )

    def _prove_swap(self) -> None:
        """Raise unless the arms' banners differ, their loaded files do, or they are meant to run one library."""
        plan, self._is_proved = self._plan, False
        if not self._table.prove_swap:
            return
        if plan.has_no_banner or (self._banners_are_alike and should_differ(plan)):
            arms, paths = (plan.baseline, plan.candidate), set().union(*self._paths.values())
            # A banner may give the library's path, but never those of its neighbours.
            files = {arm.library and arm.library.hash for arm in arms}
            if not self._traced and (not paths or None in paths or (len(files) == 1 and None not in files)):
                self._traced = {arm.name: self._trace(arm) for arm in arms}
            sums, given = self._arms.checksums(
                f"checksums-{len(self._observed):02}", sorted(filter(None, paths))
            )
            loads = self._traced or {
                arm: [Load(self._allocation.nodes[0], "", sums.get(path), path) for path in filter(None, own)]
                for arm, own in self._paths.items()
            }
            if why := why_not_proved(plan, self._allocation.nodes if self._traced else (), loads, given):
                raise _Invalid(why[0], [f"the swap is not proved: {why[1]}"])
        self._is_proved = True

    def _trace(self, arm: Arm) -> list[Load]:
        output = self._run_uncounted(f"trace-{arm.name}", arm, traced=True)
        loads = self._arms.traced_loads(f"trace-{arm.name}")
        return loads if self._plan.has_no_banner or covers_banners(loads, self._reader.logs(output)) else []

    @property
    def _banners_are_alike(self) -> bool:
        if self._plan.has_no_banner:
            return True
        one, other = self._seen.values()
        return one.admits(other) and other.admits(one)

    def _torn_down(self, outcome: WorkloadResult) -> WorkloadResult:
        try:
            output = self._arms.tear_down() if self._table.teardown else None
        except OutOfTime:
            return outcome
        if output and output.failure:
            note = output.explain(f"The teardown {output.failure}")
            return replace(outcome, notes=[*outcome.notes, note])
        return outcome

    def _out_of_time(self, blame: str | None) -> WorkloadResult:
        why = f"The time limit ended it after {len(self._observed)} phases. Raise timeout_s."
        outcome = self._outcome(self._latest, why)
        return replace(outcome, blame=blame or outcome.blame)

    def _invalid(self, invalid: _Invalid) -> WorkloadResult:
        output, self._is_proved = invalid.output, False
        tails = (output.tail(stream)[-_LAST_LINES:] for stream in ("stdout", "stderr") if output)
        return replace(
            self._outcome(GateComparison(GateVerdict.INVALID, {})),
            problems=list(invalid.problems),
            blame=invalid.blame,
            last_lines=[line[:400] for tail in tails for line in tail],
        )

    def _outcome(self, comparison: GateComparison, *notes: str) -> WorkloadResult:
        plan, table = self._plan, self._table
        if not table.prove_swap:
            notes += ("The swap was not proved: prove_swap = false waives that.",)
        elif self._is_proved and self._banners_are_alike and plan.purpose != "noise":
            if should_differ(plan):
                notes += ("The arms were told apart by the checksums of the files that they loaded.",)
            elif plan.purpose == "library":
                notes += ("Both arms ran the same library.",)
        if plan.purpose == "noise":
            notes += ("Both arms were the baseline, so every effect here is noise.",)
        reruns, judged = self._reruns, self._observed[: self._judged if comparison.points else 0]
        return WorkloadResult(
            comparison.verdict,
            table.method,
            len(self._observed),
            comparison.points,
            problems_of(comparison, workload_cure(plan.name)),
            notes=[
                *notes,
                *(f"Started again: {loss.why}." for loss in self._losses),
                *(reruns.notes() if judged else ()),
                *notes_on(comparison),
                *self._reader.notes,
            ],
            swap_proved=self._is_proved,
            versions=self._versions,
            nodes=self._allocation.nodes,
            slurm_job=self._allocation.slurm_job,
            phase_s=max(self._seconds, default=None),
            logs=str(self._arms.logs) if self._arms.logs else None,
            blame=blame_of(comparison),
            runs=1 + len(reruns.past.runs) if judged and table.method == "abba" else 1,
            values=[{point: list(own) for point, own in phase.items()} for phase in judged],
            settings_key=reruns.settings_key,
            builds_key=reruns.builds_key,
        )
