"""The `seatrial approve` command."""

import logging
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from seatrial.cli.flow_runs import make_request, run_here, start
from seatrial.cli.names import promotion_id
from seatrial.cli.options import DEFAULTS, By, Detach, Id, Note, Options, RunFlags
from seatrial.display.parts import Cell, Tone
from seatrial.errors import SeatrialError
from seatrial.model.request import Arguments, Caller

if TYPE_CHECKING:
    from seatrial.config.project import Project
    from seatrial.ledger.ledger import Ledger
    from seatrial.model.promotion import Promotion
    from seatrial.model.results import Result

log = logging.getLogger(__name__)


def approve(
    name: Id,
    /,
    *,
    rebase: Annotated[
        bool, Parameter(help="If the ref has moved, check the promotion again on top of it.")
    ] = False,
    override: Annotated[
        str | None,
        Parameter(
            help="Why it should land despite its gate, a trial with --set, or a change of its scoring."
        ),
    ] = None,
    by: By = None,
    note: Note = None,
    detach: Detach = False,
    options: Options = DEFAULTS,
) -> None:
    """Land a prepared promotion: fast-forward the ref to it, and prove its gain."""
    from seatrial.deployments.backend import close_approvals
    from seatrial.promotion.promoter import Promoter

    project, ledger = options.open()
    promoter, name = Promoter(project, ledger), promotion_id(name, project, ledger)
    if ledger.approvals.all():
        options.backend.tell_prefect(project, ledger)  # someone may have just rejected it on its form
    arguments = Arguments(promotion=name, rebase=rebase, override=override, by=by, note=note)
    if detach:
        promoter.refuse_if_hopeless(arguments)
        start("approve", arguments, RunFlags(detach=True), options)
        return
    rebased = None

    def prepare_again() -> None:
        nonlocal rebased
        rebased = run_here(make_request("rebase", project, Arguments(promotion=name), options), options)

    promotion = promoter.approve(arguments, prepare_again)
    close_approvals(options.backend, project, ledger)
    if project.settings.proof_seeds and not promotion.is_proved:
        promotion = _prove(project, ledger, promotion.id, options)
    show_landing(project, promotion, rebased, options)


def show_landing(
    project: "Project", promotion: "Promotion", rebased: "Result | None", options: Options
) -> None:
    from seatrial.display.wording import proved
    from seatrial.report.tables import describe

    parts, payload = (describe(rebased), rebased.as_json()) if rebased else ([], {})
    who = f", approved by {promotion.decided_by}" if promotion.decided_by else ""
    landed = f"{promotion.candidate} has landed on {promotion.ref} as {promotion.landed_commit[:7]}{who}."
    parts.append(Cell(landed, Tone.GOOD))
    if proof := promotion.proof:
        parts.append(Cell(f"It claimed {promotion.claimed:+.4g}. Its proof: {proved(proof)}."))
        if proof.shows_loss and not promotion.rollback:
            undo = f"That is a loss. To undo it:  seatrial rollback {promotion.id}"
            parts.append(Cell(undo, Tone.BAD, copyable=True))
    elif project.settings.promotion.proof_seeds:
        parts.append(
            Cell("It has no proof: the census used the whole set, and the same items would tell nothing new.")
        )
    options.show(parts, {**payload, "promotion": promotion.as_json()})


def _prove(project: "Project", ledger: "Ledger", name: str, options: Options) -> "Promotion":
    """Run the landed promotion's proof, and return the promotion. A failed proof is only logged."""
    from seatrial.cli import terminal
    from seatrial.deployments.launch import launch
    from seatrial.request.request import resolve

    with terminal.showing_progress():
        log.info(
            "Promotion %s has landed. Proving it on fresh seeds; Ctrl-C leaves that to the next trial.", name
        )
        try:
            request = resolve("proof", project, Arguments(promotion=name), Caller(options.command_line))
            launch(request, options.backend)
        except SeatrialError as error:
            log.warning("%s\nThe promotion is not proved. `seatrial approve %s` tries again.", error, name)
    return ledger.promotions.get(name)
