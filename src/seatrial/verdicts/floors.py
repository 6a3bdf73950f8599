"""Whether a candidate's success share in each family holds that family's floor."""

from collections.abc import Iterable

from seatrial.model.families import FamilyVerdict, Share


def exact_interval(held: int, runs: int) -> tuple[float, float]:
    """Return the Clopper-Pearson 95% interval, where B(q; a, b) is a quantile of the beta distribution.

    low = B(0.025; held, runs - held + 1),  high = B(0.975; held + 1, runs - held)
    """
    from scipy.special import betaincinv

    low = float(betaincinv(held, runs - held + 1, 0.025)) if held > 0 else 0.0
    high = float(betaincinv(held + 1, runs - held, 0.975)) if held < runs else 1.0
    return low, high


def judge_share(family: str, held: int, runs: int, floor: float | None) -> Share:
    if runs < 1 or not 0 <= held <= runs:
        raise ValueError(f"family {family!r} held {held} of {runs} runs, which is not a share")
    return Share(family, held, runs, floor, *exact_interval(held, runs))


def judge_floors(shares: Iterable[Share]) -> FamilyVerdict:
    """Return HOLDS if every share holds its floor. No shares is an ERROR, so that empty output cannot pass."""
    holding = [share.holds for share in shares]
    if not holding:
        return FamilyVerdict.ERROR
    return FamilyVerdict.HOLDS if all(holding) else FamilyVerdict.UNDER
