"""Each landing is compared with the one before it, so losses that are each within a margin can add up to more."""

from collections.abc import Iterable

from seatrial.display import wording
from seatrial.model.promotion import Promotion, PromotionState


def summed_losses(promotions: Iterable[Promotion], ref: str, gain: float, margin: float | None) -> str | None:
    """Say so if one more landing, with this gain, leaves the ref over one margin under the best that it has been."""
    landed = (each for each in promotions if each.state is PromotionState.LANDED and each.ref == ref)
    total, since_best = 0.0, 0
    for each in sorted(landed, key=lambda each: each.decided_at or 0):
        total = min(0.0, total + each.best_estimate)
        since_best = since_best + 1 if total else 0
    if margin is None or not since_best or gain >= 0 or total + gain >= -margin:
        return None
    return (
        f"With the {wording.count(since_best, 'landing')} before it, the losses add up to {-total - gain:.3g}, "
        f"which is over the margin of {margin:.3g}."
    )


def summed_losses_of(promotion: Promotion, promotions: Iterable[Promotion]) -> str | None:
    """The same, for a promotion that waits or has landed."""
    is_landed = promotion.state is PromotionState.LANDED
    earlier = (
        each for each in promotions if not is_landed or (each.decided_at or 0) < (promotion.decided_at or 0)
    )
    return summed_losses(earlier, promotion.ref, promotion.best_estimate, promotion.margin)
