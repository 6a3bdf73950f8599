"""Reports the state of the project's hosts and runs, from the ledger alone."""

from collections import Counter
from dataclasses import asdict

from seatrial.config.project import Project
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.runs import RunRecord, RunState
from seatrial.model.promotion import PromotionState
from seatrial.model.results import Json, promotion_json, timestamp
from seatrial.report.parts import Cell, Part, Table, Tone

_RECENT_RUNS = 3
_COUNTS = ("running", "queued", "done", "failed", "requeued", "cancelled")
_WORKER = {
    "up": Cell("The project is up: its deployments and schedules have a worker.", Tone.QUIET),
    "lost": Cell("The worker has stopped, so no schedule fires. `seatrial up` starts it again.", Tone.BAD),
}


def status(project: Project, ledger: Ledger) -> Json:
    """Return the JSON of `seatrial status`. `jobs` counts over the unfinished runs, or else the latest one."""
    unfinished = ledger.runs.unfinished()
    shown = sorted(
        {run.id: run for run in (*ledger.runs.latest(_RECENT_RUNS), *unfinished)}.values(),
        key=lambda run: run.started_at,
    )
    runs = {run.id: _run(run, ledger) for run in shown}
    current = [runs[run.id]["jobs"] for run in unfinished or shown[-1:]]
    return {
        "hosts": hosts(project, ledger),
        "runs": list(runs.values()),
        "jobs": {name: sum(jobs[name] for jobs in current) for name in _COUNTS},
        "promotions": [promotion_json(p) for p in ledger.promotions.in_state(PromotionState.PREPARED)],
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
        (run["id"], run["kind"], run["state"], *(str(run["jobs"][name]) for name in _COUNTS))
        for run in found["runs"]
    ]
    parts: list[Part] = [hosts_table(found["hosts"])]
    parts.append(
        Table("Runs and their jobs", ("run", "kind", "state", *_COUNTS), rows)
        if rows
        else Cell("Nothing has run yet.")
    )
    for run in found["runs"]:
        parts += [Cell(f"Run {run['id']} waits for {what}.", Tone.DOUBTFUL) for what in run["waiting_for"]]
        if run["state"] == RunState.INTERRUPTED:
            cure = f"The same command on the same commit resumes it, and `seatrial cancel {run['id']}` stops its jobs."
            parts.append(Cell(f"Run {run['id']} was interrupted. {cure}", Tone.DOUBTFUL))
        elif run["state"] == RunState.FAILED:
            parts.append(Cell(f"Run {run['id']} failed: {run['error']}", Tone.BAD))
    if found["worker"] in _WORKER:
        parts.append(_WORKER[found["worker"]])
    return parts + [
        Cell(f"{promotion['candidate']} waits for `seatrial approve {promotion['id']}`.", Tone.GOOD)
        for promotion in found["promotions"]
    ]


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
        "error": run.error,
    }
