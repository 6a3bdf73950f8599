"""What a census would cost today: the most that `plan.py` allows, less what the ledger already has."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from seatrial.census.guard_blocks import count_guard_blocks
from seatrial.census.methods import METHODS
from seatrial.census.noise import known_noise
from seatrial.census.plan import CensusPlan, most_evaluations_of_census
from seatrial.census.probe import count_probed
from seatrial.census.race import race
from seatrial.census.replay import count_stored_replays
from seatrial.census.sampler import evaluator_for, rule_under
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.census.set_questions import expected_divisor
from seatrial.census.set_scores import can_race, count_checks, looks_on, race_key
from seatrial.model.census import Confirmation, LoadTime
from seatrial.model.failures import CALL_CRASHED, CALL_FAILED
from seatrial.model.items import Indexes
from seatrial.scheduler.spec import RunSpec
from seatrial.verdicts.paired import ScoreValues
from seatrial.verdicts.race import race_pays
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import judge_set


@dataclass(frozen=True)
class CensusCost:
    """`evaluations` is the most that it takes, with the replays. `stored` counts those that it need not make."""

    evaluations: int
    stored: int
    repeats: bool | None
    if_not_repeating: int | None = None  # the most that it takes then, while that is not known
    seconds: float | None = None
    loads: int | None = None  # on a whole set that is neither split nor raced
    races: bool | None = False  # None until a load has been timed
    must_repeat: tuple[str, ...] = ()  # the guarded metrics for which `evaluations` counts no blocks


class _Lacking(Exception):
    """The ledger lacks a score on which the method's next step depends."""


def census_cost(
    spec: RunSpec, files: Collection[str], more: int, plan: CensusPlan, *, again: bool
) -> CensusCost:
    """`more` counts the candidates that training has yet to make."""
    ledger = _LedgerScores(spec, again=again)
    if spec.project.census.is_whole_set:
        return _whole_set_cost(spec, ledger, files, more)
    rule, sides = ledger.rule, ledger.base.table.side_count
    scratch = most_evaluations_of_census(spec.project, plan)
    replays = scratch - plan.screening_evaluations - plan.confirmation_evaluations
    # The incumbent's side of the blocks.
    shared = (sides - 1) * max((each.seeds for each in plan.rounds), default=0)
    try:
        ledger.screen_first_round(files, plan)
        if more:
            raise _Lacking
        METHODS[rule.method](sorted(files), ledger, rule)
        lacking = 0
    except _Lacking:
        screening = plan.screening_evaluations + shared * rule.in_blocks - sum(ledger.screened.values())
        lacking = (0 if ledger.finalists else screening) + plan.confirmation_evaluations
    most = lacking + replays + ledger.replayed + sides * count_guard_blocks(rule, rule.stops[-1])[0]
    first = plan.rounds[0].candidates * plan.rounds[0].seeds if plan.rounds else sides * rule.stops[0]
    worst = scratch + shared + first if ledger.conditions.repeats is None else None
    lane_s = _lane_seconds(spec, ledger)
    seconds = lane_s and most * lane_s / _lanes(spec, ledger.base)
    return CensusCost(
        most, ledger.stored, ledger.conditions.repeats, worst, seconds, must_repeat=ledger.must_repeat
    )


class _LedgerScores:
    """A `ScoreSource` that follows the method as far as the ledger goes, and counts what it has found."""

    def __init__(self, spec: RunSpec, *, again: bool) -> None:
        self.base = CensusEvaluator(spec, spec.candidates.values())
        self.conditions = spec.ledger.conditions.get(self.base.command_key)
        self.rule = rule_under(self.base.rule, self.conditions)
        self.evaluator = evaluator_for(
            self.base, self.base.screening, self.rule.screening_layout, self.conditions
        )
        self.screened: dict[str, int] = {}
        self.finalists = self.replayed = self._confirmed = 0
        self._spec, self._again = spec, again

    @property
    def stored(self) -> int:
        return sum(self.screened.values()) + self._confirmed

    @property
    def must_repeat(self) -> tuple[str, ...]:
        guards = self.rule.guards
        names = guards.metrics.keys() - guards.in_blocks - {CALL_FAILED, CALL_CRASHED}
        return () if self.rule.in_blocks else tuple(sorted(names))

    def lacking(self, file: str, seeds: int) -> int:
        return sum(map(len, self.evaluator.missing(file, self.base.screening[:seeds])))

    def screen_first_round(self, files: Collection[str], plan: CensusPlan) -> None:
        if plan.rounds:
            seeds = plan.rounds[0].seeds
            self.screened = {file: seeds - self.lacking(file, seeds) for file in files}
            self.replayed += 2 * count_stored_replays(seeds) * any(self.screened.values())

    def screen(self, files: Sequence[str], seeds: int) -> Mapping[str, ScoreValues]:
        part = self.base.screening[:seeds]
        sound = [file for file in files if not self.evaluator.fault(file, part)]
        if any(self.lacking(file, seeds) for file in sound) or (self._again and len(sound) < len(files)):
            raise _Lacking
        self.screened |= {file: max(seeds, self.screened.get(file, 0)) for file in sound}
        return {file: self.evaluator.screened(file, seeds, self.rule.screening_layout) for file in sound}

    def baseline(self, seeds: int) -> ScoreValues:
        if self.base.table.differences or self.rule.in_blocks:
            return [0.0] * seeds
        return self.screen([self.base.incumbent.id], seeds)[self.base.incumbent.id]

    def confirm(self, finalist: str, rule: Rule) -> Confirmation:
        self.finalists += 1
        evidence, pair = self._spec.ledger.evidence, (finalist, self._spec.incumbent_hash)
        latest = None if self._again else evidence.latest_attempt(*pair, self.base.rule_key(self.base.table))
        if not (latest and latest.answer) or evidence.is_set_aside(latest.id):
            raise _Lacking
        seeds, sides = latest.answer.seeds, self.base.table.side_count
        self._confirmed += sides * seeds
        self.replayed += sides * (seeds if rule.in_blocks else count_stored_replays(seeds))
        return latest.answer

    def has_whole_race(self, files: Collection[str]) -> bool:
        """Return whether the ledger has every score that the race asks for, if nothing is vetoed."""
        items = self.base.screening
        rule = replace(
            self.rule, alpha=self.rule.alpha / expected_divisor(self._spec, self.base.items, files)
        )

        def winner(scored: Mapping[str, Indexes]) -> str | None:
            whole = self._paired([each for each in scored if len(scored[each]) == len(items)], items)
            passing = [each for each, own in whole.items() if judge_set(own, rule).answer.verdict.is_accepted]
            return max(passing, key=lambda each: whole[each].effect.effect, default=None)

        with suppress(_Lacking):
            if not self.lacking(self.base.incumbent.id, len(items)):
                race(files, looks_on(self.evaluator), self._paired, rule, winner)
                return True
        return False

    def _paired(self, files: Sequence[str], items: Indexes) -> Mapping[str, PairedScores]:
        if any(self.evaluator.missing(each, items) for each in files):
            raise _Lacking
        return {each: self.evaluator.paired(each, items) for each in files}


def _whole_set_cost(spec: RunSpec, ledger: _LedgerScores, files: Collection[str], more: int) -> CensusCost:
    base, repeats, items = ledger.base, ledger.conditions.repeats, len(ledger.base.items)
    sides, layout = base.table.side_count, ledger.rule.screening_layout
    # The items that each pass lacks. The incumbent's is the last, and in blocks it goes along with the longest.
    lacking = [ledger.lacking(file, items) for file in files] + [items] * more
    lacking += [
        max(lacking, default=0) if layout else ledger.lacking(side, items) for side in base.shared_side
    ]
    everything = len(lacking) * items
    stored, races = everything - sum(lacking), _races(spec, ledger, files, more)
    if races and not more and ledger.has_whole_race(files):
        lacking, races = [0], False
    probed = 2 * count_probed(items) if repeats is None and all(lacking[-1:]) else 0
    most, loads = sum(lacking), sum(map(bool, lacking))
    if layout:
        replayed = sides * (0 in lacking)
        most, loads = most + replayed * items, len(layout.blocks(items)) * (loads + replayed)
    else:
        checks, loads_of_checks = count_checks(ledger.rule, sides, items)
        most, loads = most + checks + probed, loads + loads_of_checks + 2 * bool(probed)
    time = spec.ledger.conditions.load_time(base.load_key)
    if time is None and (lane_s := _lane_seconds(spec, ledger)):
        time = LoadTime(0, lane_s)
    lanes = min(_lanes(spec, base), max(1, loads - 2))
    seconds = (loads * time.load_s + most * time.item_s) / lanes if time else None
    worst = everything + probed if repeats is None else None
    return CensusCost(most, stored, repeats, worst, seconds, loads, races, ledger.must_repeat)


def _races(spec: RunSpec, ledger: _LedgerScores, files: Collection[str], more: int) -> bool | None:
    """Return whether the census would race, or None if that depends on a load that has not been timed."""
    base, conditions, models = ledger.base, spec.ledger.conditions, len(files) + more
    if not can_race(base, models, in_blocks=ledger.rule.in_blocks):
        return False
    if not more and (chosen := conditions.is_raced(race_key(ledger.evaluator, files))) is not None:
        return chosen
    time = conditions.load_time(base.load_key)
    return race_pays(models, len(base.items), time) if time else None


def _lane_seconds(spec: RunSpec, ledger: _LedgerScores) -> float | None:
    """Return a lane's time for one evaluation, on this build or else in the command's last confirmation."""
    jobs, noise = spec.ledger.jobs, known_noise(spec)
    return jobs.lane_seconds(ledger.evaluator.key) or (
        jobs.lane_seconds(noise.key) if noise and noise.key else None
    )


def _lanes(spec: RunSpec, evaluator: CensusEvaluator) -> int:
    paused = spec.ledger.runs.paused_hosts()
    hosts = spec.project.hosts_with(evaluator.need.tags)
    return max(1, sum(host.lanes for name, host in hosts.items() if name not in paused))
