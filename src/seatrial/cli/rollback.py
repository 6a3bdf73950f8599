"""The `seatrial rollback` command."""

from seatrial.cli.names import promotion_id
from seatrial.cli.options import DEFAULTS, By, Id, Note, Options


def rollback(name: Id, /, *, by: By = None, note: Note = None, options: Options = DEFAULTS) -> None:
    """Revert a landed promotion with a new commit. Its candidate never returns."""
    from seatrial.deployments.backend import close_approvals
    from seatrial.display.parts import Cell
    from seatrial.model.results import promotion_json
    from seatrial.promotion.rollback import roll_back

    project, ledger = options.open()
    promotion = roll_back(project, ledger, promotion_id(name, project, ledger), by, note)
    close_approvals(options.backend, project, ledger)
    assert promotion.rollback
    said = (
        f"Promotion {promotion.id} is rolled back, by {promotion.rollback.commit_id[:7]} on {promotion.ref}."
    )
    options.show([Cell(said)], {"promotion": promotion_json(promotion)})
