"""What was paused in the UI. Prefect forgets that when a deployment is removed or registered again."""

import json
from pathlib import Path
from typing import Any

from seatrial.ledger.ledger import Ledger
from seatrial.system.files import read_record, write_atomically

Deployment = dict[str, Any]


def remember(ledger: Ledger, registered: list[Deployment]) -> None:
    found = {
        each["entrypoint"]: {
            "paused": each["paused"],
            "schedules": [schedule["slug"] for schedule in each["schedules"] if not schedule["active"]],
        }
        for each in registered
    }
    write_atomically(_file(ledger), json.dumps(read_record(_file(ledger)) | found))


def with_pauses(ledger: Ledger, deployment: Deployment) -> Deployment:
    own = read_record(_file(ledger)).get(deployment["entrypoint"], {"paused": False, "schedules": []})
    schedules = [{**each, "active": each["slug"] not in own["schedules"]} for each in deployment["schedules"]]
    return {**deployment, "paused": own["paused"], "schedules": schedules}


def _file(ledger: Ledger) -> Path:
    return ledger.folder / "paused.json"
