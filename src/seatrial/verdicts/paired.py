"""The statistics of paired differences: a candidate's score less the incumbent's, seed by seed."""

import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import NDArray

Floats = NDArray[np.float64]
ScoreValues = Sequence[float] | Floats

# A spread this small beside the mean is rounding. It is far over one ulp because a difference
# carries the rounding of the two scores, which may be a million times larger than it.
NO_VARIANCE = 1e-9
SAME_SCORE = 4 * sys.float_info.epsilon
_ROUNDING = 0.05  # of a score, at most
_LOPSIDED = 3.1  # standard deviations, of the number of changes that go up
_FEWEST_OF_ONE_SIGN = 5
_LARGEST_ROUNDED = 1e4  # beyond it, float32 could hide a real difference


def subtract(candidate: ScoreValues, incumbent: ScoreValues) -> Floats:
    """d = candidate - incumbent, with d = 0 where they differ by rounding alone, as 0.1 + 0.2 and 0.3 do."""
    ours, theirs = np.asarray(candidate, dtype=np.float64), np.asarray(incumbent, dtype=np.float64)
    if ours.shape != theirs.shape:
        raise ValueError(f"cannot pair {ours.size} scores with {theirs.size}")
    if _is_rounded_copy(ours, theirs):
        return np.zeros_like(ours)
    differences = ours - theirs
    differences[np.abs(differences) < SAME_SCORE * np.abs(theirs)] = 0.0
    return differences


def _is_rounded_copy(ours: Floats, theirs: Floats) -> bool:
    """Return whether all scores are the same but for one side's being cut to float32 or to fewer decimals."""
    differ = ours != theirs
    one, other = ours[differ], theirs[differ]
    if (
        not one.size
        or (np.abs(one - other) > _ROUNDING * np.abs(other)).any()
        or np.abs(other).max() > _LARGEST_ROUNDED
    ):
        return False
    cuts = ((a.round(places), b) for a, b in ((one, other), (other, one)) for places in range(2, 10))
    in_float32 = np.array_equal(one.astype(np.float32), other.astype(np.float32))
    if not (in_float32 or any(np.allclose(cut, copy, rtol=SAME_SCORE, atol=0) for cut, copy in cuts)):
        return False
    # Rounding goes either way, unless it meets the same few values again and again, such as 1/3.
    distinct = np.unique(one + 1j * other)
    ups = int((distinct.real > distinct.imag).sum())
    if abs(2 * ups - distinct.size) > _LOPSIDED * math.sqrt(distinct.size):
        return False
    is_endless = in_float32 or any(
        (exact.round(9) != exact).all() and (cut.round(1) != cut).any() and len(set(cut)) == distinct.size
        for exact, cut in ((one, other), (other, one))
    )
    return is_endless or 0 < ups < distinct.size or one.size < _FEWEST_OF_ONE_SIGN


def alike(first: ScoreValues, second: ScoreValues) -> bool:
    """Return whether these are the same scores, from hosts that may round differently."""
    return bool(np.allclose(first, second, rtol=1e-6, atol=1e-9))


@dataclass(frozen=True)
class Moments:
    """The mean of some differences. `stderr` is exactly 0 when they vary by rounding at most."""

    count: int
    mean: float
    stderr: float
    skew: float

    @property
    def all_zero(self) -> bool:
        return self.mean == 0 and self.stderr == 0


def moments(differences: Floats) -> Moments:
    """stderr = sqrt(m2 / (n - 1)) and skew = m3 / m2^1.5, where mk = mean((d - mean(d))^k)."""
    n = len(differences)
    # Work in units of the largest difference, so that cubes neither overflow nor vanish.
    unit = float(np.abs(differences).max()) or 1.0
    scaled = differences / unit
    mean = float(scaled.sum()) / n
    centred = scaled - mean
    m2 = float(centred @ centred) / n
    if math.sqrt(m2) <= NO_VARIANCE * abs(mean):
        return Moments(n, mean * unit, 0.0, 0.0)
    m3 = float(centred * centred @ centred) / n
    return Moments(n, mean * unit, math.sqrt(m2 / (n - 1)) * unit, m3 / m2**1.5)


def paired_t(gain: Moments, min_gain: float) -> float:
    """t = (mean - min_gain) / stderr. With no variance the estimate decides: +inf if over, else -inf."""
    excess = gain.mean - min_gain
    if gain.stderr == 0:
        return math.inf if excess > NO_VARIANCE * abs(gain.mean) else -math.inf
    return excess / gain.stderr


def hall_t(t: float, skew: float, seeds: int) -> float:
    """t* = t + a t^2 / 3 + a^2 t^3 / 27 + a / 6, where a = min(skew, 0) / sqrt(n), and never over t.

    Hall's correction. Rare large losses are missing from many samples, which makes t too hopeful.
    """
    if math.isinf(t):
        return t
    a = min(skew, 0.0) / math.sqrt(seeds)
    return min(t, t + a * t**2 / 3 + a**2 * t**3 / 27 + a / 6)


def t_bar(tail: float, seeds: int) -> float:
    """Return the x for which P(T > x) = tail, where T is Student's t with n - 1 degrees of freedom."""
    return -float(scipy.special.stdtrit(max(1, seeds - 1), tail))


def z_bar(tail: float) -> float:
    """Return the x for which P(Z > x) = tail, where Z is standard normal."""
    return -float(scipy.special.ndtri(tail))


def normal_tail(bar: float) -> float:
    """Return P(Z > bar), where Z is standard normal."""
    return math.erfc(bar / math.sqrt(2)) / 2
