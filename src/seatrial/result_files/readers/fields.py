"""Finds the fields that the user named in a file, and lists the choices when one is missing or ambiguous."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.model.field_names import CONTEXT, PROMPT
from seatrial.model.formula import Formula
from seatrial.model.setting_names import setting
from seatrial.result_files.readers.scores import Basis, Link, ScoredRow, link
from seatrial.result_files.readers.values import as_name

EACH_ITEM = "item"  # as a cluster, where no field has this name: each item is one of its own

_MOST_CHOICES = 30
# The last word of the name of a class label or a prediction, and of a number that tells rows apart.
_LABEL = re.compile(
    r"(.* )?(labels?|class|target|gold|truth|gt|pred(iction|icted)?s?|answer|choice|category|reference|expected|"
    r"actual|output|id|idx|index|row|epoch|seed|fold|split|group)|y( ?(true|pred|hat|test))?|(unnamed|level)( \d+)+"
)
# What a model is given or should answer, unlike what it does answer.
_OF_THE_ITEM = re.compile(
    r"((true|gold|correct|expected|input|source|src|question|image|audio|file) ?)?"
    r"(labels?|class|category|target|gold|truth|gt|reference|y|text|sentence|input|source|src|title|name|path|file|"
    r"image|url|premise|review|doc)( ?(true|test|text|name|id|\d))?"
)


@dataclass(frozen=True)
class Fields:
    """The fields that the user named. Each file takes the first of `scores` that it has."""

    item: str | None = None
    scores: tuple[str, ...] = ()
    group: str | None = None
    cluster: str | None = None
    formula: Formula | None = None
    reads_pairs: bool = False  # the caller can judge a tool's own formulas, such as the harness's perplexity

    @property
    def measures(self) -> tuple[str, ...]:
        return self.formula.names if self.formula else self.scores


@lru_cache(maxsize=1024)
def words(name: str) -> str:
    """Return a name as lower-case words, without punctuation or a unit in brackets: `docId (n)` is `doc id`."""
    spaced = re.sub(r"\(.*\)|\[.*\]|[\W_]|(?<=[a-z])(?=[A-Z])", " ", name)
    return " ".join(spaced.casefold().split()) or name


def plain(name: str) -> str:
    """Return the form in which two spellings of a name are equal."""
    return words(name).replace(" ", "")


def is_label(name: str) -> bool:
    """Return whether a field's numbers only name things, such as classes or rows. It is a score only if asked for."""
    return bool(_LABEL.fullmatch(words(name)))


def describes_item(name: str) -> bool:
    """Return whether two results on one set must agree in this field."""
    return bool(
        _OF_THE_ITEM.fullmatch(words(name)) or PROMPT.fullmatch(plain(name)) or CONTEXT.fullmatch(plain(name))
    )


def look_up(row: Mapping[str, Any], path: str, inside: str | None = None) -> Any:
    """Return the value at a path such as `doc.subject`, in the row or else in its object `inside`, or None."""
    if path in row:
        return row[path]
    first, _, rest = path.partition(".")
    if rest and isinstance(row.get(first), dict):
        return look_up(row[first], rest)
    return look_up(row[inside], path) if inside and isinstance(row.get(inside), dict) else None


def leaves(row: Mapping[str, Any], depth: int = 3) -> Iterator[tuple[str, object]]:
    """Yield the path and the value of each of a row's single values."""
    for name, value in row.items():
        if isinstance(value, dict) and depth > 1:
            yield from ((f"{name}.{path}", leaf) for path, leaf in leaves(value, depth - 1))
        elif name and not isinstance(value, list | dict):
            yield name, value


def as_object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def objects_in(value: object) -> Iterator[dict[str, Any]]:
    """Yield every JSON object in a value, at any depth."""
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from objects_in(inner)


def item_of(row: Mapping[str, Any], path: str, inside: str, place: str) -> str:
    """Return the id of a tool's row. `place` says where the row is."""
    if (item := as_name(look_up(row, path, inside))) is None:
        raise choose_one("item", f"{place} has no id in {path!r}", [name for name, _ in leaves(row)])
    return item


def check_found(fields: Fields, rows: Sequence[ScoredRow], names: Sequence[str]) -> None:
    """Refuse a group or cluster that no row of a tool's log has. Every log has a task."""
    if fields.group not in (None, "task") and not any(row.group for row in rows):
        raise choose_one("group", f"there is no field named {fields.group!r}", names)
    clusters = {link.field for row in rows for link in row.links if link.basis is Basis.STATED}
    if fields.cluster and fields.cluster not in (EACH_ITEM, *clusters):
        raise choose_one("cluster", f"there is no field named {fields.cluster!r}", names)


def stated_link(row: Mapping[str, Any], path: str | None, inside: str, task: str | None) -> list[Link]:
    """Return the cluster of a tool's row, if it has the field at `path`."""
    if not path:
        return []
    value = look_up(row, path, inside)
    return link(path, task if value is None and path == "task" else value, Basis.STATED)


def choose_one(key: str, problem: str, choices: Sequence[str]) -> BadInput:
    """Return the error for a field that is missing or ambiguous."""
    if not choices:
        return BadInput(f"{problem}.")
    shown = wording.some([repr(name[:100]) for name in choices], _MOST_CHOICES)
    return BadInput(f"{problem}. Choose with {setting(key)}: {shown}.")


def check_terms(formula: Formula, found: Collection[str], choices: Sequence[str]) -> None:
    if missing := [name for name in formula.names if name not in found]:
        raise choose_one("formula", f"there is no field named {missing[0]!r}", choices)


def choose_score(
    spellings: Mapping[str, Set[str]], unusable: Mapping[str, str], asked: Sequence[str]
) -> tuple[str, str | None]:
    """Return the one score that is meant, and the name of `asked` that chose it.

    `spellings` has each score's shorter names, and `unusable` the reasons.
    """
    usable = [name for name in spellings if name not in unusable]
    matches, wanted = usable or list(spellings), None
    for wanted in asked:
        matches = (
            [wanted] if wanted in spellings else [each for each in spellings if wanted in spellings[each]]
        )
        if matches:
            break
    if not matches:
        problem = f"there is no score named {' or '.join(map(repr, asked))}" if asked else "it has no scores"
        raise choose_one("score", problem, usable)
    if all(name in unusable for name in matches):
        raise choose_one("score", "; ".join(f"{name} {unusable[name]}" for name in matches), usable)
    if len(matches) > 1:
        raise choose_one("score", "several fields could be the score", matches)
    return matches[0], wanted
