"""Turns a `Request` into the form that the queue stores, and back."""

import tomllib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from seatrial.config.project import FILE_NAME, Project
from seatrial.config.reading import RULE_TABLES, Committed
from seatrial.config.rendering import as_toml
from seatrial.config.secrets import all_secrets, masked_values, refuse_to_store
from seatrial.errors import BadInput
from seatrial.git.repository import Repository
from seatrial.ledger.queue import Queue, QueuedRun, StoredRequest
from seatrial.masking import Masker, mask_text
from seatrial.model.pace import Pace
from seatrial.model.request import Arguments, Caller, Pins
from seatrial.request.request import Request, resolve, with_ref
from seatrial.request.variables import record_variables
from seatrial.scheduler.spec import RunKind

# In place of a value that holds a secret, followed by the branch that has it, if any. No setting may hold a NUL.
_LEFT_OUT = "\0left out of "


def to_stored(request: Request) -> StoredRequest:
    spec, project, given = request.spec, request.spec.project, request.arguments.given()
    rules, pins = _rules(project), Pins()
    if spec.kind is RunKind.DECISION:  # it lands under the rules that are written then
        rules = None
    elif spec.kind is RunKind.ROUND:  # a search follows its ref, and the edits of seatrial.toml
        given["ref"], rules = spec.source.ref, project.rules
    elif spec.kind is RunKind.GATE:
        pins = Pins(gate=spec.key)
    else:
        files = {name: each.file.hash for name, each in spec.candidates.items() if not each.branch}
        given["candidates"] = list(files)
        if spec.against:
            given["against"], files[spec.against] = spec.against, spec.baseline.file.hash
        tips = {branch.name: branch.tip for branch in spec.branches.values()}
        pins = Pins(spec.source.ref, spec.commit, files, tips)
    env, digests = record_variables(all_secrets(project.settings))
    urls = (item for item in given.get("items", ()) if "://" in item)
    refuse_to_store([*project.overrides, *urls], "the queue")
    command = mask_text(request.caller.command or f"seatrial {request.flow}")
    rules = rules and _without_secrets(rules, project.rules and project.rules.branch)
    overrides = list(project.overrides)
    return StoredRequest(request.flow, command, given, overrides, env, rules, pins, request.priority, digests)


def from_stored(folder: Path, queue: Queue, queued: QueuedRun, pace: Pace) -> Request:
    """Return the request as it was queued. This process must already have its variables."""
    stored = queue.with_lists(queued)
    arguments = Arguments(**stored.parameters)
    rules = stored.rules and _with_secrets(stored.rules, folder, stored.pins.commit)
    project = Project.load(folder, with_ref(stored.overrides, arguments.ref), rules)
    # The worker's queue feeder acts on a cancel in Prefect, so SIGTERM is never one.
    caller = Caller(stored.command, queued.id, is_cancelled=lambda: False)
    return resolve(stored.flow, replace(project, pace=pace), arguments, caller, pins=stored.pins)


def _rules(project: Project) -> Committed | None:
    text = project.rules.text if project.rules else project.file.read_text(encoding="utf-8-sig")
    census = project.settings.census
    name = census and census.items
    items = (
        project.item_set if isinstance(name, str) and (project.rules or project.path(name).exists()) else None
    )
    return Committed("the queue", text, "\n".join(map(str, items.ids)) if items else None)


def _tables(text: str) -> dict[str, Any]:
    return tomllib.loads(text.removeprefix("\ufeff"))


def _without_secrets(rules: Committed, branch: str | None) -> Committed:
    """Return the rules with no comments, and with a mark in place of each value that holds a secret."""
    masker, mark = Masker(), _LEFT_OUT + (branch or "")
    tables = masked_values(_tables(rules.text), lambda text: text if masker.mask_text(text) == text else mark)
    return rules._replace(
        text=as_toml({name: tables[name] for name in tables if name in (*RULE_TABLES, "project")})
    )


def _with_secrets(rules: Committed, folder: Path, commit: str | None) -> Committed:
    """Return the rules with the values that `_without_secrets` left out, as seatrial.toml has them now."""

    def text_on(ref: str | None) -> str:
        if not ref:
            return (folder / FILE_NAME).read_text(encoding="utf-8")
        repository = Repository(folder)
        return repository.text_at(ref, repository.locate(FILE_NAME))

    def restored(value: Any, key: tuple[str | int, ...]) -> Any:
        match value:
            case dict():
                return {name: restored(inner, (*key, name)) for name, inner in value.items()}
            case list():
                return [restored(inner, (*key, index)) for index, inner in enumerate(value)]
            case str() if value.startswith(_LEFT_OUT):
                # Another branch may be checked out by now.
                for ref in (value.removeprefix(_LEFT_OUT), commit):
                    with suppress(OSError, ValueError, LookupError, TypeError):
                        found: Any = _tables(text_on(ref))
                        for part in key:
                            found = found[part]
                        return found
                raise BadInput(
                    f"{'.'.join(map(str, key))} held a secret, so the queue did not store it, and {folder / FILE_NAME} "
                    "no longer has it. Run the command again."
                )
        return value

    return rules._replace(text=as_toml(restored(_tables(rules.text), ())))
