"""The census command in blocks: the candidates and the incumbent on the same seeds, on one host, back to back."""

import itertools
import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from seatrial.census.evaluator import PlannedCall
from seatrial.census.measure import holder_of
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import JobSpec
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import Indexes, ItemRange, into_pairs
from seatrial.model.jobs import Job
from seatrial.model.places import nodes_of
from seatrial.verdicts.blocks import BlockLayout, order_of

_MOST_CALLS_IN_A_JOB = 200  # a job's script lists each of its calls
LEAST_NODES = 3  # of a cluster, that a candidate's blocks are spread over


class BlockEvaluator(CensusEvaluator):
    """Each candidate has a record of its own, with the incumbent's scores from that candidate's blocks.

    A block's range names its candidates and then the incumbent, whose one call is copied into each of their records.
    """

    def __init__(
        self, base: CensusEvaluator, seeds: Indexes, layout: BlockLayout, left_out: Collection[str]
    ) -> None:
        vars(self).update(vars(base), whole_ranges=True)
        self.key = fingerprint(
            base.key, base.incumbent.id, "blocks", layout.stops, layout.size, sorted(left_out)
        )
        self.need = replace(base.need, exclude=frozenset(left_out))
        self._seeds = seeds
        self._starts = [seeds[block.start] for block in layout.blocks(min(len(seeds), layout.stops[-1]))]

    def record_key(self, candidate: str) -> str:
        return fingerprint(self.key, candidate)

    def missing(self, candidate: str, seeds: Indexes) -> Sequence[Indexes]:
        """Return the missing seeds, with no part that crosses from one block to the next."""
        block_of = partial(bisect_right, self._starts)
        gaps = super().missing(candidate, seeds)
        return [list(part) for gap in gaps for _, part in itertools.groupby(gap, block_of)]

    def plan(self, ranges: list[ItemRange], lanes: int) -> list[list[ItemRange]]:
        """Deal the blocks out in turn, so that each candidate meets as many hosts as it can."""
        blocks, jobs = self._shared(ranges), []
        for size in sorted({len(block.candidates) for block in blocks}):  # a job's blocks are of one size
            alike = [block for block in blocks if len(block.candidates) == size]
            count = max(self._count_jobs(alike, lanes), math.ceil(len(alike) * size / _MOST_CALLS_IN_A_JOB))
            jobs += [alike[first::count] for first in range(min(count, len(alike)))]
        return jobs

    def calls(self, job: Job, parallel: int) -> list[PlannedCall]:
        planned = []
        for block in job.ranges:
            number, salt = bisect_right(self._starts, block.first) - 1, self.record_key(block.candidates[0])
            # The betting test needs independent units, so its orders are not balanced.
            order = order_of(block.candidates, salt, number, balanced=self.table.score_range is None)
            planned += [PlannedCall(replace(block, candidates=(side,)), block.candidates) for side in order]
        return planned

    def _shared(self, pairs: list[ItemRange]) -> list[ItemRange]:
        """Join the pairs that lack the same seeds. Checkpoints that lie on different hosts stay apart."""
        sharing: dict[tuple[ItemRange, str | None], list[str]] = defaultdict(list)
        for pair in (each for each in pairs if len(each.candidates) == 2):
            candidate, incumbent = pair.candidates
            sharing[replace(pair, candidates=(incumbent,)), holder_of(self.candidates[candidate])].append(
                candidate
            )
        return [each for each in pairs if len(each.candidates) == 1] + [
            replace(block, candidates=(*names[first : first + _MOST_CALLS_IN_A_JOB], *block.candidates))
            for (block, _), names in sharing.items()
            for first in range(0, len(names), _MOST_CALLS_IN_A_JOB)
        ]

    def _job_spec(self, job: Job, host: Host, parallel: int) -> JobSpec:
        together = min(len(block.candidates) for block in job.ranges)
        spec = replace(super()._job_spec(job, host, parallel), together=together)
        if host.is_one_machine:
            return spec
        crowded = nodes_of(host.name, self._crowded_places(job))
        return replace(spec, excluded=nodes_of(host.name, self.need.exclude), avoided=crowded)

    def _crowded_places(self, job: Job) -> list[str]:
        """Return the places with more than their share of a candidate's blocks. Slurm may put all on one node."""
        candidates = {pair.candidates[0] for pair in into_pairs(job.ranges)}
        counts = [Counter(self.hosts(candidate, self._seeds)) for candidate in candidates]
        return [place for own in counts for place, count in own.items() if count * LEAST_NODES > own.total()]
