"""Writes a table of settings as `--set` arguments that read back to the same table."""

import json
import re

from seatrial.config.values import ConfigTable, EnvTable


def as_overrides(name: str, table: ConfigTable) -> list[str]:
    keys = table.model_dump(exclude_none=True)
    if isinstance(table, EnvTable) and table.secrets:
        keys["secrets"] = table.secrets
    return [as_override(f"{name}.{key}", value) for key, value in keys.items()]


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
        case float():
            return repr(value)
    # JSON's strings, integers and booleans are TOML's too. Unlike JSON, TOML must have DEL escaped.
    return re.sub(
        "[\x7f-\x9f]", lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False)
    )
