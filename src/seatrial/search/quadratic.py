"""A local quadratic model of a noisy score, in which most weights may have no effect."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from seatrial.verdicts.paired import Floats

MOST_COUPLED = 12
# How a weight may matter: the means of its slope and curvature, then their deviations. It is near its best,
# or some way from it, or on a stretch that may bend either way.
WEIGHT_KINDS = np.array([[[0, 1], [0.7, 0.4]], [[0, 0.7], [2, 0.3]], [[0, 0], [3, 1]]])
CROSS_KINDS = np.array([[[0.0], [1.0]]])


@dataclass(frozen=True)
class Fit:
    """score = the probe's own level + slopes @ u - u @ curvature @ u, where u is an offset in widths."""

    slopes: Floats
    curvature: Floats
    # The standard errors of the slopes.
    errors: Floats
    # By how many standard errors the scores near the centre lie above the quadratic.
    misfit: float


def _shrink(
    estimates: Floats, errors: Floats, kinds: Floats, earlier: Floats
) -> tuple[Floats, Floats, Floats]:
    """Return the posterior mean and variance of each coefficient, and each column's log odds of not being 0.

    A column is 0, or one of `kinds` at some scale. How common each case is, is learned from all the columns
    (empirical Bayes). `errors` are the estimates' variances, and `earlier` is log odds from older scores.
    """
    least = np.sqrt(np.median(errors))
    scales = np.geomspace(least, max(4 * least, np.abs(estimates).max()), 8)
    cases = np.concatenate([0 * kinds[:1], *(scale * kinds for scale in scales)])
    means, variances = cases[:, 0, :, None], cases[:, 1, :, None] ** 2
    fits = -0.5 * (np.log(variances + errors) + (estimates - means) ** 2 / (variances + errors)).sum(axis=1)
    fits[0] -= earlier
    likelihoods = np.exp(fits - fits.max(axis=0)) + 1e-100
    prior = np.append(1, np.repeat(0.5 ** np.arange(1, 9), len(kinds)) / len(kinds))
    shares = prior = prior * (1 + len(earlier) / 10)
    for _ in range(10):
        chances = shares[:, None] * likelihoods
        chances /= chances.sum(axis=0)
        shares = chances.sum(axis=1) + prior
    kept = variances / (variances + errors)
    fitted = means + kept * (estimates - means)
    mean = (chances[:, None] * fitted).sum(axis=0)
    variance = (chances[:, None] * ((fitted - mean) ** 2 + kept * errors)).sum(axis=0)
    return mean, variance + 1e-3 * errors, np.log(chances[1:].sum(axis=0) / chances[0])


def _local_products(terms: list[Floats], scores: Floats, distances: Floats) -> tuple[Floats, float]:
    """Return the sums of products of the terms and scores, and their degrees of freedom.

    Far points count for less. Each probe's mean is taken out, and with it the luck of its seeds.
    """
    reach = 5 * max(1, np.median(distances[-4:]))
    nearness = np.isfinite(scores) / (1 + (distances / reach) ** 2) ** 2
    shares = nearness / nearness.sum(axis=1, keepdims=True)
    table = np.dstack([*terms, np.nan_to_num(scores)])
    table -= shares[:, None] @ table
    table *= np.sqrt(nearness)[..., None]
    rows = table.reshape(-1, table.shape[2])
    return rows.T @ rows, float(np.sum(nearness * (1 - shares)))


class Quadratic:
    """Bayesian ridge regression. Each fit starts from the priors and the noise that the last one learned."""

    def __init__(self, size: int) -> None:
        # For each weight: the log odds that it matters, and its slope and curvature over a whole range.
        self.odds = np.full(size, -1.0)
        self.slopes = self.bends = np.zeros(size)
        # The variance of one score.
        self.noise = np.inf
        self._past_odds = [(0, np.zeros(size))]
        self._priors = np.full((2, size), np.inf)
        self._cross_priors: dict[tuple[int, int], float] = {}

    def fit(self, offsets: Floats, scores: Floats, widths: Floats, told: int, fresh: int) -> Fit:
        """Fit the latest of `told` probes, and look for a misfit in the last `fresh` of them.

        `offsets` is by probe, point and weight, in `widths` from the centre. An absent score is NaN.
        """
        size = len(widths)
        left, right = self._coupled(widths)
        pairs = list(zip(left.tolist(), right.tolist(), strict=True))
        own, cross = slice(2 * size), slice(2 * size, -1)
        # One common term takes the curvature that cannot yet be laid on any one weight.
        unknown = expit(-self.odds) / size
        squares = offsets**2
        distances = squares @ expit(self.odds) / expit(self.odds).sum()
        peak = np.exp(-4 * distances)
        peak[:-fresh] = 0
        terms = [offsets, -squares, -offsets[..., left] * offsets[..., right], -squares @ unknown, peak]
        products, freedom = _local_products(terms, scores, distances)
        gram, moments, total = products[:-2, :-2], products[-1, :-2], products[-1, -1]

        spread = total / freedom
        units = np.array([widths, widths**2])
        priors = np.append(self._priors * units**2, [*(self._cross_priors.get(p, np.inf) for p in pairs), 0])
        priors[np.isinf(priors)] = spread / len(priors)
        priors[-1] = 10 * spread
        # With few scores, an exact fit does not show that there is no noise.
        least_noise = spread * max(0.3 * (1 - freedom / (1.5 * len(priors))), 1e-8)
        noise = np.clip(self.noise, least_noise, spread)
        earlier = next(odds for at, odds in reversed(self._past_odds) if at <= told - len(scores))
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
            noise = max(residual / max(freedom - learned.sum(), 1), least_noise)
            if pairs:
                mean, variance, _ = _shrink(
                    estimates[None, cross], errors[None, cross], CROSS_KINDS, np.zeros(len(pairs))
                )
                priors[cross] = mean**2 + variance
            common = np.outer([0, means[-1]], unknown)
            mean, variance, self.odds = _shrink(
                estimates[own].reshape(2, -1) + common, errors[own].reshape(2, -1), WEIGHT_KINDS, earlier
            )
            priors[own] = ((mean - common) ** 2 + variance).ravel()

        self.noise = noise
        self.slopes, self.bends = mean[0] / widths, np.maximum(mean[1], 0) / widths**2
        self._priors = priors[own].reshape(2, -1) / units**2
        self._cross_priors = dict(zip(pairs, priors[cross], strict=True))
        self._past_odds.append((told, np.clip(0.8 * self.odds, 0, 5)))
        curvature = np.diag(means[size : 2 * size] + means[-1] * unknown)
        curvature[left, right] = curvature[right, left] = means[cross] / 2
        # The score test of adding `peak` to the model.
        overlap = products[-2, :-2]
        peak_variance = max(noise * products[-2, -2] - overlap @ covariance @ overlap, 1e-300)
        misfit = (products[-2, -1] - overlap @ means) / np.sqrt(peak_variance)
        return Fit(means[:size], curvature, np.sqrt(errors[:size]), misfit)

    def _coupled(self, widths: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Return the first and second weights of each pair that gets a cross term."""
        likely = (self.odds > 0) | (len(widths) <= MOST_COUPLED)
        ranked = np.argsort(-(np.abs(self.slopes) + self.bends * widths), kind="stable")
        coupled = np.sort(ranked[likely[ranked]][:MOST_COUPLED])
        left, right = np.triu_indices(len(coupled), 1)
        return coupled[left], coupled[right]
