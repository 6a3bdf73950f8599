"""A dry run's plan, for a person."""

from collections.abc import Iterator

from seatrial.plan import RunPlan, Sight
from seatrial.report.parts import Cell, Part, Table, Tone
from seatrial.report.wording import count, one_line, percent
from seatrial.verdicts.power import POWER, Course

_NAMED = 6


def describe_plan(plan: RunPlan) -> list[Part]:
    parts: list[Part] = [Cell(f"The plan for `{plan.kind}` on {plan.ref} at {plan.commit[:7]}.")]
    if names := plan.candidates:
        more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
        parts.append(Cell(f"{count(len(names), 'candidate')}: {', '.join(names[:_NAMED])}{more}"))
    hosts = [
        (name + " (paused)" * host.paused, str(host.lanes), ", ".join(host.tags))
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
    if plan.census and plan.census.finalists:
        parts += _census(plan.census)
        parts += map(Cell, _sight(plan.detectable))
    if plan.most_evaluations:
        most = count(plan.most_evaluations, "evaluation")
        parts.append(Cell(f"At most {most}, if nothing crashes. What the ledger has is not measured again."))
    parts += [Cell(warning, Tone.DOUBTFUL) for warning in plan.warnings]
    return [*parts, Cell("Nothing was started or written.", Tone.QUIET)]


def _census(course: Course) -> Iterator[Part]:
    if course.rounds:
        rows = [(f"{each.seeds:,}", str(each.candidates), str(each.kept)) for each in course.rounds]
        yield Table("Screening", ("seeds in all", "candidates", "most kept"), rows)
    who = "the finalist" if course.finalists == 1 else f"each of up to {course.finalists} finalists"
    yield Cell(f"The confirmation of {who} looks at {', '.join(map(str, course.looks))} seeds.")


def _sight(sight: Sight | None) -> Iterator[str]:
    if sight is None:
        yield "The smallest gain that it can detect is known once a census has measured the noise."
        return
    noise = sight.noise
    yield f"The smallest gain that it detects {percent(POWER)} of the time is {sight.gain:.3g}."
    yield f"  Differences have a standard deviation of {noise.sd:.3g}, by {noise.seeds} seeds of {noise.origin}."
    if sight.next_attempt > 1:
        yield f"  A candidate that was confirmed before needs {sight.next_gain:.3g} at attempt {sight.next_attempt}."
