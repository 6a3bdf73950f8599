"""The `seatrial rollback` command."""

from typing import TYPE_CHECKING

from seatrial.cli.flow_runs import start
from seatrial.cli.names import promotion_id
from seatrial.cli.options import DEFAULTS, By, Detach, Id, Note, Options, RunFlags
from seatrial.model.request import Arguments

if TYPE_CHECKING:
    from seatrial.model.promotion import Promotion


def rollback(
    name: Id, /, *, by: By = None, note: Note = None, detach: Detach = False, options: Options = DEFAULTS
) -> None:
    """Revert a landed promotion with a new commit. Its candidate never returns."""
    from seatrial.deployments.backend import close_approvals
    from seatrial.git.repository import Repository
    from seatrial.promotion.rollback import revertible_tip, roll_back

    project, ledger = options.open()
    promotion = ledger.promotions.get(promotion_id(name, project, ledger))
    if detach:
        if not promotion.rollback:
            revertible_tip(promotion, Repository(project.root), ledger)  # or it refuses at once
        start("rollback", Arguments(promotion=promotion.id, by=by, note=note), RunFlags(detach=True), options)
        return
    promotion = roll_back(project, ledger, promotion.id, by, note)
    close_approvals(options.backend, project, ledger)
    show_rollback(promotion, options)


def show_rollback(promotion: "Promotion", options: Options) -> None:
    assert promotion.rollback
    by = f"{promotion.rollback.commit_id[:7]} on {promotion.ref}"
    options.say([f"Promotion {promotion.id} is rolled back, by {by}."], {"promotion": promotion.as_json()})
