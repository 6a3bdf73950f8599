"""Runs a flow, or shows its plan, for `trial`, `families`, `census`, `build` and `train`."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from seatrial.cli.options import Options

if TYPE_CHECKING:
    from seatrial.config.project import Project
    from seatrial.ledger.ledger import Ledger
    from seatrial.model.results import Result
    from seatrial.scheduler.spec import RunSpec


def show_plan(name: str, options: Options, paths: Sequence[Path] = (), **parameters: Any) -> int:
    from dataclasses import asdict

    from seatrial.ledger.scratch import scratch_ledger
    from seatrial.report.plan import describe_plan
    from seatrial.trial.dry_run import plan_of

    project = options.load()
    named = [typed_candidate(path, project) for path in paths]
    with scratch_ledger(project.state_dir) as scratch:
        plan = plan_of(_spec_for(name, project, named, parameters, scratch))
    options.show(describe_plan(plan), {"plan": asdict(plan)})
    return 0


def run_flow(name: str, options: Options, paths: Sequence[Path] = (), **parameters: object) -> "Result":
    """Check the input, run the named flow in this process, and print its result and what to do next."""
    from seatrial.cli import terminal
    from seatrial.deployments.launch import launch
    from seatrial.promotion.settings_hash import overrides_rules
    from seatrial.report.parts import Cell, Tone
    from seatrial.report.tables import describe, promotions

    project = options.load()
    named = [str(typed_candidate(path, project)) for path in paths]
    with terminal.showing_progress():
        _spec_for(name, project, named, parameters)  # bad input is refused before anything starts
        result = launch(name, project, **parameters, **({"candidates": named} if named else {}))
    parts = describe(result)
    if (promotion := result.promotion) and promotion.state != "prepared":
        parts.append(promotions([promotion]))
    elif promotion:
        root = shlex.quote(str(project.root))
        where, git = (f" --project {root}", f"git -C {root}") if options.project else ("", "git")
        if overrides_rules(project):
            where += "".join(f" --set {shlex.quote(each)}" for each in project.overrides)
        if result.exit_code:
            where += ' --override "REASON"'
        state = f"\nPromotion {promotion.id} is {promotion.state}, on the branch {promotion.branch}."
        parts += [
            Cell(state, Tone.GOOD),
            Cell(f"  Read it:  {git} show {promotion.branch}", copyable=True),
            Cell(f"  Land it:  seatrial approve {promotion.id}{where}", copyable=True),
        ]
    elif name == "trial":
        parts.append(Cell("Nothing was prepared."))
    elif result.train:
        folder = shlex.quote(str(Path(result.train.candidates[0]).parent))
        parts.append(Cell(f"Put them on trial with:  seatrial trial {folder}/*", copyable=True))
    options.show(parts, result.as_json())
    return result


def _spec_for(
    name: str,
    project: "Project",
    named: Sequence[Path | str],
    parameters: dict[str, Any],
    scratch: "Ledger | None" = None,
) -> "RunSpec":
    from seatrial.scheduler.spec import RunKind
    from seatrial.trial.specs import make_spec, score_table_spec

    spec = make_spec(RunKind(name), project, named, train=bool(parameters.get("train")), scratch=scratch)
    seeds, against = parameters.get("seeds"), parameters.get("against")
    return score_table_spec(spec, seeds or 0, against) if seeds or against else spec


def typed_candidate(path: Path, project: "Project") -> Path:
    """Like `typed_path`, but ALIAS:PATH stays as it is."""
    return path if not path.exists() and project.host_path(path) else typed_path(path, project.root)


def typed_path(path: Path, root: Path) -> Path:
    """Resolve a path from the current folder, as a shell completes it, or else from the project, as results do."""
    return root / path if not path.exists() and (root / path).exists() else path.absolute()
