"""Writes settings as `--set` arguments, or as TOML, that read back to the same settings."""

import json
import re
from collections.abc import Mapping
from datetime import date, time

from seatrial.config.values import ConfigTable, EnvTable
from seatrial.masking import mask_text


def as_overrides(name: str, table: ConfigTable) -> list[str]:
    """Return an argument for each key. What holds a secret is left out, and so is read from the file."""
    keys = table.model_dump(exclude_none=True)
    if isinstance(table, EnvTable) and table.secrets:
        keys["secrets"] = table.secrets
    return [override for key, value in keys.items() for override in _overrides(f"{name}.{key}", value)]


def _overrides(key: str, value: object) -> list[str]:
    if mask_text(text := as_override(key, value)) == text:
        return [text]
    inner = value.items() if isinstance(value, dict) else ()
    return [override for name, each in inner for override in _overrides(f"{key}.{_toml(name)}", each)]


def as_toml(tables: Mapping[str, object]) -> str:
    return "".join(f"{_toml(name)} = {_toml(table)}\n" for name, table in tables.items())


def as_override(key: str, value: object) -> str:
    return f"{key}={_argument(value)}"


def _argument(value: object) -> str:
    """Format a value as a person would type it. The key's type settles what plain text and whole numbers mean."""
    if isinstance(value, str) and re.fullmatch(r"[\w./:~-]+", value):
        return value
    return _toml(int(value) if isinstance(value, float) and value.is_integer() else value)


def _toml(value: object) -> str:
    match value:
        case dict():
            return "{" + ", ".join(f"{_toml(key)} = {_toml(inner)}" for key, inner in value.items()) + "}"
        case list() | tuple():
            return "[" + ", ".join(map(_toml, value)) + "]"
        case date() | time():
            return value.isoformat()
        case float():
            return repr(value)
    # JSON's strings, integers and booleans are TOML's too. Unlike JSON, TOML must have DEL escaped.
    return re.sub(
        "[\x7f-\x9f]", lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False)
    )
