"""The [families] and [census] tables."""

import re
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, TypeAdapter, field_validator, model_validator

from seatrial.config.values import (
    Alpha,
    CommandTable,
    ConfigTable,
    Count,
    FormulaText,
    Fraction,
    Lanes,
    MarginText,
    NonNegative,
    OutGlob,
    Sizes,
    Text,
    Texts,
    pattern_with_groups,
)
from seatrial.errors import BadInput
from seatrial.model.directions import direction_of, direction_of_score
from seatrial.model.formula import Formula
from seatrial.model.limits import MOST_SEEDS
from seatrial.verdicts.items import LEAST_ITEMS
from seatrial.verdicts.seeds import TRAINING

WHOLE_SET_ALPHA = 0.025


class EvaluatorTable(CommandTable):
    """A command that measures one file, and how its results are read."""

    command: Text
    """Measures `SEATRIAL_CANDIDATE`, and prints result lines."""
    parallel: Lanes | None = None
    """Calls at once in a lane. Default: the lane's cores, or 1 for a whole set or on a `gpu` host."""
    pattern: Text | None = None
    """A regular expression with a named group for each field, to read text in place of JSON lines."""
    results: OutGlob | None = None
    """A glob under `SEATRIAL_OUT` of files, or folders of `*.jsonl`, to read in place of stdout."""
    version: str = ""
    """Any text. Change it to measure afresh after a change outside git, such as a new data set."""

    @property
    def result_fields(self) -> tuple[str, ...]:
        """The names that every result line has."""
        raise NotImplementedError

    @model_validator(mode="after")
    def _is_readable(self) -> Self:
        if self.pattern:
            pattern_with_groups(self.pattern, self.result_fields)
        return self


class FamiliesTable(EvaluatorTable):
    floors: Annotated[dict[str, Fraction], Field(min_length=1)]
    """For each family, the least share of runs that must hold, from 0 to 1."""
    batch: Count = 8
    """The most candidates in one job."""

    @property
    def result_fields(self) -> tuple[str, ...]:
        return "family", "held", "runs"


class MetricGuard(ConfigTable):
    margin: NonNegative
    """How much worse this further number of a census line may get."""
    lower_is_better: bool = False
    """True for a cost. Default: by its name."""


class GuardsTable(ConfigTable):
    group_margin: NonNegative | None = None
    """The loss of score that any one group may have."""
    metrics: dict[str, MetricGuard] = Field(default_factory=dict)
    alpha: Alpha = 0.025
    """The chance that a guard is taken to hold when the loss is beyond its margin."""

    @field_validator("metrics")
    @classmethod
    def _have_directions(cls, metrics: dict[str, MetricGuard]) -> dict[str, MetricGuard]:
        directed = dict(metrics)
        for name, guard in metrics.items():
            if "lower_is_better" in guard.model_fields_set:
                continue
            if (is_lower := direction_of(name)) is None:
                raise ValueError(
                    f"nothing says whether a higher or a lower {name!r} is better. "
                    "Add `lower_is_better = true` or `lower_is_better = false` beside its margin"
                )
            directed[name] = MetricGuard(margin=guard.margin, lower_is_better=is_lower)
        return directed


class FieldsTable(ConfigTable):
    """The names that a command's own output has for the fields of a census line."""

    item: Text | None = None
    """The item's id. With `"task,doc_id"`, ids are `TASK/DOC_ID`. Default: `item`."""
    seed: Text | None = None
    """The seed. Default: `seed`."""
    score: Text | tuple[Text, ...] = "score"
    """The score. With a list, each task of a harness's log takes the first that it has."""
    group: Text = "group"
    """The group, such as a map or a task."""
    cluster: Text | None = None
    """What related lines share, such as a passage. They count as one. Default: their question."""

    @property
    def scores(self) -> tuple[str, ...]:
        """Each task of a tool's logs takes the first of these that it has."""
        return (self.score,) if isinstance(self.score, str) else self.score

    @field_validator("score", mode="before")
    @classmethod
    def _is_a_name_or_several(cls, score: object) -> object:
        names = TypeAdapter(Annotated[Texts, Field(min_length=1)]).validate_python(score)
        return names if len(names) > 1 else names[0]

    @field_validator("item", "seed")
    @classmethod
    def _has_no_empty_part(cls, name: str | None) -> str | None:
        if name and not all(map(str.strip, name.split(","))):
            raise ValueError('give one name, or several with commas between them, as in "task,doc_id"')
        return name


class CensusTable(EvaluatorTable):
    method: Literal["halving", "fixed", "whole-set"] = "halving"
    """`halving`, `fixed` or `whole-set`. Default: `halving`, or `whole-set` if `items` names a file."""
    differences: bool = False
    """The command plays both sides, and prints the candidate's score minus the incumbent's."""
    lower_is_better: bool = False
    """True for a cost. A reported gain is positive either way. Default: by the score's name."""
    sizes: Sizes | None = None
    """Seeds in all after each round of screening, which then keeps half. Default: 12 to 192, dropping early."""
    looks: Sizes = (100, 200, 400, 800)
    """Seeds in all at each look of the confirmation."""
    alpha: Alpha = 0.0005
    """The chance of confirming a candidate that is no better. Default: 0.0005, or 0.025 for `whole-set`."""
    min_gain: NonNegative = 0
    """The gain that must be shown to be exceeded."""
    margin: MarginText | None = None
    """The largest loss to accept, as `0.01` or `"2%"`. The verdict then sets the exit code."""
    formula: FormulaText | None = None
    """The score as arithmetic on the sums of printed numbers, such as `"errors / words"`."""
    average: Literal["items", "groups"] | None = None
    """What weighs the same: `"items"` or `"groups"`. Default: items, and groups must show no loss."""
    score_range: tuple[float, float] | None = None
    """The lowest and highest possible score, as in `[0, 100]`. It guards against rare large losses."""
    items: int | str | None = None
    """A fixed test set: a file with one id a line. Or its size, 30 or more; seeds are then indexes from 0."""
    fields: FieldsTable = FieldsTable()
    guards: GuardsTable = GuardsTable()

    @property
    def is_whole_set(self) -> bool:
        return self.method == "whole-set"

    @property
    def unit(self) -> str:
        """What results call one of the things that are scored."""
        return "item" if self.is_whole_set or isinstance(self.items, str) else "seed"

    @property
    def side_count(self) -> int:
        """The evaluations that one seed of a comparison takes."""
        return 1 if self.differences else 2

    @property
    def id_fields(self) -> tuple[str, ...]:
        """The fields that together name a line's item or seed."""
        own, other = self.fields.item, self.fields.seed
        name = own or other or "item" if isinstance(self.items, str) else other or own or "seed"
        return tuple(part.strip() for part in name.split(","))

    @property
    def result_fields(self) -> tuple[str, ...]:
        return *self.id_fields, *(
            self.parsed_formula.names if self.parsed_formula else self.fields.scores[:1]
        )

    @cached_property
    def parsed_formula(self) -> Formula | None:
        return Formula.parse(self.formula) if self.formula else None

    @model_validator(mode="before")
    @classmethod
    def _with_defaults_of_a_set(cls, table: Any) -> Any:
        if isinstance(table, dict) and _names_a_file(table.get("items")):
            table = {"method": "whole-set", **table}
        is_whole_set = isinstance(table, dict) and table.get("method") == "whole-set"
        return {"alpha": WHOLE_SET_ALPHA, **table} if is_whole_set else table

    @field_validator("items", mode="before")
    @classmethod
    def _is_a_count_or_a_file(cls, items: object) -> object:
        if isinstance(items, list):
            raise ValueError("give a count, or the name of a file with one id on each line")
        count = Annotated[int, Field(ge=LEAST_ITEMS, le=len(TRAINING))]
        return TypeAdapter(Text if _names_a_file(items) else count | None).validate_python(items)

    @field_validator("score_range")
    @classmethod
    def _is_a_range(cls, bounds: tuple[float, float]) -> tuple[float, float]:
        if not bounds[0] < bounds[1]:
            raise ValueError("give the lowest possible score and then the highest, as in [0, 100]")
        return bounds

    @model_validator(mode="before")
    @classmethod
    def _with_direction_of_its_unit(cls, table: Any) -> Any:
        if isinstance(table, dict) and table.get("formula") and "lower_is_better" not in table:
            with suppress(BadInput):  # the key's own check reports that
                if (is_lower := Formula.parse(str(table["formula"])).lower_is_better) is None:
                    raise ValueError(
                        "nothing says whether a higher or a lower value of the formula is better. "
                        "Add `lower_is_better = true` or `lower_is_better = false`"
                    )
                return {"lower_is_better": is_lower, **table}
        fields = table.get("fields") if isinstance(table, dict) and not table.get("pattern") else None
        is_lower = isinstance(fields, dict) and direction_of_score(str(fields.get("score")))
        return {"lower_is_better": True, **table} if is_lower else table

    @model_validator(mode="after")
    def _can_ask_its_question(self) -> Self:
        if self.margin and self.method == "fixed":
            raise ValueError('the method "fixed" only looks for a gain. With a margin, use "halving"')
        if self.differences and str(self.margin).endswith("%"):
            raise ValueError(
                "differences do not show the incumbent's score. Give margin in the score's units"
            )
        unused = {"differences": self.differences, "score_range": self.score_range}
        # With `results`, it chooses a log's filter.
        unused["fields.score"] = "score" in self.fields.model_fields_set and not self.results
        if self.formula and (key := next(filter(unused.get, unused), None)):
            raise ValueError(f"with a formula, no line has a score of its own. Remove {key}")
        return self

    @model_validator(mode="after")
    def _can_fit_its_items(self) -> Self:
        if self.items and self.method == "fixed":
            raise ValueError(
                'the method "fixed" needs fresh seeds for each finalist. With items, use "whole-set" or "halving"'
            )
        if self.is_whole_set and not self.items:
            raise ValueError('the method "whole-set" needs items. Set that to a file of ids, or to a count')
        if self.is_whole_set and isinstance(self.items, int) and self.items > MOST_SEEDS:
            raise ValueError(f'the method "whole-set" takes up to {MOST_SEEDS:,} items')
        is_composite = len(self.id_fields) > 1
        if is_composite and not isinstance(self.items, str):
            raise ValueError(
                "an id of several fields needs a list. Set items to a file with one id on each line"
            )
        names = [*self.result_fields, *([] if is_composite else [self.fields.group])]
        if len(set(names)) < len(names) or self.fields.group in self.fields.scores:
            raise ValueError("fields gives one name to two things. Give each its own")
        return self


def _names_a_file(items: object) -> bool:
    return isinstance(items, str) and not re.fullmatch(r"[\s+_\d]+(\.0*)?", items)
