"""Simulated scores with the noise of real machines, for the same census methods that a trial calls."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from seatrial.census.blocks import LEAST_NODES
from seatrial.census.methods import confirm
from seatrial.census.replay import count_replays
from seatrial.model.census import CensusDecision, Confirmation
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


class _LeftOut(Exception):
    """A host was outvoted, so the census starts again."""


class SimulatedScores:
    """Independent normal scores around each file's true gain. Like the ledger, it keeps what it has drawn."""

    def __init__(self, gains: Mapping[str, float], random: np.random.Generator) -> None:
        self.gains, self.random = gains, random
        self.scores: dict[tuple[str, str], Floats] = {}
        self.replays = 0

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
        self.replays += 0 if self.scores else count_replays(len(files), len(HOSTS), paired=False)
        return {file: self.score(file, "screening", seeds) for file in files}

    def baseline(self, seeds: int) -> Floats:
        return self.score("incumbent", "screening", seeds)

    def confirm(self, finalist: str, rule: Rule) -> Confirmation:
        self.replays += count_replays(2, len(HOSTS), paired=True)

        def measure(seeds: int) -> PairedScores:
            return PairedScores.of(*(self.score(file, finalist, seeds) for file in (finalist, "incumbent")))

        def worst_in_screening(confirmed: PairedScores) -> float:
            screened = {file: row for (file, purpose), row in self.scores.items() if purpose == "screening"}
            own = screened.pop(finalist, None)
            if own is None or not stands_out(own, list(screened.values()), confirmed):
                return 0.0
            return float((self.baseline(len(own)) - own).max())

        return confirm(rule, 1, measure, worst_in_screening)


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
    order  the side that goes second scores 1 less
    host   each host adds its own constant, which cancels within a block
    wrong  h3 adds 6 to the file `lopsided`
    """

    def __init__(
        self, kind: str, gains: Mapping[str, float], lopsided: str, rule: Rule, random: np.random.Generator
    ) -> None:
        self.kind, self.gains, self.lopsided, self.random = kind, gains, lopsided, random
        self.rule, self.hosts, self.evaluations = replace(rule, in_blocks=True), list(HOSTS), 0
        self._measured: dict[tuple[str, str], tuple[Floats, list[str]]] = {}
        self._salt = str(random.integers(2**62))

    def decide(self, method: Callable[..., CensusDecision], candidates: Sequence[str]) -> CensusDecision:
        # The first round is measured by seed, and lost when its replay differs.
        first = FIXED_SCREEN if self.rule.method == "fixed" else self.rule.sizes[0]
        self.evaluations = first * len(candidates) + count_replays(len(candidates), len(HOSTS), paired=False)
        while True:
            with suppress(_LeftOut):
                return method(candidates, self, self.rule)
            self._measured.clear()

    def screen(self, files: Sequence[str], seeds: int) -> dict[str, Floats]:
        layout = self.rule.screening_layout
        return {file: self._measure(file, "screening", layout, len(files), seeds).gains for file in files}

    def baseline(self, seeds: int) -> Floats:
        return np.zeros(seeds)

    def confirm(self, finalist: str, rule: Rule) -> Confirmation:
        return confirm(rule, 1, partial(self._measure, finalist, "confirmation", rule.confirmation_layout, 1))

    def _measure(self, file: str, purpose: str, layout: BlockLayout, checks: int, seeds: int) -> PairedScores:
        known, hosts = self._measured.get((file, purpose), (np.empty(0), []))
        numbers = range(len(hosts), len(blocks := layout.blocks(seeds)))
        new_hosts = self._deal(hosts, numbers)
        shifts = [self._shift(file, purpose, *each) for each in zip(numbers, new_hosts, strict=True)]
        fresh = self.random.normal(self.gains.get(file, 0.0), NOISE * math.sqrt(2), seeds - len(known))
        fresh += np.repeat(shifts, [len(blocks[number]) for number in numbers])
        self.evaluations += 2 * len(fresh)
        values, hosts = self._measured[file, purpose] = np.concatenate((known, fresh)), hosts + new_hosts
        units = layout.labels(seeds)
        scores = PairedScores.of(values, units=units, hosts=[self._place(hosts[unit]) for unit in units])
        if odd := outvoted(scores.by_host(), len(HOSTS) - len(self.hosts), FALSE_ALARM / checks):
            self.hosts = [host for host in self.hosts if self._place(host) not in odd]
            raise _LeftOut
        return scores

    def _deal(self, earlier: list[str], blocks: range) -> list[str]:
        turn = int(self.random.integers(len(self.hosts)))
        return [self.hosts[(number + turn) % len(self.hosts)] for number in blocks]

    def _place(self, host: str) -> str:
        return host

    def _shift(self, file: str, purpose: str, block: int, host: str) -> float:
        """What the machine adds to the candidate's side of one block, less what it adds to the incumbent's."""
        if self.kind == "call":
            return self.random.normal(0, 2) - self.random.normal(0, 2)
        if self.kind == "order":
            return int(order_of(("1", "-1"), f"{self._salt} {file} {purpose}", block, balanced=True)[0])
        return 6 if (self.kind, host, file) == ("wrong", "h3", self.lopsided) else 0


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
