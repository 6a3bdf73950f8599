"""The tuner's method, on scores whose best is known."""

from collections.abc import Callable

import numpy as np
import pytest

from seatrial.search.optimiser import Optimiser
from seatrial.verdicts.paired import Floats

Score = Callable[[Floats], float | None]


def bowl(point: Floats, active: int = 3, best: float = 0.75) -> float:
    """0 at the start, which is 0.5, and 13 where the first `active` weights are at `best`."""
    return float(13 - 13 * np.mean(((point[:active] - best) / (best - 0.5)) ** 2))


def tune(score: Score, size=5, evaluations=2000, noise=3.75, step=0.0, outstanding=1, told=None, seed=0):
    random = np.random.default_rng(seed)
    optimiser = Optimiser(np.full(size, 0.5), np.full(size, step), seed=seed + 1)
    asked = [optimiser.ask(number) for number in range(outstanding)]
    number = outstanding
    while evaluations > 0:
        probe = asked.pop(random.integers(outstanding))
        points = [np.round(point / step) * step if step else point for point in probe.points]
        luck = 10 * noise * random.normal()
        scores = [
            None if value is None else value + luck + noise * random.normal() / np.sqrt(probe.seeds)
            for value in map(score, points)
        ]
        optimiser.tell(points, scores)
        if told is not None:
            told.append((points, scores))
        asked.append(optimiser.ask(number))
        number += 1
        evaluations -= len(points) * probe.seeds
    return optimiser


def test_most_of_a_gain_on_30_of_111_weights_is_found():
    assert bowl(tune(lambda point: bowl(point, 30), 111, 8000).best, 30) > 0.8 * 13


def test_most_weights_with_no_effect_keep_their_values():
    assert np.sum(tune(bowl, 40).best[3:] != 0.5) <= 4


def test_noise_alone_moves_hardly_any_weight():
    assert np.sum(tune(lambda point: 0.0, 40, 4000).best != 0.5) <= 2


def test_the_weights_with_an_effect_are_said_to_matter():
    assert np.flatnonzero(tune(bowl, 20).matters).tolist() == [0, 1, 2]


def test_the_gain_is_estimated():
    assert tune(bowl).gain == pytest.approx(13, abs=2)


def test_hundreds_of_probes_may_come_back_in_any_order():
    assert bowl(tune(bowl, evaluations=12000, outstanding=200).best) > 12


@pytest.mark.parametrize("unit", [1e-9, 1e9])
def test_the_unit_of_the_score_does_not_matter(unit):
    assert bowl(tune(lambda point: unit * bowl(point), noise=3.75 * unit).best) > 12


def test_a_range_that_is_far_too_wide_is_narrowed():
    assert bowl(tune(lambda point: max(bowl(point, best=0.503), -20)).best, best=0.503) > 11


def test_a_best_on_a_bound_is_reached():
    assert tune(lambda point: 30 * point[0]).best[0] == pytest.approx(1, abs=0.01)


def test_integers_end_on_their_best_values():
    assert tune(bowl, step=0.25).best[:3].tolist() == [0.75] * 3


def test_the_best_stays_out_of_a_region_that_crashes():
    best = tune(lambda point: None if point[0] > 0.7 else bowl(point)).best
    assert best[0] <= 0.7
    assert bowl(best) > 10


@pytest.mark.parametrize("seed", range(10))
def test_a_crash_region_near_the_start_does_not_drive_the_best_away(seed):
    def score(point: Floats) -> float | None:
        return None if point[0] > 0.58 else bowl(point, 2, best=0.7)

    best = tune(score, 2, 600, noise=0.2, outstanding=12, seed=seed).best
    assert 0.5 < best[0] <= 0.58
    assert score(best) > 3


def test_a_start_with_crashes_all_around_it_is_improved():
    def score(point: Floats) -> float | None:
        return None if np.abs(point - 0.5).max() > 0.05 else bowl(point, best=0.52)

    assert score(tune(score, 10, 4000).best) > 10


@pytest.mark.parametrize("score", [None, 7.0])
def test_scores_that_say_nothing_leave_the_start(score):
    assert tune(lambda point: score, noise=0).best.tolist() == [0.5] * 5


@pytest.mark.parametrize("step", [0, 0.25])
def test_the_best_falls_back_from_a_point_that_failed_its_trial(step):
    optimiser = tune(bowl, step=step)
    failed = optimiser.best
    optimiser.avoid(failed)
    assert np.linalg.norm(optimiser.best - 0.5) < 0.85 * np.linalg.norm(failed - 0.5)


def test_a_replay_of_what_was_told_rebuilds_the_state():
    told = []
    first = tune(bowl, outstanding=8, told=told)
    second = Optimiser(np.full(5, 0.5), np.zeros(5), seed=1)
    for points, scores in told:
        second.tell(points, scores)
    assert np.array_equal(second.best, first.best)
    assert np.array_equal(second.ask(999).points, first.ask(999).points)
