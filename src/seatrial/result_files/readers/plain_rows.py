"""Finds the ids, scores and groups in rows of JSON or CSV that no known tool wrote."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from seatrial.errors import BadInput
from seatrial.result_files.readers.fields import Fields, choose_one, leaves, look_up, plain, words
from seatrial.result_files.readers.scores import (
    ItemCollector,
    TaskScores,
    as_name,
    digest,
    is_score,
    shortened,
)
from seatrial.system.rows import SUMMARY_ROW, Rows

# `index` and `row` are left out, since they are positions.
_ID = re.compile(r"item|seed|(item|doc|sample|question|task|instance|example|problem|case|test|q|u|uu)?id")
_SCORE = re.compile(r"score|(is)?correct|acc(uracy)?|exactmatch|em|pass(ed)?|success|resolved|reward|f1")
# These are never chosen unasked, but they make the choice of another field ambiguous.
_OTHER_SCORE = re.compile(
    r"^(acc|bleu|rouge|chrf|pass\b)|\b(score|acc|accuracy|correct|match|reward|f1|grade)$"
)

_NO_ERROR = {"", "-", "none", "null", "nan", "n/a", "ok"}

Column = dict[int, object]  # by the row's number
_Row = tuple[int, tuple[str, str] | None, str | None]  # its line, its question and its error


def is_wanted(fields: Fields, name: str) -> bool:
    """Return whether a column could be the id, the score or the group."""
    asked = [*(fields.item or "").split(","), fields.item, *fields.scores, fields.group or "group"]
    if plain(name) in (plain(each) for each in asked if each):
        return True
    return bool(not fields.item and _ID.fullmatch(plain(name))) or (
        not fields.scores and _names_a_score(name)
    )


def read(rows: Rows, fields: Fields) -> TaskScores:
    kept, columns, first_row = _wanted_columns(rows, fields)
    names = list(dict.fromkeys([*first_row, *columns]))
    id_fields = _id_fields(fields.item, columns, names)
    numeric = [name for name in names if name not in id_fields and _has_scores(columns, first_row, name)]
    field = _score_field(
        fields.scores, columns, numeric, is_own_format=plain(id_fields[0]) in ("item", "seed")
    )
    group = _named(fields.group or "group", columns, "--group", typed=bool(fields.group))
    if fields.group and not group:
        raise choose_one("--group", f"there is no field named {fields.group!r}", names)
    scores, groups = columns[field], columns[group] if group else {}

    marks = rows.decimal_marks({value for value in scores.values() if isinstance(value, str)})
    collector = ItemCollector(field, marks)
    for row, (line, question, error) in enumerate(kept):
        parts = [as_name(columns[name].get(row)) for name in id_fields]
        if None in parts:
            raise BadInput(
                f"line {line} has no id in {','.join(id_fields)!r}. Give it one, or remove the row."
            )
        item = "/".join(filter(None, parts))
        if row == len(kept) - 1 and SUMMARY_ROW.fullmatch(item):
            raise BadInput(
                f"line {line}: {item!r} looks like a totals row. Remove it, or move it up if it is an item."
            )
        collector.add(line, item, scores.get(row), as_name(groups.get(row)), question, error)
    advice = (
        "Keep one row for each item. If ids restart in each task, name both fields, as in --item task,id."
    )
    return TaskScores(None, field, collector.finish(advice))


def _wanted_columns(rows: Rows, fields: Fields) -> tuple[list[_Row], dict[str, Column], dict[str, object]]:
    """Return the rows, the columns that could be needed, and every field of the first row."""
    kept: list[_Row] = []
    columns: dict[str, Column] = defaultdict(dict)
    first_row: dict[str, object] = {}
    asked = (*(fields.item or "").split(","), *fields.scores, fields.group or "")
    nested = [path for path in asked if "." in path]

    @lru_cache(maxsize=64)
    def roles(names: tuple[str, ...]) -> tuple[list[str], str, str]:
        """Return the names to keep, and those of the question and the error. Most rows have the same names."""
        spelt = {plain(name): name for name in names}
        wanted = [name for name in names if is_wanted(fields, name)]
        return wanted, spelt.get("question", "question"), spelt.get("error", "error")

    for number, (line, row) in enumerate(rows):
        wanted, question, error = roles(tuple(row))
        kept.append((line, _question(row.get(question)), _error(row.get(error))))
        first_row = first_row or {name: shortened(value) for name, value in leaves(row)}
        for name in wanted:
            columns[name][number] = shortened(row[name])
        for path in nested:
            if (value := look_up(row, path)) is not None:
                columns[path][number] = shortened(value)
    if not kept:
        raise BadInput("it has no rows of results.")
    return kept, dict(columns), first_row


def _question(text: object) -> tuple[str, str] | None:
    """Hash a question, without the spaces and line ends that saving it in another format may change."""
    bare = isinstance(text, str) and "".join(unicodedata.normalize("NFC", text).split())
    return ("question", digest(bare)) if bare else None


def _error(text: object) -> str | None:
    """Return the text of an error. A number or a truth value under that name is a measure."""
    if not isinstance(text, str) or text.strip().casefold() in _NO_ERROR or is_score(text):
        return None
    return text.strip()[:100]


def _id_fields(asked: str | None, columns: Mapping[str, Column], names: Sequence[str]) -> list[str]:
    if asked:
        parts = [asked] if asked in columns else asked.split(",")
        found = [name for part in parts if (name := _named(part, columns, "--item", typed=True))]
        if len(found) < len(parts):
            raise choose_one("--item", f"there is no field named {asked!r}", names)
        return found
    if own := _named("item", columns, "--item"):
        return [own]
    usual = [name for name in columns if _ID.fullmatch(plain(name))]
    usual = [name for name in usual if plain(name) != "seed"] or usual
    if len(usual) > 1:
        raise choose_one("--item", "several fields could be the id", usual)
    if not usual:
        raise choose_one("--item", "no field is named item or id, and rows never pair by position", names)
    return usual


def _score_field(
    asked: Sequence[str], columns: Mapping[str, Column], numeric: Sequence[str], *, is_own_format: bool
) -> str:
    for wanted in asked:
        if name := _named(wanted, columns, "--score", typed=True):
            return name
    if asked:
        raise choose_one("--score", f"there is no field named {' or '.join(map(repr, asked))}", numeric)
    own = _named("score", columns, "--score")
    rivals = [name for name in columns if name == own or (name in numeric and _names_a_score(name))]
    if own and is_own_format:
        return own
    if len(rivals) > 1:
        raise choose_one("--score", "several fields could be the score", rivals)
    if not rivals or not _SCORE.fullmatch(plain(rivals[0])):
        raise choose_one("--score", "no field is named score", numeric)
    return rivals[0]


def _named(wanted: str, columns: Mapping[str, Column], flag: str, *, typed: bool = False) -> str | None:
    """Return the column with this name, in any case or spacing. If the user `typed` it, its exact spelling wins."""
    if typed and wanted in columns:
        return wanted
    matches = [name for name in columns if plain(name) == plain(wanted)]
    if len(matches) > 1:
        raise choose_one(flag, f"several fields are named like {wanted!r}", matches)
    return next(iter(matches), None)


def _names_a_score(name: str) -> bool:
    return bool(_SCORE.fullmatch(plain(name)) or _OTHER_SCORE.search(words(name)))


def _has_scores(columns: Mapping[str, Column], first_row: Mapping[str, object], name: str) -> bool:
    values = columns[name].values() if name in columns else [first_row[name]]
    return any(map(is_score, {value for value in values if not isinstance(value, list)}))
