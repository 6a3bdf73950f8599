"""Whether a large loss, too rare for the seeds so far to have shown its rate, could cancel a gain."""

from collections.abc import Iterable, Sequence

import numpy as np

from seatrial.verdicts.paired import Floats, ScoreValues, z_bar
from seatrial.verdicts.scores import PairedScores

_USUAL_SCATTER = 4  # standard deviations
_BETS = np.concatenate([np.geomspace(1e-4, 0.5, 60), 1 - np.geomspace(0.45, 1e-6, 30)])


def could_cancel(gains: Floats, min_gain: float, loss: float, tail: float) -> bool:
    """Return whether the gains fit a true gain of `min_gain`, once some share of seeds may lose `loss`.

    This is the empirical likelihood ratio test with one more point of support, at -loss:

        2 max over b in [0, 1) of sum(log(1 + b (gain - min_gain) / (loss + min_gain)))  <=  z(tail)^2

    A loss within the usual scatter is left to the t-test, which allows for it.
    """
    loss = max(loss, -float(gains.min()))
    if loss <= 0 or loss + gains.mean() <= _USUAL_SCATTER * gains.std():
        return False
    reach = loss + min_gain
    best = float(np.log1p(np.outer(_BETS, (gains - min_gain) / reach)).sum(axis=1).max())
    return 2 * best <= z_bar(tail) ** 2


def worst_lapse(own: Floats, rivals: Iterable[Floats]) -> float:
    """Return the most by which a rival was further behind the finalist on one seed than it usually was."""
    behind = (own[: len(each)] - each[: len(own)] for each in rivals)
    return max((float(each.max() - np.median(each)) for each in behind), default=0.0)


def stands_out(own: Floats, rivals: Sequence[ScoreValues], confirmed: PairedScores) -> bool:
    """Return whether a finalist's screening score may be a worse loss than any in its confirmation.

    That is so if it is far under what its rivals scored on that seed, or under all that the incumbent has scored.
    """
    assert confirmed.baseline is not None
    lowest = float((-confirmed.baseline if confirmed.lower_is_better else confirmed.baseline).min())
    behind = [float((np.asarray(each)[: len(own)] - own[: len(each)]).max()) for each in rivals]
    usual = max(-float(confirmed.gains.min()), 0.0) + 2 * float(confirmed.gains.std())
    return max([lowest - float(own.min()), float(np.median(behind)) if behind else 0.0]) > usual
