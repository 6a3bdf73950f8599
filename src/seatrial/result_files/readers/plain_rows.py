"""Finds the ids, scores and groups in rows of JSON or CSV that no known tool wrote."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from seatrial.errors import BadInput
from seatrial.model.failures import marks_of
from seatrial.model.field_names import CONTEXT, PROMPT, SAME_ITEM, TASK
from seatrial.model.setting_names import setting
from seatrial.result_files.readers.fields import (
    EACH_ITEM,
    Fields,
    check_terms,
    choose_one,
    is_label,
    leaves,
    look_up,
    plain,
    words,
)
from seatrial.result_files.readers.scores import (
    Basis,
    Digest,
    ScoredRow,
    TaskScores,
    as_name,
    as_score,
    digest,
    flags_of,
    is_score,
    link,
    listed,
    scored,
    shortened,
    with_terms,
)
from seatrial.system.rows import SUMMARY_ROW, Row, Rows

# `index` and `row` are left out, since they are positions.
_ID = re.compile(r"item|seed|(item|doc|sample|question|task|instance|example|problem|case|test|q|u|uu)?id")
_INDEX = re.compile(r"Unnamed: \d+(\.\d+)*")  # as pandas saved it
_SCORE = re.compile(r"score|(is)?correct|acc(uracy)?|exactmatch|em|pass(ed)?|success|resolved|reward|f1")
# These are never chosen unasked, but they make the choice of another field ambiguous.
_OTHER_SCORE = re.compile(
    r"^(acc|bleu|rouge|chrf|pass\b)|\b(score|acc|accuracy|correct|match|reward|f1|grade)$"
)

# The names below only ever join items, or deny a verdict.
_MODEL = re.compile(r"(model|system|checkpoint)(id|name)?")
_NUMBER = "(id|idx|index|no|num|number)?"
_REPEAT = re.compile(rf"(epoch|rep|repeat|repetition|replicate|run|trial|attempt|try|rollout|round){_NUMBER}")
_EPOCH = re.compile(rf"(epoch|rep|repeat|repetition|replicate|trial|rollout|sample){_NUMBER}")
_REPEAT_OR_ID = re.compile(rf"(sample|seed|generation|completion|response){_NUMBER}")
_ANSWER_KEY = re.compile(
    r"target|groundtruth|answerkey|(gold|reference|expected)(answer|label|output)?|(correct|true)(answer|label)"
)

_LONGEST_NUMBER = 15  # that a float holds exactly
_FIRST_ROWS = 10  # that show which other fields could be the score

Column = dict[int, object]  # by the row's number


class _Roles(NamedTuple):
    """A row's field names, by what they are used for."""

    kept: list[str]
    question: str | None
    prompts: list[str]
    context: list[str]
    answer_key: str | None
    others: list[str]
    labels: list[str]


def is_wanted(fields: Fields, name: str) -> bool:
    """Return whether a column could be the id, the score or the group."""
    asked = [
        *(fields.item or "").split(","),
        fields.item,
        *fields.measures,
        fields.group or "group",
        fields.cluster,
    ]
    if plain(name) in (plain(each) for each in asked if each):
        return True
    return bool(not fields.item and _ID.fullmatch(plain(name))) or (
        not fields.measures and _names_a_score(name)
    )


def is_id(fields: Fields, name: str) -> bool:
    """Return whether this column makes the table's index needless."""
    return not _INDEX.search(fields.item) if fields.item else bool(_ID.fullmatch(plain(name)))


def read(rows: Iterable[Row], fields: Fields) -> TaskScores:
    kept, columns, first_rows, labels = _wanted_columns(rows, fields)
    names = list(dict.fromkeys([*first_rows, *columns]))
    id_fields = _id_fields(fields.item, columns, names)
    seen = first_rows | columns
    numeric = [name for name in names if name not in id_fields and _could_be_score(name, seen[name])]
    asked_as = None
    if formula := fields.formula:
        found = {name: _named(name, columns, "formula", typed=True) for name in formula.names}
        field, measures = formula.text, {name: columns[own] for name, own in found.items() if own}
        check_terms(formula, measures, numeric)
    else:
        field, asked_as = _asked_score(fields.scores, columns, numeric) if fields.scores else ("", None)
        field = field or _usual_score(columns, numeric, is_own_format=plain(id_fields[0]) in ("item", "seed"))
        measures = {field: columns[field]}
    group = _optional(fields.group, "group", columns, names) or _named("group", columns, "group")
    task = next((name for name in columns if TASK.fullmatch(plain(name))), None)
    group = group or (task if [task] != id_fields else None)
    groups = columns[group] if group else {}
    linking = {
        name: Basis.LIKELY for name in columns if name not in id_fields and SAME_ITEM.fullmatch(plain(name))
    }
    is_each_item = fields.cluster == EACH_ITEM and EACH_ITEM not in columns
    if not is_each_item and (cluster := _optional(fields.cluster, "cluster", columns, names)):
        linking[cluster] = Basis.STATED

    texts = {value for column in measures.values() for value in column.values() if isinstance(value, str)}
    marks = rows.decimal_marks(texts) if isinstance(rows, Rows) else {"."}
    ids: list[str] = []
    items: dict[str, list[ScoredRow]] = defaultdict(list)
    for number, (line, row) in enumerate(kept):
        parts = [as_name(columns[name].get(number)) for name in id_fields]
        if None in parts:
            raise BadInput(
                f"line {line} has no id in {','.join(id_fields)!r}. Give it one, or remove the row."
            )
        ids.append(item := "/".join(filter(None, parts)))
        if number == len(kept) - 1 and SUMMARY_ROW.fullmatch(item):
            raise BadInput(
                f"line {line}: {item!r} looks like a totals row. Remove it, or move it up if it is an item."
            )
        links = [
            each for name, basis in linking.items() for each in link(name, columns[name].get(number), basis)
        ]
        whole = row._replace(group=as_name(groups.get(number)), links=(*row.links, *links))
        values = {name: column.get(number) for name, column in measures.items()}
        items[item].append(
            with_terms(whole, values, formula, line, marks)
            if formula
            else scored(whole, values[field], field, line, marks)
        )
    if len(items) < len(ids):
        _check_repeats(ids, id_fields, columns, [task, group])
    elif not fields.cluster:
        _check_no_hidden_repeats(items, columns, id_fields, names)
    other_ids = _other_ids(ids, labels, field) if not fields.item and _INDEX.fullmatch(id_fields[0]) else None
    return TaskScores(
        None,
        field,
        dict(items),
        settings=_settings(ids, kept),
        other_ids=other_ids,
        formula=formula,
        asked_as=asked_as,
    )


def _other_ids(ids: Sequence[str], labels: Mapping[str, list[str]], score: str) -> dict[str, tuple[str, str]]:
    return {
        name: (
            digest(sorted(values)) if len(set(values)) == len(ids) else "",
            digest(sorted(zip(ids, values, strict=True))),
        )
        for name, values in labels.items()
        if name != score and len(values) == len(ids)
    }


def _check_repeats(
    ids: Sequence[str], id_fields: Sequence[str], columns: Mapping[str, Column], tasks: Sequence[str | None]
) -> None:
    """Refuse to average the rows of an id if they are of different models or tasks."""
    for name, column in columns.items():
        is_model = _MODEL.fullmatch(plain(name))
        if not (is_model or name in tasks) or _REPEAT.fullmatch(plain(name)):
            continue
        pairs = {(item, as_name(column.get(number))) for number, item in enumerate(ids)}
        if len(pairs) > len(set(ids)):
            values = listed(sorted({value for _, value in pairs if value}))
            both = setting("item", ",".join([name, *id_fields]))
            raise BadInput(
                f"rows with one id differ in {name!r}, which has {values}",
                "Keep one model in each file."
                if is_model
                else f"If ids restart in each, add {both}. If those rows repeat one item, remove that field.",
            )


def _check_no_hidden_repeats(
    items: Mapping[str, Sequence[ScoredRow]],
    columns: Mapping[str, Column],
    id_fields: Sequence[str],
    names: Sequence[str],
) -> None:
    """Refuse rows that are numbered as repeats, each under an id of its own, if nothing says what they repeat."""
    links = Counter(each for (row,) in items.values() for each in set(row.links))
    if any(count > 1 for count in links.values()):
        return
    for name in (name for name in columns if name not in id_fields and _EPOCH.fullmatch(plain(name))):
        counts = Counter(map(as_name, columns[name].values()))
        if 1 < len(counts) < len(items) and len(set(counts.values())) == 1:
            problem = (
                f"{name!r} numbers repeats, and no id repeats. Add a field that says which item a row is of"
            )
            raise choose_one(
                "cluster", problem, [other for other in names if other not in (name, *id_fields)]
            )


def _settings(ids: Sequence[str], kept: Sequence[tuple[int, ScoredRow]]) -> dict[str, object]:
    prompts = {
        (item, each.value)
        for item, (_, row) in zip(ids, kept, strict=True)
        for each in row.links
        if each.basis is Basis.LIKELY
    }
    return {"prompts": digest(sorted(prompts))} if prompts else {}


def _wanted_columns(
    rows: Iterable[Row], fields: Fields
) -> tuple[list[tuple[int, ScoredRow]], dict[str, Column], dict[str, Column], dict[str, list[str]]]:
    """Return the rows with their lines and no scores yet, and the columns that could be needed.

    After those come the start of every column, and the columns that could be the id in place of an index.
    """
    kept: list[tuple[int, ScoredRow]] = []
    columns: dict[str, Column] = defaultdict(dict)
    first_rows: dict[str, Column] = defaultdict(dict)
    labels: dict[str, list[str]] = defaultdict(list)
    asked = (*(fields.item or "").split(","), *fields.measures, fields.group or "", fields.cluster or "")
    nested = [path for path in asked if "." in path]
    for number, (line, row) in enumerate(rows):
        roles = _roles(tuple(row), fields)
        kept.append((line, _unscored(row, roles)))
        for name, value in leaves(row) if number < _FIRST_ROWS else ():
            first_rows[name][number] = shortened(value)
        for name in roles.labels:
            labels[name].append(as_name(row[name]) or "")
        for name in roles.kept:
            columns[name][number] = shortened(row[name])
        for path in nested:
            if (value := look_up(row, path)) is not None:
                columns[path][number] = shortened(value)
    if not kept:
        raise BadInput("it has no rows of results.")
    return kept, dict(columns), dict(first_rows), labels


@lru_cache(maxsize=64)
def _roles(names: tuple[str, ...], fields: Fields) -> _Roles:
    def like(*patterns: re.Pattern[str]) -> list[str]:
        return sorted(
            (name for name in names if any(each.fullmatch(plain(name)) for each in patterns)), key=plain
        )

    question = next((name for name in names if plain(name) == "question"), None)
    others = [name for name in names if plain(name) not in map(plain, fields.measures)]
    index, joining = list(filter(_INDEX.fullmatch, names)), {*like(TASK, _MODEL, SAME_ITEM, _EPOCH)}
    return _Roles(
        [name for name in names if is_wanted(fields, name) or name in joining or name in index],
        question,
        [name for name in like(PROMPT) if name != question],
        like(CONTEXT),
        next(iter(like(_ANSWER_KEY)), None),
        others,
        [name for name in others if name not in index] if index and not (fields.item or like(_ID)) else [],
    )


def _unscored(row: Mapping[str, Any], roles: _Roles) -> ScoredRow:
    question = _hashed("question", row.get(roles.question or "question"))
    context = [_hashed("", row[name]) for name in roles.context]
    links = link("question", question and [question, context], Basis.QUESTION)
    if prompts := list(filter(None, (_hashed("", row[name]) for name in roles.prompts))):
        links += link(roles.prompts[0], [prompts, context], Basis.LIKELY)
    others = {name: row[name] for name in roles.others}
    return ScoredRow(
        math.nan,
        question=question,
        answer_key=_hashed("answer key", row[roles.answer_key]) if roles.answer_key else None,
        links=links,
        flags=flags_of(others),
        marks=marks_of(others),
    )


def _hashed(what: str, value: object) -> Digest | None:
    """Hash a value, without the spaces and line ends that saving it in another format may change."""
    if isinstance(value, list | dict):
        return (f"{what} list", digest(value)) if value else None
    text = value if isinstance(value, str) else as_name(value) or ""
    bare = "".join(unicodedata.normalize("NFC", text).split())
    if len(bare) <= _LONGEST_NUMBER and is_score(bare):  # 1.5 may be saved as 1,5, and true as TRUE
        bare = repr(as_score(bare))
    return (what, digest(bare)) if bare else None


def _optional(asked: str | None, key: str, columns: Mapping[str, Column], names: Sequence[str]) -> str | None:
    names = [name for name in names if not _INDEX.fullmatch(name)]
    if asked and not (found := _named(asked, columns, key, typed=True)):
        raise choose_one(key, f"there is no field named {asked!r}", names)
    if asked and found and not any(link(found, each, Basis.STATED) for each in columns[found].values()):
        raise choose_one(key, f"{asked!r} is empty on every row", [name for name in names if name != found])
    return found if asked else None


def _without_repeats(id_fields: Sequence[str]) -> list[str]:
    """Leave out the fields that only number an item's repeats, so that those are averaged."""
    rest = [name for name in id_fields if not _REPEAT.fullmatch(plain(name))] or list(id_fields)
    sure = [name for name in rest if not _REPEAT_OR_ID.fullmatch(plain(name))]
    only_tasks = all(TASK.fullmatch(plain(name)) or plain(name) == "group" for name in sure)
    return rest if only_tasks else sure


def _id_fields(asked: str | None, columns: Mapping[str, Column], names: Sequence[str]) -> list[str]:
    if asked:
        parts = [asked] if asked in columns else asked.split(",")
        found = [name for part in parts if (name := _named(part, columns, "item", typed=True))]
        if len(found) < len(parts):
            raise choose_one("item", f"there is no field named {asked!r}", names)
        return _without_repeats(found)
    if own := _named("item", columns, "item"):
        return [own]
    usual = [name for name in columns if _ID.fullmatch(plain(name))]
    usual = [name for name in usual if plain(name) != "seed"] or usual
    if len(usual) > 1:
        raise choose_one("item", "several fields could be the id", usual)
    index = [name for name in columns if _INDEX.fullmatch(name) and any(map(as_name, columns[name].values()))]
    if not (usual or index):
        raise choose_one("item", "no field is named item or id, and rows never pair by position", names)
    return usual or index


def _asked_score(
    asked: Sequence[str], columns: Mapping[str, Column], numeric: Sequence[str]
) -> tuple[str, str]:
    for wanted in asked:
        if name := _named(wanted, columns, "score", typed=True):
            return name, wanted
    raise choose_one("score", f"there is no field named {' or '.join(map(repr, asked))}", numeric)


def _usual_score(columns: Mapping[str, Column], numeric: Sequence[str], *, is_own_format: bool) -> str:
    own = _named("score", columns, "score")
    rivals = [name for name in columns if name == own or (name in numeric and _names_a_score(name))]
    if own and is_own_format:
        return own
    if len(rivals) > 1:
        raise choose_one("score", "several fields could be the score", rivals)
    if not (numeric or rivals):
        raise BadInput(
            "no field holds a score, and a class label or an index is none",
            "Add a field named score, such as 1 where the prediction equals the label and 0 elsewhere.",
        )
    if not rivals or not _SCORE.fullmatch(plain(rivals[0])):
        either = (
            f". For a ratio of sums, such as errors over words, use {setting('formula')}"
            if len(numeric) > 1
            else ""
        )
        raise choose_one("score", f"no field is named score{either}", numeric)
    return rivals[0]


def _named(wanted: str, columns: Mapping[str, Column], key: str, *, typed: bool = False) -> str | None:
    """Return the column with this name, in any case or spacing. If the user `typed` it, its exact spelling wins."""
    if typed and wanted in columns:
        return wanted
    matches = [name for name in columns if plain(name) == plain(wanted)]
    if len(matches) > 1:
        raise choose_one(key, f"several fields are named like {wanted!r}", matches)
    return next(iter(matches), None)


def _names_a_score(name: str) -> bool:
    return bool(_SCORE.fullmatch(plain(name)) or _OTHER_SCORE.search(words(name)))


def _could_be_score(name: str, column: Column) -> bool:
    start = list(map(as_name, islice(column.values(), _FIRST_ROWS)))
    counts_rows = len(start) > 3 and any(
        start == [str(at + first) for at in range(len(start))] for first in (0, 1)
    )
    if is_label(name) or (counts_rows and not _names_a_score(name)):
        return False
    return any(map(is_score, {value for value in column.values() if not isinstance(value, list)}))
