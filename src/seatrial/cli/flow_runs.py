"""Starts a command's flow, queues it or shows its plan, and prints its result."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from seatrial.cli.names import typed_candidate
from seatrial.cli.options import Options

if TYPE_CHECKING:
    from seatrial.config.project import Project
    from seatrial.display.parts import Part
    from seatrial.ledger.ledger import Ledger
    from seatrial.model.results import Result
    from seatrial.scheduler.spec import RunSpec


def show_plan(name: str, options: Options, paths: Sequence[Path] = (), **parameters: Any) -> int:
    from dataclasses import asdict

    from seatrial.ledger.scratch import scratch_ledger
    from seatrial.report.plan import describe_plan
    from seatrial.request.dry_run import plan_of

    project = options.load()
    named = [typed_candidate(path, project) for path in paths]
    with scratch_ledger(project.state_dir) as scratch:
        plan = plan_of(_spec_for(name, project, named, parameters, scratch))
    options.show(describe_plan(plan), {"plan": asdict(plan)})
    return 0


def run_flow(
    name: str, options: Options, paths: Sequence[Path] = (), *, detach: bool = False, **parameters: Any
) -> int:
    """Check the input of `trial`, `families`, `census`, `build` or `train`, and start it."""
    from seatrial.cli import terminal

    project = options.load()
    named = [str(typed_candidate(path, project)) for path in paths]
    with terminal.showing_progress():
        spec = _spec_for(name, project, named, parameters)  # bad input is refused before anything starts
        known = None if detach or parameters.get("again") else _from_ledger(spec)
    if known:
        return show_result(name, known, project, options)
    return start(
        name, options, project, spec, parameters | ({"candidates": named} if named else {}), detach=detach
    )


def start(
    name: str,
    options: Options,
    project: "Project",
    spec: "RunSpec",
    parameters: dict[str, Any],
    *,
    detach: bool,
) -> int:
    """Run the named flow in this process, or queue it. Print the outcome, and return the exit code."""
    if detach:
        _queue(name, options, spec, parameters)
        return 0
    return show_result(name, launched(name, project, parameters), project, options)


def launched(name: str, project: "Project", parameters: dict[str, Any]) -> "Result":
    """Run the named flow in this process, with its progress on the terminal."""
    from seatrial.cli import terminal
    from seatrial.deployments.launch import launch

    with terminal.showing_progress():
        return launch(name, project, **parameters)


def show_result(name: str, result: "Result", project: "Project", options: Options) -> int:
    """Print the named flow's result and what to do next, and return the exit code."""
    from seatrial.report.tables import describe

    advice = () if name == "search" else _next_steps(name, result, project, options)
    options.show([*describe(result), *advice], result.as_json())
    if name == "families" and result.families:
        return int(any(floors.verdict == "under" for floors in result.families.candidates.values()))
    return result.exit_code


def _from_ledger(spec: "RunSpec") -> "Result | None":
    if not spec.ledger.runs.was_done(spec.key):
        return None
    from seatrial.request.from_ledger import answer_from_ledger

    return answer_from_ledger(spec)


def _queue(name: str, options: Options, spec: "RunSpec", parameters: dict[str, Any]) -> None:
    import logging

    from seatrial.cli import terminal
    from seatrial.deployments.service import queue_run
    from seatrial.display import wording
    from seatrial.display.parts import Cell
    from seatrial.request.pinning import request_for
    from seatrial.scheduler.sharing import BACKGROUND

    priority = BACKGROUND if name == "search" else parameters.get("priority") or 0
    log = logging.getLogger(__name__)
    with terminal.showing_progress():
        run = queue_run(spec, request_for(name, spec, parameters, priority))
        for left, why in spec.left_out.items():
            log.warning("%s", wording.left_out(left, why))
        if spec.commit and (changes := spec.unbuilt_changes()):
            log.warning("%s.", wording.uncommitted(changes))
        where = f" --project {shlex.quote(str(spec.project.root))}" if options.project else ""
        log.info("It is queued, and needs no terminal. For its result:  seatrial wait %s%s", run, where)
    options.show([Cell(run, copyable=True)], {"run": run})


def _next_steps(name: str, result: "Result", project: "Project", options: Options) -> "Iterator[Part]":
    from seatrial.display.parts import Cell, Tone
    from seatrial.promotion.settings_hash import overrides_rules
    from seatrial.report.tables import promotions

    if (promotion := result.promotion) and promotion.state != "prepared":
        yield promotions([promotion])
    elif promotion:
        root = shlex.quote(str(project.root))
        where, git = (f" --project {root}", f"git -C {root}") if options.project else ("", "git")
        if project.overrides and overrides_rules(type(project).load(project.root, project.overrides)):
            where += "".join(f" --set {shlex.quote(each)}" for each in project.overrides)
        if result.exit_code or promotion.needs_override:
            where += ' --override "REASON"'
        read = (
            f"log -p {promotion.ref}..{promotion.branch}" if promotion.merges else f"show {promotion.branch}"
        )
        yield Cell(
            f"\nPromotion {promotion.id} is {promotion.state}, on the branch {promotion.branch}.", Tone.GOOD
        )
        yield Cell(f"  Read it:  {git} {read}", copyable=True)
        yield Cell(f"  Land it:  seatrial approve {promotion.id}{where}", copyable=True)
    elif name == "trial":
        yield Cell("Nothing was prepared.")
    elif result.train:
        folder = shlex.quote(str(Path(result.train.candidates[0]).parent))
        yield Cell(f"Put them on trial with:  seatrial trial {folder}/*", copyable=True)


def _spec_for(
    name: str,
    project: "Project",
    named: Sequence[Path | str],
    parameters: dict[str, Any],
    scratch: "Ledger | None" = None,
) -> "RunSpec":
    from seatrial.request.specs import make_spec, score_table_spec
    from seatrial.scheduler.spec import RunKind

    train, branches = bool(parameters.get("train")), parameters.get("branches") or ()
    spec = make_spec(RunKind(name), project, named, train=train, branches=branches, scratch=scratch)
    seeds, against = parameters.get("seeds"), parameters.get("against")
    return score_table_spec(spec, seeds or 0, against) if seeds or against else spec
