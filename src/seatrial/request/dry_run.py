"""Works out what a run would do from its run spec. It starts nothing."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from seatrial.census.barred import barred_candidates
from seatrial.census.cost import CensusCost, census_cost
from seatrial.census.noise import Noise, detectable_on_set, known_noise
from seatrial.census.plan import CensusPlan, longest_plan, most_evaluations_of_table
from seatrial.census.score_evaluator import rule_of
from seatrial.config.project import Project
from seatrial.display.wording import count, direction, left_out, scoring_changes
from seatrial.masking import mask_text
from seatrial.model.whole_set import SetReach
from seatrial.request.transfers import BytesToMove, bytes_to_move
from seatrial.scheduler.spec import RunKind, RunSpec
from seatrial.verdicts.error_budget import SEEDS_PATIENCE, share_of
from seatrial.verdicts.power import detectable_gain


@dataclass(frozen=True)
class PlannedHost:
    lanes: int
    tags: tuple[str, ...]
    paused: bool


@dataclass(frozen=True)
class PlannedStep:
    """One step of a dry run. An evaluation is one file on one seed, or one file through the families command."""

    name: str
    what: str
    most_evaluations: int = 0


@dataclass(frozen=True)
class DetectableGain:
    """The smallest gain that a confirmation detects: at first, and for the candidate that has had most attempts."""

    noise: Noise
    gain: float
    next_attempt: int
    next_gain: float


@dataclass(frozen=True)
class WholeSetPlan:
    """`loads` counts the calls of the census command, if no set is split or raced and no replay differs."""

    items: int
    loads: int
    detectable: SetReach


@dataclass(frozen=True)
class RunPlan:
    kind: RunKind
    ref: str
    commit: str
    hosts: dict[str, PlannedHost]
    candidates: tuple[str, ...]
    steps: tuple[PlannedStep, ...]
    most_evaluations: int
    census: CensusPlan | None
    detectable: DetectableGain | None
    warnings: tuple[str, ...]
    bytes_to_move: BytesToMove
    whole_set: WholeSetPlan | None = None
    cost: CensusCost | None = None


def plan_of(spec: RunSpec, *more: PlannedStep, again: bool = False) -> RunPlan:
    project, paused = spec.project, spec.ledger.runs.paused_hosts()
    census_plan = cost = detectable = whole_set = None
    if spec.asks_for_verdict:
        files, more_files, noise = _eligible_candidates(spec), _checkpoints(spec), known_noise(spec)
        census_plan = longest_plan(
            len(files) + more_files, rule_of(project), differences=project.census.differences
        )
        cost = (
            census_cost(spec, files, more_files, census_plan, again=again) if census_plan.finalists else None
        )
        detectable = find_detectable_gain(spec, noise)
        if project.census.is_whole_set:
            whole_set = WholeSetPlan(
                census_plan.looks[-1], (cost and cost.loads) or 0, _set_reach(spec, noise)
            )
    steps = (*_steps(spec, cost), *more)
    warnings = [lack for step in steps if (lack := lacking_tags(project, step.name))]
    warnings += [
        scoring_changes(each) for each in spec.branches.values() if each.scoring_changes and not each.file
    ]
    return RunPlan(
        spec.kind,
        spec.source.ref,
        spec.commit,
        {name: PlannedHost(host.lanes, host.tags, name in paused) for name, host in project.hosts.items()},
        tuple(spec.candidates),
        steps,
        sum(step.most_evaluations for step in steps),
        census_plan,
        detectable,
        (*warnings, *(left_out(name, why) for name, why in spec.left_out.items())),
        bytes_to_move(spec),
        whole_set,
        cost,
    )


def lacking_tags(project: Project, name: str) -> str | None:
    """Return a warning if no host has the tags that the command of the table `name` needs."""
    kind, _, job = name.partition(".")
    table = project.settings.jobs[job] if job else getattr(project.settings, kind, None)
    build, needs = project.settings.build.needs, getattr(table, "needs", ())
    tags = {*build, *needs}
    if not needs or project.hosts_with(tags):
        return None
    return (
        f"No host has all the tags that [{name}] needs: {', '.join(sorted(tags))}. Add them to a host's tags."
    )


def _steps(spec: RunSpec, cost: CensusCost | None) -> Iterator[PlannedStep]:
    kind, settings = spec.kind, spec.project.settings
    yield PlannedStep("build", mask_text(settings.build.command or "unpack the commit"))
    if spec.trains:
        table = spec.project.train
        made = count(_checkpoints(spec), "more candidate")
        yield PlannedStep(
            "train", f"{count(table.steps, 'step')} of {count(table.batch_size, 'seed')}, giving {made}"
        )
    if settings.families and kind in (RunKind.FAMILIES, RunKind.TRIAL):
        files = len(_files(spec)) + _checkpoints(spec)
        floors = count(len(settings.families.floors), "floor")
        yield PlannedStep(
            "families", f"{count(files, 'candidate')} and the incumbent, against {floors}", files + 1
        )
    if spec.seeds:
        files = len(_files(spec)) + (not spec.project.census.differences)
        yield PlannedStep(
            "census",
            f"{count(files, 'file')} on {count(spec.seeds, spec.project.census.unit)}",
            most_evaluations_of_table(spec.project, files, spec.seeds),
        )
    if spec.asks_for_verdict:
        census = spec.project.census
        if cost and cost.evaluations:
            yield PlannedStep(
                "census", f"{census.method}, where {direction(census.lower_is_better)}", cost.evaluations
            )
        else:
            yield PlannedStep("census", "no candidate is left to compare with the incumbent")
    if kind is RunKind.TRIAL:
        promotion = settings.promotion
        actions = [
            "merge a better branch"
            if len(spec.branches) == len(spec.candidates) and not spec.trains
            else "apply a better finalist and score it again (not counted)"
            if promotion.apply
            else "copy a better finalist over the incumbent",
            *([f"check with `{promotion.check}`"] if promotion.check else []),
            "prepare a commit",
        ]
        yield PlannedStep("promotion", ", ".join(actions))
        if promotion.gate:
            yield PlannedStep("gate", ", ".join(promotion.gate))


def _files(spec: RunSpec) -> set[str]:
    return {candidate.id for candidate in spec.candidates.values()} - {spec.baseline.id}


def _checkpoints(spec: RunSpec) -> int:
    if not spec.trains:
        return 0
    table = spec.project.train
    return math.ceil(table.steps / (table.candidate_every or table.steps))


def _eligible_candidates(spec: RunSpec) -> set[str]:
    barred = barred_candidates(spec) if spec.kind is RunKind.TRIAL else {}
    return _files(spec) - {spec.candidates[name].id for name in barred}


def _set_reach(spec: RunSpec, noise: Noise | None) -> SetReach:
    files, more = _eligible_candidates(spec), _checkpoints(spec)
    return detectable_on_set(spec, noise, files, more if files else more or 1)


def find_detectable_gain(spec: RunSpec, noise: Noise | None) -> DetectableGain | None:
    if noise is None:
        return None
    if spec.project.census.is_whole_set:
        return DetectableGain(noise, gain := _set_reach(spec, noise).gain, 1, gain)
    rule = rule_of(spec.project)
    evidence, files = spec.ledger.evidence, _eligible_candidates(spec)
    attempt = max((evidence.next_attempt(file, spec.incumbent_hash) for file in files), default=1)
    rule = replace(rule, share=share_of(evidence.count_questions(spec.incumbent_hash) + 1, SEEDS_PATIENCE))
    first, later = (detectable_gain(rule, noise.sd, each) for each in (1, attempt))
    return DetectableGain(noise, first, attempt, later)
