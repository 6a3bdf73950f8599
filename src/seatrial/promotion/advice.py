"""What to tell a person about a promotion that cannot land as it is."""

from seatrial.model.promotion import Promotion

REBASE = " --rebase"
OVERRIDE = ' --override "REASON"'


def measure_again(promotion: Promotion) -> str:
    """Return the command that puts the promotion's candidate on trial again."""
    return f"seatrial trial {promotion.id}"


def stale(promotion: Promotion, better: Promotion | None = None) -> str:
    """`better` is the promotion that waits in its place."""
    again = f"`{measure_again(promotion)}` measures it again."
    way_on = f"`seatrial show {better.id}` tells of the one that waits." if better else again
    return f"Promotion {promotion.id} ({promotion.claimed:+.4g}) is stale: {promotion.note}. {way_on}"
