"""Turns a command into a `Request` for the queue, and that back into the project and variables that it had."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from seatrial.config.project import Project
from seatrial.config.reading import Committed
from seatrial.config.secrets import all_secrets
from seatrial.hosts.devices import DEVICE_VARIABLES
from seatrial.ledger.queue import Request
from seatrial.model.invocation import COMMAND_LINE
from seatrial.model.pins import Pins
from seatrial.scheduler.spec import RunKind, RunSpec

# Other variables may hold tokens, and so are never written down.
_PINNED = re.compile(
    "|".join(["SEATRIAL_.*__.*", "PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "VIRTUAL_ENV", *DEVICE_VARIABLES])
)


def request_for(flow: str, spec: RunSpec, parameters: Mapping[str, Any], priority: int) -> Request:
    project, given = spec.project, {name: value for name, value in parameters.items() if value is not None}
    rules, pins = _rules(project), Pins(gate=spec.key)
    if spec.kind is RunKind.ROUND:  # a search follows its ref, and the edits of seatrial.toml
        given["ref"], rules, pins = spec.source.ref, project.rules, Pins()
    elif spec.kind is not RunKind.GATE:
        files = {name: each.file.hash for name, each in spec.candidates.items() if not each.branch}
        if files or "candidates" in given:
            given["candidates"] = list(files)
        if spec.against:
            given["against"], files[spec.against] = spec.against, spec.baseline.file.hash
        tips = {branch.name: branch.tip for branch in spec.branches.values()}
        pins = Pins(spec.source.ref, spec.commit, files, tips)
    secrets = all_secrets(project.settings)
    env = {
        name: value for name, value in os.environ.items() if _PINNED.fullmatch(name) and name not in secrets
    }
    command = COMMAND_LINE.get() or f"seatrial {flow}"
    return Request(flow, command, given, list(project.overrides), env, rules, pins, priority)


def take_variables(request: Request) -> None:
    """Give this process the request's variables in place of the worker's."""
    for name in [name for name in os.environ if _PINNED.fullmatch(name)]:
        del os.environ[name]
    os.environ.update(request.env)


def pinned_project(folder: Path, overrides: tuple[str, ...], request: Request) -> Project:
    project = Project.load(folder, overrides, request.rules)
    return project if request.pins == Pins() else replace(project, pins=request.pins)


def _rules(project: Project) -> Committed | None:
    text = project.rules.text if project.rules else project.file.read_text(encoding="utf-8-sig")
    census = project.settings.census
    listed = (
        census and isinstance(census.items, str) and (project.rules or project.path(census.items).exists())
    )
    items = project.item_set if listed else None
    return Committed("the queue", text, "\n".join(map(str, items.ids)) if items else None)
