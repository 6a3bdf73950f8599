"""Time to a decision: 42 candidates, 0.1 s a seed, one true +2.4."""

import json
import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from bench.peers import with_parallel
from bench.rig import LANES, Rig, judge, timed
from seatrial.census.methods import confirm, fixed
from seatrial.model.census import Confirmation
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.seeds import CONFIRMATION, SCREENING
from tests.support.sandbox import Sandbox


def field(rig: Rig, hosts: Sequence[str] | None = None, slow: str = "none", draw: int = 0) -> Sandbox:
    """Each `draw` has other noise, which decides how many nulls `fixed` goes on to read."""
    sandbox = rig.project(hosts)
    for number in range(1, 43):
        sandbox.candidate(100 * draw + number, gain=2.4 * (number == 1))
    sandbox.hook(
        f'n=$SEATRIAL_SEED_COUNT; [ "$SEATRIAL_HOST" != {slow} ] || n=${{n}}0; sleep $((n / 10)).$((n % 10))'
    )
    return sandbox


class ParallelBench:
    """The `fixed` protocol by hand: a command for each file when screening, and a read cut to fill the lanes."""

    def __init__(self, rig: Rig, sandbox: Sandbox) -> None:
        self._rig, self._sandbox = rig, sandbox
        self.scores: dict[tuple[str, int], float] = {}
        self._blocks = 0

    def screen(self, files: Sequence[str], seeds: int) -> dict[str, list[float]]:
        self._run([*files, "policy.txt"], SCREENING[:seeds], seeds)
        return {file: self._known(file, SCREENING[:seeds]) for file in files}

    def baseline(self, seeds: int) -> list[float]:
        return self._known("policy.txt", SCREENING[:seeds])

    def confirm(self, finalist: str, rule: Rule) -> Confirmation:
        size = rule.stops[-1]
        block, self._blocks = CONFIRMATION[self._blocks * size :], self._blocks + 1

        def measure(seeds: int) -> PairedScores:
            read = block[seeds - size // 2 : seeds]
            self._run([finalist, "policy.txt"], read, 2 * len(read) // (LANES * len(self._rig.testbed.hosts)))
            return PairedScores.of(
                self._known(finalist, block[:seeds]), self._known("policy.txt", block[:seeds])
            )

        return confirm(rule, 1, measure)

    def _known(self, file: str, seeds: range) -> list[float]:
        return [self.scores[file, seed] for seed in seeds]

    def _run(self, files: Sequence[str], seeds: range, most: int) -> None:
        commands = [
            f"cd {self._sandbox.root}; WORLD={self._sandbox.world} "
            f"SEATRIAL_CANDIDATE=./{file} SEATRIAL_SEED_COUNT={most} "
            f"SEATRIAL_SEEDS=\"$(seq -s ' ' {first} {first + most - 1})\" sh evaluate.sh census | sed 's|^|{file} |'"
            for file in files
            for first in seeds[::most]
        ]
        for file, line in (
            line.split(" ", 1) for line in with_parallel(self._rig.testbed, commands).splitlines()
        ):
            self.scores[file, json.loads(line)["seed"]] = json.loads(line)["score"]


def measure(rig: Rig) -> None:
    def seatrial(
        draws: Iterator[int], hosts: Sequence[str] | None = None, slow: str = "none"
    ) -> tuple[float, int]:
        run = timed(field(rig, hosts, slow, next(draws)), "census")
        return run.wall_s, run.result["census"]["evaluations"]

    def by_hand(draws: Iterator[int]) -> tuple[float, int]:
        sandbox = field(rig, draw=next(draws))
        bench, started = ParallelBench(rig, sandbox), time.monotonic()
        fixed([f"candidates/{file.name}" for file in sandbox.root.glob("candidates/*")], bench, Rule())
        return time.monotonic() - started, len(bench.scores)

    (ours_s, ours), (theirs_s, theirs) = (rig.median(partial(run, count())) for run in (seatrial, by_hand))
    figures = (
        f"seatrial {ours_s:.1f} s for {ours:.0f} evaluations, `fixed` under parallel {theirs_s:.1f} s "
        f"for {theirs:.0f}: {theirs_s / ours_s:.2f} times as fast"
    )
    judge("like hosts", figures, "3", theirs_s / ours_s >= 3)
    with_slow_s, _ = rig.median(partial(seatrial, count(), slow="h4"))
    without_s, _ = rig.median(partial(seatrial, count(), rig.testbed.hosts[:3]))
    figures = f"{with_slow_s:.1f} s with it, {without_s:.1f} s without it"
    judge("one host 10 times slower", figures, f"{1.1 * without_s:.1f} s", with_slow_s <= 1.1 * without_s)
