"""Parses numbers as people and spreadsheets write them. A ValueError gives the cause and the cure."""

import math
import re
from collections.abc import Iterable, Set

_SIGNS = str.maketrans({"\N{MINUS SIGN}": "-", "\N{EN DASH}": "-", "\N{RIGHT SINGLE QUOTATION MARK}": "'"})
_EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_PLAIN = re.compile(r"-?\d{1,15}(\.(\d\d?|\d{4,}))?")  # nearly every number, and never in doubt
_WITH_MARK = {
    mark: re.compile(
        rf"[+-]?(?=[{mark}]?\d)(\d*|[1-9]\d{{0,2}}(?P<gap>[{other}'_\s])(\d{{2,3}}(?P=gap))*\d{{3}})"
        rf"([{mark}]\d*)?([eE][+-]?\d+)?"
    )
    for mark, other in (".,", ",.")
}


def decimal_marks(texts: Iterable[str]) -> set[str]:
    """Return the marks that these numbers show to be decimal: 0,5 shows the comma, and 1,234 shows nothing."""
    texts = list(texts)
    return {
        mark
        for mark, form in _WITH_MARK.items()
        if any(
            form.fullmatch(tidy := _tidy(text)) and not _EITHER_WAY.fullmatch(tidy)
            for text in texts
            if mark in text
        )
    }


def real(text: str, marks: Set[str]) -> float:
    """Parse a real number. `marks` are the decimal marks of its table."""
    if _PLAIN.fullmatch(text):
        return float(text)
    text = _tidy(text)
    if doubt := _EITHER_WAY.fullmatch(text):
        if marks != {doubt[1]}:
            decimal = text.replace(",", ".")
            raise ValueError(
                f"which can be read in two ways. Write {decimal}0 or {text.replace(doubt[1], '')}"
            )
        return float(text.replace(",", "."))
    if "%" in text:
        raise ValueError("which is a percentage. Write it in the units of the score, with no percent sign")
    for mark, form in _WITH_MARK.items():
        if found := form.fullmatch(text):
            value = float(text.replace(found["gap"] or " ", "").replace(mark, "."))
            if math.isinf(value):
                raise ValueError("which is too large. Check its exponent")
            return value
    raise ValueError("which is not a number. Write the number alone, or remove the row")


def count(text: str, marks: Set[str]) -> int:
    text = _tidy(text)
    if doubt := _EITHER_WAY.fullmatch(text):
        digits = text.replace(doubt[1], "")
        if doubt[1] in (marks or {"."}):
            raise ValueError(
                f"which may be a fraction or thousands. Write a whole number with no separator, such as {digits}"
            )
        text = digits
    value = real(text, marks)
    if not value.is_integer() or not 1 <= value < 2**53:
        raise ValueError("which is not a count. Write a whole number, 1 or more")
    return int(value)


def _tidy(text: str) -> str:
    """Normalise signs, and drop the leading apostrophe that tells a spreadsheet that +0.5 is no formula."""
    return text.translate(_SIGNS).strip().removeprefix("'")
