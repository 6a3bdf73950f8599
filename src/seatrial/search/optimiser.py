"""The tuner's method: a sparse quadratic, fitted to mirrored points around a centre that climbs it.

Everything is in the unit cube. The state depends only on the calls of `tell` and `avoid`, in their order.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from seatrial.verdicts.paired import Floats

PAIRS = 3
# A probe is the centre, the pairs, and sometimes the start.
MOST_POINTS = 2 * PAIRS + 2
FIRST_WIDTH, LEAST_WIDTH, MOST_WIDTH = 0.15, 1e-7, 0.25
MOST_COUPLED = 12
MOST_PROBES = 2000
KEEP = 0.75
COST = 7.0
SHARE = 0.6
Z = 2.5
COVER = 0.9
INNER = 0.35
MINMOVE = 0.15
DAMP = 2.0
NEAR = 4.0
SMOOTH = 0.5
PULL = 0.05
PRIOR = 0.05
LEAST = 2.0
GATE = 0.0
DECAY = 0.2


@dataclass(frozen=True)
class Probe:
    """Points that are all to be scored on the same `seeds` fresh seeds."""

    points: list[Floats]
    seeds: int


def _shrink(estimates: Floats, errors: Floats, earlier: Floats) -> tuple[Floats, Floats]:
    """Return each coefficient's expected square, and each column's log odds of not being zero.

    The coefficients of a column share one scale. How common each scale is, zero included, is learned from
    all columns (empirical Bayes). `errors` are variances, and `earlier` is log odds from older scores.
    """
    least = LEAST * np.median(errors)
    scales = np.append(0, np.geomspace(least, max(30 * least, np.max(estimates**2)), 8))[:, None, None]
    fits = -0.5 * (np.log(scales + errors) + estimates**2 / (scales + errors)).sum(axis=1)
    fits[0] -= earlier
    likelihoods = np.exp(fits - fits.max(axis=0)) + 1e-100
    prior = np.append(1, 0.5 ** np.arange(1, 9)) * (1 + PRIOR * len(earlier))
    shares = prior
    for _ in range(15):
        chances = shares[:, None] * likelihoods
        chances /= chances.sum(axis=0)
        shares = chances.sum(axis=1) + prior
    kept = scales / (scales + errors)
    squares = (chances[:, None] * ((kept * estimates) ** 2 + kept * errors)).sum(axis=0)
    return squares + 1e-3 * errors, np.log(chances[1:].sum(axis=0) / chances[0])


class Optimiser:
    """Maximises a noisy score. `steps` has the size of one step of each integer weight, and 0 for the others."""

    def __init__(self, start: Floats, steps: Floats, seed: int) -> None:
        self._start = np.array(start, dtype=float)
        self._steps = np.array(steps, dtype=float)
        self._seed = seed
        size = len(self._start)
        self._centre = self._start.copy()
        self._average = self._start.copy()
        self._least_widths = np.maximum(0.4 * self._steps, LEAST_WIDTH)
        self._widths = np.maximum(FIRST_WIDTH, self._least_widths)
        self._probes: deque[tuple[Floats, Floats]] = deque(maxlen=MOST_PROBES)
        self._told = 0
        self._next_fit = 2
        self._gains: list[float] = []
        self._avoided: list[Floats] = []
        self._odds = np.full(size, -1.0)
        self._past_odds = [(0, np.zeros(size))]
        self._effects = np.zeros(size)
        self._noise = np.inf
        self._most_cost = np.inf
        # The prior variances of the slopes, the curvatures and the cross terms, in units of the widths.
        self._priors = np.full((2, size), np.inf)
        self._cross_priors: dict[tuple[int, int], float] = {}

    def ask(self, number: int) -> Probe:
        random = np.random.default_rng([self._seed, number])
        offsets = self._widths * random.uniform(-1, 1, (PAIRS, len(self._start))) * np.sqrt(3)
        if number % 2 == 0:
            # A narrow pair shows whether the score is quadratic.
            offsets[0] *= INNER
        points = [self._centre, *(self._centre + sign * offset for offset in offsets for sign in (1, -1))]
        if number % 4 == 3:
            points.append(self._start)
        return Probe([np.clip(point, 0, 1) for point in points], seeds=2 if number < 150 else 4)

    def tell(self, points: Sequence[Floats], scores: Sequence[float | None]) -> None:
        """Learn from one probe, with its points in the order asked. A point that failed has the score None."""
        values = np.array(scores, dtype=float)
        alive = np.isfinite(values)
        if not alive[: MOST_POINTS - 1].any():
            self._retreat(np.asarray(points[0]))
            return
        # A failure counts as a little worse than the worst score beside it.
        values[~alive] = values[alive].min() - (values[alive].std() or np.sqrt(min(self._noise, 1)))
        if len(values) == MOST_POINTS and alive[0] and alive[-1]:
            self._gains.append(values[0] - values[-1])
        padded = np.resize(np.array(points, dtype=float), (MOST_POINTS, len(self._start)))
        self._probes.append((padded, np.append(values - values[0], [np.nan] * (MOST_POINTS - len(values)))))
        self._told += 1
        if self._told >= self._next_fit:
            self._next_fit = self._told + min(1 + self._told // 12, 200)
            self._learn()

    def avoid(self, point: Floats) -> None:
        """Keep `best` short of a point that failed its trial."""
        self._avoided.append(np.asarray(point) - self._start)

    @property
    def best(self) -> Floats:
        """The point to put on trial. A weight that is not shown to matter has its starting value."""
        move = self._average - self._start
        worth = expit(self._odds) * (move / self._widths) ** 2
        order = np.argsort(worth)
        slight = np.abs(move) < MINMOVE * self._widths
        slight[order] |= np.cumsum(worth[order]) < (1 - COVER) * worth.sum()
        move[slight & (self._odds < GATE)] = 0
        steps = np.where(self._steps > 0, self._steps, 1)
        move = np.where(self._steps > 0, np.round(move / steps) * steps, move)
        for failed in self._avoided:
            if move @ failed > 0.8 * failed @ failed:
                move *= 0.8 * (failed @ failed) / (move @ failed)
                move = np.where(self._steps > 0, np.trunc(move / steps) * steps, move)
        return np.asarray(np.clip(self._start + move, 0, 1))

    @property
    def gain(self) -> float:
        """The mean gain of recent centres over the start, on shared seeds."""
        return float(np.mean(self._gains[len(self._gains) * 2 // 3 :])) if self._gains else 0.0

    @property
    def matters(self) -> Floats:
        """For each weight, about how far the score changes over a tenth of its range; 0 if not shown."""
        return np.where(self._odds > GATE, self._effects, 0)

    def _retreat(self, failed: Floats) -> None:
        """Go back towards the start from a centre around which every point failed."""
        self._centre = self._start + 0.8 * (failed - self._start)
        self._average = self._centre.copy()

    def _learn(self) -> None:
        probes = list(self._probes)[-max(4, int(KEEP * self._told)) :]
        offsets = (np.array([points for points, _ in probes]) - self._centre) / self._widths
        scores = np.array([values for _, values in probes])
        if not np.nanmax(np.abs(scores)):
            self._widths = np.maximum(self._widths, MOST_WIDTH)
            return
        chances = expit(self._odds)
        distances = offsets**2 @ chances / chances.sum()
        reach = NEAR * max(1, np.median(distances[-4:]))
        nearness = np.isfinite(scores) / (1 + (distances / reach) ** 2) ** 2
        slopes, curvature, errors, misfit = self._fit(offsets, np.nan_to_num(scores), nearness)
        bends = np.maximum(np.diag(curvature), 0)
        self._effects = np.abs(slopes) * 0.1 / self._widths + bends * (0.1 / self._widths) ** 2
        self._most_cost = 0.6 * bends.sum() if misfit > Z and bends.any() else 1.1 * self._most_cost
        across = np.nan_to_num(scores[:, 1:-1:2] - scores[:, 2::2])[-max(6, len(scores) // 4) :]
        noise = min(self._noise, np.mean(across**2) / 2 or np.inf)
        move = self._climb(slopes, curvature, errors)
        widths = np.maximum(self._affordable_widths(bends, noise), np.minimum(0.7 * np.abs(move), MOST_WIDTH))
        widths = np.maximum(np.clip(widths, 0.5 * self._widths, 1.3 * self._widths), self._least_widths)
        self._priors *= (widths / self._widths) ** np.array([[2], [4]])
        self._widths = widths
        self._centre += move
        self._centre += PULL * (self._start - self._centre) * expit(-self._odds)
        self._average += SMOOTH * (self._centre - self._average)

    def _fit(self, offsets: Floats, scores: Floats, nearness: Floats) -> tuple[Floats, Floats, Floats, float]:
        """Fit score = the probe's own level + slopes @ u - u @ curvature @ u, where u is an offset in widths.

        Return the slopes, the curvature, and the standard errors of the slopes.
        """
        size = len(self._start)
        ranked = np.argsort(-self.matters * self._widths, kind="stable")[:MOST_COUPLED]
        coupled = np.sort(ranked[(self._odds[ranked] > 0) | (size <= MOST_COUPLED)])
        left, right = (coupled[index] for index in np.triu_indices(len(coupled), 1))
        pairs = list(zip(left.tolist(), right.tolist(), strict=True))
        squares = offsets**2
        unknown = expit(-self._odds) / size
        # The mean square takes the cost of perturbing that cannot yet be laid on any one weight.
        terms = [
            offsets,
            -squares,
            -offsets[..., left] * offsets[..., right],
            -squares @ unknown[:, None],
        ]
        peak = np.exp(-4 * squares @ expit(self._odds) / expit(self._odds).sum())
        table = np.concatenate([*terms, peak[..., None], scores[..., None]], axis=2)
        shares = nearness / nearness.sum(axis=1, keepdims=True)
        table -= shares[:, None] @ table
        table *= np.sqrt(nearness)[..., None]
        rows = table.reshape(-1, table.shape[2])
        products = rows.T @ rows
        gram, moments, total = products[:-2, :-2], products[-1, :-2], products[-1, -1]
        freedom = nearness.sum() - (nearness * shares).sum()
        spread = total / freedom
        priors = np.append(self._priors, [*(self._cross_priors.get(pair, np.inf) for pair in pairs), 0])
        priors = np.where(np.isinf(priors), spread / len(priors), priors)
        priors[-1] = 10 * spread
        noise = min(self._noise, spread)
        earlier = next(odds for told, odds in reversed(self._past_odds) if told <= self._told - len(scores))
        for last in (False, False, True):
            priors = np.clip(priors, 1e-12 * spread, 1e3 * spread)
            covariance = np.linalg.inv(gram / noise + np.diag(1 / priors))
            means = covariance @ moments / noise
            if last:
                break
            # What the scores say of each coefficient, with its own prior taken out.
            learned = np.maximum(1 - np.diag(covariance) / priors, 1e-9)
            estimates, errors = means / learned, np.diag(covariance) / learned
            residual = total - 2 * means @ moments + means @ gram @ means
            noise = max(residual / max(freedom - learned.sum(), 1), 1e-8 * spread)
            own, cross = slice(2 * size), slice(2 * size, -1)
            self._priors, self._odds = _shrink(
                estimates[own].reshape(2, -1), errors[own].reshape(2, -1), earlier
            )
            priors[own] = self._priors.ravel()
            if pairs:
                priors[cross] = _shrink(estimates[None, cross], errors[None, cross], np.zeros(len(pairs)))[0]
        self._noise = noise
        self._cross_priors = dict(zip(pairs, priors[cross], strict=True))
        self._past_odds.append((self._told, np.maximum(self._odds, 0)))
        curvature = np.diag(means[size : 2 * size] + means[-1] * unknown)
        curvature[left, right] = curvature[right, left] = means[cross] / 2
        overlap = products[-2, :-2]
        variance = noise * products[-2, -2] - overlap @ covariance @ overlap
        misfit = abs(products[-2, -1] - overlap @ means) / np.sqrt(max(variance, 1e-300))
        return means[:size], curvature, np.sqrt(errors[:size]), misfit

    def _climb(self, slopes: Floats, curvature: Floats, errors: Floats) -> Floats:
        """Return a Newton step that is damped by the slopes' errors, and stays inside the cube."""
        free = ~((self._centre <= 0) & (slopes < 0) | (self._centre >= 1) & (slopes > 0))
        values, vectors = np.linalg.eigh(curvature[np.ix_(free, free)])
        damping = np.diag(DAMP * errors[free] + np.abs(slopes[free]) / 3)
        step = np.zeros(len(slopes))
        step[free] = np.linalg.solve(2 * (vectors * np.abs(values)) @ vectors.T + damping, slopes[free])
        target: Floats = np.clip(self._centre + np.clip(step, -2, 2) * self._widths, 0, 1)
        return np.asarray(target - self._centre)

    def _affordable_widths(self, bends: Floats, noise: float) -> Floats:
        """Return widths that cost about as much score as the noise, in equal shares where a weight has a cost."""
        unit = np.sqrt(noise) * (1 + self._told / 100) ** -DECAY
        budget = min(COST * unit, self._most_cost)
        costs = bends * (MOST_WIDTH / self._widths) ** 2
        ordered = np.sort(costs)
        share = np.max((budget - np.cumsum(ordered) + ordered) / np.arange(len(costs), 0, -1))
        share = np.clip(share, 1e-300, SHARE * unit)
        return np.asarray(MOST_WIDTH * np.sqrt(share / np.maximum(costs, share)))
