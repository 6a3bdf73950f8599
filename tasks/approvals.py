"""Ends suspended trials whose promotion has been decided elsewhere, such as on the command line."""

import json
from contextlib import suppress
from typing import Any

from prefect.client.schemas import State
from prefect.states import Completed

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
    """End each suspended trial whose promotion is decided, or awaited by a later trial. With `closing`, end all."""
    approvals = ledger.approvals.all()
    newest = {approval.promotion: approval for approval in approvals}
    for approval in approvals:
        promotion = _apply_rejection(api, project, ledger, approval)
        if promotion.state is not PromotionState.PREPARED:
            state: State = Completed(**decided(promotion))
        elif closing or approval != newest[approval.promotion]:
            where = f"`seatrial approve {promotion.id}`" if closing else "a later trial's form"
            state = Completed(name="Prepared", message=f"The promotion waits for {where}.")
        else:
            continue
        found = api.state_of(approval.flow_run)
        if found == "PAUSED" or (closing and found == "SCHEDULED"):
            api.force_state(approval.flow_run, state)
        # A run in these states has had its answer, and closes the approval itself.
        if closing or found not in ("SCHEDULED", "PENDING", "RUNNING"):
            ledger.approvals.close(approval)


def _apply_rejection(
    api: PrefectApi, project: Project, ledger: Ledger, approval: PendingApproval
) -> Promotion:
    """Return the promotion, after applying any rejection sent on its form, so that no approval can overtake that."""
    promotion = ledger.promotions.get(approval.promotion)
    if promotion.state is PromotionState.PREPARED:
        sent = api.call(
            "POST",
            f"/flow_runs/{approval.flow_run}/input/filter",
            {"prefix": f"suspended-{approval.key}-response"},
        )
        for answer in (json.loads(each["value"]) for each in sent):
            if answer.get("decision") == "reject":
                with suppress(Unfinished):  # it has landed
                    return Promoter(project, ledger).reject(
                        promotion.id, answer["name"], answer.get("note") or None
                    )
    return promotion


def decided(promotion: Promotion) -> dict[str, Any]:
    """Return the name and message of a trial's last state."""
    who = f" Decided by {promotion.decided_by}." if promotion.decided_by else ""
    note = f" Note: {promotion.note}" if promotion.note else ""
    return {
        "name": promotion.state.capitalize(),
        "message": f"Promotion {promotion.id} of {promotion.candidate}: {promotion.state}.{who}{note}",
    }
