"""The census command as an evaluator, and its decision rule."""

import copy
import math
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

import numpy as np

from seatrial.census.evaluator import Evaluator, PlannedCall, Reading
from seatrial.census.line_pairs import check_same_items, pair_lines, scored_rows, scores_of
from seatrial.census.result_lines import SeemsCrashed, Unreadable, read_failed_call, read_observations
from seatrial.config import keys
from seatrial.config.census import CensusTable
from seatrial.config.project import Project
from seatrial.errors import BadInput
from seatrial.ledger.call_output import Output
from seatrial.ledger.files import upload_of_text
from seatrial.ledger.lines import Lines
from seatrial.model.candidate import Candidate
from seatrial.model.content import Content, Upload
from seatrial.model.failures import CALL_CRASHED, CALL_FAILED
from seatrial.model.items import Indexes, ItemRange, ItemSet, consecutive, divide, evaluations
from seatrial.model.jobs import Attempt
from seatrial.model.margin import Margin
from seatrial.scheduler.sizing import count_jobs, count_worthwhile_jobs
from seatrial.scheduler.spec import RunSpec
from seatrial.system.crashes import CERTAIN, CRASH_EXITS, CrashCheck, crash_signs
from seatrial.verdicts.blocks import BlockLayout
from seatrial.verdicts.items import count_parts, fit_looks, fit_sizes, split_items
from seatrial.verdicts.paired import Floats, ScoreValues
from seatrial.verdicts.periods import with_period
from seatrial.verdicts.question import Guards, Limit
from seatrial.verdicts.rule import EARLY_SIZES, Rule
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.seeds import CONFIRMATION, SCREENING


class CensusEvaluator(Evaluator):
    """The census command."""

    name = "census"
    table: CensusTable

    def __init__(
        self, spec: RunSpec, candidates: Iterable[Candidate], incumbent: Candidate | None = None
    ) -> None:
        table = spec.project.census
        super().__init__(spec, table, candidates, incumbent or spec.baseline)
        reads_incumbent = (
            table.differences
            or bool(spec.against)
            or spec.source.may_read_incumbent
            or any("SEATRIAL_INCUMBENT" in text for text in (table.command, *table.env.values()))
        )
        self.load_key = keys.load_time_key(table)
        self.command_key = keys.conditions_key(table, self.key)
        self.key = keys.scores_key(spec.project, self.key, self.incumbent.id if reads_incumbent else None)
        self.plays_both_sides = table.differences
        self.loads_once = self.whole_ranges = table.is_whole_set
        self.rule = rule_of(spec.project)
        self.items = spec.project.item_set or ItemSet(range(CONFIRMATION.stop))
        # The pool is what confirmations draw from, in a finite set.
        self.screening, self.pool = SCREENING, None
        if table.items:
            whole = range(len(self.items))
            self.screening, self.pool = (whole, whole) if table.is_whole_set else split_items(len(whole))
        if self.items.is_named:
            self.longest_call = len(self.items)
        self._ledger, self._crash_check = spec.ledger, CrashCheck()

    def in_generation(self, generation: int) -> "CensusEvaluator":
        return self.with_key(keys.generation_key(self.key, generation))

    def with_content(self, candidate: str, content: Content) -> "CensusEvaluator":
        """Return the same command, which is given this content in the candidate's place."""
        other = copy.copy(self)
        other.candidates = self.candidates | {candidate: replace(self.candidates[candidate], content=content)}
        return other

    def rule_key(self, table: CensusTable) -> str:
        """Return the hash of `key` and the table's decision rule, under which a confirmation is kept."""
        return keys.rule_key(table, self.key, self.incumbent.id)

    def name_of(self, index: int) -> str:
        """Return a seed or an item as messages name it."""
        return f"{self.table.unit} {self.items.ids[index]}"

    def sides(self, candidate: str) -> tuple[str, ...]:
        """Return the ids whose scores make up the candidate's differences."""
        return (candidate, *self.shared_side)

    @property
    def shared_side(self) -> list[str]:
        """The incumbent's id, if it has calls of its own."""
        return [] if self.plays_both_sides else [self.incumbent.id]

    def pair(self, candidate: str) -> tuple[str, ...]:
        """Return the ids that one job must measure together, to compare the candidate with the incumbent."""
        return tuple(dict.fromkeys(self.sides(candidate)))

    def scores(self, candidate: str, seeds: Indexes) -> list[float]:
        """Return a value for each seed, whose mean is the candidate's own score, negated if lower is better."""
        lines = self.lines(candidate, seeds)
        self._check_range(candidate, seeds, np.array(lines.scores))
        return self.values_of(lines)

    def screened(self, candidate: str, count: int, layout: BlockLayout | None) -> ScoreValues:
        """Return its scores on the first screening seeds, or in blocks its gains there."""
        seeds = self.screening[:count]
        return (
            self.paired(candidate, seeds, layout).weighted_gains if layout else self.scores(candidate, seeds)
        )

    def is_pooled(self, lines: Lines) -> bool:
        """Return whether what a line is worth depends on the other lines, as with a formula."""
        is_logged = lines.marks("formula") or lines.marks("average")
        return bool(self.table.formula or self.table.average == "groups" or is_logged)

    def values_of(self, lines: Lines) -> list[float]:
        """Return what `scores` does, for these lines."""
        values = (
            scored_rows([lines] * 2, self.table).weighted_scores if self.is_pooled(lines) else lines.scores
        )
        return [-float(value) if self.rule.lower_is_better else float(value) for value in values]

    def paired(self, candidate: str, seeds: Indexes, layout: BlockLayout | None = None) -> PairedScores:
        """Return the candidate's lines beside the incumbent's."""
        sides = [self.lines(candidate, seeds, side) for side in self.sides(candidate)]
        check_same_items(sides, self.name_of)
        for side, lines in zip(self.sides(candidate), sides, strict=True):
            self._check_range(side, seeds, scores_of(lines))
        blocks = {"units": layout.labels(len(seeds)), "hosts": self.hosts(candidate, seeds)} if layout else {}
        paired = pair_lines(sides, self.table, **blocks)
        paired = replace(paired, metrics={**paired.metrics, **self._failure_flags(candidate, seeds)})
        # Ids have no order, so there only one score throughout can recur. All right or all wrong is no such score.
        if self.items.is_named and (paired.is_right_or_wrong or np.ptp(paired.candidate)):
            return paired
        recurring = with_period(paired)
        return paired if self.items.is_named and recurring.period > 1 else recurring

    def lines(self, candidate: str, seeds: Indexes, side: str | None = None) -> Lines:
        """Return the candidate's lines, or its other `side`'s, in seed order."""
        return self._evidence.lines(self.record_key(candidate), side or candidate, seeds)

    def places(self, candidate: str, seeds: Indexes) -> set[str]:
        return self._evidence.places(self.record_key(candidate), candidate, seeds)

    def hosts(self, candidate: str, seeds: Indexes) -> list[str]:
        return self._evidence.hosts(self.record_key(candidate), candidate, seeds)

    def missing(self, candidate: str, seeds: Indexes) -> Sequence[Indexes]:
        lacking = self._evidence.lacking(self.record_key(candidate), candidate, seeds)
        return [lacking] if lacking and self.items.is_named else consecutive(lacking)

    def plan(self, ranges: list[ItemRange], lanes: int) -> list[list[ItemRange]]:
        if not self.loads_once:
            most = count_worthwhile_jobs(evaluations(ranges), self.speeds.usual_s, self.speeds.overhead_s)
            return divide(ranges, min(most, self._count_jobs(ranges, lanes)))
        time, own_lanes = self._ledger.conditions.load_time(self.load_key), lanes // len(ranges)
        return [job for each in ranges for job in divide([each], count_parts(each.count, own_lanes, time))]

    def read(self, output: Output, call: PlannedCall) -> Reading:
        (side,), asked = call.items.candidates, call.items.indexes
        signs = crash_signs(
            [output.folder / "stderr"], with_errors="|" in self.table.command.replace("||", "")
        )

        def save(key: str, seeds: Container[int] | None, attempt: Attempt) -> None:
            kept = lines if seeds is None else (line for line in lines if line[0] in seeds)
            self._evidence.add_scores(key, side, kept, self.items, attempt)

        try:
            lines = read_observations(output, self.table, asked, self.items)
        except Unreadable as problem:
            lines, failed_at = read_failed_call(output, self.table, asked, self.items)
            # After a crash in the middle of a pipe, what follows it may have scored half an answer.
            is_hidden_crash = CERTAIN in signs and not output.failure
            has_crashed = CERTAIN in signs or output.exit_status in CRASH_EXITS
            return Reading(() if is_hidden_crash else lines.indexes, save, problem, failed_at, has_crashed)
        if crashes := self._crash_check.crashes(
            signs, "baseline" if side == self.incumbent.id else "candidate"
        ):
            cure = '. If that is no part of the result, send it elsewhere, as with 2>>"$SEATRIAL_OUT/log"'
            shown = signs.get(CERTAIN) or crashes[0] + cure
            crashed = SeemsCrashed(f"exited 0, but its log shows a crash: {shown}")
            has_crashed = CERTAIN in signs or not output.is_rate_limited
            return Reading(problem=crashed, failed_at=asked[:1], has_crashed=has_crashed)
        return Reading(lines.indexes, save)

    def _failure_flags(self, candidate: str, seeds: Indexes) -> dict[str, PairedScores]:
        """Return where calls of each side failed and crashed, as metrics, so that retries cannot hide it."""
        failures = [self.failures(candidate, side) for side in self.sides(candidate)]
        crashes = [
            self._evidence.failed_calls(self.crash_key(candidate), side) for side in self.sides(candidate)
        ]
        return {
            name: PairedScores.of(*(_counts_at(own, seeds) for own in sides))
            for name, sides in (
                (CALL_FAILED, [Counter(set(own)) for own in failures]),
                (CALL_CRASHED, crashes),
            )
            if name in self.table.guards.metrics or any(own and _counts_at(own, seeds).any() for own in sides)
        }

    def _check_range(self, side: str, seeds: Indexes, scores: Floats) -> None:
        assert len(scores) == len(seeds)
        low, high = self.table.score_range or (-math.inf, math.inf)
        for place in np.flatnonzero((scores < low) | (scores > high)).tolist():
            whose = "the incumbent" if side == self.incumbent.id else "a candidate"
            raise BadInput(
                f"census.score_range is [{low:g}, {high:g}], and {self.name_of(seeds[place])} scored "
                f"{scores[place]:g} for {whose}. Widen the range, or mend the command."
            )

    def _count_jobs(self, ranges: list[ItemRange], lanes: int) -> int:
        return count_jobs(evaluations(ranges), lanes, self.speeds.usual_s, self.speeds.overhead_s)

    def _files(self, call: ItemRange) -> dict[str, Upload]:
        if not self.items.is_named:
            return {}
        text = "\n".join(self.items.at(call.indexes)) + "\n"
        return {"SEATRIAL_ITEMS_FILE": upload_of_text(text, "items.txt", self._ledger.folder)}

    def _env(self, call: ItemRange) -> dict[str, str]:
        if self.items.is_named:
            return {}
        return {
            "SEATRIAL_SEEDS": " ".join(self.items.at(call.indexes)),
            "SEATRIAL_FIRST_SEED": str(call.first),
            "SEATRIAL_SEED_COUNT": str(call.count),
        }


def _counts_at(counts: Counter[int], seeds: Indexes) -> Floats:
    return np.array([counts.get(seed, 0) for seed in seeds], dtype=np.float64)


def rule_of(project: Project) -> Rule:
    """Return the census's decision rule, with its sizes and looks fitted to a finite test set."""
    table, items = project.census, len(project.item_set or ())
    sizes, looks, least = table.sizes or EARLY_SIZES, table.looks, None
    if table.is_whole_set:
        sizes = looks = (items,)
    elif items:
        sizes, looks = fit_sizes(sizes, items), fit_looks(looks, items)
    if table.score_range:
        low, high = table.score_range
        least = (-high if table.lower_is_better else low) if table.differences else low - high
    guards = Guards(
        None if table.guards.group_margin is None else Limit(table.guards.group_margin),
        {name: Limit(guard.margin, guard.lower_is_better) for name, guard in table.guards.metrics.items()},
        table.guards.alpha,
        1 if table.method == "fixed" else max(1, len(looks) - 1),
    )
    return Rule(
        lower_is_better=table.lower_is_better,
        alpha=table.alpha,
        min_gain=table.min_gain,
        margin=Margin.parse(table.margin) if table.margin else None,
        least_difference=least,
        knows_level=not table.differences,
        guards=guards,
        sizes=sizes,
        looks=looks,
        drops_early=table.sizes is None,
        method=table.method,
    )
