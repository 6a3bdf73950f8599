"""The commands that start a flow."""

import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from seatrial.cli.options import DEFAULTS, DryRun, Options
from seatrial.errors import BadInput
from seatrial.trial.specs import make_spec, score_table_spec

if TYPE_CHECKING:
    from seatrial.config.project import Project
    from seatrial.ledger.ledger import Ledger
    from seatrial.model.results import Result
    from seatrial.scheduler.spec import RunSpec

Paths = Annotated[
    Path, Parameter(name="PATH", help="Candidate files or folders. Default: project.candidates.")
]
Again = Annotated[
    bool,
    Parameter(help="Repeat a finished confirmation against a higher bar, and retry candidates that failed."),
]


def trial(
    *paths: Paths,
    train: Annotated[bool, Parameter(help="Train first, and add the checkpoints to the candidates.")] = False,
    again: Again = False,
    dry_run: DryRun = False,
    options: Options = DEFAULTS,
) -> int:
    """Find the candidate that is really better, and prepare its promotion."""
    if dry_run:
        return show_plan("trial", options, paths, train=train)
    return run_flow("trial", options, paths, train=train, again=again).exit_code


def families(
    *paths: Paths, again: Again = False, dry_run: DryRun = False, options: Options = DEFAULTS
) -> int:
    """Check candidates against the floors. Exits 1 if one is under."""
    if dry_run:
        return show_plan("families", options, paths)
    result = run_flow("families", options, paths, again=again)
    assert result.families
    return int(any(standing.verdict == "under" for standing in result.families.candidates.values()))


def census(
    *paths: Paths,
    seeds: Annotated[
        int | None, Parameter(help="Measure all on this many seeds, and show a table with no verdict.")
    ] = None,
    against: Annotated[
        Path | None, Parameter(help="The same table, against this file in place of the incumbent.")
    ] = None,
    again: Again = False,
    dry_run: DryRun = False,
    options: Options = DEFAULTS,
) -> int:
    """Compare candidates with the incumbent on paired seeds, and promote none."""
    if seeds is not None and seeds < 2:
        raise BadInput(f"--seeds cannot be {seeds}. An interval needs 2 or more.")
    against = against and _typed_path(against, options.load().root)
    if dry_run:
        return show_plan("census", options, paths, seeds=seeds, against=against)
    run_flow("census", options, paths, again=again, seeds=seeds, against=against)
    return 0


def build(*, dry_run: DryRun = False, options: Options = DEFAULTS) -> int:
    """Build the commit on every host."""
    if dry_run:
        return show_plan("build", options)
    run_flow("build", options)
    return 0


def train(
    *,
    resume: Annotated[
        str | None, Parameter(help="Go on with this training, although the build has changed.")
    ] = None,
    dry_run: Annotated[
        bool, Parameter(help="Start nothing, and print a command line with every setting.")
    ] = False,
    options: Options = DEFAULTS,
) -> None:
    """Train by asynchronous RL, and save checkpoints as candidates."""
    if not dry_run:
        run_flow("train", options, resume=resume)
        return
    from seatrial.cli import terminal
    from seatrial.config.rendering import as_overrides
    from seatrial.report.parts import Cell
    from seatrial.rl.dispatch import start_up_offset_s

    project = options.load()
    table = project.train
    others = [override for override in project.overrides if not override.startswith("train.")]
    settings = [word for override in (*others, *as_overrides("train", table)) for word in ("--set", override)]
    command = shlex.join(["seatrial", "train", "--project", str(project.root), *settings])
    offsets = [start_up_offset_s(batch, table) for batch in range(min(table.steps, table.max_staleness + 1))]
    print(
        f"The first batches would go at {', '.join(f'{offset:g}' for offset in offsets)} s.", file=sys.stderr
    )
    whole = {"command": command, "settings": table.model_dump(mode="json"), "start_up_s": offsets}
    terminal.show([Cell(command, copyable=True)], whole, as_json=options.json)


def show_plan(name: str, options: Options, paths: Sequence[Path] = (), **parameters: Any) -> int:
    from dataclasses import asdict

    from seatrial.cli import terminal
    from seatrial.ledger.scratch import scratch_ledger
    from seatrial.report.plan import describe_plan
    from seatrial.trial.dry_run import plan_of

    project = options.load()
    named = [_typed_path(path, project.root) for path in paths]
    with scratch_ledger(project.state_dir) as scratch:
        plan = plan_of(_ask(name, project, named, parameters, scratch))
    terminal.show(describe_plan(plan), {"plan": asdict(plan)}, as_json=options.json)
    return 0


def run_flow(name: str, options: Options, paths: Sequence[Path] = (), **parameters: object) -> "Result":
    from seatrial.cli import terminal
    from seatrial.deployments.launch import launch
    from seatrial.report.parts import Cell, Tone
    from seatrial.report.tables import describe, promotions

    project = options.load()
    named = [str(_typed_path(path, project.root)) for path in paths]
    # Bad input is refused before anything starts.
    _ask(name, project, named, parameters)
    with terminal.narrating():
        result = launch(name, project, **parameters, **({"candidates": named} if named else {}))
    parts = describe(result)
    if (promotion := result.promotion) and promotion.state != "prepared":
        parts.append(promotions([promotion]))
    elif promotion:
        root = shlex.quote(str(project.root))
        where, git = (f" --project {root}", f"git -C {root}") if options.project else ("", "git")
        where += ' --override "REASON"' * bool(result.exit_code)
        parts += [
            Cell(
                f"\nPromotion {promotion.id} is {promotion.state}, on the branch {promotion.branch}.",
                Tone.GOOD,
            ),
            Cell(f"  Read it:  {git} show {promotion.branch}", copyable=True),
            Cell(
                f"  Land it:  seatrial approve {promotion.id}{where}",
                copyable=True,
            ),
        ]
    elif name == "trial":
        parts.append(Cell("Nothing was prepared."))
    elif result.train:
        folder = shlex.quote(str(Path(result.train.candidates[0]).parent))
        parts.append(Cell(f"Put them on trial with:  seatrial trial {folder}/*", copyable=True))
    terminal.show(parts, result.as_json(), as_json=options.json)
    return result


def _ask(
    name: str,
    project: "Project",
    named: Sequence[Path | str],
    parameters: dict[str, Any],
    scratch: "Ledger | None" = None,
) -> "RunSpec":
    from seatrial.scheduler.spec import RunKind

    spec = make_spec(RunKind(name), project, named, train=bool(parameters.get("train")), scratch=scratch)
    seeds, against = parameters.get("seeds"), parameters.get("against")
    return score_table_spec(spec, seeds or 0, against) if seeds or against else spec


def _typed_path(path: Path, root: Path) -> Path:
    """From the current folder, as a shell completes it; or else from the project, as results name it."""
    return root / path if not path.exists() and (root / path).exists() else path.absolute()
