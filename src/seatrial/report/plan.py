"""Formats a dry run's plan."""

import math
from collections.abc import Iterator
from dataclasses import asdict

from seatrial.census.noise import known_noise
from seatrial.census.plan import CensusPlan, most_evaluations_of_round
from seatrial.display.parts import Cell, Part, Table, Tone
from seatrial.display.wording import count, duration, one_line, percent, set_can_show, some
from seatrial.gate.last_pass import Night
from seatrial.gate.plan import skipped_by
from seatrial.gate.view import describe_plans
from seatrial.masking import Masker, mask_text
from seatrial.model.json_forms import Json
from seatrial.request.dry_run import DetectableGain, PlannedStep, RunPlan, find_detectable_gain, plan_of
from seatrial.request.request import Request
from seatrial.request.weights import find_weights
from seatrial.scheduler.spec import RunSpec
from seatrial.search.budget import Budget, RoundBudget
from seatrial.search.view import describe_weights
from seatrial.verdicts.power import POWER

_NAMED = 6


def describe_request(request: Request) -> tuple[list[Part], Json]:
    """Return the request's plan, as parts and as JSON."""
    spec, arguments = request.spec, request.arguments
    match request.flow:
        case "gate":
            skipped = skipped_by(spec.project, arguments.workloads, arguments.schedule)
            series = request.series
            plans = [Night(p, series).plan if series and p.keeps_baseline else p for p in request.workloads]
            return describe_plans(spec.project, plans, skipped)
        case "search":
            return _describe_search(spec, Budget.of(arguments))
        case "run":
            items = list(arguments.items or spec.candidates)
            how = f"for {count(len(items), 'item')}: {some(items)}" if items else "once"
            what = f"`{spec.project.settings.jobs[spec.job].command}` {how}"
            plan = plan_of(spec, PlannedStep(f"jobs.{spec.job}", mask_text(what)))
            return _describe_plan(plan), {
                "plan": {**asdict(plan), "items": list(map(Masker().mask_text, items))}
            }
    plan = plan_of(spec, again=arguments.again)
    margin = spec.project.census.margin if spec.asks_for_verdict else None
    first, *rest = _describe_plan(plan)
    question = [Cell(f"It asks whether a candidate loses no more than {margin}.")] if margin else []
    return [first, *question, *rest], {"plan": {**asdict(plan), "margin": margin}}


def _describe_plan(plan: RunPlan) -> list[Part]:
    parts: list[Part] = [Cell(f"The plan for `{plan.kind}` on {plan.ref} at {plan.commit[:7]}.")]
    if names := plan.candidates:
        parts.append(Cell(f"{count(len(names), 'candidate')}: {some(names, _NAMED)}"))
    hosts = [
        (f"{name} (paused)" if host.paused else name, str(host.lanes), ", ".join(host.tags))
        for name, host in plan.hosts.items()
    ]
    steps = [
        (step.name, one_line(step.what), f"{step.most_evaluations:,}" if step.most_evaluations else "")
        for step in plan.steps
    ]
    parts += [
        Cell(""),
        Table("Hosts", ("host", "lanes", "tags"), hosts),
        Table("Steps", ("step", "what", "most evaluations"), steps),
    ]
    if plan.census and plan.census.finalists and (whole_set := plan.whole_set):
        parts.append(Cell(set_can_show(whole_set.detectable, whole_set.items)))
    elif plan.census and plan.census.finalists:
        parts += _census(plan.census)
        parts += map(Cell, _describe_detectable(plan.detectable))
    parts += map(Cell, _describe_cost(plan) if plan.most_evaluations else ())
    parts += map(Cell, plan.bytes_to_move.describe())
    parts += [Cell(warning, Tone.DOUBTFUL) for warning in plan.warnings]
    return [*parts, Cell("Nothing was started or written.", Tone.QUIET)]


def _describe_cost(plan: RunPlan) -> Iterator[str]:
    most, cost = count(plan.most_evaluations, "evaluation"), plan.cost
    loads = f" in {count(cost.loads, 'load')}" if cost and cost.loads else ""
    repeating = [] if cost and cost.repeats is not None else ["scores"]
    repeating += [f"the values of {some(cost.must_repeat)}"] if cost and cost.must_repeat else []
    repeat = f"{' and '.join(repeating)} repeat and " if repeating else ""
    yield f"At most {most}{loads}, if {repeat}nothing crashes or is vetoed."
    if cost is None:
        return
    if cost.stored:
        yield f"The ledger has {cost.stored:,} more, of which that replays a sample."
    if cost.repeats is False:
        yield "Scores do not repeat, so that is in blocks."
    if cost.if_not_repeating:
        yield f"If they do not repeat, the census takes at most {cost.if_not_repeating:,}, in blocks."
    if cost.races is not False:
        when = "A race" if cost.races else "If the incumbent's pass shows that a race pays, it"
        yield f"{when} drops models that cannot win, which usually saves over half."
    if cost.seconds:
        yield f"At the speed measured so far, the census takes up to {duration(max(1, cost.seconds))}."


def _describe_search(spec: RunSpec, budget: Budget) -> tuple[list[Part], dict[str, object]]:
    """Return a search's plan as parts and JSON. It gives sample round sizes, as a dry run starts no proposer."""
    project, found = spec.project, find_detectable_gain(spec, known_noise(spec))
    limits, mode = budget.limits(project.search), project.settings.promotion.mode
    most = {size: most_evaluations_of_round(project, size) for size in (10, 40, 160)}
    until = " or ".join(f"{limit:g} {'s' if name == 'time' else name}" for name, limit in limits.items())
    propose = project.search.propose
    source = f"ask `{propose}` for each round" if propose else "wait for new candidates"
    weights, tuning = find_weights(spec).tuned if project.search.tune else (), list[Part]()
    if weights:
        source = f"tune {count(len(weights), 'weight')}" + f" and {source}" * bool(propose)
        most = {1: most_evaluations_of_round(project, 1)}
        probes = RoundBudget.of(project, limits.get("evaluations", math.inf), 0).probes
        tuning = describe_weights(weights, probes)
    lines = [
        f"The search would follow {spec.source.ref}, and {source}.",
        f"It stops after {until}." if until else "It has no budget, and so runs until it is cancelled.",
        *filter(None, [budget.overrun(project)]),
        "Promotions land by themselves." if mode == "auto" else "Promotions wait for a person.",
        *(
            f"A round of {count(size, 'candidate')} takes at most {each:,} evaluations."
            for size, each in most.items()
        ),
        *_describe_detectable(found),
    ]
    payload = {
        "ref": spec.source.ref,
        "budget": limits,
        "most_evaluations": most,
        "detectable": found and asdict(found),
        "weights": list(map(asdict, weights)),
    }
    return [*map(Cell, lines), *tuning, Cell("Nothing was started or written.", Tone.QUIET)], {
        "plan": payload
    }


def _census(plan: CensusPlan) -> Iterator[Part]:
    if plan.rounds:
        rows = [(f"{each.seeds:,}", str(each.candidates), str(each.kept)) for each in plan.rounds]
        yield Table("Screening", ("seeds in all", "candidates", "most kept"), rows)
    who = "the finalist" if plan.finalists == 1 else f"each of up to {plan.finalists} finalists"
    yield Cell(f"The confirmation of {who} looks at {', '.join(map(str, plan.looks))} seeds.")


def _describe_detectable(found: DetectableGain | None) -> Iterator[str]:
    if found is None:
        yield "The smallest gain that it can detect is known once a census has measured the noise."
        return
    noise = found.noise
    yield f"The smallest gain that it detects {percent(POWER)} of the time is {found.gain:.3g}."
    yield f"  Differences have a standard deviation of {noise.sd:.3g}, by {noise.seeds} seeds of {noise.origin}."
    if found.next_attempt > 1:
        yield f"  A candidate that was confirmed before needs {found.next_gain:.3g} at attempt {found.next_attempt}."
