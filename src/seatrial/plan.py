"""What a run would do, worked out from its question without reaching a host."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from seatrial.config.project import Project
from seatrial.measures import rule_of
from seatrial.noise import Noise, known_noise
from seatrial.question import Kind, Question
from seatrial.report.wording import count, direction, uncommitted
from seatrial.verdicts.power import Course, detectable_gain, longest_course


@dataclass(frozen=True)
class PlannedHost:
    lanes: int
    tags: tuple[str, ...]
    paused: bool


@dataclass(frozen=True)
class Step:
    """An evaluation is one file on one seed, or one file through the families command."""

    name: str
    what: str
    most_evaluations: int = 0


@dataclass(frozen=True)
class Sight:
    """The smallest gain that a confirmation detects: at first, and for the candidate that has had most attempts."""

    noise: Noise
    gain: float
    next_attempt: int
    next_gain: float


@dataclass(frozen=True)
class RunPlan:
    kind: Kind
    ref: str
    commit: str
    hosts: dict[str, PlannedHost]
    candidates: tuple[str, ...]
    steps: tuple[Step, ...]
    most_evaluations: int
    census: Course | None
    detectable: Sight | None
    warnings: tuple[str, ...]


def plan_of(question: Question, *more: Step) -> RunPlan:
    project, paused = question.project, question.ledger.runs.paused_hosts()
    course = _course(question) if question.kind in (Kind.CENSUS, Kind.TRIAL) and not question.seeds else None
    steps = (*_steps(question, course), *more)
    warnings = [lack for step in steps if (lack := lacking_tags(project, step.name))]
    if changes := question.unbuilt_changes():
        warnings.append(f"{uncommitted(changes)}. Commit them to have them measured.")
    return RunPlan(
        question.kind,
        question.source.ref,
        question.commit,
        {name: PlannedHost(host.lanes, host.tags, name in paused) for name, host in project.hosts.items()},
        tuple(question.candidates),
        steps,
        sum(step.most_evaluations for step in steps),
        course,
        sight_of(question) if course else None,
        tuple(warnings),
    )


def most_evaluations_of_round(project: Project, candidates: int) -> int:
    """With the incumbent's screening scores for the proposer, and a proof."""
    table, rule = project.census, rule_of(project.census)
    course = longest_course(table.method, candidates, rule, differences=table.differences)
    arms = 1 if table.differences else 2
    besides = (candidates + 1) * bool(project.settings.families) + rule.sizes[-1] * (arms - 1)
    proof = arms * project.settings.promotion.proof_seeds
    return course.screening_evaluations + course.confirmation_evaluations + besides + proof


def lacking_tags(project: Project, name: str) -> str | None:
    """What to say when no host can take the command of the table `name`."""
    kind, _, job = name.partition(".")
    table = project.settings.jobs[job] if job else getattr(project.settings, kind, None)
    build, needs = project.settings.build.needs, getattr(table, "needs", ())
    tags = {*build, *needs}
    if not needs or any(tags <= set(host.tags) for host in project.hosts.values()):
        return None
    return (
        f"No host has all the tags that [{name}] needs: {', '.join(sorted(tags))}. Add them to a host's tags."
    )


def _steps(question: Question, course: Course | None) -> Iterator[Step]:
    kind, settings = question.kind, question.project.settings
    yield Step("build", settings.build.command or "unpack the commit")
    if question.trains:
        table = question.project.train
        made = count(_checkpoints(question), "more candidate")
        yield Step(
            "train", f"{count(table.steps, 'step')} of {count(table.batch_size, 'seed')}, giving {made}"
        )
    if settings.families and kind in (Kind.FAMILIES, Kind.TRIAL):
        files = len(_files(question)) + _checkpoints(question)
        floors = count(len(settings.families.floors), "floor")
        yield Step("families", f"{count(files, 'candidate')} and the incumbent, against {floors}", files + 1)
    if question.seeds:
        files = len(_files(question)) + (not question.project.census.differences)
        yield Step(
            "census", f"{count(files, 'file')} on {count(question.seeds, 'seed')}", files * question.seeds
        )
    if course:
        most = course.screening_evaluations + course.confirmation_evaluations
        census = question.project.census
        what = (
            f"{census.method}, where {direction(census.lower_is_better)}"
            if most
            else "no candidate is left to compare with the incumbent"
        )
        yield Step("census", what, most)
    if kind is Kind.TRIAL:
        promotion = settings.promotion
        doings = [
            "apply a better finalist and score it again (not counted)"
            if promotion.apply
            else "copy a better finalist over the incumbent",
            *[f"check with `{promotion.check}`"] * bool(promotion.check),
            "prepare a commit",
        ]
        yield Step("promotion", ", ".join(doings))
        if promotion.gate:
            yield Step("gate", ", ".join(promotion.gate))


def _files(question: Question) -> set[str]:
    return {content.hash for content in question.candidates.values()} - {question.baseline.hash}


def _checkpoints(question: Question) -> int:
    if not question.trains:
        return 0
    table = question.project.train
    return math.ceil(table.steps / (table.candidate_every or table.steps))


def _entrants(question: Question) -> set[str]:
    return _files(question) - set(question.ledger.promotions.barred() if question.kind is Kind.TRIAL else ())


def _course(question: Question) -> Course:
    table, entrants = question.project.census, len(_entrants(question)) + _checkpoints(question)
    return longest_course(
        table.method, entrants, rule_of(question.project.census), differences=table.differences
    )


def sight_of(question: Question) -> Sight | None:
    if (noise := known_noise(question)) is None:
        return None
    method, rule, evidence = (
        question.project.census.method,
        rule_of(question.project.census),
        question.ledger.evidence,
    )
    attempt = max(
        (evidence.next_attempt(file, question.incumbent_hash) for file in _entrants(question)), default=1
    )
    first, later = (detectable_gain(method, rule, noise.sd, each) for each in (1, attempt))
    return Sight(noise, first, attempt, later)
