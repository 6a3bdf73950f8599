"""Finds the ids, scores and groups in rows of JSON or CSV that no known tool wrote."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from itertools import chain
from operator import add
from typing import cast

import numpy as np

from seatrial.errors import BadInput
from seatrial.model.field_names import SAME_ITEM, TASK
from seatrial.model.setting_names import setting
from seatrial.result_files.readers.columns import (
    EPOCH,
    FIRST_ROWS,
    ID,
    INDEX,
    MODEL,
    NUMBER,
    SCORE,
    Column,
    Table,
    names_a_score,
)
from seatrial.result_files.readers.fields import EACH_ITEM, Fields, check_terms, choose_one, is_label, plain
from seatrial.result_files.readers.scores import Basis, Links, ScoredRows, TaskScores, link
from seatrial.result_files.readers.values import as_name, as_names, as_scores, is_score, listed
from seatrial.system.rows import SUMMARY_ROW, Block
from seatrial.verdicts.clusters import numbered

_REPEAT = re.compile(rf"(epoch|rep|repeat|repetition|replicate|run|trial|attempt|try|rollout|round){NUMBER}")
_REPEAT_OR_ID = re.compile(rf"(sample|seed|generation|completion|response){NUMBER}")


def read(
    blocks: Iterable[Block],
    fields: Fields,
    decimal_marks: Callable[[Iterable[str]], Set[str]] = lambda texts: {"."},
) -> TaskScores:
    table = Table(blocks, fields)
    columns, count, formula = table.columns, table.count, fields.formula
    id_fields = _id_fields(fields.item, columns, table.names)
    field, measures, asked_as = _measures(table, fields, id_fields)
    group = _optional(fields.group, "group", table) or _named("group", columns, "group")
    task = next((name for name in columns if TASK.fullmatch(plain(name))), None)
    group = group or (task if [task] != id_fields else None)
    links = _links(table, fields, id_fields)
    ids, lines = _ids(table, id_fields), table.lines.in_rows(count)

    cells = chain.from_iterable(columns[own].values for own in measures.values())
    has_texts = any(str in set(map(type, columns[own].values)) for own in measures.values())
    marks = decimal_marks(cell for cell in cells if isinstance(cell, str)) if has_texts else set()
    values = {name: as_scores(table[own], name, lines, marks) for name, own in measures.items()}
    nothing = [None] * count
    failure_marks: list[tuple[str, ...]] = [()] * count
    for column in table.marks.values():
        failure_marks = list(map(add, failure_marks, column.in_rows(count, ())))
    rows = ScoredRows(
        *numbered(ids),
        scores=np.zeros(count),
        failed=np.zeros(count, bool),
        groups=as_names(table[group]) if group else nothing,
        questions=table.questions.in_rows(count) if table.questions.values else nothing,
        answer_keys=table.answer_keys.in_rows(count) if table.answer_keys.values else nothing,
        links=links,
        flags={name: np.array(own.in_rows(count), float) for name, own in table.flags.items()},
        marks=failure_marks,
        numbers={},
        terms={},
    ).scored(values, formula)
    if len(rows.ids) < count:
        _check_repeats(ids, id_fields, table, [task, group])
    elif not fields.cluster:
        _check_no_hidden_repeats(links, id_fields, table)
    is_by_index = not fields.item and INDEX.fullmatch(id_fields[0])
    return TaskScores(
        None,
        field,
        rows,
        settings=_settings(ids, table),
        other_ids=_other_ids(ids, table, field) if is_by_index else None,
        formula=formula,
        asked_as=asked_as,
    )


def _ids(table: Table, id_fields: Sequence[str]) -> list[str]:
    parts, lines = [as_names(table[name]) for name in id_fields], table.lines.in_rows(table.count)
    if lacking := [part.index(None) for part in parts if not all(part)]:
        raise BadInput(
            f"line {lines[min(lacking)]} has no id in {','.join(id_fields)!r}. Give it one, or remove the row."
        )
    names = cast(list[list[str]], parts)
    ids = names[0] if len(names) == 1 else list(map("/".join, zip(*names, strict=True)))
    if SUMMARY_ROW.fullmatch(ids[-1]):
        raise BadInput(
            f"line {lines[-1]}: {ids[-1]!r} looks like a totals row. Remove it, or move it up if it is an item."
        )
    return ids


def _links(table: Table, fields: Fields, id_fields: Sequence[str]) -> list[Links]:
    linking = {
        name: Basis.LIKELY
        for name in table.columns
        if name not in id_fields and SAME_ITEM.fullmatch(plain(name))
    }
    is_each_item = fields.cluster == EACH_ITEM and EACH_ITEM not in table.columns
    if not is_each_item and (cluster := _optional(fields.cluster, "cluster", table)):
        linking[cluster] = Basis.STATED
    links = [Links(*key, column.rows, column.values) for key, column in table.links.items()]
    for name, basis in linking.items():
        names = as_names(table[name])
        if not all(names):  # a list or an object links too
            names = [own[0].value if (own := link(name, each, basis)) else None for each in table[name]]
        links.append(Links(name, basis, np.flatnonzero(list(map(bool, names))), list(filter(None, names))))
    return links


def _hash_of(values: Iterable[object]) -> str:
    """Return a hash of a set, which holds only within this process."""
    return str(hash(frozenset(values)))


def _other_ids(ids: Sequence[str], table: Table, score: str) -> dict[str, tuple[str, str]]:
    return {
        name: (
            _hash_of(column.values) if len(set(column.values)) == len(ids) else "",
            _hash_of(zip(ids, column.in_rows(len(ids)), strict=True)),
        )
        for name, column in table.labels.items()
        if name != score and len(column.values) == len(ids)
    }


def _settings(ids: Sequence[str], table: Table) -> dict[str, object]:
    prompts = [
        (ids[row], value)
        for (_, basis), column in table.links.items()
        if basis is Basis.LIKELY
        for row, value in zip(column.rows.tolist(), column.values, strict=True)
    ]
    return {"prompts": _hash_of(prompts)} if prompts else {}


def _check_repeats(
    ids: Sequence[str], id_fields: Sequence[str], table: Table, tasks: Sequence[str | None]
) -> None:
    """Refuse to average the rows of an id if they are of different models or tasks."""
    for name in table.columns:
        is_model = MODEL.fullmatch(plain(name))
        if not (is_model or name in tasks) or _REPEAT.fullmatch(plain(name)):
            continue
        pairs = set(zip(ids, as_names(table[name]), strict=True))
        if len(pairs) > len(set(ids)):
            values = listed(sorted({value for _, value in pairs if value}))
            both = setting("item", ",".join([name, *id_fields]))
            raise BadInput(
                f"rows with one id differ in {name!r}, which has {values}",
                "Keep one model in each file."
                if is_model
                else f"If ids restart in each, add {both}. If those rows repeat one item, remove that field.",
            )


def _check_no_hidden_repeats(links: Sequence[Links], id_fields: Sequence[str], table: Table) -> None:
    """Refuse rows that are numbered as repeats, each under an id of its own, if nothing says what they repeat."""
    for name in (name for name in table.columns if name not in id_fields and EPOCH.fullmatch(plain(name))):
        counts = Counter(as_names(table.columns[name].values))
        is_even = 1 < len(counts) < table.count and len(set(counts.values())) == 1
        if is_even and all(len(set(each.values)) == len(each.values) for each in links):
            problem = (
                f"{name!r} numbers repeats, and no id repeats. Add a field that says which item a row is of"
            )
            raise choose_one(
                "cluster", problem, [other for other in table.names if other not in (name, *id_fields)]
            )


def _optional(asked: str | None, key: str, table: Table) -> str | None:
    if not asked:
        return None
    names = [name for name in table.names if not INDEX.fullmatch(name)]
    if not (found := _named(asked, table.columns, key, typed=True)):
        raise choose_one(key, f"there is no field named {asked!r}", names)
    if not any(link(found, each, Basis.STATED) for each in table.columns[found].values):
        raise choose_one(key, f"{asked!r} is empty on every row", [name for name in names if name != found])
    return found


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
    usual = [name for name in columns if ID.fullmatch(plain(name))]
    usual = [name for name in usual if plain(name) != "seed"] or usual
    if len(usual) > 1:
        raise choose_one("item", "several fields could be the id", usual)
    index = [name for name in columns if INDEX.fullmatch(name) and any(map(as_name, columns[name].values))]
    if not (usual or index):
        raise choose_one("item", "no field is named item or id, and rows never pair by position", names)
    return usual or index


def _measures(
    table: Table, fields: Fields, id_fields: Sequence[str]
) -> tuple[str, dict[str, str], str | None]:
    """Return the score's name, the column of each number in it, and the user's name for it."""

    def numeric(names: Iterable[str] = table.names) -> list[str]:
        return [name for name in names if name not in id_fields and _could_be_score(name, table)]

    if formula := fields.formula:
        found = {
            name: own for name in formula.names if (own := _named(name, table.columns, "formula", typed=True))
        }
        if len(found) < len(formula.names):
            check_terms(formula, found, numeric())
        return formula.text, found, None
    for wanted in fields.scores:
        if name := _named(wanted, table.columns, "score", typed=True):
            return name, {name: name}, wanted
    if fields.scores:
        raise choose_one(
            "score", f"there is no field named {' or '.join(map(repr, fields.scores))}", numeric()
        )
    name = _named("score", table.columns, "score") or ""
    if not (name and plain(id_fields[0]) in ("item", "seed")):  # which is our own format
        rivals = [each for each in table.columns if each == name or (names_a_score(each) and numeric([each]))]
        if len(rivals) != 1 or not SCORE.fullmatch(plain(name := rivals[0])):
            raise _no_usual_score(rivals, numeric())
    return name, {name: name}, None


def _no_usual_score(rivals: Sequence[str], numeric: Sequence[str]) -> BadInput:
    if len(rivals) > 1:
        return choose_one("score", "several fields could be the score", rivals)
    if not numeric:
        return BadInput(
            "no field holds a score, and a class label or an index is none",
            "Add a field named score, such as 1 where the prediction equals the label and 0 elsewhere.",
        )
    either = f". For a ratio of sums, such as errors over words, use {setting('formula')}"
    return choose_one("score", f"no field is named score{either if len(numeric) > 1 else ''}", numeric)


def _named(wanted: str, columns: Mapping[str, Column], key: str, *, typed: bool = False) -> str | None:
    """Return the column with this name, in any case or spacing. If the user `typed` it, its exact spelling wins."""
    if typed and wanted in columns:
        return wanted
    matches = [name for name in columns if plain(name) == plain(wanted)]
    if len(matches) > 1:
        raise choose_one(key, f"several fields are named like {wanted!r}", matches)
    return next(iter(matches), None)


def _could_be_score(name: str, table: Table) -> bool:
    values = table.columns[name].values if name in table.columns else table.first_rows[name]
    start = list(map(as_name, values[:FIRST_ROWS]))
    counts_rows = len(start) > 3 and any(
        start == [str(at + first) for at in range(len(start))] for first in (0, 1)
    )
    if is_label(name) or (counts_rows and not names_a_score(name)):
        return False
    return is_score(values[0]) or any(map(is_score, {each for each in values if not isinstance(each, list)}))
