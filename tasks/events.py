"""Sends the ledger's events to Prefect."""

from datetime import UTC, datetime

from seatrial.ledger.ledger import Ledger
from seatrial.tasks.api import PrefectApi


def send_events(api: PrefectApi, ledger: Ledger, project: str, flow_run: str | None = None) -> None:
    related = {"prefect.resource.id": f"prefect.flow-run.{flow_run}", "prefect.resource.role": "flow-run"}
    for event in ledger.events.unsent():
        body = {
            "id": event.id,  # so Prefect keeps one, if two runs send it
            "event": f"seatrial.{event.name}",
            "occurred": datetime.fromtimestamp(event.occurred, UTC).isoformat(),
            "resource": {
                "prefect.resource.id": f"seatrial.{event.name.partition('.')[0]}.{event.subject}",
                "prefect.resource.name": event.subject,
                "seatrial.project": project,
            },
            "related": [related] if flow_run else [],
            "payload": {"project": project, **event.payload},
        }
        api.call("POST", "/events", [body], unless={422})
        ledger.events.sent(event)
