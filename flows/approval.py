"""Suspends a deployed trial until a person answers its approval form. Meanwhile it holds no lane or process."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Literal, ParamSpec, cast

from prefect import get_run_logger, suspend_flow_run
from prefect.client.schemas import State
from prefect.input import RunInput
from prefect.states import Completed
from pydantic import Field

from seatrial.config.project import Project
from seatrial.errors import BadInput, Cancelled, SeatrialError
from seatrial.flows.landing import land, prove_what_landed
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.pages import PendingApproval
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.model.request import Arguments
from seatrial.model.results import Result
from seatrial.promotion.promoter import Promoter
from seatrial.report.approval_form import form_text, refusal_text
from seatrial.request.request import load_project
from seatrial.tasks.api import prefect_api
from seatrial.tasks.approvals import answers_to, close_decided_approvals
from seatrial.tasks.entry import this_caller, this_flow_run
from seatrial.tasks.orchestrator import PrefectOrchestrator
from seatrial.tasks.pages import ASKING, decided, show_standing

P = ParamSpec("P")


class Approval(RunInput):
    decision: Literal["approve", "reject"] = Field(description="Later trials leave out a rejected candidate.")
    name: str = Field(
        min_length=1,
        description="Who decides. It may not be blank, since the shared password cannot tell.",
        json_schema_extra={"pattern": r"\S"},
    )
    note: str = Field(default="", description="Kept with the decision.")
    rebase: bool = Field(default=False, description="If the branch has moved, check it again on top of that.")
    override: str = Field(
        default="",
        description="Why it should land despite its gate, overridden rules, or a change of its scoring.",
    )


def waits_for_approval(trial: Callable[P, Result]) -> Callable[P, Result]:
    """Make a deployed trial wait for approval. Prefect resumes a flow from the top, so this then skips the trial."""

    @wraps(trial)
    def waiting(*args: P.args, **kwargs: P.kwargs) -> Result | State:
        run = this_flow_run()
        if run.deployment_id is None:
            return trial(*args, **kwargs)
        project = Project.load_anyway(Path(run.parameters["project"]).expanduser())
        if not project.file.is_file():
            return trial(*args, **kwargs)  # which says so
        ledger = Ledger(project.state_dir)
        ledger.runs.add_flow_run(str(run.id), None)  # so that crash recovery sees a live process
        if (approval := ledger.approvals.of(str(run.id))) is None:
            result = trial(*args, **kwargs)
            if result.promotion is None or result.promotion.state is not PromotionState.PREPARED:
                return result
            # A run that was retried in the UI has used the earlier keys.
            approval = ledger.approvals.save(
                PendingApproval(str(run.id), result.promotion.id, 1000 * run.run_count)
            )
            with prefect_api() as api:
                close_decided_approvals(api, project, ledger)
        return Completed(**decided(_ask(project, ledger, approval)))

    return cast(Callable[P, Result], waiting)


def _ask(project: Project, ledger: Ledger, approval: PendingApproval) -> Promotion:
    """Suspend on the form until the promotion is decided, and return it. A refused answer shows the form again."""
    promoter, refusal = Promoter(project, ledger), ""
    while (promotion := promoter.get(approval.promotion)).state is PromotionState.PREPARED:
        # Prefect runs this again from the top, and answers at once for the forms that have been answered.
        with prefect_api() as api:
            is_answered = bool(answers_to(api, approval))
            step = "answered" if is_answered else f"refused, {ASKING}" if refusal else ASKING
            report = show_standing(api, project, ledger, approval.flow_run, promotion, step, refusal=refusal)
        if not is_answered:
            effect = report.effect and f" Its gain: {report.effect}."
            step = f"To decide, choose Resume in this run's menu, or run `seatrial approve {promotion.id}`."
            get_run_logger().info("%s%s %s", report.verdict.text, effect, step)
        shown = Approval.with_initial_data(description=form_text(report, refusal))
        answer = suspend_flow_run(wait_for_input=shown, key=approval.key)
        try:
            _apply_answer(answer, promotion, project.root, promoter)
        except Cancelled:
            raise
        except SeatrialError as error:
            has_landed = promoter.get(approval.promotion).state is PromotionState.LANDED
            if has_landed and answer.decision == "approve":
                raise  # it was not pushed
            approval = ledger.approvals.save(replace(approval, asked=approval.asked + 1))
            refusal = refusal_text(error)
            get_run_logger().error("The answer was refused. %s", refusal)
    with prefect_api() as api:
        show_standing(api, project, ledger, approval.flow_run, promotion)
    ledger.approvals.close(approval)
    return promotion


def _apply_answer(answer: Approval, promotion: Promotion, root: Path, promoter: Promoter) -> None:
    if not (name := answer.name.strip()):
        raise BadInput("Name is blank. Fill in who decides.")
    caller, orchestrator = this_caller(), PrefectOrchestrator()
    project = load_project(root, (), this_flow_run().parameters.get("ref") or "", caller)
    given = Arguments(promotion=promotion.id, by=name, note=answer.note or None)
    if answer.decision == "reject":
        promoter.reject(promotion.id, name, given.note)
    else:
        land(project, replace(given, override=answer.override, rebase=answer.rebase), caller, orchestrator)
        prove_what_landed(project, caller, orchestrator)
