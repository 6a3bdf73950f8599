"""The `seatrial promotions` command."""

from seatrial.cli.options import DEFAULTS, Options


def promotions(*, options: Options = DEFAULTS) -> None:
    """List promotions, and who decided what."""
    from seatrial.deployments.backend import close_approvals
    from seatrial.promotion.promoter import Promoter
    from seatrial.report import tables

    project, ledger = options.open()
    found = Promoter(project, ledger).promotions()
    close_approvals(options.backend, project, ledger)
    options.show([tables.promotions(found)], {"promotions": [each.as_json() for each in found]})
