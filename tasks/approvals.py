"""Ends suspended trials whose promotion has been decided elsewhere, such as on the command line."""

import json
import shlex
from contextlib import suppress
from dataclasses import replace
from typing import Any

from httpx import HTTPError
from prefect.client.schemas import State
from prefect.states import Completed

from seatrial.config.project import Project
from seatrial.display import wording
from seatrial.display.parts import Cell, Tone
from seatrial.errors import Unfinished
from seatrial.ledger.approvals import PendingApproval
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.lookup import run_behind
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.promotion.promoter import Promoter
from seatrial.report import markdown
from seatrial.report.builder import Report, build_report
from seatrial.report.overview import shortest_unique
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
            show_standing(api, project, ledger, approval.flow_run, promotion)
        # A run in these states has had its answer, and closes the approval itself.
        if closing or found not in ("SCHEDULED", "PENDING", "RUNNING"):
            ledger.approvals.close(approval)


def show_standing(
    api: PrefectApi, project: Project, ledger: Ledger, flow_run: str, promotion: Promotion, refusal: str = ""
) -> Report:
    """Say how the promotion stands in the flow run's name and at the top of its report artifact. Return that report."""
    run = ledger.runs.under(flow_run) or run_behind(ledger, promotion)
    report = build_report(
        project, ledger, run, f" --project {shlex.quote(str(project.root))}", ledger.results.find(run)
    )
    refused = [Cell(f"The last answer was refused. {refusal}", Tone.BAD)] if refusal else []
    top = markdown.render(
        replace(report, warnings=[*refused, *report.warnings], leading=(), parts=()), with_plots=False
    )
    winner = wording.label(shortest_unique(promotion.candidate, ledger.runs.paths(run)), 40)
    step = (
        f"{'refused, ' if refusal else ''}Resume to decide"
        if promotion.state is PromotionState.PREPARED
        else promotion.state
    )
    with suppress(HTTPError):
        api.call(
            "PATCH",
            f"/flow_runs/{flow_run}",
            {"name": f"{winner} {promotion.claimed:+.3g}: {step}"},
            unless={404},
        )
        mine = {"key": {"any_": ["report"]}, "flow_run_id": {"any_": [flow_run]}}
        for artifact in api.call("POST", "/artifacts/filter", {"artifacts": mine}):
            # The rest stays, since its plots take seconds to draw.
            rest = "".join(artifact["data"].partition("\n### ")[1:])
            body = {"data": top + rest, "description": markdown.text(report.verdict.text)}
            api.call("PATCH", f"/artifacts/{artifact['id']}", body)
    return report


def _apply_rejection(
    api: PrefectApi, project: Project, ledger: Ledger, approval: PendingApproval
) -> Promotion:
    """Return the promotion, after applying any rejection sent on its form, so that no approval can overtake that."""
    promotion = ledger.promotions.get(approval.promotion)
    if promotion.state is PromotionState.PREPARED:
        for answer in answers_to(api, approval):
            if answer.get("decision") == "reject":
                with suppress(Unfinished):  # it has landed
                    return Promoter(project, ledger).reject(
                        promotion.id, answer["name"], answer.get("note") or None
                    )
    return promotion


def answers_to(api: PrefectApi, approval: PendingApproval) -> list[dict[str, Any]]:
    prefix = {"prefix": f"suspended-{approval.key}-response"}
    return [
        json.loads(each["value"])
        for each in api.call("POST", f"/flow_runs/{approval.flow_run}/input/filter", prefix)
    ]


def decided(promotion: Promotion) -> dict[str, Any]:
    """Return the name and message of a trial's last state."""
    who = f" Decided by {promotion.decided_by}." if promotion.decided_by else ""
    note = f" Note: {promotion.note}" if promotion.note else ""
    return {
        "name": promotion.state.capitalize(),
        "message": f"Promotion {promotion.id} of {promotion.candidate}: {promotion.state}.{who}{note}",
    }
