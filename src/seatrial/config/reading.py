"""Reads settings from the file, the environment and `--set`, or raises one message that says what to mend."""

import difflib
import tomllib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from seatrial.config.secrets import secrets_in_table
from seatrial.config.settings import Settings
from seatrial.errors import BadInput
from seatrial.masking import remember
from seatrial.model.limits import MOST_CONFIG_BYTES, MOST_CONFIG_DEPTH

Key = tuple[str, ...]


RULE_TABLES = ("build", "families", "census", "promotion", "search", "jobs", "train", "gate")
_RULE_KEYS = ("incumbent", "defaults", "store")  # of [project]


class Committed(NamedTuple):
    """The text of seatrial.toml on a branch, and that of the file of census.items if the branch has it."""

    branch: str
    text: str
    items: str | None = None


def read_settings(
    file: Path, environ: Mapping[str, str], overrides: Sequence[str], rules: Committed | None = None
) -> Settings:
    tables = _with_rules(_parse(file), rules, file) if rules else _parse(file)
    sources: dict[Key, str] = {}
    remember(secrets_in_table(list(overrides)))
    for name, text in sorted(environ.items()):
        if name.startswith("SEATRIAL_") and "__" in name and text:
            key = _as_spelt(name.removeprefix("SEATRIAL_").split("__"), tables)
            sources[key] = f"the variable {name}"
            _override(tables, key, text, sources[key])
    for override in overrides:
        name, equals, text = override.partition("=")
        source = f"--set {override}"
        if not equals or "." not in name:
            raise BadInput(f"{source}: write it as table.key=value.")
        key = _dotted(name, source)
        sources[key] = source
        if text:
            _override(tables, key, text, source)
    remember(secrets_in_table(tables))
    try:
        return Settings.model_validate(tables)
    except ValidationError as invalid:
        # A misspelt key also leaves the right one missing, and the misspelling is the cause.
        error = min(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
        key = tuple(part for part in error["loc"] if isinstance(part, str))
        blamed = [source for set_key, source in sources.items() if key and set_key[: len(key)] == key]
        raise BadInput(
            _explain(key, error), where=blamed[-1] if blamed else _origin(file, rules, key)
        ) from None


def _loads(text: str) -> dict[str, Any]:
    """Parse TOML, or raise ValueError."""
    with suppress(RecursionError):
        level: list[Any] = [tables := tomllib.loads(text)]
        for _ in range(MOST_CONFIG_DEPTH):
            inner = (each.values() if isinstance(each, dict) else each for each in level)
            if not (
                level := [value for values in inner for value in values if isinstance(value, dict | list)]
            ):
                return tables
    raise ValueError(f"it is nested over {MOST_CONFIG_DEPTH} deep")


def _parse(file: Path) -> dict[str, Any]:
    try:
        if file.stat().st_size > MOST_CONFIG_BYTES:
            raise BadInput(f"{file} is over the limit of {MOST_CONFIG_BYTES:,} bytes. Is it the right file?")
        return _loads(file.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise BadInput(f"{file} is not UTF-8 text. Save it as UTF-8.") from None
    except ValueError as error:
        raise BadInput(
            f"{file} is not valid TOML: {error}. Mend that line; text goes in straight quotes."
        ) from None
    except OSError as error:
        raise BadInput(f"{file} cannot be read: {error.strerror}.") from None


def _with_rules(tables: dict[str, Any], rules: Committed, file: Path) -> dict[str, Any]:
    """Take the commands and rules from a branch. The hosts, schedules and this machine's paths stay the file's."""
    try:
        committed = _loads(rules.text.removeprefix("\ufeff"))
    except ValueError as error:
        raise BadInput(f"{file} on {rules.branch} is not valid TOML: {error}. Commit a mended one.") from None

    def mixed(own: Any, theirs: Any, names: Sequence[str]) -> Any:
        if not isinstance(own, dict) or not isinstance(theirs, dict):
            return theirs if isinstance(own, dict) else own  # for validation to refuse
        return {name: own[name] for name in own if name not in names} | {
            n: theirs[n] for n in names if n in theirs
        }

    project = mixed(tables.get("project", {}), committed.get("project", {}), _RULE_KEYS)
    return {**mixed(tables, committed, RULE_TABLES), "project": project}


def _origin(file: Path, rules: Committed | None, key: Key) -> str:
    return f"{file} on {rules.branch}" if rules and key and key[0] in RULE_TABLES else str(file)


def _dotted(name: str, source: str) -> Key:
    """Parse a key in TOML's own syntax, so that a host with a dot in its name can be quoted."""
    try:
        node: Any = _loads(f"{name} = 0")
    except ValueError:
        raise BadInput(f"{source}: write it as table.key=value.") from None
    key: list[str] = []
    while isinstance(node, dict):
        key.append(next(iter(node)))
        node = node[key[-1]]
    return tuple(key)


def _as_spelt(parts: Sequence[str], tables: Any) -> Key:
    """Return a variable's upper-case key, spelt as the file spells it."""
    key: list[str] = []
    for part in parts:
        known = {name.upper().replace("-", "_"): name for name in tables} if isinstance(tables, dict) else {}
        key.append(known.get(part.upper(), part if key[-1:] == ["env"] else part.lower()))
        tables = tables.get(key[-1]) if known else None
    return tuple(key)


def _override(tables: dict[str, Any], key: Key, text: str, source: str) -> None:
    for part in key[:-1]:
        tables = tables.setdefault(part, {})
        if not isinstance(tables, dict):
            raise BadInput(f"{source}: {part} is a value, and has no keys.")
    try:
        value = _loads(f"value = {text}")["value"]
    except ValueError:
        value = text
    # `true` and `1.10` are fine commands and versions, and must stay as they were typed.
    tables[key[-1]] = text if _type_of(key) is str and not isinstance(value, str) else value


def _type_of(key: Key) -> Any:
    """Return the type that the settings declare for the key, or None if it is unknown."""
    kind: Any = Settings
    for part in key:
        if part in _keys_of(kind):
            kind = kind.model_fields[part].annotation
        elif get_origin(kind) is dict:
            kind = get_args(kind)[1]
        else:
            return None
        while get_origin(kind) in (Annotated, Union, UnionType):
            kind = next(option for option in get_args(kind) if option is not NoneType)
    return kind


def _keys_of(kind: Any) -> list[str]:
    return list(kind.model_fields) if isinstance(kind, type) and issubclass(kind, BaseModel) else []


def _explain(key: Key, error: ErrorDetails) -> str:
    name = ".".join(key)
    match error["type"]:
        case "extra_forbidden":
            return f"unknown key {name}. {_suggest(key, error['input'])}"
        case "missing":
            return f"{name} is missing. Add it under [{'.'.join(key[:-1])}]."
        case "value_error":
            return f"{name}{': ' if key else ''}{error['ctx']['error']}."
        case "model_type" if key[0] == "hosts":
            return f"{name} must be a table. Give each host its own, as in [hosts.ALIAS]."
        case "model_type" | "dict_type":
            heading = "hosts.ALIAS" if key == ("hosts",) else name
            return f"{name} must be a table. Start it with the line [{heading}]."
    return f"{name} cannot be {error['input']!r:.200}. {error['msg'].replace('Input', 'It', 1)}."


def _suggest(key: Key, value: object) -> str:
    known = _keys_of(_type_of(key[:-1]))
    if close := difflib.get_close_matches(key[-1].lower(), known, n=1):
        return f"Did you mean {close[0]}?"
    if key[0] == "hosts" and isinstance(value, dict):
        return f'A host name with a dot goes in quotes, as in [hosts."{".".join(key[1:])}"].'
    if homes := [table for table in Settings.model_fields if key[-1] in _keys_of(_type_of((table,)))]:
        return f"It belongs under {' or '.join(f'[{table}]' for table in homes)}."
    return f"The keys here are {', '.join(known)}."
