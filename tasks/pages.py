"""Keeps a flow run's name, state and report true after the run has written them."""

import shlex
from contextlib import suppress
from dataclasses import replace
from typing import Any

from httpx import HTTPError
from prefect.states import Completed

from seatrial.config.project import Project
from seatrial.display.parts import Cell, Tone
from seatrial.errors import SeatrialError
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.lookup import run_behind
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.model.results import Result
from seatrial.report import markdown
from seatrial.report.builder import Report, build_report
from seatrial.tasks.api import PrefectApi

ASKING = "Resume to decide"
_DECIDED_STATES = {state.capitalize() for state in PromotionState}


def refresh_pages(api: PrefectApi, project: Project, ledger: Ledger) -> None:
    """Write each page again whose promotion has been decided, measured again, proved or rolled back since."""
    for flow_run, name in ledger.pages.outdated().items():
        promotion, found = ledger.promotions.get(name), api.read_flow_run(flow_run)
        step = ""
        if promotion.state is PromotionState.PREPARED:
            step = ASKING if found and found.state_type == "PAUSED" else ""
        elif found and found.state_name in _DECIDED_STATES:
            api.force_state(flow_run, Completed(**decided(promotion)))
        with suppress(SeatrialError):  # a fault of git or of the config must not fail an unrelated run
            show_standing(api, project, ledger, flow_run, promotion, step)


def show_standing(
    api: PrefectApi,
    project: Project,
    ledger: Ledger,
    flow_run: str,
    promotion: Promotion,
    step: str = "",
    *,
    refusal: str = "",
    ended: str = "",
) -> Report:
    """Say how the promotion stands in the flow run's name and at the top of its report artifact. Return that report.

    `step` ends the name, in place of the promotion's state. `ended` says why the run no longer asks for a decision.
    """
    run = ledger.runs.run_of_flow_run(flow_run) or run_behind(ledger, promotion)
    standing = ledger.pages.standing(promotion.id)
    report = report_for_ui(project, ledger, run, ledger.results.find(run))
    refused = [Cell(f"The last answer was refused. {refusal}", Tone.BAD)] if refusal else []
    page = replace(
        report,
        verdict=Cell(ended, Tone.DOUBTFUL) if ended else report.verdict,
        warnings=[*refused, *report.warnings],
    )
    with suppress(HTTPError):
        rename(api, flow_run, f"{report.subject}: {step or report.outcome}")
        for artifact in artifacts_of(api, flow_run, "report"):
            if report.is_measured_again:
                data = markdown.render(page, with_plots=True)
            else:  # the rest stays, since its plots take seconds to draw
                top = markdown.render(replace(page, leading=(), parts=()), with_plots=False)
                data = top + "".join(artifact["data"].partition("\n### ")[1:])
            body = {"data": data, "description": markdown.text(page.verdict.text)}
            api.call("PATCH", f"/artifacts/{artifact['id']}", body)
        ledger.pages.save(flow_run, promotion.id, standing)
    return report


def report_for_ui(project: Project, ledger: Ledger, run: str, result: Result | None) -> Report:
    """Its commands name the project, since they may be pasted in any folder."""
    return build_report(project, ledger, run, f" --project {shlex.quote(str(project.root))}", result)


def show_stopped(api: PrefectApi, flow_run: str, name: str) -> None:
    """Take the time left and the leader off the page of a run whose process is gone."""
    rename(api, flow_run, f"{name.partition(': ')[0]}: stopped")
    for artifact in artifacts_of(api, flow_run, "progress"):
        if artifact["data"] < 100:
            api.call("PATCH", f"/artifacts/{artifact['id']}", {"description": "Stopped"}, unless={404})


def rename(api: PrefectApi, flow_run: str, name: str) -> None:
    api.call("PATCH", f"/flow_runs/{flow_run}", {"name": name}, unless={404})


def artifacts_of(api: PrefectApi, flow_run: str, key: str) -> list[dict[str, Any]]:
    mine = {"key": {"any_": [key]}, "flow_run_id": {"any_": [flow_run]}}
    return list(api.call("POST", "/artifacts/filter", {"artifacts": mine}))


def decided(promotion: Promotion) -> dict[str, Any]:
    """Return the name and message of a trial's last state."""
    last = promotion.rollback or promotion
    who = f" Decided by {last.decided_by}." if last.decided_by else ""
    note = f" Note: {last.note}" if last.note else ""
    return {
        "name": promotion.state.capitalize(),
        "message": f"Promotion {promotion.id} of {promotion.candidate}: {promotion.state}.{who}{note}",
    }
