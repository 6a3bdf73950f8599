"""Reports the state of the project's hosts and runs, from the ledger alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from seatrial.config.project import Project
from seatrial.display.parts import Cell, Part, Table, Tone
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.runs import RunRecord, RunState
from seatrial.model.json_forms import Json, timestamp
from seatrial.model.promotion import PromotionState, best_first
from seatrial.model.runs import SubmittedRun
from seatrial.promotion.promoter import refreshed_promoter
from seatrial.report.next_steps import advice
from seatrial.request.variables import variables_of

_RECENT_RUNS = 3
_COUNTS = ("running", "queued", "done", "failed", "requeued", "cancelled")
_NO_JOBS = dict.fromkeys(_COUNTS, 0)
_WORKER = {
    "up": Cell("The project is up: its deployments and schedules have a worker.", Tone.QUIET),
    "lost": Cell("The worker has stopped, so no schedule fires. `seatrial up` starts it again.", Tone.BAD),
}


def status(
    project: Project, ledger: Ledger, submitted: Sequence[SubmittedRun] = (), *, has_worker: bool = True
) -> Json:
    """Return the JSON of `seatrial status`. `jobs` counts over the unfinished runs, or else the latest one."""
    unfinished = ledger.runs.unfinished()
    shown = sorted(
        {run.id: run for run in (*ledger.runs.latest(_RECENT_RUNS), *unfinished)}.values(),
        key=lambda run: run.started_at,
    )
    runs = {run.id: _run(run, ledger) for run in shown}
    current = [runs[run.id]["jobs"] for run in unfinished or shown[-1:]]
    for each in ledger.runs.in_queue():
        what = "its turn" if has_worker else f"a worker, which `seatrial wait {each.id}` starts"
        if (stored := ledger.queue.find(each.id)) and variables_of(ledger.queue, stored) is None:
            what = f"the variables that it was queued with, which `seatrial wait {each.id}` supplies or names"
        if each.work_run not in runs or not ledger.queue.has_process(each.id):
            known = runs.pop(each.work_run or "", {})
            runs[each.id] = _queued(each.id, each.kind, each.queued_at or 0, what) | {
                "jobs": known.get("jobs", _NO_JOBS)
            }
    for run in submitted:
        runs[run.id] = _queued(run.id, run.kind, run.queued_at, "its turn" if has_worker else "a worker")
    promoter = refreshed_promoter(project, ledger)
    waiting = best_first(ledger.promotions.in_state(PromotionState.PREPARED))
    since = shown[-1].started_at if shown else 0
    gone_stale = [
        each
        for each in best_first(ledger.promotions.in_state(PromotionState.STALE))
        if (each.decided_at or 0) > since and promoter and not promoter.better_than(each)
    ]
    return {
        "hosts": hosts(project, ledger),
        "runs": list(runs.values()),
        "jobs": {name: sum(jobs[name] for jobs in current) for name in _COUNTS},
        "promotions": [p.as_json() for p in waiting],
        "next": [advice(project, ledger, each) for each in (*waiting, *gone_stale)],
    }


def hosts(project: Project, ledger: Ledger) -> Json:
    """Return each host's state as a live run sees it, or "not-in-use" if none does, with its lanes."""
    seen: Json = {}
    for run in ledger.runs.unfinished():
        if run.state is RunState.RUNNING:
            seen |= run.snapshot.get("hosts", {})
    busy, paused = Counter(attempt.host for attempt in ledger.jobs.running()), ledger.runs.paused_hosts()
    return {
        name: {
            **seen.get(name, {"state": "not-in-use", "reason": ""}),
            "paused": name in paused,
            "lanes": project.hosts[name].lanes if name in project.hosts else 0,
            "busy": busy[name],
        }
        for name in {**project.hosts, **busy}
    }


def hosts_table(found: Json) -> Table:
    tones = {"up": Tone.GOOD, "not-in-use": Tone.QUIET, "connecting": Tone.DOUBTFUL, "removed": Tone.QUIET}
    rows = [
        (
            name,
            Cell(host["state"] + (", paused" if host["paused"] else ""), tones.get(host["state"], Tone.BAD)),
            f"{host['busy']} of {host['lanes']}",
            host["reason"],
        )
        for name, host in found.items()
    ]
    return Table("Hosts", ("host", "state", "lanes busy", "why"), rows)


def describe(found: Json) -> list[Part]:
    rows = [
        (run["id"], run["kind"], _state(run), *(str(run["jobs"][name]) for name in _COUNTS))
        for run in found["runs"]
    ]
    parts: list[Part] = [hosts_table(found["hosts"])]
    parts.append(
        Table("Runs and their jobs", ("run", "kind", "state", *_COUNTS), rows)
        if rows
        else Cell("Nothing has run yet.")
    )
    for run in found["runs"]:
        parts += [Cell(f"Run {run['id']}: {run['progress']['summary']}")] if run["progress"] else []
        parts += [Cell(f"Run {run['id']} waits for {what}.", Tone.DOUBTFUL) for what in run["waiting_for"]]
        if run["state"] == RunState.INTERRUPTED:
            cure = f"The same command on the same commit resumes it, and `seatrial cancel {run['id']}` stops its jobs."
            parts.append(Cell(f"Run {run['id']} was interrupted. {cure}", Tone.DOUBTFUL))
        elif run["state"] == RunState.FAILED:
            parts.append(Cell(f"Run {run['id']} failed: {run['error']}", Tone.BAD))
    if found["worker"] in _WORKER:
        parts.append(_WORKER[found["worker"]])
    return parts + [Cell(line, copyable=True) for line in found["next"]]


def _queued(name: str, kind: str, queued_at: float, waits_for: str) -> Json:
    plain = {"id": name, "kind": kind, "state": "queued", "started_at": timestamp(queued_at)}
    return {**plain, "jobs": _NO_JOBS, "waiting_for": [waits_for], "progress": None, "error": None}


def _state(run: Json) -> Cell | str:
    has_failures = run["state"] == RunState.DONE and run["jobs"]["failed"]
    return Cell("done, with failures", Tone.BAD) if has_failures else str(run["state"])


def _run(run: RunRecord, ledger: Ledger) -> Json:
    jobs, running = asdict(ledger.jobs.counts(run.id)), len(ledger.jobs.running(run.id))
    queued = max(0, jobs.pop("open") - running)
    return {
        "id": run.id,
        "kind": run.kind,
        "state": run.state,
        "started_at": timestamp(run.started_at),
        "jobs": {**jobs, "running": running, "queued": queued},
        "waiting_for": run.snapshot.get("waiting_for", []) if run.state is RunState.RUNNING else [],
        "progress": run.snapshot.get("progress") if run.state is RunState.RUNNING else None,
        "error": run.error,
    }
