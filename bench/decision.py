"""Time to a decision: 42 candidates, 0.1 s a seed, one true +2.4."""

import json
import time
from collections.abc import Sequence
from functools import partial

from bench.peers import with_parallel
from bench.rig import LANES, Rig, judge, timed
from seatrial.verdicts.census import Judge, Rule, fixed
from seatrial.verdicts.outcomes import CensusVerdict, Confirmation
from seatrial.verdicts.paired import subtract
from seatrial.verdicts.seeds import CONFIRMATION, SCREENING
from tests.support.sandbox import Sandbox

WINNER = "candidates/c01.txt"


def field(rig: Rig, hosts: Sequence[str] | None = None, slow: str = "none") -> Sandbox:
    sandbox = rig.project(hosts)
    for number in range(1, 43):
        sandbox.candidate(number, gain=2.4 * (number == 1))
    sandbox.hook(
        f'n=$SEATRIAL_SEED_COUNT; [ "$SEATRIAL_HOST" != {slow} ] || n=${{n}}0; sleep $((n / 10)).$((n % 10))'
    )
    return sandbox


class ParallelBench:
    """The `fixed` protocol by hand: a command for each file when screening, and a read cut to fill the lanes."""

    def __init__(self, rig: Rig, sandbox: Sandbox) -> None:
        self._rig, self._sandbox = rig, sandbox
        self._scores: dict[tuple[str, int], float] = {}
        self._blocks = 0

    def screen(self, files: Sequence[str], seeds: int) -> dict[str, list[float]]:
        self._run([*files, "policy.txt"], SCREENING[:seeds], seeds)
        return {file: self._known(file, SCREENING[:seeds]) for file in files}

    def baseline(self, seeds: int) -> list[float]:
        return self._known("policy.txt", SCREENING[:seeds])

    def confirm(self, finalist: str, size: int, judge: Judge) -> Confirmation:
        block, self._blocks = CONFIRMATION[self._blocks * size :], self._blocks + 1

        def differences(seeds: int) -> list[float]:
            read = block[seeds - size // 2 : seeds]
            self._run([finalist, "policy.txt"], read, 2 * len(read) // (LANES * len(self._rig.testbed.hosts)))
            return subtract(self._known(finalist, block[:seeds]), self._known("policy.txt", block[:seeds]))

        return judge(differences, 1)

    def _known(self, file: str, seeds: range) -> list[float]:
        return [self._scores[file, seed] for seed in seeds]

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
            self._scores[file, json.loads(line)["seed"]] = json.loads(line)["score"]


def measure(rig: Rig) -> None:
    def seatrial(hosts: Sequence[str] | None = None, slow: str = "none") -> tuple[float, int]:
        run = timed(field(rig, hosts, slow), "census")
        assert (run.result["census"]["verdict"], run.result["census"]["finalist"]) == ("better", WINNER)
        return run.wall_s, run.result["census"]["evaluations"]

    sandbox = field(rig)
    bench, started = ParallelBench(rig, sandbox), time.monotonic()
    found = fixed([f"candidates/{file.name}" for file in sandbox.root.glob("candidates/*")], bench, Rule())
    theirs_s = time.monotonic() - started  # once: it takes a minute, and nearly all of that is sleep
    assert (found.verdict, found.finalist) == (CensusVerdict.BETTER, WINNER)

    ours_s, evaluations = rig.median(seatrial)
    figures = (
        f"seatrial {ours_s:.1f} s for {evaluations:.0f} evaluations, `fixed` under parallel {theirs_s:.1f} s "
        f"for {len(bench._scores)}: {theirs_s / ours_s:.2f} times as fast"
    )
    judge("like hosts", figures, "1.8", theirs_s / ours_s >= 1.8)
    with_slow_s, _ = rig.median(partial(seatrial, slow="h4"))
    without_s, _ = rig.median(partial(seatrial, rig.testbed.hosts[:3]))
    figures = f"{with_slow_s:.1f} s with it, {without_s:.1f} s without it"
    judge("one host 10 times slower", figures, f"{1.1 * without_s:.1f} s", with_slow_s <= 1.1 * without_s)
