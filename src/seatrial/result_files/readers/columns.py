"""Gathers the columns of plain rows that a comparison could need. Of a long text it keeps only a hash."""

import hashlib
import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import chain, compress
from typing import Any, NamedTuple

import numpy as np

from seatrial.errors import BadInput
from seatrial.model.failures import marks_of, may_be_flag, may_be_mark
from seatrial.model.field_names import CONTEXT, PROMPT, SAME_ITEM, TASK
from seatrial.result_files.readers.fields import Fields, as_object, leaves, look_up, plain, words
from seatrial.result_files.readers.scores import Basis, in_columns
from seatrial.result_files.readers.values import (
    Digest,
    all_shortened,
    as_name,
    as_names,
    as_score,
    digest,
    flags_of,
    for_each,
    is_score,
    shortened,
)
from seatrial.system.rows import Block
from seatrial.verdicts.clusters import Places

# `index` and `row` are left out, since they are positions.
ID = re.compile(r"item|seed|(item|doc|sample|question|task|instance|example|problem|case|test|q|u|uu)?id")
INDEX = re.compile(r"Unnamed: \d+(\.\d+)*")  # as pandas saved it
SCORE = re.compile(r"score|(is)?correct|acc(uracy)?|exactmatch|em|pass(ed)?|success|resolved|reward|f1")
# These are never chosen unasked, but they make the choice of another field ambiguous.
_OTHER_SCORE = re.compile(
    r"^(acc|bleu|rouge|chrf|pass\b)|\b(score|acc|accuracy|correct|match|reward|f1|grade)$"
)

# The names below only ever join items, or deny a verdict.
MODEL = re.compile(r"(model|system|checkpoint)(id|name)?")
NUMBER = "(id|idx|index|no|num|number)?"
EPOCH = re.compile(rf"(epoch|rep|repeat|repetition|replicate|trial|rollout|sample){NUMBER}")
_ANSWER_KEY = re.compile(
    r"target|groundtruth|answerkey|(gold|reference|expected)(answer|label|output)?|(correct|true)(answer|label)"
)

_MAY_BE_SCORE = re.compile(rb"(?i)[a-z]{,9}|[^a-df-z]{,15}")  # a word, or a number that a float holds exactly
FIRST_ROWS = 10  # that show which other fields could be the score
_ASCII_SPACES = bytes(code for code in range(128) if chr(code).isspace())


class Column:
    """The values of the rows that have one."""

    def __init__(self) -> None:
        self.values: list[Any] = []  # in the order of `rows`
        self._parts: list[Sequence[int]] = []

    def add(self, rows: Sequence[int], values: Iterable[Any], only: Sequence[object] | None = None) -> None:
        """With `only`, add the rows for which it is true."""
        self._parts.append(rows if only is None else list(compress(rows, only)))
        self.values += values if only is None else compress(values, only)

    @property
    def rows(self) -> Places:
        return np.fromiter(chain.from_iterable(self._parts), np.intp)

    def in_rows(self, count: int, missing: object = None) -> list[Any]:
        """Return a value for every row of the file."""
        if not self.values:
            return [missing] * count
        if len(self.values) == count and all(isinstance(part, range) for part in self._parts):
            return self.values
        places = np.full(count, -1)
        places[self.rows] = np.arange(len(self.values))
        return list(map([*self.values, missing].__getitem__, places.tolist()))


class Table:
    def __init__(self, blocks: Iterable[Block], fields: Fields) -> None:
        self.columns: dict[str, Column] = defaultdict(
            Column
        )  # that could be an id, a score, a group or a cluster
        self.first_rows: dict[str, list[object]] = defaultdict(list)  # of every field
        self.labels: dict[str, Column] = defaultdict(Column)  # that could be the id in place of an index
        self.flags: dict[str, Column] = defaultdict(Column)
        self.marks: dict[str, Column] = defaultdict(Column)  # by the field that they are in
        self.links: dict[tuple[str, Basis], Column] = defaultdict(Column)
        self.lines, self.questions, self.answer_keys = Column(), Column(), Column()
        for block in blocks:
            roles = _roles(tuple(block.columns), fields)
            self.lines.add(block.rows, block.lines)
            self._add_columns(block, roles)
            self._add_contents(block, roles)
            for name in roles.others:
                self._add_failures(name, block.rows, block.columns[name])
        if not (count := len(self.lines.values)):
            raise BadInput("it has no rows of results.")
        self.count, self.names = count, list(dict.fromkeys([*self.first_rows, *self.columns]))

    def __getitem__(self, name: str) -> list[Any]:
        return self.columns[name].in_rows(self.count)

    def _add_columns(self, block: Block, roles: "_Roles") -> None:
        rows, _, columns = block
        for at in range(bisect_left(rows, FIRST_ROWS)):
            for name, value in leaves({name: values[at] for name, values in columns.items()}):
                self.first_rows[name].append(shortened(value))
        for name in roles.labels:
            self.labels[name].add(rows, as_names(columns[name]))
        for name in roles.kept:
            self.columns[name].add(rows, all_shortened(columns[name]))
        for path in roles.nested:
            outer, _, rest = path.partition(".")
            values = [look_up(as_object(each), rest) for each in columns[outer]]
            if any(found := [value is not None for value in values]):
                self.columns[path].add(rows, all_shortened(values), found)

    def _add_contents(self, block: Block, roles: "_Roles") -> None:
        def hashes(what: str, name: str) -> list[Digest | None]:
            return for_each(partial(_hashed, what), block.columns[name])

        def add_links(name: str, basis: Basis, texts: Sequence[Hashable]) -> None:
            self.links[name, basis].add(
                block.rows, zip(texts, *context, strict=True) if context else texts, texts
            )

        if roles.answer_key:
            self.answer_keys.add(block.rows, hashes("answer key", roles.answer_key))
        context = [hashes("", name) for name in roles.context if roles.question or roles.prompts]
        if roles.question:
            self.questions.add(block.rows, questions := hashes("question", roles.question))
            add_links("question", Basis.QUESTION, questions)
        if prompts := [hashes("", name) for name in roles.prompts]:
            add_links(
                roles.prompts[0],
                Basis.LIKELY,
                [tuple(filter(None, own)) for own in zip(*prompts, strict=True)],
            )

    def _add_failures(self, name: str, rows: Sequence[int], values: Sequence[object]) -> None:
        if may_be_flag(name):
            for flag, own in in_columns(for_each(lambda value: flags_of({name: value}), values)).items():
                self.flags[flag].add(rows, own.tolist(), (~np.isnan(own)).tolist())
        may_mark = may_be_mark(name) or dict in map(type, values)
        if may_mark and any(marks := for_each(lambda value: marks_of({name: value}), values)):
            self.marks[name].add(rows, marks, marks)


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
    return bool(not fields.item and ID.fullmatch(plain(name))) or (
        not fields.measures and names_a_score(name)
    )


def is_id(fields: Fields, name: str) -> bool:
    """Return whether this column makes the table's index needless."""
    return not INDEX.search(fields.item) if fields.item else bool(ID.fullmatch(plain(name)))


def names_a_score(name: str) -> bool:
    return bool(SCORE.fullmatch(plain(name)) or _OTHER_SCORE.search(words(name)))


class _Roles(NamedTuple):
    """A row's field names, by what they are used for."""

    kept: list[str]
    nested: list[str]
    question: str | None
    prompts: list[str]
    context: list[str]
    answer_key: str | None
    others: list[str]
    labels: list[str]


@lru_cache(maxsize=64)
def _roles(names: tuple[str, ...], fields: Fields) -> _Roles:
    def like(*patterns: re.Pattern[str]) -> list[str]:
        return sorted(
            (name for name in names if any(each.fullmatch(plain(name)) for each in patterns)), key=plain
        )

    question = next((name for name in names if plain(name) == "question"), None)
    others = [name for name in names if plain(name) not in map(plain, fields.measures)]
    index, joining = list(filter(INDEX.fullmatch, names)), {*like(TASK, MODEL, SAME_ITEM, EPOCH)}
    asked = {*(fields.item or "").split(","), *fields.measures, fields.group or "", fields.cluster or ""}
    return _Roles(
        [name for name in names if is_wanted(fields, name) or name in joining or name in index],
        [
            path
            for path in sorted(asked)
            if "." in path and path not in names and path.partition(".")[0] in names
        ],
        question,
        [name for name in like(PROMPT) if name != question],
        like(CONTEXT),
        next(iter(like(_ANSWER_KEY)), None),
        others,
        [name for name in others if name not in index] if index and not (fields.item or like(ID)) else [],
    )


def _hashed(what: str, value: object) -> Digest | None:
    """Hash a value, without the spaces and line ends that saving it in another format may change."""
    if isinstance(value, list | dict):
        return (f"{what} list", digest(value)) if value else None
    text = value if isinstance(value, str) else as_name(value) or ""
    if text.isascii():
        bare = text.encode().translate(None, _ASCII_SPACES)
    else:
        bare = "".join(unicodedata.normalize("NFC", text).split()).encode(errors="surrogatepass")
    # 1.5 may be saved as 1,5, and true as TRUE.
    if _MAY_BE_SCORE.fullmatch(bare) and is_score(short := bare.decode(errors="surrogatepass")):
        bare = repr(as_score(short)).encode()
    return (what, hashlib.sha256(bare).hexdigest()[:24]) if bare else None
