"""Telling Prefect what the ledger knows: events, and that a form's question has been settled elsewhere."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from seatrial.config.project import Project
from seatrial.errors import Unfinished
from seatrial.ledger.forms import Form
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.promotions import Promotion, PromotionState
from seatrial.promotion.landing import Landing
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


def settle_forms(api: Api, project: Project, ledger: Ledger, *, closing: bool = False) -> None:
    """End each suspended trial whose promotion no longer waits, or that a later trial asks about too."""
    forms = ledger.forms.all()
    newest = {form.promotion: form for form in forms}
    for form in forms:
        promotion = _after_its_answer(api, project, ledger, form)
        if promotion.state is not PromotionState.PREPARED:
            state = {"type": "COMPLETED", **decided(promotion)}
        elif closing or form != newest[form.promotion]:
            where = f"`seatrial approve {promotion.id}`" if closing else "a later trial's form"
            state = {"type": "COMPLETED", "name": "Prepared", "message": f"The promotion waits for {where}."}
        else:
            continue
        found = state_of(api, form.flow_run)
        if found == "PAUSED" or (closing and found == "SCHEDULED"):
            api.call("POST", f"/flow_runs/{form.flow_run}/set_state", {"state": state, "force": True})
        if closing or found not in (
            "SCHEDULED",
            "PENDING",
            "RUNNING",
        ):  # it has been answered, and will see for itself
            ledger.forms.close(form)


def _after_its_answer(api: Api, project: Project, ledger: Ledger, form: Form) -> Promotion:
    """A rejection counts from the moment that it is sent, or an approval could get in before the worker does."""
    promotion = ledger.promotions.get(form.promotion)
    if promotion.state is PromotionState.PREPARED:
        sent = api.call(
            "POST", f"/flow_runs/{form.flow_run}/input/filter", {"prefix": f"suspended-{form.key}-response"}
        )
        for answer in (json.loads(each["value"]) for each in sent):
            if answer.get("decision") == "reject":
                with suppress(Unfinished):  # it has landed
                    return Landing(project, ledger).reject(
                        promotion.id, answer["name"], answer.get("note") or None
                    )
    return promotion


def decided(promotion: Promotion) -> dict[str, Any]:
    """The name and message of a trial's last state."""
    who = f" Decided by {promotion.decided_by}." if promotion.decided_by else ""
    note = f" Note: {promotion.note}" if promotion.note else ""
    return {
        "name": promotion.state.capitalize(),
        "message": f"Promotion {promotion.id} of {promotion.candidate}: {promotion.state}.{who}{note}",
    }
