"""Reads the fields in which a row says that it failed. What they say can only deny a gain.

A mark, such as an error, says that the call failed, so its score is no real one. A flag, such as `correct`, says
whether the answer was good.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from seatrial.model.field_names import letters_of

CALL_FAILED = "call_failed"  # the flag of a row that came only when it was asked for again
CALL_CRASHED = "call_crashed"  # how many of the calls that failed at a row crashed

_KINDS = {
    "error": r"(api|is|has)?(error|err|exception|traceback)(msg|message|type|text)?|timed?out|crashed|ratelimited",
    "errors": r"(error|exception)s",
    "status": r"(http)?status(code)?|(finish|stop|done)reason",
    "exit": r"exit(code|status)|returncode",
    "reply": r"(model|raw)?(response|reply|completion|output|generation|prediction|answer)(text)?",
    "ok": r"(is)?ok",
    "failed": r"(is|has)?fail(ed|ure)",
}
_WORKED = re.compile(
    r"(is|all)?(correct|valid|pass(ed)?|success(ful)?|solved|acc(uracy)?|exactmatch|ok)|.+isok"
)
_FAILED = re.compile(
    r"(is|has)?(error(ed)?|fail(ed|ure)?|timed?out|crash(ed)?|invalid|wrong|incorrect)|callfailed"
)
_YES = re.compile(r"true|yes|pass(ed)?|correct|1(\.0*)?")
_NO = re.compile(r"false|no|fail(ed)?|incorrect|0(\.0*)?")
_NO_ERROR = re.compile(r"none|null|nan|n/?a|no(.?errors?)?|false|ok|\[\]|\{\}|[-+\d.e]*")
_HTTP_ERROR = re.compile(r"(40[01348]|429|50[0234]|529)(\.0)?")
# "failed" is not among these, since it is the usual word for a wrong answer.
_BAD_STATUS = re.compile(
    r".*error.*|time(d|_| )*(out|limit).*|rate.?limit.*|crash.*|abort.*|cancell?ed|killed|oom|out.?of.?memory|"
    r"length|max.?tokens|[45]\d\d\b.*"
)
_GOOD_STATUS = re.compile(
    r"ok|succe\w+|pass(ed)?|done|completed?|finished|solved|optimal|accepted|correct|w[io]n|true|0(\.0)?|2\d\d\b.*|"
    r"stop\w*|end.?turn|eos|tool.*"
)
_KILLED = re.compile(r"(-\d+|1(2[4-9]|[3-5]\d))(\.0)?")  # the exit statuses of a time limit and of signals
_MAYBE = "?"  # ends a mark that is also a usual way to flag a wrong answer


def marks_of(row: Mapping[str, object]) -> tuple[str, ...]:
    """Return the names of the fields, also of nested ones, that hold an error, a bad status or an empty reply."""
    return tuple(_marks(row))


def telling_marks(rows: Sequence[tuple[float, Sequence[str]]]) -> set[str]:
    """Return the marks that tell of a failure, given each row's score and marks on both sides.

    A doubtful one, such as `failed`, does not if it only restates the score. On every row, an empty reply may be an
    unused field, and a token limit may be meant, so those tell only if every score is 0.
    """

    def tells(mark: str, count: int) -> bool:
        marked = {score for score, marks in rows if mark in marks}
        if count == len(rows) and marked == {0}:
            return True
        if mark.endswith(_MAYBE):
            return not marked.isdisjoint(score for score, marks in rows if mark not in marks)
        name = mark.rpartition(".")[2]
        return count < len(rows) or (_kind(name) not in (None, "reply") and "reason" not in name.lower())

    counts = Counter(mark for _, marks in rows for mark in marks)
    return {mark for mark, count in counts.items() if tells(mark, count)}


def flag_values(row: Mapping[str, object]) -> dict[str, float]:
    """Return 0 or 1 for each field that says whether the row is good. A status gives the flag `NAME_is_ok`."""
    flags = {}
    for name, value in row.items():
        if failing_value(name) is not None:
            if _YES.fullmatch(text := _text(value)) or _NO.fullmatch(text):
                flags[name] = float(bool(_YES.fullmatch(text)))
        elif _kind(name) in ("status", "exit") and value not in (None, ""):
            is_ok = (
                _text(value) in ("0", "0.0")
                if _kind(name) == "exit"
                else _GOOD_STATUS.fullmatch(_text(value))
            )
            flags[f"{name}_is_ok"] = float(bool(is_ok))
    return flags


def may_be_flag(name: str) -> bool:
    return failing_value(name) is not None or _kind(name) in ("status", "exit")


def may_be_mark(name: str) -> bool:
    return _kind(name) is not None


@lru_cache(4096)
def failing_value(name: str) -> int | None:
    """Return the value, 0 or 1, with which a flag of this name says that a row is bad. A row that lacks it has 0."""
    plain = letters_of(name)
    return 0 if _WORKED.fullmatch(plain) else 1 if _FAILED.fullmatch(plain) else None


def _marks(row: Mapping[str, object], prefix: str = "") -> Iterator[str]:
    for name, value in row.items():
        if (kind := _kind(name)) and (suffix := _mark(kind, value)) is not None:
            yield f"{prefix}{name}{suffix}"
        elif isinstance(value, dict) and not prefix:
            yield from _marks(value, f"{name}.")


def _mark(kind: str, value: object) -> str | None:
    """Return the mark's suffix, or None if the value is no mark. Most numbers in `error` are measures."""
    if kind == "reply":
        return "" if value is None or (isinstance(value, str) and not value.strip()) else None
    text = _text(value)
    if kind in ("status", "exit"):
        return "" if (_KILLED if kind == "exit" else _BAD_STATUS).fullmatch(text) else None
    if kind in ("error", "errors") and not _NO_ERROR.fullmatch(text):
        return ""
    if kind == "error" and _HTTP_ERROR.fullmatch(text):
        return ""
    return _MAYBE if kind != "errors" and (_NO if kind == "ok" else _YES).fullmatch(text) else None


def _text(value: object) -> str:
    return str(value).strip().lower()


@lru_cache(4096)
def _kind(name: str) -> str | None:
    plain = letters_of(name)
    return next((kind for kind, pattern in _KINDS.items() if re.fullmatch(pattern, plain)), None)
