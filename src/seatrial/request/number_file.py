"""Finds the numbers in JSON, TOML or lines of `name value`, and writes the text again with other numbers."""

import json
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from seatrial.config.rendering import as_toml

_BOM, _MARK = "\ufeff", "\0"
_NUMBER = r"[+-]?(?:\d+(?:_\d+)*(?:\.\d*(?:_\d+)*)?|\.\d+)(?:[eE][+-]?\d+)?"
_LINE = re.compile(
    rf"^{_BOM}?[ \t]*(?P<name>(?!//)[^\s#;=]+?)(?P<gap>[ \t]*[=:][ \t]*|[ \t]+)"
    rf"(?P<number>{_NUMBER})[ \t]*(?:(?:#|;|//).*)?\r?$",
    re.MULTILINE,
)
# Strings and comments are matched too, so that the digits in them are passed over.
_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#[^\n]*'''
    rf"|(?<![\w.+-])(?<!\d:)(?P<number>{_NUMBER})(?![\w.:+-])",
    re.DOTALL,
)


@dataclass(frozen=True)
class Number:
    """A number at `span` in its text. A nested one is named by its path, as in `layers.0.size`."""

    name: str
    span: tuple[int, int]
    value: float  # an int, if it is written as one

    @staticmethod
    def of(name: str, match: re.Match[str]) -> "Number":
        text = match["number"]
        return Number(name, match.span("number"), float(text) if re.search("[.eE]", text) else int(text))


class NumberFile:
    """The suffix decides the format, or else the text does. Raises ValueError if it is not in that format."""

    def __init__(self, text: str, suffix: str = "") -> None:
        self._text, self._parse = text, _parser(text.removeprefix(_BOM), suffix)
        if self._parse:
            self.numbers = _nested_numbers(text, self._parse)
        else:
            self.numbers = [Number.of(line["name"], line) for line in _LINE.finditer(text)]

    def with_values(self, values: Mapping[str, float]) -> str:
        """Return the text with these values. No other character changes, nor a number that has its value."""
        parts, end = [], 0
        for number in self._changed(values):
            parts += [self._text[end : number.span[0]], _written(values[number.name])]
            end = number.span[1]
        return "".join([*parts, self._text[end:]])

    def as_overrides(self, values: Mapping[str, float], defaults: str, suffix: str) -> str:
        """Return only the values that differ, in the format of the file `defaults`. An array is written whole."""
        changed: dict[str, Any] = {number.name: values[number.name] for number in self._changed(values)}
        if not changed:
            return defaults
        if (parse := _parser(defaults.removeprefix(_BOM), suffix)) is None:
            gap = line["gap"] if (line := _LINE.search(self._text)) else " "
            lines = [
                *defaults.splitlines(),
                *(f"{name}{gap}{_written(value)}" for name, value in changed.items()),
            ]
            return "\n".join(lines) + "\n"
        if self._parse:
            old, new = (
                self._parse(text.removeprefix(_BOM)) for text in (self._text, self.with_values(values))
            )
            changed = _difference(old, new)
        return json.dumps(changed) + "\n" if parse is json.loads else as_toml(changed)

    def _changed(self, values: Mapping[str, float]) -> list[Number]:
        return [number for number in self.numbers if values.get(number.name, number.value) != number.value]


def _written(value: float) -> str:
    """Write 5.0e-05, since YAML 1.1 reads 5e-05 as text."""
    return re.sub(r"^(-?\d+)e", r"\1.0e", repr(value))


def _parser(text: str, suffix: str) -> Callable[[str], Any] | None:
    """Return what parses the text, or None for lines."""
    parsers: dict[str, Callable[[str], Any]] = {".json": json.loads, ".toml": tomllib.loads}
    for parse in () if suffix.lower() in parsers else parsers.values():
        with suppress(ValueError):
            if parse(text) or parse is json.loads:
                return parse
    return parsers.get(suffix.lower())


def _nested_numbers(text: str, parse: Callable[[str], Any]) -> list[Number]:
    """Put a numbered string in each number's place, and let the parser say where in the tree that lands."""
    parse(text.removeprefix(_BOM))
    tokens: dict[str, re.Match[str]] = {}

    def marked(token: re.Match[str]) -> str:
        if not token["number"]:
            return token[0]
        tokens[mark := f"{_MARK}{len(tokens)}"] = token
        return json.dumps(mark)

    def walk(node: object, path: tuple[str, ...]) -> Iterator[Number]:
        if isinstance(node, dict | list):
            for key, inner in node.items() if isinstance(node, dict) else enumerate(node):
                yield from walk(inner, (*path, tokens[str(key)][0] if key in tokens else str(key)))
        elif isinstance(node, str) and node in tokens:
            yield Number.of(".".join(path), tokens[node])

    tree = parse(_TOKEN.sub(marked, text).removeprefix(_BOM))
    return sorted(walk(tree, ()), key=lambda number: number.span)


def _difference(old: Any, new: Any) -> Any:
    if not isinstance(new, dict):
        return new
    return {key: _difference(old[key], inner) for key, inner in new.items() if inner != old[key]}
