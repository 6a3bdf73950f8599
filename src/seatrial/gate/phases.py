"""Runs one workload in one allocation: set-up, preflight, and then phases until there is a verdict."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from seatrial import progress
from seatrial.config.gate import WorkloadTable
from seatrial.errors import Unfinished
from seatrial.formats.output import Output
from seatrial.gate.allocation import Allocation, NodesLost, OutOfTime
from seatrial.gate.plan import Arm, WorkloadPlan
from seatrial.gate.reading import read_phase
from seatrial.hosts import shell
from seatrial.hosts.job_spec import upload_of
from seatrial.hosts.secret_variables import command_exports
from seatrial.model.gate import GateVerdict, WorkloadResult
from seatrial.model.library import LibraryVersion
from seatrial.verdicts.ab import LOOKS, MARGIN, PAIR_RATIOS, THRESHOLD, GateComparison, judge_abba, judge_pair

# At lower levels only one rank prints a banner.
_BANNER_ENV = {"NCCL_DEBUG": "INFO", "NCCL_DEBUG_SUBSYS": "INIT,NET"}


def judge(table: WorkloadTable, phases: Sequence[dict[str, float]]) -> GateComparison | None:
    """Compare the arms on the phases so far. Return None if no look is due at this number of phases."""
    if table.method == "pair" and len(phases) == 2:
        ratio = 1 - table.threshold if table.threshold else PAIR_RATIOS[table.type]
        return judge_pair(phases[0], phases[1], ratio=ratio, lower_is_better=table.lower_is_better)
    if table.method == "abba" and len(phases) in LOOKS:
        threshold = table.threshold or THRESHOLD
        # The margin grows with a larger threshold, or a loss between the two could neither pass nor be slower.
        margin = max(MARGIN, min(threshold * MARGIN / THRESHOLD, (1 + threshold) / 2))
        return judge_abba(phases, threshold=threshold, margin=margin, lower_is_better=table.lower_is_better)
    return None


class PhaseRunner:
    """Runs a workload's phases. Raises NodesLost when all of them must start again."""

    def __init__(self, plan: WorkloadPlan, allocation: Allocation) -> None:
        self._plan, self._table, self._allocation = plan, plan.table, allocation
        self._names: list[tuple[str, str]] = []  # each node's own, and its host name
        self._observed: list[dict[str, float]] = []
        self._seen: dict[str, LibraryVersion] = {}
        self._seconds: list[float] = []
        self._spent_s = 0.0
        self._logs: Path | None = None

    def run(self) -> WorkloadResult:
        latest = GateComparison(GateVerdict.INCONCLUSIVE, {})
        try:
            self._set_up()
            self._names = self._check_nodes("preflight")
            for arm in self._plan.arms:
                if problems := self._run_phase(arm):
                    # The command notices a dead node sooner than Slurm does.
                    self._check_nodes("recheck")
                    return self._outcome(GateComparison(GateVerdict.INVALID, {}), problems)
                if look := judge(self._table, self._observed):
                    latest = look
                    if look.verdict is not GateVerdict.INCONCLUSIVE:
                        return self._outcome(look)
                    if self._spent_s + 2 * max(self._seconds) > self._table.timeout_s:
                        raise OutOfTime
            why = "The most phases have run, and the noise still hides the answer."
        except OutOfTime:
            why = f"The time limit ended it after {len(self._observed)} phases. Raise timeout_s."
        outcome = self._outcome(latest)
        return replace(outcome, notes=[why, *outcome.notes])

    def _set_up(self) -> None:
        plan = self._plan
        keys = " ".join({upload.key for upload in (*plan.baseline.files, *plan.candidate.files)})
        build = {
            "build": plan.build.command or ":",
            "build_env": command_exports(plan.build.env, plan.build.secrets),
        }
        for job in self._allocation.jobs:
            folder = self._allocation.run_script(
                job, "set-up", "set_up", prefix=plan.prefix, files=keys, **build
            )
            self._logs = self._logs or folder.parent
            self._spent_s += _seconds(folder)
            if failure := Output(folder).failure:
                raise Unfinished(Output(folder).explain(f"setting up on {job.host.name} {failure}"))

    def _check_nodes(self, name: str) -> list[tuple[str, str]]:
        """Run the preflight on every node. Return each node's name and host name, or raise if one fails."""
        allocation, names, faults = self._allocation, {}, {}
        on_slurm = "yes" if allocation.on_slurm else ""
        check = shell.script(["gate/node"], {"on_slurm": on_slurm, "model_dir": self._table.model_dir or ""})
        for job in allocation.jobs:
            output = Output(allocation.run_script(job, name, "preflight", on_slurm=on_slurm, check=check))
            lines = (output.folder / "stdout").read_text(errors="replace").splitlines()
            for kind, *words in filter(None, map(str.split, lines)):  # a site's prolog may print anything
                if kind == "nodes":
                    allocation.nodes = words
                elif kind == "node" and len(words) > 1:
                    node = words[0] if on_slurm else job.host.name
                    names[node], faults[node] = words[1], " ".join(words[2:])
        if not names and len(allocation.nodes) != 1 and name == "preflight":
            raise NodesLost(output.explain("no node ran the preflight"))
        faults = {node: faults.get(node, "it did not answer") for node in allocation.nodes}
        if len(faults) > 1 and all(fault.startswith("it cannot read") for fault in faults.values()):
            raise Unfinished(f"every node says that {faults[allocation.nodes[0]]}. Mend model_dir.")
        if bad := [node for node, fault in faults.items() if fault]:
            why = "; ".join(f"{node} failed the preflight: {faults[node]}" for node in bad)
            raise NodesLost(why, bad if names or len(bad) == 1 else allocation.dead_nodes())
        return [(node, names[node]) for node in allocation.nodes]

    def _run_phase(self, arm: Arm) -> list[str]:
        """Run the next phase with this arm and record its points. Return its problems, if any."""
        plan, table, number = self._plan, self._table, len(self._observed) + 1
        next_look = max(number + number % 2, min(LOOKS[0], len(plan.arms)))
        progress.report(f"{plan.name} phases", number - 1, next_look)
        folder = self._allocation.run_script(
            self._allocation.jobs[0],
            f"phase-{number:02}-{arm.name}",
            "phase",
            command=table.command,
            passes=table.passes,
            prefix=plan.prefix,
            exports=command_exports(self._env(arm, number), table.secrets),
            library=upload_of(arm.library).path if arm.library else "",
            candidate=upload_of(arm.candidate).path if arm.candidate else "",
            token=secrets.token_hex(16) if table.container_writes else "",
        )
        self._seconds.append(_seconds(folder))
        self._spent_s += self._seconds[-1]
        # Arms that are both merely observed, as in a noise run, must be one library.
        alike = plan.baseline.expected is None and plan.candidate.expected is None
        expected = arm.expected or self._seen.get("baseline" if alike else arm.name)
        gated = list(self._observed[0] if self._observed else table.points)
        found = read_phase(folder, table, gated, expected, self._names)
        if not found.problems:
            self._observed.append(found.points)
            self._seen |= {arm.name: found.seen} if found.seen and table.prove_swap else {}
            progress.report(f"{plan.name} phases", number, next_look)
        return [f"phase {number} ({arm.name}), {problem}" for problem in found.problems]

    def _env(self, arm: Arm, phase: int) -> dict[str, str]:
        table, jobs = self._table, self._allocation.jobs
        nodes = (
            self._allocation.nodes
            if self._allocation.on_slurm
            else [job.host.address.split()[0] for job in jobs]
        )
        return {
            **(_BANNER_ENV if table.prove_swap else {}),
            **table.env,
            **arm.env,
            "SEATRIAL_ARM": arm.name,
            "SEATRIAL_PHASE": str(phase),
            "SEATRIAL_NODES": " ".join(nodes),
            **({"SEATRIAL_SWEEP": " ".join(table.sweep)} if table.sweep else {}),
            **({"SEATRIAL_MODEL_DIR": table.model_dir} if table.model_dir else {}),
        }

    def _outcome(self, comparison: GateComparison, problems: Sequence[str] = ()) -> WorkloadResult:
        plan, table, notes = self._plan, self._table, []
        proved = table.prove_swap and len(self._seen) == 2 and not problems
        if not table.prove_swap:
            notes.append("The swap was not proved: prove_swap = false waives that.")
        elif plan.purpose == "library" and proved and self._seen["baseline"] == self._seen["candidate"]:
            notes.append("Both arms print the same banner, so the swap check cannot tell them apart.")
        if plan.purpose == "noise":
            notes.append("Both arms were the baseline, so every effect here is noise.")
        return WorkloadResult(
            comparison.verdict,
            table.method,
            len(self._observed),
            comparison.points,
            [plan.without_secrets(problem) for problem in problems],
            notes,
            swap_proved=proved,
            versions={arm: str(identity) for arm, identity in self._seen.items()},
            nodes=self._allocation.nodes,
            phase_s=max(self._seconds, default=None),
            logs=str(self._logs) if self._logs else None,
        )


def _seconds(folder: Path) -> float:
    """Return how long a request took by the node's clock, so that a resumed run knows it too."""
    return float((folder / "seconds").read_text())
