"""Reads a families or census command's results, whole or not at all."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any, TypeVar, cast

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    FiniteFloat,
    ValidationError,
    field_validator,
)

from seatrial.config.settings import CensusTable, EvaluatorTable, FamiliesTable
from seatrial.ledger.call_output import Output
from seatrial.masking import masked_name_problem
from seatrial.model import field_names
from seatrial.model.census import Observation
from seatrial.model.failures import flag_values, marks_of
from seatrial.model.fingerprint import fingerprint
from seatrial.model.formula import Formula
from seatrial.model.items import ItemSet
from seatrial.model.limits import MOST_LINE_CHARACTERS, MOST_METRICS, MOST_SCORE

LIKELY_LINK = "~"  # begins the hash of a prompt or of a further id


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


class _Score(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    seed: int = 0
    item: str = ""
    score: FiniteFloat
    group: str | None = None

    @field_validator("score")
    @classmethod
    def _is_within_the_limit(cls, score: float) -> float:
        if abs(score) > MOST_SCORE:
            raise ValueError(f"the limit is {MOST_SCORE:g} either way")
        return score

    @field_validator("score", mode="before")
    @classmethod
    def _reads_truth(cls, score: object) -> object:
        return {"true": 1, "false": 0}.get(score.lower(), score) if isinstance(score, str) else score


_TRUTH = {"true": "1", "false": "0"}
_Line = TypeVar("_Line", bound=BaseModel)


def read_tallies(output: Output, table: FamiliesTable) -> list[Tally]:
    tallies: dict[str, Tally] = {}
    for tally in (_validated(Tally, record) for record in output.records(table)):
        if tally.held > tally.runs:
            raise Unreadable(f"reported {tally.held} held of {tally.runs} runs for {tally.family}")
        if tallies.setdefault(tally.family, tally) != tally:
            raise Unreadable(f"reported the family {tally.family} twice, with different counts")
    missing = [family for family in table.floors if family not in tallies]
    # Test runners exit non-zero on a miss, so the status matters only when a family is missing.
    if output.failure and (missing or output.exit_status is None):
        raise Unreadable(output.explain(output.failure))
    if missing:
        rest = f"only {', '.join(list(tallies)[:20])}" if tallies else _expected(table)
        too_long = _too_long(output, table)
        message = output.explain(f"did not report the family {missing[0]} ({too_long or rest})")
        raise (
            MissingFamily(message, missing[0], list(tallies))
            if tallies and not too_long
            else Unreadable(message)
        )
    return list(tallies.values())


def read_observations(
    output: Output, table: CensusTable, asked: range, items: ItemSet | None = None
) -> dict[int, Observation]:
    """Read exactly the indexes asked for, or raise: a candidate whose worst seeds vanished would look too good.

    With named `items`, lines are matched by id. A tool may score more of the set than it was asked to.
    """
    if output.failure:
        raise Unreadable(output.explain(output.failure))
    named = items if items and items.is_named else None
    noun, variable = ("item", "SEATRIAL_ITEMS_FILE") if named else ("seed", "SEATRIAL_SEEDS")
    names = {noun: table.result_fields[0], "score": table.fields.score, "group": table.fields.group}
    scores: dict[int, Observation] = {}
    for record in output.records(table):
        terms = _terms(record, table.parsed_formula) if table.parsed_formula else {}
        values = {ours: record.pop(name, None) for ours, name in names.items()}
        if table.parsed_formula:
            values["score"] = table.parsed_formula.of_one_row(terms)
        line = _validated(_Score, values, names)
        index, shown = (
            (named.positions.get(line.item), f"{line.item!r:.80}") if named else (line.seed, line.seed)
        )
        if index is None or not (named or index in asked):
            raise Unreadable(f"returned {noun} {shown}, which is not in {variable}")
        if index in scores:
            raise Unreadable(f"returned {noun} {shown} twice")
        if index in asked:
            cluster = _cluster(record, line, names, table.fields.cluster)
            metrics = _metrics(record, table) | flag_values(record) | terms
            tasks = (str(task) for task in _like(record, field_names.TASK) if isinstance(task, str | int))
            scores[index] = Observation(
                line.score,
                line.group or next(tasks, None),
                metrics,
                line.item or None,
                cluster,
                marks_of(record),
            )
    if problem := masked_name_problem(
        {name for line in scores.values() for name in (line.group, line.cluster)}
    ):
        raise Unreadable(problem)
    if (first := next((index for index in asked if index not in scores), None)) is not None:
        lacking = f"{named.ids[first] if named else first} is missing"
        detail = _too_long(output, table) or (lacking if scores else _expected(table))
        raise Unreadable(output.explain(f"returned {len(scores)} of its {len(asked)} {noun}s ({detail})"))
    return scores


def _terms(record: Mapping[str, Any], formula: Formula) -> dict[str, float]:
    return {
        name: _validated(_Score, {"score": record.get(name)}, {"score": name}).score for name in formula.names
    }


def _cluster(others: dict[str, Any], line: _Score, names: Mapping[str, str], field: str | None) -> str | None:
    """Return the line's declared cluster, or else the hashes of its question, prompt and further ids."""
    if field is None:
        context, prompts = _like(others, field_names.CONTEXT), _like(others, field_names.PROMPT)
        likely = [*([[prompts, context]] if prompts else []), *_like(others, field_names.SAME_ITEM)]
        links = [LIKELY_LINK + fingerprint(each)[:12] for each in likely]
        links += [fingerprint(others["question"], context)[:12]] if others.get("question") else []
        return " ".join(links) or None
    if field in (names.get("item"), names.get("seed")):
        return line.item or str(line.seed)
    if (cluster := line.group if field == names["group"] else others.pop(field, None)) in (None, ""):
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
        value = _TRUTH.get(value.lower(), value) if table.pattern and isinstance(value, str) else value
        if isinstance(value, str if table.pattern else int | float):
            with suppress(ValueError, OverflowError):
                if abs(number := float(cast(float, value))) <= MOST_SCORE:
                    metrics[name] = number
    if len(metrics) > MOST_METRICS:
        raise Unreadable(f"gave {len(metrics)} further numbers on one line, and the limit is {MOST_METRICS}")
    return metrics


def _validated(kind: type[_Line], record: Mapping[str, Any], names: Mapping[str, str] | None = None) -> _Line:
    """`names` has the command's own name for each field."""
    try:
        return kind.model_validate(record)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        field = (names or {}).get(str(error["loc"][0]), error["loc"][0])
        raise Unreadable(f"gave {error['input']!r:.80} as {field} ({error['msg'].lower()})") from None


def _too_long(output: Output, table: EvaluatorTable) -> str | None:
    return (
        f"a line is over the limit of {MOST_LINE_CHARACTERS:,} characters"
        if output.has_long_line(table)
        else None
    )


def _expected(table: EvaluatorTable) -> str:
    place = f"SEATRIAL_OUT/{table.results}" if table.results else "its output" if table.pattern else "stdout"
    if table.pattern:
        return f"nothing in {place} matches the pattern"
    return f"no line of {place} is a JSON object with {', '.join(table.result_fields)}"
