"""Writes a command's CI files when its flags are refused, so that no earlier pass is left in them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path

from seatrial.errors import BadInput

_COMMANDS = (["compare"], ["time"], ["census"], ["trial"], ["gate", "run"], ["gate", "compare"])


@contextmanager
def reporting_bad_usage(words: list[str]) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        if any(words[: len(command)] == command for command in _COMMANDS):
            from seatrial.report.ci_files import CiFiles

            files = CiFiles(words[0], _value("--junit", words), _value("--markdown", words))
            with suppress(BadInput), files.written():  # the usage is the error to show, whatever else fails
                raise error
        raise


def _value(flag: str, words: list[str]) -> Path | None:
    joined = (word.removeprefix(f"{flag}=") for word in words if word.startswith(f"{flag}="))
    apart = (value for word, value in pairwise(words) if word == flag and not value.startswith("-"))
    return next(map(Path, (*joined, *apart)), None)
