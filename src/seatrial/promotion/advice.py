"""What to tell a person about a promotion that cannot land as it is."""

import shlex

from seatrial.model.promotion import Promotion

REBASE = " --rebase"
OVERRIDE = ' --override "REASON"'


def measure_again(promotion: Promotion) -> str:
    """Return the command that puts the promotion's candidate on trial again."""
    return shlex.join(["seatrial", "trial", *promotion.trial_arguments])


def stale(promotion: Promotion) -> str:
    return f"Promotion {promotion.id} is stale: {promotion.note}. `{measure_again(promotion)}` measures it again."
