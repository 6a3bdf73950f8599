"""Whether a candidate's success share in each family holds that family's floor."""

from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np
import scipy

from seatrial.model.families import FamilyVerdict, Share
from seatrial.verdicts.paired import moments, paired_t, t_bar

REPEATS = 3  # further calls that must give a marginal share exactly, before it counts as repeating
LOOKS = (4, 8, 16)  # further calls, for a share that does not repeat
# The chance that such a share under its floor is ever shown to hold it, however often that is asked.
ALPHA = 0.05
_CHANGE_TAIL = 0.005

Calls = Sequence[Sequence[Share]]
"""One candidate's shares in each of several calls."""


def exact_interval(held: int, runs: int, tail: float = 0.025) -> tuple[float, float]:
    """Return the Clopper-Pearson interval, by default of 95%, where B(q; a, b) is a quantile of the beta distribution.

    low = B(tail; held, runs - held + 1),  high = B(1 - tail; held + 1, runs - held)
    """
    low = float(scipy.special.betaincinv(held, runs - held + 1, tail)) if held > 0 else 0.0
    high = float(scipy.special.betaincinv(held + 1, runs - held, 1 - tail)) if held < runs else 1.0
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


def varying(calls: Calls) -> list[str]:
    """Return the families with a floor whose shares are not the same in every call."""
    return [
        share.family for share in calls[0] if share.floor is not None and len(set(_own(share, calls))) > 1
    ]


def change(stored: Sequence[Share], calls: Calls) -> str | None:
    """Return how a stored share differs from new calls, if they agree with each other or noise cannot explain it."""
    for old in stored:
        if not (own := _own(old, calls)) or old in own:
            continue
        new = _sum(own)
        (low, high), (new_low, new_high) = (
            exact_interval(each.held, each.runs, _CHANGE_TAIL) for each in (old, new)
        )
        if len(set(own)) == 1 or high < new_low or new_high < low:
            return f"the share in {old.family} was {old.held}/{old.runs}, then {own[0].held}/{own[0].runs}"
    return None


def pooled(first: Sequence[Share], calls: Calls, noisy: Collection[str]) -> list[Share]:
    """Return the first shares, with the sum of the further calls for each family that does not repeat."""
    return [_sum(_own(share, calls)) if share.family in noisy else share for share in first]


def judge_repeated(
    first: Sequence[Share], calls: Calls, failed_tries: Mapping[str, int]
) -> FamilyVerdict | None:
    """Judge a finalist whose `first` shares held, by further calls. Return None if it takes another call.

    `failed_tries` has the families that do not repeat. Each must be shown to hold its floor by the further calls
    alone, since the first chose the finalist. After k failed tries, the level is ALPHA / ((k + 1) (k + 2)).
    """
    if len(calls) < (REPEATS if any(share.marginal for share in first) else 1):
        return None
    noisy = [share for share in first if share.family in failed_tries and share.floor]
    if noisy and len(calls) not in LOOKS and len(calls) < LOOKS[-1]:
        return None
    is_shown = True
    for share in noisy:
        tries, own, floor = failed_tries[share.family], _own(share, calls), share.floor or 0.0
        tail, total = ALPHA / (tries + 1) / (tries + 2) / len(LOOKS), _sum(own)
        low, high = exact_interval(total.held, total.runs, tail)
        if high < floor:
            return FamilyVerdict.UNDER
        # The runs of one call may fail together, so the calls must show it as well.
        by_call = paired_t(moments(np.array([each.share for each in own])), floor)
        is_shown &= low >= floor and by_call > t_bar(tail, len(own))
    if is_shown:
        return FamilyVerdict.HOLDS
    return FamilyVerdict.NOT_SHOWN if len(calls) >= LOOKS[-1] else None


def _own(share: Share, calls: Calls) -> list[Share]:
    return [each for call in calls for each in call if each.family == share.family]


def _sum(shares: Sequence[Share]) -> Share:
    held, runs = sum(each.held for each in shares), sum(each.runs for each in shares)
    return judge_share(shares[0].family, held, runs, shares[0].floor)
