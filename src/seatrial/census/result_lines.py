"""Reads a families or census command's results, and what can be kept of a call that failed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, repeat
from typing import Annotated, Any, TypeVar, cast

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    TypeAdapter,
    ValidationError,
)

from seatrial.census.result_logs import check_direction, lines_of, logs_of, read_logs
from seatrial.config.census import CensusTable, EvaluatorTable, FamiliesTable
from seatrial.errors import BadInput
from seatrial.ledger.call_output import Output
from seatrial.ledger.lines import Lines, StoredLine, stored_line
from seatrial.masking import masked_name_problem
from seatrial.model import field_names
from seatrial.model.census import Observation
from seatrial.model.failures import flag_values, marks_of
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import Indexes, ItemSet, consecutive, span_of
from seatrial.model.limits import MOST_LINE_CHARACTERS, MOST_METRICS, MOST_SCORE

LIKELY_LINK = "~"  # begins the hash of a prompt or of a further id
_MOST_UNDER_WAY = 32  # items that a command is taken to work on at once


class Unreadable(Exception):
    """The command gave no usable result. The text reads on from "it"."""


class SeemsCrashed(Unreadable):
    """The command exited 0, but its log shows a crash, as when a pipe hides the exit status."""


class MissingFamily(Unreadable):
    """The families command ended well and printed families, but not one that has a floor."""

    def __init__(self, message: str, family: str, printed: Sequence[str]) -> None:
        super().__init__(message)
        self.family, self.printed = family, printed


class Tally(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    family: str
    held: Annotated[int, Field(ge=0, le=10**15)]
    runs: Annotated[int, Field(gt=0, le=10**15)]


def _within_the_limit(score: float) -> float:
    if abs(score) > MOST_SCORE:
        raise ValueError(f"the limit is {MOST_SCORE:g} either way")
    return score


def _truth_as_number(value: object) -> object:
    return {"true": "1", "false": "0"}.get(value.lower(), value) if isinstance(value, str) else value


_TALLY, _SEED = TypeAdapter(Tally), TypeAdapter(int)
_NAME = TypeAdapter(str, config=ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True))
_SCORE = TypeAdapter[float](
    Annotated[FiniteFloat, BeforeValidator(_truth_as_number), AfterValidator(_within_the_limit)]
)
_NamedLine = tuple[Sequence[str], Observation]  # with the parts of its id
_T = TypeVar("_T")


def read_tallies(output: Output, table: FamiliesTable) -> list[Tally]:
    tallies: dict[str, Tally] = {}
    for tally in (_validated(_TALLY, record) for record in output.records(table)):
        if tally.held > tally.runs:
            raise Unreadable(f"reported {tally.held} held of {tally.runs} runs for {tally.family}")
        if tallies.setdefault(tally.family, tally) != tally:
            raise Unreadable(f"reported the family {tally.family} twice, with different counts")
    missing = [family for family in table.floors if family not in tallies]
    # Test runners exit non-zero on a miss, so the status matters only when a family is missing.
    if output.failure and (missing or output.exit_status is None):
        raise Unreadable(output.explain(output.failure))
    if missing:
        rest = f"only {', '.join(list(tallies)[:20])}" if tallies else _expected(output, table)
        too_long = _too_long(output, table)
        message = output.explain(f"did not report the family {missing[0]} ({too_long or rest})")
        raise (
            MissingFamily(message, missing[0], list(tallies))
            if tallies and not too_long
            else Unreadable(message)
        )
    return list(tallies.values())


def read_observations(
    output: Output, table: CensusTable, asked: Indexes, items: ItemSet | None = None
) -> Lines:
    """Read exactly the indexes asked for, or raise: a candidate whose worst seeds vanished would look too good.

    With named `items`, lines are matched by id. A tool may score more of them than it was asked to.
    """
    if output.failure:
        raise Unreadable(output.explain(output.failure))
    named = items if items and items.is_named else None
    noun = "item" if named else "seed"
    lines = _logged_lines(output, table, named) or _printed_lines(output.records(table), table, noun)
    scores = Lines(_by_index(lines, asked, named))
    if len(scores) < len(asked):
        first = min(set(asked).difference(scores.indexes))
        lacking = f"{named.ids[first] if named else first} is missing"
        detail = _too_long(output, table) or (lacking if scores else _expected(output, table))
        raise Unreadable(output.explain(f"returned {len(scores)} of its {len(asked)} {noun}s ({detail})"))
    return scores


def read_failed_call(
    output: Output, table: CensusTable, asked: Indexes, items: ItemSet
) -> tuple[Lines, list[int]]:
    """Return the lines of a failed call that can be trusted, and the index at which each of its failures began.

    None is trusted if any line is wrong, or if all are there: then nothing says which of them the failure touched.
    """
    named = items if items.is_named else None

    def read(*, may_be_torn: bool) -> Lines:
        records = output.records(table, may_be_torn=may_be_torn)
        scored = (record for record in records if record.get(table.fields.scores[0], 0) is not None)
        return Lines(_by_index(_printed_lines(scored, table, "item" if named else "seed"), asked, named))

    with suppress(Unreadable):
        is_cut_off = output.timed_out or output.is_flooded
        printed = set(() if is_cut_off or logs_of(output, table) else read(may_be_torn=False).indexes)
        if gaps := consecutive(place for place, index in enumerate(asked) if index not in printed):
            starts = [gap.start for gap in gaps]
            if output.failure and gaps[-1].stop == len(asked):  # it died, perhaps with several under way
                early = [start for start in starts if start < starts[-1] - _MOST_UNDER_WAY]
                starts = starts[: len(early) + 1]
            return read(may_be_torn=True) if printed else Lines(), [asked[start] for start in starts]
    return Lines(), [asked[0]]


def _by_index(lines: Iterable[_NamedLine], asked: Indexes, named: ItemSet | None) -> Iterator[StoredLine]:
    noun, variable = ("item", "SEATRIAL_ITEMS_FILE") if named else ("seed", "SEATRIAL_SEEDS")
    wanted, span = asked if isinstance(asked, range) else set(asked), span_of(asked)
    is_seen, first = bytearray(len(span)), span.start

    def refusal(parts: Sequence[str], problem: str) -> Unreadable:
        shown = f"{'/'.join(parts)!r:.80}" if named else parts[-1]
        return Unreadable(f"returned {noun} {shown}{problem}")

    for expected, (parts, line) in zip(chain(asked, repeat(first)), lines, strict=False):
        if named is None:
            index: int | None = _validated(_SEED, parts[-1], "seed")
        else:
            # Lines mostly come in the order asked for, and a large set's `positions` take much memory.
            index = expected if named.ids[expected] == "/".join(parts) else named.position_of(parts)
        if index is None or (named is None and index not in wanted):
            example = f", whose ids are like {named.ids[0]!r:.80}" if named else ""
            raise refusal(parts, f", which is not in {variable}{example}")
        if index not in wanted:
            continue
        if is_seen[index - first]:
            raise refusal(parts, " twice")
        is_seen[index - first] = True
        if (line.group or line.cluster) and (problem := masked_name_problem((line.group, line.cluster))):
            raise Unreadable(problem)
        yield stored_line(index, line)


def _logged_lines(output: Output, table: CensusTable, items: ItemSet | None) -> list[_NamedLine]:
    """Return the lines of a tool's logs. An id needs its task, unless the list has it bare and only one task has it."""
    try:
        tasks = read_logs(output, table)
    except BadInput as error:
        raise Unreadable(f"left a log that cannot be used: {error}") from None
    if any(task.formula for task in tasks) and (table.score_range or table.differences):
        raise BadInput(
            f"{tasks[0].field!r} is a formula on sums, so no item has a score of its own",
            f"Remove census.{'score_range' if table.score_range else 'differences'}.",
        )
    check_direction(tasks, table)
    if len(tasks) > 1 and items is None:
        raise BadInput(
            f"The census command left logs of {len(tasks)} tasks, whose ids a seed cannot tell apart",
            "Set census.items to a file with one TASK/ID on each line.",
        )
    lines: list[_NamedLine] = []
    uses = Counter(item for task in tasks for item in task.rows.ids)
    for task, item, line in lines_of(tasks, table):
        if abs(line.score) > MOST_SCORE:
            raise Unreadable(f"gave {line.score:g} as a score (the limit is {MOST_SCORE:g} either way)")
        is_bare = not (items and task.task) or (uses[item] == 1 and item in items.positions)
        # Bare ids of the harness are of one task, and stored lines of those have no group.
        if table.fields.group == "task" or (table.fields.group == "group" and not (is_bare and task.suite)):
            line = line._replace(group=line.group or task.task)
        lines.append(((item,) if is_bare else (str(task.task), item), line))
    return lines


def _printed_lines(records: Iterable[dict[str, Any]], table: CensusTable, noun: str) -> Iterator[_NamedLine]:
    fields, id_fields, formula = table.fields, table.id_fields, table.parsed_formula
    score_field, group_field, cluster_field = fields.scores[0], fields.group, fields.cluster
    is_for_logs = len(fields.scores) > 1 or (formula and fields.scores != ("score",))
    taken = {*id_fields, score_field, group_field, cluster_field}
    read_id = _name if noun == "item" else lambda value, field: str(_validated(_SEED, value, field))
    for record in records:
        if is_for_logs:
            raise Unreadable(
                "gave lines of its own, and census.fields.score has a value that is only for logs"
            )
        parts = [read_id(record[name], name) for name in id_fields]
        terms = {name: _score(record.get(name), name) for name in formula.names} if formula else {}
        score = _score(formula.of_one_row(terms) if formula else record.get(score_field), score_field)
        group = None if record.get(group_field) is None else _name(record[group_field], group_field)
        if record.keys() <= taken and len(parts) == 1 and not (cluster_field or formula):
            yield parts, Observation(score, group or None)
            continue
        others = {name: value for name, value in record.items() if name not in taken}
        ids = dict(zip(id_fields, parts, strict=True)) if len(parts) > 1 else {}
        task = group or _task(others | ids)
        if cluster_field is None:
            # A part of an id starts again in each task, and within one it may join the repeats of a question.
            cluster = _links(others | {name: [task, part] for name, part in ids.items()} if ids else others)
        elif cluster_field in (fields.item, fields.seed, ",".join(id_fields)):
            cluster = "/".join(parts)
        else:
            cluster = _declared_cluster(record | {group_field: group}, cluster_field)
        metrics = _metrics(others, table) | flag_values(others) | terms
        yield parts, Observation(score, task, metrics, cluster, marks_of(others))


def _name(value: object, field: str) -> str:
    is_plain = isinstance(value, str) and value.isascii()  # pydantic takes five times as long
    return cast(str, value).strip() if is_plain else _validated(_NAME, value, field)


def _score(value: object, field: str) -> float:
    if isinstance(value, (int, float)) and abs(value) <= MOST_SCORE:
        return float(value)
    return _validated(_SCORE, value, field)


def _task(others: Mapping[str, Any]) -> str | None:
    tasks = _like(others, field_names.TASK)
    return next((str(task) for task in tasks if isinstance(task, str | int)), None) if tasks else None


def _links(others: Mapping[str, Any]) -> str | None:
    """Return the hashes of a line's question, prompt and further ids."""
    prompts, likely = _like(others, field_names.PROMPT), _like(others, field_names.SAME_ITEM)
    if not (prompts or likely or others.get("question")):
        return None
    context = _like(others, field_names.CONTEXT)
    links = [LIKELY_LINK + fingerprint(each)[:12] for each in [[prompts, context]] * bool(prompts) + likely]
    links += [fingerprint(others["question"], context)[:12]] if others.get("question") else []
    return " ".join(links)


def _declared_cluster(record: Mapping[str, Any], field: str) -> str:
    if (cluster := record.get(field)) in (None, ""):
        raise Unreadable(f"gave a line with no {field}, which census.fields names as the cluster")
    return str(cluster)


def _like(record: Mapping[str, Any], pattern: re.Pattern[str]) -> list[Any]:
    return [record[name] for name in _names_like(tuple(record), pattern) if record[name] not in (None, "")]


@lru_cache(256)
def _names_like(names: tuple[str, ...], pattern: re.Pattern[str]) -> list[str]:
    return sorted(name for name in names if pattern.fullmatch(field_names.letters_of(name)))


def _metrics(others: Mapping[str, Any], table: CensusTable) -> dict[str, float]:
    """Return the line's other finite numbers. A pattern's groups are all text, so there numeric text counts."""
    metrics = {}
    for name, value in others.items():
        if table.pattern:
            with suppress(ValueError, TypeError):
                value = float(cast(str, _truth_as_number(value)))
        if isinstance(value, (int, float)) and abs(value) <= MOST_SCORE:
            metrics[name] = float(value)
    if len(metrics) > MOST_METRICS:
        raise Unreadable(f"gave {len(metrics)} further numbers on one line, and the limit is {MOST_METRICS}")
    return metrics


def _validated(kind: TypeAdapter[_T], value: object, field: str = "") -> _T:
    """`field` is the command's name for the value."""
    try:
        return kind.validate_python(value)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        name = field or error["loc"][0]
        raise Unreadable(f"gave {error['input']!r:.80} as {name} ({error['msg'].lower()})") from None


def _too_long(output: Output, table: EvaluatorTable) -> str | None:
    return (
        f"a line is over the limit of {MOST_LINE_CHARACTERS:,} characters"
        if output.has_long_line(table)
        else None
    )


def _expected(output: Output, table: EvaluatorTable) -> str:
    place = f"SEATRIAL_OUT/{table.results}" if table.results else "its output" if table.pattern else "stdout"
    if table.pattern:
        return f"nothing in {place} matches the pattern"
    missing = f"no line of {place} is a JSON object with {', '.join(table.result_fields)}"
    if isinstance(table, CensusTable) and (table.results or "lm_eval" in table.command.replace("-", "_")):
        return f"{missing}, and there is no log of Inspect, or of lm-evaluation-harness with --log_samples"
    if isinstance(table, CensusTable) and any(line.startswith("{") for line in output.tail("stdout")):
        return f"{missing}; if your lines use other names, give those in census.fields"
    return missing
