"""Simulated scores with the noise of real machines, for the same census methods that a trial calls."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from seatrial.census.blocks import LEAST_NODES
from seatrial.census.methods import confirm
from seatrial.census.probe import LEAST_PROBED
from seatrial.census.replay import count_replays
from seatrial.model.census import CensusDecision, Confirmation
from seatrial.model.pace import USUAL_PACE
from seatrial.model.places import place_of
from seatrial.verdicts.blocks import BlockLayout, order_of
from seatrial.verdicts.host_agreement import FALSE_ALARM, outvoted
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.rare_losses import stands_out
from seatrial.verdicts.rule import FIXED_SCREEN, Rule
from seatrial.verdicts.scores import PairedScores

NOISE = 3.75  # the standard deviation of one file's score on one seed
HOSTS = ("h1", "h2", "h3", "h4")
KINDS = ("call", "order", "host", "wrong")
PROBE = USUAL_PACE.replayed_scores


def _first_replay(files: Sequence[str]) -> int:
    return count_replays(len(files), len(HOSTS), paired=False)


class _LeftOut(Exception):
    """A host was outvoted, so the census starts again."""


class SimulatedScores:
    """Independent normal scores around each file's true gain. Like the ledger, it keeps what it has drawn."""

    probes = True  # if not, the first round is always replayed

    def __init__(self, gains: Mapping[str, float], random: np.random.Generator) -> None:
        self.gains, self.random = gains, random
        self.scores: dict[tuple[str, str], Floats] = {}
        self.replays, self.waves, self._unreplayed = 0, 0, 0

    @property
    def evaluations(self) -> int:
        return sum(map(len, self.scores.values())) + self.replays

    def draw(self, file: str, seeds: int) -> Floats:
        return self.random.normal(self.gains.get(file, 0.0), NOISE, seeds)

    def score(self, file: str, purpose: str, seeds: int) -> Floats:
        known = self.scores.get((file, purpose), np.empty(0))
        self.scores[file, purpose] = np.concatenate((known, self.draw(file, max(0, seeds - len(known)))))
        return self.scores[file, purpose][:seeds]

    def screen(self, files: Sequence[str], seeds: int) -> dict[str, Floats]:
        if not self.scores:
            probes, replay = self.probes and len(files) * seeds >= LEAST_PROBED, _first_replay(files)
            self.replays, self._unreplayed = (PROBE, replay) if probes else (replay, 0)
            self.waves += 1
        before, scores = self.evaluations, {file: self.score(file, "screening", seeds) for file in files}
        self.waves += self.evaluations > before
        return scores

    def baseline(self, seeds: int) -> Floats:
        return self.score("incumbent", "screening", seeds)

    def confirm(self, finalist: str, rule: Rule) -> Confirmation:
        self.replays += count_replays(2, len(HOSTS), paired=True)
        self.waves += 1

        def measure(seeds: int) -> PairedScores:
            self.waves += 1
            return PairedScores.of(*(self.score(file, finalist, seeds) for file in (finalist, "incumbent")))

        def worst_in_screening(confirmed: PairedScores) -> float:
            screened = {file: row for (file, purpose), row in self.scores.items() if purpose == "screening"}
            own = screened.pop(finalist, None)
            if own is None or not stands_out(own, list(screened.values()), confirmed):
                return 0.0
            return float((self.baseline(len(own)) - own).max())

        answer = confirm(rule, 1, measure, worst_in_screening)
        self.replays += 0 if answer.verdict.is_accepted else self._unreplayed
        return answer


class RightOrWrong(SimulatedScores):
    """The incumbent scores 1 on 40% of seeds, and else 0."""

    def draw(self, file: str, seeds: int) -> Floats:
        return (self.random.random(seeds) < 0.4 + self.gains.get(file, 0.0)).astype(float)


class RareLosses(SimulatedScores):
    """Each candidate gains 1 more than its true gain (sd 1), and loses 100 on 1% of seeds."""

    level = 0.0  # the incumbent's score

    def draw(self, file: str, seeds: int) -> Floats:
        if file == "incumbent":
            return np.full(seeds, self.level)
        usual = np.clip(self.random.normal(1 / 0.99 + self.gains.get(file, 0.0) / 0.99, 1, seeds), -100, 100)
        return self.level + np.where(self.random.random(seeds) < 0.01, -100.0, usual)


class SimulatedBlocks:
    """Differences measured in blocks, dealt to the hosts in turn, with one kind of noise on top of each seed's.

    call   each process adds its own constant, of standard deviation 2
    order  every side but the first scores 1 less
    host   each host adds its own constant, which cancels within a block
    wrong  h3 adds 6 to the file `lopsided`

    Each call draws its seeds' noise afresh. The probe sees only the incumbent, so with `wrong` it finds nothing, and
    a whole census by seed is lost.
    """

    shares = True  # if not, there is no probe, and each candidate has its own calls of the incumbent

    def __init__(
        self, kind: str, gains: Mapping[str, float], lopsided: str, rule: Rule, random: np.random.Generator
    ) -> None:
        self.kind, self.gains, self.lopsided, self.random = kind, gains, lopsided, random
        self.rule, self.hosts, self.evaluations = replace(rule, in_blocks=True), list(HOSTS), 0
        self._measured: dict[tuple[str, str], tuple[Floats, list[str]]] = {}
        self._salt = str(random.integers(2**62))

    def decide(self, method: Callable[..., CensusDecision], candidates: Sequence[str]) -> CensusDecision:
        first = len(candidates) * (FIXED_SCREEN if self.rule.method == "fixed" else self.rule.sizes[0])
        if not self.shares or first < LEAST_PROBED:
            self.evaluations = first + _first_replay(candidates)
        elif self.kind == "wrong":
            lost = SimulatedScores({**self.gains, self.lopsided: -0.5 + 6 / len(HOSTS)}, self.random)
            method(candidates, lost, replace(self.rule, in_blocks=False))
            self.evaluations = lost.evaluations
        else:
            self.evaluations = PROBE
        while True:
            with suppress(_LeftOut):
                return method(candidates, self, self.rule)
            self._measured.clear()

    def screen(self, files: Sequence[str], seeds: int) -> dict[str, Floats]:
        layout = self.rule.screening_layout
        groups = [files] if self.shares else [[file] for file in files]
        return {
            file: own.gains
            for group in groups
            for file, own in self._measure(group, "screening", layout, len(files), seeds).items()
        }

    def baseline(self, seeds: int) -> Floats:
        return np.zeros(seeds)

    def confirm(self, finalist: str, rule: Rule) -> Confirmation:
        measure = partial(self._measure, [finalist], "confirmation", rule.confirmation_layout, 1)
        return confirm(rule, 1, lambda seeds: measure(seeds)[finalist])

    def _measure(
        self, files: Sequence[str], purpose: str, layout: BlockLayout, checks: int, seeds: int
    ) -> dict[str, PairedScores]:
        """Measure files that have all got as far as each other, in blocks that they share."""
        known, hosts = self._measured.get((files[0], purpose), (np.empty(0), []))
        numbers = range(len(hosts), len(blocks := layout.blocks(seeds)))
        hosts, sides, units = hosts + self._deal(hosts, numbers), (*files, "incumbent"), layout.labels(seeds)
        shifts = np.array([self._shifts(sides, purpose, number, hosts[number]) for number in numbers])
        fresh = self.random.normal(0, NOISE, (seeds - len(known), len(sides)))
        fresh += np.repeat(shifts, [len(blocks[number]) for number in numbers], axis=0)
        self.evaluations += fresh.size
        places, found = [self._place(hosts[unit]) for unit in units], {}
        for file, own in zip(files, fresh.T, strict=False):
            known, _ = self._measured.get((file, purpose), (np.empty(0), []))
            values = np.concatenate((known, self.gains.get(file, 0.0) + own - fresh[:, -1]))
            self._measured[file, purpose] = values, hosts
            found[file] = PairedScores.of(values, units=units, hosts=places)
            if odd := outvoted(found[file].by_host(), len(HOSTS) - len(self.hosts), FALSE_ALARM / checks):
                self.hosts = [host for host in self.hosts if self._place(host) not in odd]
                raise _LeftOut
        return found

    def _deal(self, earlier: list[str], blocks: range) -> list[str]:
        turn = int(self.random.integers(len(self.hosts)))
        return [self.hosts[(number + turn) % len(self.hosts)] for number in blocks]

    def _place(self, host: str) -> str:
        return host

    def _shifts(self, sides: tuple[str, ...], purpose: str, block: int, host: str) -> Sequence[float]:
        """What the machine adds to each side of one block."""
        if self.kind == "call":
            return self.random.normal(0, 2, len(sides)).tolist()
        if self.kind == "order":
            first = order_of(sides, f"{self._salt} {sides[0]} {purpose}", block, balanced=True)[0]
            return [-(side != first) for side in sides]
        return [6 * ((self.kind, host, side) == ("wrong", "h3", self.lopsided)) for side in sides]


class SimulatedCluster(SimulatedBlocks):
    """The hosts are the nodes of one cluster. Slurm puts each wave of jobs on one node, of those that it may use."""

    records_nodes = True

    def _deal(self, earlier: list[str], blocks: range) -> list[str]:
        nodes = list(earlier)
        for wave in range(1, LEAST_NODES + 1):
            spare = [node for node in self.hosts if nodes.count(node) * LEAST_NODES <= len(nodes)]
            node = str(self.random.choice(spare if spare and self.records_nodes else self.hosts))
            nodes += [node] * (math.ceil(blocks.stop * wave / LEAST_NODES) - len(nodes))
        return nodes[len(earlier) :]

    def _place(self, host: str) -> str:
        return place_of("cluster", host if self.records_nodes else "")
