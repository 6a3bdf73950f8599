"""Refuses a flag that would have no effect. The parser itself refuses an unknown one, or a single one given twice."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from seatrial.cli.options import HERE, Options, OptionsWithoutProject
from seatrial.errors import BadInput

_FILES = ("junit", "markdown", "logs")
# A flag, the others that it makes idle, and why.
_OVERRULING = (
    ("dry_run", ("detach", *_FILES), "nothing is run"),
    ("detach", _FILES, "the command ends before there is a result"),
    ("seeds", ("margin",), "a table has no verdict"),
    ("against", ("margin",), "a table has no verdict"),
)
# The parameter that takes each key's place.
_OVERRULED_KEYS = {
    "census.margin": "margin",
    "build.command": "build",
    "project.candidates": "paths",
    **{f"search.{name}": name for name in ("rounds", "time_s", "evaluations")},
}
_LISTS = ("branch", "metric", "point", "table")

_RULES = {"build", "families", "census", "promotion", "search", "jobs", "train", "gate", "schedules"}
_CANDIDATES = {"build", "families", "census", "promotion", "jobs"}
_PROMOTION = {*_CANDIDATES, "gate"}
# Those of `_RULES` that each command reads. One that is not listed may read any.
_READ = {
    **{name: set[str]() for name in ("runs", "wait", "status", "logs", "hosts", "ledger", "store", "down")},
    "census": _CANDIDATES,
    "families": _CANDIDATES,
    "gate": {"gate"},
    "cancel": {"gate"},
    "build": {"build"},
    "time": {"build"},
    "run": {"build", "jobs"},
    "train": {"build", "train"},
    "trial": _PROMOTION,
    "search": {*_PROMOTION, "search"},
}


def refuse_idle_flags(command: str, arguments: Mapping[str, Any], options: Options) -> None:
    """`command` is the first word of the command, and `arguments` has what was typed, by parameter."""
    flags = vars(arguments.get("flags", HERE))
    given = {**flags, **arguments, "project": options.project, "set": options.set or None}
    given = {name: value for name, value in given.items() if value is not None and value is not False}
    for flag, why in _idle(command, given, options):
        raise BadInput(f"{flag} has no effect {why}.", "Leave it out.")


def _idle(command: str, given: Mapping[str, Any], options: Options) -> Iterator[tuple[str, str]]:
    if isinstance(options, OptionsWithoutProject):
        for name in sorted(given.keys() & {"project", "set"}):
            yield _flag(name), "here: this command reads no seatrial.toml"
    if command == "init" and options.set:
        yield "--set", "here: edit the file that `seatrial init` writes"
    if command == "demo" and given.keys() >= {"folder", "project"}:
        yield "--project", "with --folder: both say where the demo goes"
    for name, others, why in _OVERRULING:
        for other in others if name in given else ():
            if other in given:
                yield _flag(other), f"with {_flag(name)}: {why}"
    for name in _LISTS:
        for value, times in Counter(given.get(name, ())).items():
            if times > 1:
                yield f"The second {_flag(name)} {value}", "after the first"
    # One with an empty value counts as not given, for the sake of a Makefile's unset variables.
    keys = [key.strip() for key, _, value in (each.partition("=") for each in options.set) if value]
    for key, times in Counter(keys).items():
        if times > 1:
            yield f"The first --set {key}", "with a second one"
        if given.get(name := _OVERRULED_KEYS.get(key, "")):
            yield f"--set {key}", f"with {'a PATH' if name == 'paths' else _flag(name)}"
    read = _READ.get(command, _RULES) | ({"train"} if given.get("train") else set())
    for key in keys:
        table = key.partition(".")[0]
        if table in _RULES - read and _loads_without(key, options):
            yield f"--set {key}", f"here: this command does not read [{table}]"


def _loads_without(key: str, options: Options) -> bool:
    """Return whether the config is valid both with and without the key. It may lack one that every command needs."""
    others = [each for each in options.set if each.partition("=")[0].strip() != key]
    with suppress(BadInput):
        return bool(options.load() and replace(options, set=others).load())
    return False


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
