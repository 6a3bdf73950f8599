"""Tells the story of a run, a promotion or a candidate, and what to do next."""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from seatrial.config.project import Project
from seatrial.display import wording
from seatrial.display.parts import Cell, Log, Part, Table, Tone, toned
from seatrial.errors import BadInput
from seatrial.git.repository import Repository
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.lookup import runs_of_candidate
from seatrial.ledger.runs import RunState
from seatrial.model.json_forms import Json
from seatrial.model.promotion import Promotion, PromotionState, best_first
from seatrial.model.results import FamiliesResult, Result
from seatrial.report import next_steps, tables
from seatrial.report.runs import RunSummary, runs_table, summary_of
from seatrial.timing.view import change


@dataclass(frozen=True)
class Measurement:
    """What one run found about one candidate."""

    run: str
    kind: str
    commit: str
    version: str  # the start of the candidate's id, which differs when it was edited
    floors: str | None
    verdict: str | None
    figures: str


@dataclass(frozen=True)
class Story:
    parts: list[Part]
    payload: Json
    advice: list[str]


def of_run(project: Project, ledger: Ledger, run: RunSummary) -> Story:
    took = "" if run.seconds is None else f", for {wording.duration(run.seconds)}"
    parts: list[Part] = [
        Cell(f"Run {run.id} is {run.state}: `{run.command}`, {wording.when(run.given_at)}{took}.\n")
    ]
    parts += [Cell(run.error, Tone.BAD)] if run.error else []
    parts += tables.describe(run.result) if run.result else []
    own = ledger.runs.parts_of(run.run) if run.run else []
    rounds = [summary_of(ledger, each.id) for each in own]
    parts += [runs_table(rounds, "The runs that it began")] if rounds else []
    advice = [next_steps.advice(project, ledger, run.promotion)] if run.promotion else []
    if run.state in (RunState.QUEUED, RunState.RUNNING):
        advice.append(
            f"`seatrial wait {run.id}` waits for its result, and `seatrial cancel {run.id}` stops it."
        )
    elif run.state == RunState.INTERRUPTED:
        advice.append(f"The same command on the same commit resumes it: {run.command}")
    if run.failures:
        advice.append(f"`seatrial logs {run.id}` lists its jobs.")
    runs = [each.as_json() for each in (run, *rounds)]
    return Story(parts, {"kind": "run", "runs": runs, "result": run.result and run.result.as_json()}, advice)


def of_promotion(project: Project, ledger: Ledger, promotion: Promotion) -> Story:
    candidate = of_candidate(project, ledger, promotion.candidate)
    evidence = Log(f"The evidence of promotion {promotion.id}", [*promotion.evidence.splitlines()])
    payload = {**candidate.payload, "kind": "promotion", "promotion": promotion.as_json()}
    return Story([evidence, *candidate.parts], payload, [next_steps.advice(project, ledger, promotion)])


def of_candidate(project: Project, ledger: Ledger, name: str) -> Story:
    runs = [summary_of(ledger, run) for run in runs_of_candidate(ledger, name)]
    measurements = [_measurement(ledger, run, name) for run in runs]
    results = [run.result for run in runs if run.result]
    promotions = [each for each in ledger.promotions.all() if each.candidate == name]
    parts: list[Part] = [_measurements_table(name, runs, measurements)]
    families = (each.families for each in reversed(results) if each.families)
    if floors := next((each for each in families if name in each.candidates), None):
        parts.append(tables.families(FamiliesResult({name: floors.candidates[name]}, floors.incumbent)))
    parts += [tables.promotions(promotions)] if promotions else []
    branch = next((each.branches[name] for each in reversed(results) if name in each.branches), None)
    if branch and branch.scoring_changes:
        parts.append(Cell(wording.scoring_changes(branch), Tone.BAD))
    if branch:
        is_there = Repository(project.root).commit_of(branch.name)
        trial = shlex.join(["seatrial", "trial", *branch.trial_arguments]) if is_there else None
    else:
        ((digest,),) = ledger.query("SELECT file FROM entries WHERE run = ? AND path = ?", runs[-1].run, name)
        trial = next_steps.trial_of_file(project, name, digest)
    waiting = [each for each in promotions if each.state is PromotionState.PREPARED]
    if waiting or (promotions and promotions[-1].prepared_at > _latest_trial(runs)):
        advice = [next_steps.advice(project, ledger, each) for each in best_first(waiting) or promotions[-1:]]
    elif runs[-1].kind == "time":
        advice = [f"`seatrial show {runs[-1].id}` has its latest times."]
    else:
        advice = [_advice(measurements[-1], trial) if trial else f"{name} is gone, and no copy is kept."]
    payload = {
        "kind": "branch" if branch else "candidate",
        "name": name,
        "floors": floors and floors.candidates[name].as_json(),
        "measurements": [asdict(each) for each in measurements],
        "promotions": [each.as_json() for each in best_first(promotions)],
    }
    return Story(parts, payload, advice)


def of_unmeasured(project: Project, name: str) -> Story:
    arguments = [name] if name and (Path(name).exists() or project.path(name).exists()) else []
    with suppress(BadInput):  # a project that only gates may have no repository
        arguments = ["--branch", name] if Repository(project.root).tip(name) else arguments
    if not arguments:
        raise BadInput(f"{name} is no candidate, branch, run or promotion. `seatrial runs` lists the runs.")
    kind = "branch" if len(arguments) > 1 else "candidate"
    payload = {"kind": kind, "name": name, "measurements": [], "promotions": []}
    advice = f"`{shlex.join(['seatrial', 'trial', *arguments])}` puts it on trial."
    return Story([Cell(f"{name} has not been measured under this name.")], payload, [advice])


def _latest_trial(runs: Sequence[RunSummary]) -> float:
    return max((run.started_at or 0 for run in runs if run.kind in ("trial", "round")), default=0)


def _advice(last: Measurement, trial: str) -> str:
    if last.floors == "under":
        return f"It is under a floor. Mend it, and then run `{trial}`."
    if last.verdict == "error":
        return f"`seatrial logs {last.run}` lists the jobs. `{trial} --again` tries it again."
    if last.verdict == "not-shown":
        return f"No gain was shown. `{trial} --again` confirms it on fresh seeds, against a higher bar."
    return f"`{trial}` puts it on trial by itself."


def _measurements_table(name: str, runs: Sequence[RunSummary], measurements: Sequence[Measurement]) -> Table:
    rows = [
        (
            each.run,
            wording.when(run.given_at),
            each.kind,
            each.commit[:7],
            each.version,
            toned(each.floors or ""),
            toned(each.verdict or ""),
            each.figures,
        )
        for run, each in zip(runs, measurements, strict=True)
    ]
    headings = ("run", "when", "kind", "on commit", "version", "floors", "verdict", "measured")
    return Table(f"Measurements of {name}", headings, rows)


def _measurement(ledger: Ledger, run: RunSummary, name: str) -> Measurement:
    assert run.run
    ((version, commit),) = ledger.query(
        "SELECT file, commit_id FROM entries JOIN runs ON id = run WHERE run = ? AND path = ?", run.run, name
    )
    floors = run.result.families.candidates.get(name) if run.result and run.result.families else None
    verdict, figures = _finding(run.result, name) if run.result else (None, f"the run is {run.state}")
    return Measurement(
        run.id, run.kind, commit, version[-7:], floors.verdict if floors else None, verdict, figures
    )


def _finding(result: Result, name: str) -> tuple[str | None, str]:
    """Return the candidate's verdict in this result, and its figures in words."""
    census = result.census
    if fault := result.faults.get(name):
        return "error", wording.one_line(fault.message)
    if timed := (result.time or {}).get(name):
        return timed.verdict, " ".join(map(change, timed.commands.values()))
    if result.comparison and (row := result.comparison.candidates.get(name)):
        return None, f"{wording.gain(row.gain)} on {row.gain.seeds} against {result.comparison.against}"
    if census is None:
        proof = result.promotion and not result.families and result.promotion.proof
        return None, wording.proved(proof) if proof else ""
    if name == census.finalist:
        answer = census.confirmation and census.confirmation.answer
        figures = f"{wording.gain(answer)} on {wording.count(answer.seeds, census.unit)}" if answer else ""
        return census.outcome, figures
    if name in census.vetoed:
        return "vetoed", "; ".join(census.vetoed[name])
    if census.whole_set and (score := census.whole_set.candidates.get(name)):
        test = f"partial, on {score.items:,} items" if score.p is None else f"p = {score.p:.2g}"
        return "not-chosen", f"{score.effect:+.4g}: {score.fixed} fixed, {score.broken} broken, {test}"
    if last := next((each for each in reversed(census.rounds) if name in each.means), None):
        place = f"{list(last.means).index(name) + 1} of {len(last.means)}"
        mean = f"{wording.screening_figure(census)} {last.means[name]:.4g}"
        return "screened-out", f"{mean} on {last.seeds} seeds, place {place}"
    return None, ""
