"""Makes a command's request, and runs it, queues it or shows its plan. Then it prints the result."""

import logging
import shlex
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from seatrial.cli.names import typed_candidate
from seatrial.cli.options import Options, RunFlags
from seatrial.display.parts import Cell, Part, Tone
from seatrial.model.request import Arguments, Caller

if TYPE_CHECKING:
    from seatrial.config.project import Project
    from seatrial.model.results import Result
    from seatrial.report.ci_files import CiFiles
    from seatrial.request.request import Request

CiPaths = tuple[Path | None, Path | None]  # of --junit and --markdown


def start(flow: str, arguments: Arguments, flags: RunFlags, options: Options) -> int:
    """Do as the flags say, print the outcome, and return the exit code."""
    project, arguments = options.load(), replace(arguments, committed=flags.committed)
    if flags.dry_run:
        _show_plan(flow, project, arguments, options)
    elif flags.detach:
        _queue(make_request(flow, project, arguments, options), options)
    else:
        request = make_request(flow, _warming_up(flow, project, options), arguments, options)
        return show_result(flow, run_here(request, options), project, options)
    return 0


def start_check(
    flow: str, arguments: Arguments, flags: RunFlags, options: Options, margin: str | None, paths: CiPaths
) -> int:
    """Like `start`, for a command whose verdict goes into CI's files."""
    from seatrial.report.ci_files import CiFiles

    if flags.detach or flags.dry_run:
        return start(flow, arguments, flags, options.with_margin(margin))
    with CiFiles(flow, *paths).written() as files:
        project = options.with_margin(margin).load()
        return run_as_check(files, project, replace(arguments, committed=flags.committed), options)


def run_as_check(files: "CiFiles", project: "Project", arguments: Arguments, options: Options) -> int:
    from seatrial.report.verdict_checks import run_check

    flow = files.command
    request = make_request(flow, _warming_up(flow, project, options), arguments, options)
    result = run_here(request, options)
    parts = _described(flow, result, project, options)
    files.check, files.run = run_check(flow, result, parts, request.spec.source.ref), result.run
    options.show(parts, result.as_json())
    return result.exit_code


def _warming_up(flow: str, project: "Project", options: Options) -> "Project":
    """Return the project, such that a wait for new candidates is spent on what running here needs."""
    from seatrial.deployments.launch import warm_up

    pace = replace(project.pace, while_waiting=partial(warm_up, flow, project, options.backend))
    return replace(project, pace=pace)


def _with_paths_resolved(arguments: Arguments, project: "Project") -> Arguments:
    return replace(
        arguments,
        candidates=[str(typed_candidate(Path(path), project)) for path in arguments.candidates],
        against=arguments.against and typed_candidate(Path(arguments.against), project),
    )


def make_request(flow: str, project: "Project", arguments: Arguments, options: Options) -> "Request":
    from seatrial.cli import terminal
    from seatrial.request.request import resolve

    with terminal.showing_progress():
        return resolve(flow, project, _with_paths_resolved(arguments, project), Caller(options.command_line))


def run_here(request: "Request", options: Options) -> "Result":
    """Run the request in this process, with its progress on the terminal."""
    from seatrial.cli import terminal
    from seatrial.deployments.launch import launch

    with terminal.showing_progress():
        return launch(request, options.backend)


def show_result(name: str, result: "Result", project: "Project", options: Options) -> int:
    """Print the named flow's result and what to do next, and return the exit code."""
    options.show(_described(name, result, project, options), result.as_json())
    if name == "families" and result.families:
        return int(any(floors.verdict == "under" for floors in result.families.candidates.values()))
    return result.exit_code


def _described(name: str, result: "Result", project: "Project", options: Options) -> list[Part]:
    from seatrial.report.tables import describe

    return [*describe(result), *(() if name == "search" else _next_steps(name, result, project, options))]


def _show_plan(flow: str, project: "Project", arguments: Arguments, options: Options) -> None:
    from seatrial.ledger.ledger import scratch_ledger
    from seatrial.report.plan import describe_request
    from seatrial.request.request import resolve

    arguments = _with_paths_resolved(arguments, project)
    with scratch_ledger(project.state_dir) as scratch:
        parts, payload = describe_request(resolve(flow, project, arguments, Caller(), scratch=scratch))
    for warning in payload.get("warnings", ()):
        print(warning, file=sys.stderr)
    options.show(parts, payload)


def _queue(request: "Request", options: Options) -> None:
    from seatrial.cli import terminal
    from seatrial.deployments.service import queue_run
    from seatrial.display import wording

    spec, log = request.spec, logging.getLogger(__name__)
    with terminal.showing_progress():
        run = queue_run(request, options.backend)
        for left, why in spec.left_out.items():
            log.warning("%s", wording.left_out(left, why))
        where = options.project_flag(spec.project.root)
        log.info("It is queued, and needs no terminal. For its result:  seatrial wait %s%s", run, where)
    options.say([run], {"run": run})


def _next_steps(name: str, result: "Result", project: "Project", options: Options) -> Iterator[Part]:
    from seatrial.git.repository import Repository
    from seatrial.promotion.settings_hash import overrides_rules
    from seatrial.report.tables import promotions

    if (promotion := result.promotion) and promotion.state != "prepared":
        yield promotions([promotion])
    elif promotion:
        where = options.project_flag(project.root)
        git = f"git -C {shlex.quote(str(project.root))}" if options.project else "git"
        if project.overrides and overrides_rules(type(project).load(project.root, project.overrides)):
            where += "".join(f" --set {shlex.quote(each)}" for each in project.overrides)
        if (result.gate and result.gate.exit_code) or promotion.needs_override:
            where += ' --override "REASON"'
        branch = promotion.branch
        read = f"log -p {promotion.ref}..{branch}" if promotion.merges else f"show {branch}"
        yield Cell(f"\nPromotion {promotion.id} is {promotion.state}, on the branch {branch}.", Tone.GOOD)
        if not Repository(project.root).tip(promotion.ref):  # as in CI
            made = shlex.join(["branch", promotion.ref, promotion.base])
            yield Cell(f"  First make the branch that it lands on:  {git} {made}", copyable=True)
        yield Cell(f"  Read it:  {git} {read}", copyable=True)
        yield Cell(f"  Land it:  seatrial approve {promotion.id}{where}", copyable=True)
    elif name == "trial":
        yield Cell("Nothing was prepared.")
    elif result.train:
        folder = shlex.quote(str(Path(result.train.candidates[0]).parent))
        yield Cell(f"Put them on trial with:  seatrial trial {folder}/*", copyable=True)
