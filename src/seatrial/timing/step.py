"""The step of `seatrial time`: pairs of runs, until each command has a verdict on each branch."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from seatrial.census.measure import measure
from seatrial.display import wording
from seatrial.errors import Unfinished
from seatrial.model.census import CensusVerdict, Confirmation
from seatrial.model.timing import WORKING_TREE, BranchTiming, CommandTiming, TimingPlan
from seatrial.scheduler.run import Run, step
from seatrial.timing.evaluator import SIDES, TimeEvaluator
from seatrial.verdicts.timing import (
    FIRST_PAIRS,
    LEAST_CHANGE,
    LOOKS,
    USUAL_LIMIT_PAIRS,
    judge_times,
    pairs_by,
    relative_times,
)

_IDLE_RUNS_IN_A_PAIR = 4  # what the script's own work costs, about


@step("time")
def time_branches(run: Run, plan: TimingPlan) -> dict[str, BranchTiming]:
    spec, commands = run.spec, run.spec.items
    found = {
        name: dict.fromkeys(commands, CommandTiming(CensusVerdict.IDENTICAL)) for name in spec.candidates
    }
    changed = [name for name, each in spec.candidates.items() if each.has_own_build]
    evaluators = {command: TimeEvaluator(run, plan, commands[: n + 1]) for n, command in enumerate(commands)}
    questions = list(itertools.product(changed, commands))
    run.progress.expect(USUAL_LIMIT_PAIRS * len(questions), TimeEvaluator.name)
    for name in changed:  # a command that fails is found before any other takes its time
        _measure(run, evaluators[commands[-1]], name, FIRST_PAIRS)
    for done, (name, command) in enumerate(questions):
        found[name][command] = _time(run, plan, evaluators[command], name, len(questions), done)
    return {name: BranchTiming(timings) for name, timings in found.items()}


def _time(
    run: Run, plan: TimingPlan, evaluator: TimeEvaluator, name: str, questions: int, done: int
) -> CommandTiming:
    pairs = _measure(run, evaluator, name, FIRST_PAIRS)
    for look in LOOKS:
        spent_s = pairs[["wall 0", "wall 1"]].sum().sum() + _IDLE_RUNS_IN_A_PAIR * pairs["wall idle"].sum()
        count, most = (pairs_by(share, len(pairs), spent_s, plan.time_s) for share in (look, LOOKS[-1]))
        run.progress.expect(most * (questions - done) - len(pairs), evaluator.name)
        pairs = _measure(run, evaluator, name, count)
        differences = [] if plan.any_output else list(_differences(pairs))
        is_last = look == LOOKS[-1] or bool(differences)
        times = relative_times(
            *(pairs[name].to_numpy() for name in ("wall 0", "wall 1", "wall idle", "host"))
        )
        if answer := judge_times(times, plan.margin, questions, is_last=is_last):
            break
    assert answer
    wall_s, cpu_s = (_means(pairs, clock) for clock in ("wall", "cpu"))
    timing = CommandTiming(answer.verdict, answer.effect, answer.low, answer.high, len(pairs), wall_s, cpu_s)
    if differences:
        why = f"It {' and '.join(differences)}. If that is meant, add --any-output."
        return replace(timing, verdict=CensusVerdict.VETOED, notes=(why,))
    return replace(timing, notes=tuple(_notes(answer, pairs, plan, spent_s)))


def _measure(run: Run, evaluator: TimeEvaluator, name: str, count: int) -> pd.DataFrame:
    """Return the first `count` pairs, with a column for each figure. Raise Unfinished if a command failed."""
    candidate, pairs = run.spec.candidates[name].id, range(count)
    measure(run, evaluator, f"{name} to {count} runs", [(candidate,)], pairs)
    if fault := evaluator.fault(candidate, pairs):
        cure = "`git add` any new file that it needs. " if name == WORKING_TREE else ""
        raise Unfinished(
            f"{name} cannot be timed: {fault.message}", f"{cure}See `seatrial logs {fault.job}`."
        )
    table = evaluator.table_of(candidate, pairs)
    for (side, command, how), host in table.dropna(subset="failed")[["failed", "host"]].to_numpy():
        whose = run.spec.source.ref if side == SIDES[0] else name
        raise Unfinished(
            f"`{command}` failed for {whose}, on {host}. {how}\n",
            "Each argument is one command, and runs in a copy of what git tracks. "
            "Make a program with --build, and name other files by their full path.",
        )
    return table


def _means(pairs: pd.DataFrame, clock: str) -> tuple[float, float]:
    # `times` counts in ticks of 10 ms, which only a mean evens out.
    idle = pairs[f"{clock} idle"].agg("mean" if clock == "cpu" else "median")
    baseline, candidate = (max(0.0, float(pairs[f"{clock} {side}"].mean() - idle)) for side in SIDES)
    return baseline, candidate


def _differences(pairs: pd.DataFrame) -> Iterator[str]:
    """Say where the baseline always gives the same, and the candidate does not give that."""
    baseline, candidate = (set(pairs[f"output {side}"]) for side in SIDES)
    if len(baseline) == 1 and candidate != baseline:
        yield "prints other output than the baseline"
    always, ever = _written(pairs, SIDES[0])
    own_always, own_ever = _written(pairs, SIDES[1])
    if other := (always - own_always) | (own_ever - always if always == ever else set()):
        yield f"does not write the same as the baseline in {_names(other)}"


def _written(pairs: pd.DataFrame, side: str) -> tuple[set[str], set[str]]:
    """Return the lines of `cksum` for the files that the side wrote in every call, and in any."""
    calls = [set(files[side].splitlines()) for files in pairs["files"].dropna()]
    return set.intersection(*calls), set.union(*calls)


def _names(lines: set[str]) -> str:
    return wording.some(sorted({line.split("./", 1)[-1] for line in lines}))


def _notes(answer: Confirmation, pairs: pd.DataFrame, plan: TimingPlan, spent_s: float) -> Iterator[str]:
    if answer.doubt:
        yield answer.doubt
    elif answer.verdict is CensusVerdict.NOT_SHOWN:
        if not plan.margin and max(-answer.low, answer.high) < LEAST_CHANGE:
            yield f"Any change is under {LEAST_CHANGE:.0%}, which is too small to call."
        else:
            yield f"It has reached its limit. To measure longer, use --time-s {8 * round(spent_s + 1)}."
    if not plan.any_output and pairs["output 0"].nunique() > 1:
        yield "The baseline's output differs from run to run, so it was not compared."
    always, ever = _written(pairs, SIDES[0])
    if not plan.any_output and always != ever:
        yield f"Not compared, since the baseline's differ from run to run: {_names(ever - always)}."
