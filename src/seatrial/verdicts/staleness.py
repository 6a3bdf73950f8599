"""Whether stored blocks still hold, given a replay of the first of them. Noisy scores allow only a test."""

from seatrial.verdicts.paired import Floats, alike, moments, paired_t, t_bar

FIRST_REPLAYED = 10  # blocks; the number doubles until the replay settles it
_FALSE_ALARM = 0.001
_EARLY_TAIL, _LAST_TAIL = 0.005, 0.05


def differs(stored: Floats, replayed: Floats) -> bool:
    """Return whether a paired t-test finds the same blocks' values to have moved."""
    if len(stored) < 2 or alike(stored, replayed):
        return False
    moves = moments(replayed - stored)
    return abs(moves.mean) > t_bar(_FALSE_ALARM / 2, moves.count) * moves.stderr


def shows_gain(replayed: Floats, min_gain: float, *, is_last: bool) -> bool:
    """Return whether the replayed blocks show a gain by themselves."""
    return paired_t(moments(replayed), min_gain) > t_bar(
        _LAST_TAIL if is_last else _EARLY_TAIL, len(replayed)
    )
