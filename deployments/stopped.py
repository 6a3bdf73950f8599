"""The deployments' runs that `down` stopped. Prefect drops them with their deployments, so they wait in a file."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from seatrial.ledger.ledger import Ledger
from seatrial.system.files import read_record, write_atomically


@dataclass(frozen=True)
class StoppedRun:
    """`request` is the body that creates its flow run again."""

    flow_run: str
    kind: str
    queued_at: float
    request: dict[str, Any]


def stopped_runs(ledger: Ledger) -> list[StoppedRun]:
    """Return those that have work left. One may have been cancelled since, or finished by a command."""
    runs = (StoppedRun(**each) for each in read_record(_file(ledger)).values())
    return [
        run
        for run in runs
        if not ledger.runs.run_of_flow_run(run.flow_run) or ledger.runs.unfinished_under([run.flow_run])
    ]


def save_stopped(ledger: Ledger, runs: list[StoppedRun]) -> None:
    write_atomically(_file(ledger), json.dumps({run.flow_run: asdict(run) for run in runs}))


def _file(ledger: Ledger) -> Path:
    return ledger.folder / "stopped.json"
