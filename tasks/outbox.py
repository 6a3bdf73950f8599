"""Telling Prefect what the ledger knows: events, and that a form's question has been settled elsewhere."""

from datetime import UTC, datetime
from typing import Any

from seatrial.ledger.ledger import Ledger
from seatrial.ledger.promotions import Promotion, PromotionState
from seatrial.tasks.api import Api
from seatrial.tasks.remains import state_of


def send_events(api: Api, ledger: Ledger, project: str, flow_run: str | None = None) -> None:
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
            "related": [related] * bool(flow_run),
            "payload": {"project": project, **event.payload},
        }
        api.call("POST", "/events", [body], unless={422})
        ledger.events.sent(event)


def settle_forms(api: Api, ledger: Ledger, *, closing: bool = False) -> None:
    """End each suspended trial whose promotion no longer waits, or that a later trial asks about too."""
    forms = ledger.forms.all()
    newest = {form.promotion: form for form in forms}
    for form in forms:
        promotion = ledger.promotions.get(form.promotion)
        if promotion.state is not PromotionState.PREPARED:
            state = {"type": "COMPLETED", **decided(promotion)}
        elif closing or form != newest[form.promotion]:
            where = f"`seatrial approve {promotion.id}`" if closing else "a later trial's form"
            state = {"type": "COMPLETED", "name": "Prepared", "message": f"The promotion waits for {where}."}
        else:
            continue
        found = state_of(api, form.flow_run)
        if found == "PAUSED":
            api.call("POST", f"/flow_runs/{form.flow_run}/set_state", {"state": state, "force": True})
        if found not in ("SCHEDULED", "PENDING", "RUNNING"):  # it has been answered, and will see for itself
            ledger.forms.close(form)


def decided(promotion: Promotion) -> dict[str, Any]:
    """The name and message of a trial's last state."""
    who = f" Decided by {promotion.decided_by}." if promotion.decided_by else ""
    note = f" Note: {promotion.note}" if promotion.note else ""
    return {
        "name": promotion.state.capitalize(),
        "message": f"Promotion {promotion.id} of {promotion.candidate}: {promotion.state}.{who}{note}",
    }
