"""The commands that decide about promotions."""

import logging
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from seatrial.cli.options import DEFAULTS, Options
from seatrial.errors import SeatrialError
from seatrial.trial.specs import rebase_spec

if TYPE_CHECKING:
    from seatrial.config.project import Project
    from seatrial.ledger.ledger import Ledger
    from seatrial.model.promotion import Promotion

log = logging.getLogger(__name__)

Id = Annotated[str, Parameter(name="ID", help="As `seatrial promotions` lists it.")]
By = Annotated[str | None, Parameter(help="Who decides. Default: git's user.")]
Note = Annotated[str | None, Parameter(help="Kept with the decision.")]


def promotions(*, options: Options = DEFAULTS) -> None:
    """List promotions, and who decided what."""
    from seatrial.cli import terminal
    from seatrial.model.results import promotion_json
    from seatrial.promotion.promoter import Promoter
    from seatrial.report import tables

    project, ledger = options.open()
    found = Promoter(project, ledger).promotions()
    _end_forms(project, ledger)
    whole = {"promotions": [promotion_json(promotion) for promotion in found]}
    terminal.show([tables.promotions(found)], whole, as_json=options.json)


def approve(
    name: Id,
    /,
    *,
    rebase: Annotated[
        bool, Parameter(help="If the ref has moved, check the promotion again on top of it.")
    ] = False,
    override: Annotated[
        str | None, Parameter(help="Why it should land although its gate has not passed.")
    ] = None,
    by: By = None,
    note: Note = None,
    options: Options = DEFAULTS,
) -> None:
    """Land a prepared promotion: fast-forward the ref to it, and prove its gain."""
    from seatrial.cli import terminal
    from seatrial.formats.wording import proved
    from seatrial.model.results import promotion_json
    from seatrial.promotion.promoter import NeedsRebase, Promoter
    from seatrial.report.parts import Cell, Part, Tone
    from seatrial.report.tables import describe

    project, ledger = options.open()
    landing = Promoter(project, ledger)
    if ledger.approvals.all():
        from seatrial.deployments.launch import tell_prefect

        tell_prefect(project, ledger)  # someone may have just rejected it on its form
    parts: list[Part] = []
    whole = {}
    try:
        promotion = landing.approve(name, by, note, override)
    except NeedsRebase:
        if not rebase:
            raise
        from seatrial.deployments.launch import launch

        rebase_spec(project, name)
        with terminal.narrating():
            result = launch("rebase", project, promotion=name)
        parts, whole = describe(result), result.as_json()
        promotion = landing.approve(name, by, note, override)
    _end_forms(project, ledger)
    who = f", approved by {promotion.decided_by}" if promotion.decided_by else ""
    parts.append(
        Cell(
            f"{promotion.candidate} has landed on {promotion.ref} as {promotion.commit_id[:7]}{who}.",
            Tone.GOOD,
        )
    )
    proof = promotion.proof
    if project.settings.promotion.proof_seeds and not (proof and (proof.answer or proof.crashed)):
        promotion = _prove(project, ledger, promotion.id)
    if proof := promotion.proof:
        parts.append(Cell(f"It claimed {promotion.claimed:+.4g}. Its proof: {proved(proof)}."))
        if proof.shows_loss and not promotion.rollback:
            parts.append(
                Cell(
                    f"That is a loss. To undo it:  seatrial rollback {promotion.id}", Tone.BAD, copyable=True
                )
            )
    terminal.show(parts, {**whole, "promotion": promotion_json(promotion)}, as_json=options.json)


def _prove(project: "Project", ledger: "Ledger", name: str) -> "Promotion":
    """The landing stands, whatever becomes of this."""
    from seatrial.cli import terminal
    from seatrial.deployments.launch import launch

    with terminal.narrating():
        log.info(
            "Promotion %s has landed. Proving it on fresh seeds; Ctrl-C leaves that to the next trial.", name
        )
        try:
            launch("proof", project, promotion=name)
        except SeatrialError as error:
            log.warning("%s\nThe promotion is not proved. `seatrial approve %s` tries again.", error, name)
    return ledger.promotions.get(name)


def rollback(name: Id, /, *, by: By = None, note: Note = None, options: Options = DEFAULTS) -> None:
    """Revert a landed promotion with a new commit. Its candidate never returns."""
    from seatrial.cli import terminal
    from seatrial.model.results import promotion_json
    from seatrial.promotion.rollback import roll_back
    from seatrial.report.parts import Cell

    promotion = roll_back(*options.open(), name, by, note)
    assert promotion.rollback
    said = (
        f"Promotion {promotion.id} is rolled back, by {promotion.rollback.commit_id[:7]} on {promotion.ref}."
    )
    terminal.show([Cell(said)], {"promotion": promotion_json(promotion)}, as_json=options.json)


def store(
    model: Annotated[
        Path | None, Parameter(name="PATH", help="A file or folder to make the first incumbent.")
    ] = None,
    /,
    *,
    options: Options = DEFAULTS,
) -> None:
    """Show where the store keeps the incumbent, or put the first one there."""
    from seatrial.cli import terminal
    from seatrial.git.store import adopt, place_of_incumbent
    from seatrial.report.parts import Cell

    project = options.load()
    if model:
        adopt(project, model)
        print(f"Wrote the pointer {project.settings.project.incumbent}. Commit it.", file=sys.stderr)
    path = str(place_of_incumbent(project))
    terminal.show([Cell(path, copyable=True)], {"path": path}, as_json=options.json)


def reject(name: Id, /, *, by: By = None, note: Note = None, options: Options = DEFAULTS) -> None:
    """Turn a promotion down. Later trials leave its candidate out."""
    from seatrial.cli import terminal
    from seatrial.model.results import promotion_json
    from seatrial.promotion.promoter import Promoter
    from seatrial.report.parts import Cell

    project, ledger = options.open()
    promotion = Promoter(project, ledger).reject(name, by, note)
    _end_forms(project, ledger)
    said = Cell(
        f"Promotion {promotion.id} is rejected. Trials will leave out the content of {promotion.candidate}."
    )
    terminal.show([said], {"promotion": promotion_json(promotion)}, as_json=options.json)


def _end_forms(project: "Project", ledger: "Ledger") -> None:
    """A deployed trial may be waiting for the same decision."""
    from seatrial.deployments.launch import tell_prefect

    if any(ledger.promotions.get(form.promotion).state != "prepared" for form in ledger.approvals.all()):
        tell_prefect(project, ledger)
