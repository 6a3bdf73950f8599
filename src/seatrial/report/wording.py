"""Figures and names as text, the same wherever they are shown."""

import re

from seatrial.verdicts.floors import Share
from seatrial.verdicts.outcomes import Confirmation

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: object) -> str:
    """A name or a log cannot send commands to the terminal."""
    return _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", str(text))


def one_line(text: str) -> str:
    return printable(" ".join(text.splitlines()))


def percent(share: float) -> str:
    return f"{100 * share:.1f}".removesuffix(".0") + "%"


def interval(share: Share) -> str:
    return f"{percent(share.low)} to {percent(share.high)}"


def gain(answer: Confirmation) -> str:
    return f"{answer.effect:+.4g} (95% interval {answer.low:+.4g} to {answer.high:+.4g})"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
