"""Telling Prefect what the ledger knows: events, and that a form's question has been settled elsewhere."""

import json
from contextlib import suppress
from typing import Any

from seatrial.config.project import Project
from seatrial.errors import Unfinished
from seatrial.ledger.approvals import PendingApproval
from seatrial.ledger.ledger import Ledger
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.promotion.promoter import Promoter
from seatrial.tasks.api import PrefectApi


def close_decided_approvals(
    api: PrefectApi, project: Project, ledger: Ledger, *, closing: bool = False
) -> None:
    """End each suspended trial whose promotion no longer waits, or that a later trial asks about too."""
    forms = ledger.approvals.all()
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
        found = api.state_of(form.flow_run)
        if found == "PAUSED" or (closing and found == "SCHEDULED"):
            api.call("POST", f"/flow_runs/{form.flow_run}/set_state", {"state": state, "force": True})
        if closing or found not in (
            "SCHEDULED",
            "PENDING",
            "RUNNING",
        ):  # it has been answered, and will see for itself
            ledger.approvals.close(form)


def _after_its_answer(api: PrefectApi, project: Project, ledger: Ledger, form: PendingApproval) -> Promotion:
    """A rejection counts from the moment that it is sent, or an approval could get in before the worker does."""
    promotion = ledger.promotions.get(form.promotion)
    if promotion.state is PromotionState.PREPARED:
        sent = api.call(
            "POST", f"/flow_runs/{form.flow_run}/input/filter", {"prefix": f"suspended-{form.key}-response"}
        )
        for answer in (json.loads(each["value"]) for each in sent):
            if answer.get("decision") == "reject":
                with suppress(Unfinished):  # it has landed
                    return Promoter(project, ledger).reject(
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
