"""A command, checked and resolved once. The foreground runs it, `--detach` stores it, and `--dry-run` prints it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from seatrial.config.project import Project
from seatrial.config.rendering import as_override
from seatrial.errors import Unfinished
from seatrial.gate.plan import WorkloadPlan, plan_gate
from seatrial.gate.series import Series, series_for
from seatrial.git.rules import with_rules_of
from seatrial.hosts.factory import check_hosts, cluster_host
from seatrial.ledger.ledger import Ledger
from seatrial.model.margin import Margin
from seatrial.model.promotion import Promotion
from seatrial.model.request import Arguments, Caller, Pins
from seatrial.model.timing import TimingPlan
from seatrial.request.edits import refuse_edits
from seatrial.request.named_job import named_job_spec
from seatrial.request.promotion_specs import proof_spec, rebase_spec, trial_of_promotion
from seatrial.request.specs import make_spec, score_table_spec
from seatrial.request.timing import timing_spec
from seatrial.request.weights import find_weights
from seatrial.scheduler.sharing import BACKGROUND
from seatrial.scheduler.spec import RunKind, RunSpec


@dataclass(frozen=True)
class Request:
    """`flow` names a module of `seatrial.flows`. `spec` has the commit, the candidates and the rules."""

    flow: str
    project: Project
    arguments: Arguments
    caller: Caller
    spec: RunSpec
    priority: int
    pins: Pins | None = None  # if it comes from the queue
    workloads: Sequence[WorkloadPlan] = ()  # of a gate
    series: Series | None = None  # of a gate
    promotion: Promotion | None = None  # of a rebase or a proof
    timing: TimingPlan | None = None

    def resolved_again(self) -> "Request":
        arguments = replace(self.arguments, committed=True)  # edits since the start do not stop a run
        return resolve(self.flow, self.project, arguments, self.caller, pins=self.pins)

    def current_project(self) -> Project:
        """Read the settings again, on the same ref. A search does so for each round."""
        project = load_project(self.project.root, self.project.overrides, self.spec.source.ref, self.caller)
        return replace(project, pace=self.project.pace)


def load_project(folder: Path, overrides: Sequence[str], ref: str, caller: Caller) -> Project:
    project = Project.load(folder, with_ref(overrides, ref))
    return with_rules_of(project, ref) if caller.rules_from_ref else project


def with_ref(overrides: Sequence[str], ref: str) -> list[str]:
    return [*overrides, as_override("project.ref", ref)] if ref else list(overrides)


def with_margin(overrides: Sequence[str], margin: str) -> list[str]:
    return [*overrides, as_override("census.margin", str(Margin.parse(margin)))]


def resolve(
    flow: str,
    project: Project,
    arguments: Arguments,
    caller: Caller,
    *,
    pins: Pins | None = None,
    scratch: Ledger | None = None,
) -> Request:
    """Check the input, and pin it to hashes. With a `scratch` ledger, nothing is written outside its folder."""
    priority, series, promotion, timing = arguments.priority or None, None, None, None
    workloads: Sequence[WorkloadPlan] = ()
    match flow:
        case "gate":
            workloads = plan_gate(project, arguments.workloads, arguments.schedule, aa=arguments.aa)
            series = series_for(project, arguments.series, workloads, aa=arguments.aa)
            spec = _gate_spec(project, workloads, pins, scratch)
        case "run":
            spec = named_job_spec(project, arguments, pins, scratch)
            table = project.settings.jobs[arguments.job]
            priority = table.priority if arguments.priority is None else arguments.priority
        case "time":
            spec, timing = timing_spec(project, arguments)
        case "search":
            spec = make_spec(RunKind.ROUND, project, scratch=scratch)
            caller = replace(caller, priority=BACKGROUND)
            if project.search.tune:
                find_weights(spec)
        case "rebase":
            spec, promotion = rebase_spec(project, arguments.promotion)
        case "approve" | "rollback":
            spec = RunSpec(RunKind.DECISION, project, Ledger(project.state_dir))
        case "proof":
            spec, promotion = proof_spec(project, arguments.promotion)
        case _:
            fixed = pins
            if arguments.promotion and not pins:
                arguments, fixed = trial_of_promotion(project, arguments)
            spec = make_spec(
                RunKind(flow),
                project,
                arguments.candidates,
                train=arguments.train,
                branches=arguments.branches,
                pins=fixed,
                scratch=scratch,
            )
            if arguments.seeds or arguments.against:
                spec = score_table_spec(spec, arguments.seeds, arguments.against, pins)
    # Nobody at the working tree is starting a queued or deployed run, and a promotion's commits are fixed.
    if spec.commit and not (pins or caller.rules_from_ref or promotion or timing):
        refuse_edits(spec, arguments)
    priority = caller.priority if priority is None else priority
    return Request(
        flow, project, arguments, caller, spec, priority, pins, workloads, series, promotion, timing
    )


def _gate_spec(
    project: Project, plans: Sequence[WorkloadPlan], pins: Pins | None, scratch: Ledger | None
) -> RunSpec:
    if not scratch:  # a gate's plan can be shown before its hosts are set up
        check_hosts(project)
        for cluster in {plan.table.cluster for plan in plans if plan.table.cluster}:
            cluster_host(cluster, project)
    ledger = scratch or Ledger(project.state_dir)
    spec = RunSpec(RunKind.GATE, project, ledger, workloads=tuple(plan.key for plan in plans))
    if pins and pins.gate != spec.key:
        raise Unfinished(
            "A library or a script of the gate changed after the run was queued. Queue it again."
        )
    return spec
