"""The gate step: one task for each workload. A lost node is a host loss, and the retry starts all phases again."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import partial

from seatrial.errors import Cancelled, GaveUp, HostFault, HostLost, Refused, Unfinished
from seatrial.gate.allocation import Allocation
from seatrial.gate.evidence import gate_evidence
from seatrial.gate.last_pass import Night, as_first_night, direct_name
from seatrial.gate.nodes import NodesLost
from seatrial.gate.phases import PhaseRunner
from seatrial.gate.plan import WorkloadPlan, plan_promotion_gate
from seatrial.gate.series import Series
from seatrial.gate.series_entries import Entry
from seatrial.ledger.runs import RunState
from seatrial.model.gate import Blame, GateResult, GateVerdict, Loss, WorkloadResult
from seatrial.model.jobs import GATE_STEP, AttemptState, JobState
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.promotion.prepare import fetch_finalist
from seatrial.promotion.promoter import Promoter
from seatrial.scheduler.control import cancel_runs
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import FAILS_AFTER_LOSSES
from seatrial.scheduler.spec import RunKind

log = logging.getLogger(__name__)


def gate(
    run: Run, plans: Sequence[WorkloadPlan], confirmation: str | None = None, series: Series | None = None
) -> GateResult:
    """Run the workloads in turn. One that fails gets its own verdict, and the rest still run."""
    with series.turn() if series and any(plan.keeps_baseline for plan in plans) else nullcontext():
        gates, outcomes, history = run.ledger.gates, {}, {}
        plans = [_with_copies(run, plan) for plan in plans]
        nights = {p.name: Night(p, series, run.id) for p in plans if series and p.keeps_baseline}
        plans = [nights[p.name].plan if p.name in nights else p for p in plans]
        # All at once, so that no earlier pass stands in for a workload that this run never gets to.
        records = [_record(run, plan, confirmation) for plan in plans]
        _cancel_superseded(run, plans)
        for plan, record in zip(plans, records, strict=True):
            history[plan.name] = gates.history(plan.name, plan.purpose, record)
            earlier = series.outcomes(plan.name) if series else history[plan.name]
            night = nights.get(plan.name)
            if night and night.known:
                outcomes[plan.name] = night.known
                _conclude(run, plan, record, night.known)
            else:
                outcomes[plan.name] = _measure(run, plan, record, earlier)
                if series:
                    outcomes[plan.name] = _add_to_series(run, plan, record, series, night)
        if series and nights:
            series.prune()
    return GateResult(outcomes, history)


def gate_promotion(run: Run, promotion: Promotion | None) -> tuple[GateResult | None, Promotion | None]:
    """Run the workloads that [promotion] gate names, and add their verdicts to the promotion's evidence."""
    if promotion is None or promotion.state is not PromotionState.PREPARED or not promotion.gate:
        return None, promotion
    spec = run.spec
    name = next(name for name, id_ in spec.candidate_ids.items() if id_ == promotion.file)
    candidate = fetch_finalist(run, name)
    plans = plan_promotion_gate(run.project, spec.source.build, spec.baseline.file, candidate)
    result = gate(run, plans, promotion.confirmation)
    evidence = list(gate_evidence(result))
    return result, Promoter(run.project, run.ledger).add_gate_evidence(promotion.id, evidence)


def resume_gate(run: Run) -> None:
    """Finish a promotion's gate that this run was interrupted in. It holds hosts that replays would wait for."""
    jobs = run.ledger.jobs

    def holding() -> list[int]:
        return [each.job for each in jobs.running(run.id) if jobs.get(each.job).step.startswith(GATE_STEP)]

    for promotion in run.ledger.promotions.in_state(PromotionState.PREPARED) if holding() else ():
        records = run.ledger.gates.latest_for(promotion.confirmation).values()
        if any(run.ledger.gates.get(record).run == run.id for record, _, _ in records):
            gate_promotion(run, promotion)
    for job in holding():
        jobs.abort(job, AttemptState.CANCELLED, JobState.CANCELLED, "its promotion no longer waits")


def _with_copies(run: Run, plan: WorkloadPlan) -> WorkloadPlan:
    folder = run.ledger.folder
    return replace(plan, baseline=plan.baseline.kept(folder), candidate=plan.candidate.kept(folder))


def _record(run: Run, plan: WorkloadPlan, confirmation: str | None = None) -> int:
    reusable = _reusable_record(run, plan, confirmation)
    return reusable or run.ledger.gates.open(run.id, plan.name, plan.purpose, plan.key, confirmation)


def _measure(run: Run, plan: WorkloadPlan, gate: int, earlier: Sequence[WorkloadResult]) -> WorkloadResult:
    name, attempt = f"gate {plan.name}", partial(_workload, run, plan, gate, earlier)
    return run.ledger.gates.get(gate).outcome or run.executor.run(name, name, attempt, retried=True)


def _reusable_record(run: Run, plan: WorkloadPlan, confirmation: str | None) -> int | None:
    """Return the record of an identical run, or a promotion's clear verdict, which must not be retried to a pass."""
    if confirmation is None:
        return run.ledger.gates.latest_on(plan.key) if run.joined else None
    record, terms, verdict = run.ledger.gates.latest_for(confirmation).get(plan.name, (None, None, None))
    clear = verdict and (run.joined or verdict in (GateVerdict.PASS, GateVerdict.SLOWER))
    return record if terms == plan.key and clear else None


def _cancel_superseded(run: Run, plans: Sequence[WorkloadPlan]) -> None:
    """Cancel interrupted gates of these workloads that this run does not resume. They may hold its nodes."""
    names = [name for plan in plans for name in (plan.name, direct_name(plan))]
    begun = {other for name in names for other in run.ledger.gates.runs_of(name)}
    for other in run.ledger.runs.unfinished():
        if other.id in begun and (other.kind, other.state) == (RunKind.GATE, RunState.INTERRUPTED):
            log.warning("Cancelling the interrupted run %s, which had other settings or files.", other.id)
            cancel_runs(run.project, run.ledger, other.id)


def _workload(
    run: Run, plan: WorkloadPlan, gate: int, earlier: Sequence[WorkloadResult] = ()
) -> WorkloadResult:
    gates = run.ledger.gates
    record = gates.get(gate)
    allocation = Allocation(plan, run, f"{GATE_STEP}{gate}")
    failure = None
    try:
        if len(record.losses) >= FAILS_AFTER_LOSSES:
            raise Unfinished(f"it lost its nodes {len(record.losses)} times")
        with allocation.held(record.excluded), _naming_full_disks(allocation):
            outcome = PhaseRunner(plan, allocation, run.progress, record.losses, earlier).run()
            outcome = as_first_night(outcome) if plan.is_first else outcome
            # Before the nodes go back, so that a kill between the two loses nothing.
            _conclude(run, plan, gate, outcome)
    except HostLost as lost:
        why = str(lost)
        nodes, is_suspicion = (lost.nodes, lost.is_suspicion) if isinstance(lost, NodesLost) else ([], False)
        gates.add_loss(gate, Loss(why, is_suspicion), nodes)
        for node in nodes if plan.table.cluster else ():
            run.ledger.events.add("host.lost", node, why, run=run.id)
        raise
    except (Cancelled, GaveUp):
        raise
    except (Unfinished, HostFault, Refused) as error:
        run.fleet.check()
        failure = str(error)
        outcome = WorkloadResult(
            GateVerdict.INVALID,
            plan.table.method,
            problems=[*(loss.why for loss in record.losses), failure],
            blame=Blame.CLUSTER,
            slurm_job=allocation.slurm_job,
        )
        _conclude(run, plan, gate, outcome)
    allocation.close_jobs(failure)
    return outcome


@contextmanager
def _naming_full_disks(allocation: Allocation) -> Iterator[None]:
    """On a full disk anything may fail, and cannot log why."""
    try:
        yield
    except (Cancelled, GaveUp):
        raise
    except (Unfinished, HostFault, HostLost):
        allocation.provider.raise_if_disk_is_full()
        raise


def _conclude(run: Run, plan: WorkloadPlan, gate: int, outcome: WorkloadResult) -> None:
    with run.ledger.transaction():
        before = run.ledger.gates.get(gate).outcome
        run.ledger.gates.conclude(gate, outcome)
        if outcome.verdict is GateVerdict.SLOWER and not (before and before.verdict is GateVerdict.SLOWER):
            said = "\n".join(gate_evidence(GateResult({plan.name: outcome})))
            run.ledger.events.add("gate.slower", plan.name, said, run=run.id)


def _add_to_series(
    run: Run, plan: WorkloadPlan, gate: int, series: Series, night: Night | None
) -> WorkloadResult:
    record = run.ledger.gates.get(gate)
    outcome = record.outcome
    assert outcome
    entry = Entry(time.time(), record.run, plan.name, plan.build_ids(outcome.versions), outcome)
    if night:
        earlier = series.outcomes(plan.name)
        entry = night.entry(entry, lambda direct: _measure(run, direct, _record(run, direct), earlier))
    summed = series.add(entry, plan.table.drift_limit)
    outcome = replace(summed, last_lines=outcome.last_lines, logs=outcome.logs)
    _conclude(run, plan, gate, outcome)
    return outcome
