"""Measure the tuner beside Optuna, CMA-ES and SPSA, on landscapes whose best is known.

    python bench/tuner.py [LANDSCAPE ...] [--repeats N] [--budgets N ...]        needs the `bench` extra

A figure is the true gain of the recommended point, as a percentage of the most there is: the mean of the
repeats, with a loss counted as 0. An evaluation is one point on one seed. Each peer is given the best of a
few settings, chosen afterwards for each landscape and budget. The tuner has no settings.
"""

import argparse
import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from seatrial.search.optimiser import Optimiser
from seatrial.verdicts.paired import Floats

GAIN = 13.0


def bowl(z: Floats) -> float:
    return float(np.mean(z**2))


def bump(z: Floats) -> float:
    return float(1 - np.exp(-1.5 * np.mean(z**2)))


def lopsided(z: Floats) -> float:
    return float(np.mean(np.exp(1.5 * z) - 1.5 * z - 1))


def ridge(z: Floats) -> float:
    return float(np.mean(np.abs(z)))


def banana(z: Floats) -> float:
    return float(np.mean(z**2) + 4 * np.mean((z[1:] + z[:-1] ** 2) ** 2))


@dataclass(frozen=True)
class Landscape:
    """A loss `shape` of z, which is 0 at the best and -1 at the start in each weight that matters."""

    size: int
    active: int
    shape: Callable[[Floats], float] = bowl
    distance: float = 0.25  # from the start to the best, as a share of a range
    scales: float = 1  # the ratio of the steepest direction to the flattest
    rotated: bool = False
    noise: float = 3.75
    shared_noise: float = 0
    step: float = 0
    on_bound: bool = False
    crashes: bool = False


LANDSCAPES = {
    "5 bowl": Landscape(5, 3),
    "5 valley": Landscape(5, 5, scales=10, rotated=True),
    "5 bump": Landscape(5, 3, bump, distance=0.06),
    "5 lopsided": Landscape(5, 3, lopsided),
    "5 bound": Landscape(5, 3, on_bound=True),
    "5 integers": Landscape(5, 3, step=0.1),
    "5 crashes": Landscape(5, 3, crashes=True),
    "5 no noise": Landscape(5, 5, scales=10, rotated=True, noise=0),
    "5 too wide": Landscape(5, 3, distance=0.005),
    "111 bowl": Landscape(111, 30),
    "111 few": Landscape(111, 6, scales=5),
    "111 scales": Landscape(111, 30, scales=10),
    "111 valley": Landscape(111, 30, scales=10, rotated=True),
    "111 bump": Landscape(111, 8, bump, distance=0.08),
    "111 shared": Landscape(111, 30, scales=5, noise=0, shared_noise=3.75),
    "111 too wide": Landscape(111, 30, distance=0.02),
    "5 banana": Landscape(5, 4, banana),
    "20 ridge": Landscape(20, 8, ridge, scales=3, shared_noise=10),
    "40 dense": Landscape(40, 40, lopsided, scales=3),
    "111 mixed": Landscape(111, 15, lopsided, scales=3, rotated=True, step=0.05, crashes=True),
}


class Problem:
    """One random instance of a landscape."""

    def __init__(self, landscape: Landscape, seed: int) -> None:
        self.landscape, self.seed = landscape, seed
        self.random = random = np.random.default_rng([seed, 1])
        size, active = landscape.size, landscape.active
        self.steps = np.full(size, landscape.step)
        self.start = self.rounded(random.uniform(0.35, 0.65, size))
        self.active = random.permutation(size)[:active]
        way = random.choice([-1, 1], active) * random.uniform(0.6, 1.4, active) * landscape.distance
        self.best = self.rounded(self.start[self.active] + way)
        if landscape.on_bound:
            self.best[:2] = way[:2] > 0
        turn = np.linalg.qr(random.normal(size=(active, active)))[0] if landscape.rotated else np.eye(active)
        mix = np.geomspace(1, landscape.scales, active)[:, None] * turn
        self.mix = mix / np.sqrt(np.mean(mix.sum(axis=1) ** 2))
        self.first_loss = landscape.shape(self.mix @ -np.ones(active))

    def rounded(self, point: Floats) -> Floats:
        step = self.landscape.step
        return np.clip(np.round(point / step) * step if step else point, 0, 1)

    def gain(self, point: Floats) -> float | None:
        z = (self.rounded(point)[self.active] - self.best) / (self.best - self.start[self.active])
        if self.landscape.crashes and z[0] > 0.15:
            return None
        return GAIN * (1 - self.landscape.shape(np.clip(self.mix @ z, -400, 400)) / self.first_loss)

    def play(self, points: list[Floats], seeds: int, crash: float | None = -GAIN) -> list[float | None]:
        """Score the points on the same fresh seeds. The peers need a number for a crash."""
        shared = self.random.normal() * self.landscape.shared_noise
        noises = (shared + self.random.normal(size=len(points)) * self.landscape.noise) / np.sqrt(seeds)
        gains = map(self.gain, points)
        return [crash if gain is None else gain + noise for gain, noise in zip(gains, noises, strict=True)]


# A method yields the evaluations of each step, and what it then recommends.
Steps = Iterator[tuple[int, Floats]]


def tuner(problem: Problem, outstanding: int = 4) -> Steps:
    optimiser = Optimiser(problem.start, problem.steps, problem.seed)
    asked = [optimiser.ask(number) for number in range(outstanding)]
    for number in itertools.count(outstanding):
        probe = asked.pop(0)
        points = [problem.rounded(point) for point in probe.points]
        optimiser.tell(points, problem.play(points, probe.seeds, crash=None))
        asked.append(optimiser.ask(number))
        yield len(points) * probe.seeds, optimiser.best


def tpe(problem: Problem, seeds: int) -> Steps:
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=problem.seed))
    space = {str(index): optuna.distributions.FloatDistribution(0, 1) for index in range(len(problem.start))}
    study.enqueue_trial(dict(zip(space, problem.start, strict=True)))
    while True:
        trial = study.ask(space)
        study.tell(trial, problem.play([np.array([trial.params[name] for name in space])], seeds)[0])
        best = study.best_params
        yield seeds, np.array([best[name] for name in space])


def cma_es(problem: Problem, sigma: float, seeds: int) -> Steps:
    from cmaes import CMA

    search = CMA(problem.start.copy(), sigma, seed=problem.seed)
    while True:
        points = [search.ask() for _ in range(search.population_size)]
        scores = problem.play(points, seeds)
        search.tell([(point, -score) for point, score in zip(points, scores, strict=True)])
        yield len(points) * seeds, search.mean.copy()


def spsa(problem: Problem, step: float, width: float) -> Steps:
    point = problem.start
    for count in itertools.count():
        offset = width / (1 + count) ** 0.101 * (2 * problem.random.integers(2, size=len(point)) - 1)
        above, below = problem.play([point + offset, point - offset], 2)
        point = np.clip(point + step / (1 + count / 50) ** 0.602 * (above - below) / (2 * offset), 0, 1)
        yield 4, point


def shares(
    method: Callable[[Problem], Steps], landscape: Landscape, budgets: list[int], repeats: int
) -> Floats:
    """Return the mean percentage of the gain at each budget, in rising order."""
    found = np.zeros((repeats, len(budgets)))
    for seed in range(repeats):
        problem, spent = Problem(landscape, seed), 0
        for evaluations, point in method(problem):
            spent += evaluations
            if spent > budgets[-1]:
                break
            latest = spent <= np.array(budgets)
            if latest.any():
                found[seed, latest] = max(problem.gain(point) or 0, 0)
    return 100 * found.mean(axis=0) / GAIN


def peers(landscape: Landscape, budgets: list[int], repeats: int) -> dict[str, Floats]:
    run = partial(shares, landscape=landscape, repeats=repeats)
    # TPE's time grows with the weights and the square of the trials, so it has few trials of many seeds.
    trials = (50, 125) if landscape.size <= 5 else (25, 50)
    optuna = [
        max(run(partial(tpe, seeds=budget // count), budgets=[budget])[0] for count in trials)
        for budget in budgets
    ]
    cma = [partial(cma_es, sigma=sigma, seeds=seeds) for sigma in (0.03, 0.15) for seeds in (4, 16)]
    gains = [(1e-5, 0.02), (1e-4, 0.05), (1e-4, 0.2), (4e-4, 0.2), (2e-3, 0.2)]
    plain = [partial(spsa, step=step, width=width) for step, width in gains]
    return {
        "Optuna": np.array(optuna),
        "CMA-ES": np.max([run(method, budgets=budgets) for method in cma], axis=0),
        "SPSA": np.max([run(method, budgets=budgets) for method in plain], axis=0),
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("landscapes", nargs="*", default=list(LANDSCAPES))
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--budgets", type=int, nargs="+", default=[500, 8000])
    arguments = parser.parse_args()
    if unknown := set(arguments.landscapes) - set(LANDSCAPES):
        parser.error(f"there is no landscape {min(unknown)!r}; there are: {', '.join(LANDSCAPES)}")
    budgets = sorted(arguments.budgets)
    halves = [budget // 2 for budget in budgets]
    print(f"Percent of the gain after {' / '.join(map(str, budgets))} evaluations\n")
    print("| Landscape | Tuner | Tuner, in half | Optuna | CMA-ES | SPSA |\n" + "|---" * 6 + "|")
    for name in arguments.landscapes:
        landscape = LANDSCAPES[name]
        columns = [shares(tuner, landscape, each, arguments.repeats) for each in (budgets, halves)]
        columns += peers(landscape, budgets, arguments.repeats).values()
        cells = (" / ".join(f"{share:.0f}" for share in column) for column in columns)
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
