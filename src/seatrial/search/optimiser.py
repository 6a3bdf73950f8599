"""The tuner's method: a sparse quadratic, fitted to mirrored points around a centre that climbs it.

Everything is in the unit cube. The state depends only on the calls of `tell` and `avoid`, in their order.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from seatrial.search.quadratic import Fit, Quadratic
from seatrial.verdicts.paired import Floats

PAIRS = 3
# A probe is the centre, the pairs, and sometimes the start.
MOST_POINTS = 2 * PAIRS + 2
MOST_PROBES = 2000
# A width is the standard deviation of a weight's perturbation.
FIRST_WIDTH, LEAST_WIDTH, MOST_WIDTH = 0.15, 1e-7, 0.25
# The score that perturbing may cost, for one weight and for all, in standard deviations of the noise.
WEIGHT_COST, TOTAL_COST = 0.6, 6.0
# The log odds above which a weight is shown to matter.
SHOWN = 2.0
_RECENT = 12  # probes


@dataclass(frozen=True)
class Probe:
    """Points that are all to be scored on the same `seeds` fresh seeds."""

    points: list[Floats]
    seeds: int


class Optimiser:
    """Maximises a noisy score. `steps` has the step of each integer weight, and 0 for the others."""

    def __init__(self, start: Floats, steps: Floats, seed: int) -> None:
        self._start = np.array(start, dtype=float)
        self._steps = np.array(steps, dtype=float)
        self._seed = seed
        self._centre = self._average = self._start
        self._least_widths = np.maximum(0.4 * self._steps, LEAST_WIDTH)
        self._most_widths = np.full(len(start), MOST_WIDTH)
        self._widths = np.maximum(FIRST_WIDTH, self._least_widths)
        self._model = Quadratic(len(start))
        self._probes: deque[tuple[Floats, Floats]] = deque(maxlen=MOST_PROBES)
        self._told = self._narrowed_at = 0
        self._next_fit = 2
        self._gains: list[float] = []
        self._avoided: list[Floats] = []
        self._working_centres = deque([self._start], maxlen=4)
        self._failed_at = -np.inf

    def ask(self, number: int) -> Probe:
        random = np.random.default_rng([self._seed, number])
        offsets = self._widths * random.uniform(-1, 1, (PAIRS, len(self._start))) * np.sqrt(3)
        if number % 2 == 0 or number < 40:
            # A narrow pair shows whether the score is quadratic.
            offsets[0] *= 0.35
        points = [self._centre, *(self._centre + sign * offset for offset in offsets for sign in (1, -1))]
        if number % 4 == 3:
            points.append(self._start)
        return Probe([np.clip(point, 0, 1) for point in points], seeds=2 if number < 150 else 4)

    def tell(self, points: Sequence[Floats], scores: Sequence[float | None]) -> None:
        """Learn from one probe, with its points in the order asked. A point that failed scores None."""
        values = np.array(scores, dtype=float)
        alive = np.isfinite(values)
        if not alive[1 : MOST_POINTS - 1].any():
            self._retreat(np.array(points), centre_failed=not alive[0])
        if alive.sum() < 2:
            return
        if alive[0]:
            self._working_centres.append(points[0])
        if not alive.all():
            self._failed_at = self._told
        # A failure counts as a little worse than the centre. Much worse would drive the centre far from it.
        centre = values[0] if alive[0] else values[alive].min()
        values[~alive] = centre - 0.5 * (values[alive].std() or 1)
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
        return self.best_within(1)

    def best_within(self, reach: float, centre: Floats | None = None) -> Floats:
        """Return the point to put on trial, or else `centre`, with each move shortened to the share `reach`.

        The moves that together are worth under 5% of the gain are left out.
        """
        # Near values that fail, the latest centre may fail too. A mean of centres that worked is safer.
        own = self._safe_centre if self._told - self._failed_at < _RECENT else self._average
        move = (own if centre is None else centre) - self._start
        worth = np.maximum(self._model.slopes * move + self._model.bends * move**2, 0)
        order = np.argsort(worth)
        slight = np.abs(move) < 0.15 * self._widths
        whole = min(worth.sum(), max(self.gain, np.sqrt(self._model.noise)))
        slight[order] |= np.cumsum(worth[order]) <= 0.05 * whole
        # Where the centres are not seen to gain, only a weight that is shown to matter moves.
        recent = self._recent_gains
        slight |= len(recent) >= 8 and np.mean(recent) <= np.std(recent) / np.sqrt(len(recent))
        move[slight & (self._model.odds < SHOWN)] = 0
        move *= reach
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
        return float(np.mean(self._recent_gains or 0))

    @property
    def matters(self) -> Floats:
        """For each weight, about how far the score changes over a tenth of its range; 0 if not shown."""
        effects = np.abs(self._model.slopes) * 0.1 + self._model.bends * 0.1**2
        return np.where(self._model.odds > SHOWN, effects, 0)

    @property
    def _recent_gains(self) -> list[float]:
        return self._gains[len(self._gains) * 2 // 3 :]

    @property
    def _safe_centre(self) -> Floats:
        return np.asarray(np.mean(self._working_centres, axis=0))

    def _retreat(self, points: Floats, centre_failed: bool) -> None:
        """After a probe whose pairs all failed, go back if its centre did too, and otherwise narrow the widths."""
        if centre_failed:
            self._centre = self._average = self._safe_centre
        # A stale probe that was wider than today's widths has been acted on already.
        elif np.all(np.abs(points[1 : MOST_POINTS - 1] - points[0]) <= 2 * self._widths + self._steps):
            self._most_widths = 0.7 * self._widths
            self._widths = np.maximum(self._most_widths, self._least_widths)

    def _learn(self) -> None:
        probes = list(self._probes)[-max(4, self._told * 3 // 4) :]
        offsets = (np.array([points for points, _ in probes]) - self._centre) / self._widths
        scores = np.array([values for _, values in probes])
        if not np.nanmax(np.abs(scores)):
            self._widths = np.maximum(self._widths, self._most_widths)
            return
        fit = self._model.fit(offsets, scores, self._widths, self._told, self._told - self._narrowed_at)
        move = self._climb(fit)
        bends = np.maximum(np.diag(fit.curvature), 0)
        self._most_widths = np.minimum(1.03 * self._most_widths, MOST_WIDTH)
        if abs(fit.misfit) > 1.3 + np.log(self._told) / 4:
            # Any weight may be hiding a narrow peak. A steep wall is in those that cost most.
            suspects = (fit.misfit > 0) | (bends >= bends.mean())
            self._most_widths[suspects] = 0.5 * self._widths[suspects]
            self._narrowed_at = self._told
        widths = np.maximum(self._affordable_widths(bends, scores), 0.7 * np.abs(move))
        widths = np.clip(np.minimum(widths, self._most_widths), 0.25 * self._widths, 1.3 * self._widths)
        self._widths = np.maximum(widths, self._least_widths)
        # A weight returns to its start unless its scores hold it away.
        pull = np.clip(0.15 * (self._start - self._centre - move), -0.15 * self._widths, 0.15 * self._widths)
        # With many probes under way, several steps are taken before the first has been scored.
        last, reach = self._working_centres[-1], 2 * self._widths
        self._centre = np.clip(
            self._centre + move + pull * expit(-self._model.odds), last - reach, last + reach
        )
        self._average = (self._average + self._centre) / 2

    def _climb(self, fit: Fit) -> Floats:
        """Return a Newton step that is damped by the slopes' errors, and stays inside the cube."""
        free = ~((self._centre <= 0) & (fit.slopes < 0) | (self._centre >= 1) & (fit.slopes > 0))
        values, vectors = np.linalg.eigh(fit.curvature[np.ix_(free, free)])
        damping = np.diag((1.5 * fit.errors + np.abs(fit.slopes) / 3)[free])
        step = np.zeros(len(free))
        step[free] = np.linalg.solve(2 * (vectors * np.abs(values)) @ vectors.T + damping, fit.slopes[free])
        return np.asarray(np.clip(self._centre + np.clip(step, -2, 2) * self._widths, 0, 1) - self._centre)

    def _affordable_widths(self, bends: Floats, scores: Floats) -> Floats:
        """Return the widths whose cost in score is in proportion to the noise, and is shared equally."""
        # Curvature that the fit has missed looks like noise, but it cancels within a pair.
        across = np.nan_to_num(scores[:, 1:-1:2] - scores[:, 2::2])[-max(6, len(scores) // 4) :]
        noise = min(self._model.noise, np.mean(across**2) / 2 or np.inf)
        unit = np.sqrt(noise) * (1 + self._told / 100) ** -0.2
        costs = bends * (MOST_WIDTH / self._widths) ** 2
        ordered = np.sort(costs)
        shares = (TOTAL_COST * unit - np.cumsum(ordered) + ordered) / np.arange(len(costs), 0, -1)
        share = min(shares.max(), WEIGHT_COST * unit)
        return np.asarray(MOST_WIDTH * np.sqrt(share / np.maximum(costs, share)))
