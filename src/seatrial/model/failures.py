"""Tells a row whose call failed from one that was scored. The answer can only deny a gain."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache

_ERROR = re.compile(
    r"(api|is|has)?(error|err|exception|traceback)(s|msg|message|type|text)?|"
    r"timed?out|crashed|ratelimited"
)
_STATUS = re.compile(r"(http|exit)?status(code)?|(finish|stop)reason")
_REPLY = re.compile(r"(model|raw)?(response|reply|completion|output|generation)(text)?")
_NO_ERROR = re.compile(r"\s*(none|null|nan|n/?a|no|false|ok|\[\]|\{\}|[-+\d.e]*)\s*", re.IGNORECASE)
_HTTP_ERRORS = {"400", "401", "403", "404", "408", "429", "500", "502", "503", "504", "529"}
# "failed" is not among these, since it is the usual word for a wrong answer.
_BAD_STATUS = re.compile(
    r".*error.*|time(d|_| )*(out|limit).*|"
    r"rate.?limit.*|crash.*|abort.*|cancell?ed|[45]\d\d",
    re.IGNORECASE,
)


def is_failure(row: Mapping[str, object]) -> bool:
    """Return whether the row has an error, a bad status or an empty reply. Most numbers in `error` are measures."""
    return any((test := _test_of(name)) and test(value) for name, value in row.items())


def can_mark_failure(name: str) -> bool:
    return _test_of(name) is not None


@lru_cache(4096)
def _test_of(name: str) -> Callable[[object], bool] | None:
    plain = re.sub("[^a-z]", "", name.lower())
    if _ERROR.fullmatch(plain):
        return lambda value: str(value) in _HTTP_ERRORS or not _NO_ERROR.fullmatch(str(value))
    if _STATUS.fullmatch(plain):
        return lambda value: bool(_BAD_STATUS.fullmatch(str(value)))
    if _REPLY.fullmatch(plain):
        return lambda value: value is None or (isinstance(value, str) and not value.strip())
    return None
