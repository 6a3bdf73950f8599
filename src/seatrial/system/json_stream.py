"""Reads JSON one value at a time, so that memory holds one row and never the file.

This wraps the standard decoder because ijson refuses the NaN that Python and Inspect write.
"""

import json
import re
from collections.abc import Iterator
from itertools import chain, compress, count
from typing import Any

from pydantic_core import from_json

from seatrial.errors import BadInput
from seatrial.model.limits import MOST_ROW_SIZE

Batch = tuple[list[int], list[dict[str, Any]]]  # rows, after their lines

_CHUNK = 2**17
_LONGEST_TOKEN = 16  # a number, a word or an escape this near the buffer's end may go on in the next chunk
_SPACE = re.compile(r"[\s\ufeff]*")  # joined files have a byte order mark in the middle
_MARKS = frozenset('{}[],:"')
_DECODER = json.JSONDecoder()


def check_row_size(line: int, characters: int) -> None:
    if characters > MOST_ROW_SIZE:
        raise BadInput(
            f"line {line}: the row is longer than the limit of {MOST_ROW_SIZE:,} characters. "
            "Check that its quotes close, and leave out long fields."
        )


def _one_to_a_line(text: str, line: int) -> Batch | None:
    """Decode JSON lines quickly. Return None for any other text, which the standard decoder then reads or refuses."""
    lines = text.split("\n")
    try:
        rows = [from_json(each, cache_strings="keys") for each in lines if each]
    except (ValueError, TypeError):
        return None
    return (list(compress(count(line), lines)), rows) if set(map(type, rows)) == {dict} else None


class JsonStream:
    """Iterating gives each remaining object with its line, whether they follow one another or are in an array."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._buffer, self._pieces, self._place = "", pieces, 0
        self.line, self.characters = 1, 0  # that have been passed

    def peek(self) -> str:
        """Return the next character that is not white space, or "" at the end."""
        if (mark := self._buffer[self._place : self._place + 1]) in _MARKS:
            return mark
        while True:
            if space := _SPACE.match(self._buffer, self._place):
                self._move_to(space.end())
            if self._place < len(self._buffer) or not self._read_more():
                return self._buffer[self._place : self._place + 1]

    def value(self) -> Any:
        """Decode the next value."""
        self.peek()
        return self._decode()

    def elements(self) -> Iterator[None]:
        """Stop before each element of the next array. The caller must read or skip it."""
        return self._entries("[", "]")

    def members(self) -> Iterator[str]:
        """Yield each key of the next object. The caller must read or skip its value."""
        for _ in self._entries("{", "}"):
            if self.peek() != '"':
                raise self._error("Expecting a name in double quotes")
            key = self.value()
            self._take(":")
            yield key

    def skip(self, depth: int = 3) -> None:
        """Pass over the next value, holding only one of its parts at `depth` at a time."""
        if depth and (opening := self.peek()) in ("[", "{"):
            for _ in self.elements() if opening == "[" else self.members():
                self.skip(depth - 1)
        else:
            self.value()

    def __iter__(self) -> Iterator[tuple[int, dict[str, Any]]]:
        return chain.from_iterable(zip(*batch, strict=True) for batch in self.batches())

    def batches(self) -> Iterator[Batch]:
        """Yield many rows at once where each has a line of its own, and otherwise one."""
        tried = 0  # up to this character, the text is not one object to a line
        while opening := self.peek():
            if opening == "[":
                for _ in self.elements():
                    self.peek()
                    yield self._row()
                continue
            if self.characters >= tried:
                if len(self._buffer) - self._place < _CHUNK:
                    self._read_more()
                end = self._buffer.rfind("\n", self._place, self._place + _CHUNK)
                text = self._buffer[self._place : max(end, 0)].rstrip("\n")
                tried = self.characters + len(text)
                if batch := _one_to_a_line(text, self.line):
                    self.line, self.characters, self._place = batch[0][-1], tried, self._place + len(text)
                    yield batch
                    continue
            yield self._row()

    def _row(self) -> Batch:
        line, row = self.line, self._decode()
        if not isinstance(row, dict):
            raise BadInput(
                f"line {line}: {repr(row)[:60]} is not a JSON object. "
                'Write each row with the names of its fields, like {"name": "value"}.'
            )
        return [line], [row]

    def _decode(self) -> Any:
        while True:
            try:
                value, end = _DECODER.raw_decode(self._buffer, self._place)
            except json.JSONDecodeError as error:
                is_cut = error.msg.startswith("Unterminated") or self._is_near_end(error.pos)
                if not (is_cut and self._read_more()):
                    raise self._error(error.msg.removesuffix(" at").removesuffix(" starting")) from None
            except (ValueError, RecursionError):
                raise self._error("a number is too long, or the nesting is too deep") from None
            else:
                check_row_size(self.line, end - self._place)
                if not (self._is_near_end(end) and self._read_more()):
                    self._move_to(end)
                    return value

    def _entries(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._take(",")
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._error(f"Expecting {mark!r}")
        self._place += 1

    def _move_to(self, place: int) -> None:
        self.line += self._buffer.count("\n", self._place, place)
        self.characters += place - self._place
        self._place = place

    def _is_near_end(self, place: int) -> bool:
        return len(self._buffer) - place < _LONGEST_TOKEN

    def _read_more(self) -> bool:
        # What is left to decode is at least doubled, so that a long value is decoded only a few times.
        check_row_size(self.line, left := len(self._buffer) - self._place)
        more, lacking = [], max(_CHUNK, min(left, MOST_ROW_SIZE - left))
        while lacking > 0 and (piece := next(self._pieces, None)) is not None:
            more.append(piece)
            lacking -= len(piece)
        if more:
            self._buffer, self._place = self._buffer[self._place :] + "".join(more), 0
        return bool(more)

    def _error(self, cause: str) -> BadInput:
        shown = self._buffer[self._place : self._place + 60].partition("\n")[0].strip()
        what = f"{shown!r} is not valid JSON ({cause})" if shown else "the JSON ends too early"
        return BadInput(
            f"line {self.line}: {what}. If the file was cut short or is still being written, get all of it."
        )
