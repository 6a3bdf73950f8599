"""The two ways into a flow's steps: from a request, and from a public flow's parameters."""

import importlib
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from seatrial.config.project import Project
from seatrial.model.request import Arguments
from seatrial.model.results import Result
from seatrial.request.request import Request, load_project, resolve, with_margin
from seatrial.tasks.entry import this_caller
from seatrial.tasks.orchestrator import PrefectOrchestrator
from seatrial.tasks.protocols import Orchestrator

# One text field on a run form. From Python it may be a number.
MarginText = Annotated[str, BeforeValidator(str)]


def run_request(request: Request, orchestrator: Orchestrator) -> Result:
    """Run the request as a flow run of its own."""
    shown = {"project": request.project.root, **request.arguments.given()}
    return orchestrator.call_flow(request.flow, shown, partial(_run_steps, request, orchestrator))


def run_parameters(flow: str, folder: Path, arguments: Arguments, margin: str = "") -> Result:
    """Make a request, and run it in the current flow run. The UI, a schedule or Python started that."""
    caller = this_caller()
    overrides = [] if margin == "" else with_margin((), margin)
    # A gate builds no branch, so it takes no rules from one.
    project = (
        Project.load(folder) if flow == "gate" else load_project(folder, overrides, arguments.ref, caller)
    )
    return _run_steps(resolve(flow, project, arguments, caller), PrefectOrchestrator())


def _run_steps(request: Request, orchestrator: Orchestrator) -> Result:
    result: Result = importlib.import_module(f"seatrial.flows.{request.flow}").steps(request, orchestrator)
    return result
