"""Ends suspended trials whose promotion has been decided elsewhere, such as on the command line."""

import json
from contextlib import suppress
from typing import Any

from prefect.client.schemas import State
from prefect.states import Completed

from seatrial.config.project import Project
from seatrial.errors import Unfinished
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.pages import PendingApproval
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.promotion.promoter import Promoter
from seatrial.tasks.api import PrefectApi
from seatrial.tasks.pages import decided, refresh_pages, show_standing


def close_decided_approvals(api: PrefectApi, project: Project, ledger: Ledger, *, closing: str = "") -> None:
    """End each suspended trial whose promotion is decided, or awaited by a later trial, and update every page.

    `closing` names a command that ends them all.
    """
    approvals = ledger.approvals.all()
    newest = {approval.promotion: approval for approval in approvals}
    for approval in approvals:
        promotion, found = _apply_rejection(api, project, ledger, approval), api.state_of(approval.flow_run)
        still = f"Promotion {promotion.id} is still prepared, for `seatrial approve {promotion.id}`"
        if promotion.state is not PromotionState.PREPARED:
            step = ended = ""
        elif found in ("CANCELLED", "FAILED", "CRASHED"):
            step, ended = found.lower(), f"This run is {found.lower()}. {still}."
        elif closing:
            step, ended = "closed", f"`{closing}` closed this run. {still}."
        elif approval != newest[approval.promotion]:
            step, ended = "superseded", f"A later trial superseded this run. {still} or that trial's form."
        else:
            continue
        if found == "PAUSED" or (closing and found == "SCHEDULED"):
            state: State = (
                Completed(name="Prepared", message=ended) if ended else Completed(**decided(promotion))
            )
            api.force_state(approval.flow_run, state)
        # A run in these states has had its answer, and closes the approval itself.
        if closing or found not in ("SCHEDULED", "PENDING", "RUNNING"):
            show_standing(api, project, ledger, approval.flow_run, promotion, step, ended=ended)
            ledger.approvals.close(approval)
    refresh_pages(api, project, ledger)


def _apply_rejection(
    api: PrefectApi, project: Project, ledger: Ledger, approval: PendingApproval
) -> Promotion:
    """Return the promotion, after applying any rejection sent on its form, so that no approval can overtake that."""
    promotion = ledger.promotions.get(approval.promotion)
    if promotion.state is PromotionState.PREPARED:
        for answer in answers_to(api, approval):
            if answer.get("decision") == "reject" and answer["name"].strip():
                with suppress(Unfinished):  # it has landed
                    return Promoter(project, ledger).reject(
                        promotion.id, answer["name"].strip(), answer.get("note") or None
                    )
    return promotion


def answers_to(api: PrefectApi, approval: PendingApproval) -> list[dict[str, Any]]:
    prefix = {"prefix": f"suspended-{approval.key}-response"}
    return [
        json.loads(each["value"])
        for each in api.call("POST", f"/flow_runs/{approval.flow_run}/input/filter", prefix)
    ]
