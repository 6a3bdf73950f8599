"""How a message names a setting: as a key of seatrial.toml, as a flag, or as an argument in Python."""

import json
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Value = str | bool | None
Spelling = Callable[[str, Value], str]


def as_key(name: str, value: Value) -> str:
    key = f"fields.{name}" if name in ("item", "score", "group", "cluster") else name
    return (
        f"census.{key}"
        if value is None
        else f"`{key} = {json.dumps(value, ensure_ascii=False)}` under [census]"
    )


def as_flag(name: str, value: Value) -> str:
    if name == "lower_is_better":
        return "--lower-is-better" if value else "--higher-is-better"
    return f"--{name}" if value is None else f"--{name} {shlex.quote(str(value))}"


def as_argument(name: str, value: Value) -> str:
    shown = json.dumps(value, ensure_ascii=False) if isinstance(value, str) else value
    return f"the argument `{name}`" if value is None else f"{name}={shown}"


_spelling: ContextVar[Spelling] = ContextVar("spelling", default=as_key)


def setting(name: str, value: Value = None) -> str:
    """Return a setting, with its value if one is given, as the user would write it."""
    return _spelling.get()(name, value)


@contextmanager
def settings_named(spelling: Spelling) -> Iterator[None]:
    token = _spelling.set(spelling)
    try:
        yield
    finally:
        _spelling.reset(token)
