"""The `seatrial reject` command."""

from seatrial.cli.names import promotion_id
from seatrial.cli.options import DEFAULTS, By, Id, Note, Options


def reject(name: Id, /, *, by: By = None, note: Note = None, options: Options = DEFAULTS) -> None:
    """Turn a promotion down. Later trials leave its candidate out."""
    from seatrial.deployments.backend import close_approvals
    from seatrial.promotion.promoter import Promoter

    project, ledger = options.open()
    promotion = Promoter(project, ledger).reject(promotion_id(name, project, ledger), by, note)
    close_approvals(options.backend, project, ledger)
    said = (
        f"Promotion {promotion.id} is rejected. Trials will leave out the content of {promotion.candidate}."
    )
    options.say([said], {"promotion": promotion.as_json()})
