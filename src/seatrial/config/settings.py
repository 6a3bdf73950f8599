"""The tables and keys of seatrial.toml."""

import re
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, JsonValue, TypeAdapter, field_validator, model_validator

from seatrial.config.gate import ClusterTable, GateTable
from seatrial.config.schedules import SchedulesTable
from seatrial.config.values import (
    ConfigTable,
    Count,
    Delay,
    EnvTable,
    FormulaText,
    Fraction,
    Lanes,
    Margin,
    MarginText,
    OutGlob,
    OutGlobs,
    Seconds,
    Sizes,
    Target,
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


class ProjectTable(ConfigTable):
    name: Text | None = None
    incumbent: Text | None = None
    defaults: Text | None = None
    store: Text | None = None
    candidates: Texts = ()
    exclude: Texts = ()
    ref: Text | None = None
    ssh_config: Text | None = None
    state_dir: Text = ".seatrial"
    keep_days: Annotated[float, Field(gt=0)] | None = None
    max_log_mb: Count = 4000
    lost_after_s: Seconds = 60
    give_up_after_s: Seconds | None = None

    @property
    def patience_s(self) -> float:
        """How long a run waits when no host can take its work."""
        return self.give_up_after_s or max(60, 10 * self.lost_after_s)


class HostTable(ConfigTable):
    lanes: Lanes = 1
    cores: Count | None = None
    tags: Texts = ()
    work_dir: Text = "~/.cache/seatrial"
    nice: Annotated[int, Field(ge=0, le=19)] = 0
    cluster: Text | None = None
    devices: Texts = ()

    @model_validator(mode="after")
    def _has_a_device_for_each_lane(self) -> Self:
        if self.devices and self.cluster:
            raise ValueError("Slurm chooses the devices of a cluster's lanes. Remove devices")
        if self.devices and "gpu" not in self.tags:
            raise ValueError('devices are for a GPU host. Add tags = ["gpu"]')
        if 0 < len(self.devices) < self.lanes:
            raise ValueError(
                f"give devices an entry for each of the {self.lanes} lanes. Repeat one to share it"
            )
        return self


class CommandTable(EnvTable):
    """What every table has whose command runs in a lane."""

    needs: Texts = ()
    timeout_s: Seconds | None = None


class BuildTable(CommandTable):
    command: Text | None = None
    inputs: Texts = ()
    parallel: Lanes | None = None

    @model_validator(mode="after")
    def _has_a_use_for_secrets(self) -> Self:
        if self.secrets and not self.command:
            raise ValueError("it has secrets and no command. Name them in the table whose command needs them")
        return self


class EvaluatorTable(CommandTable):
    """A command that measures one file, and how its results are read."""

    command: Text
    parallel: Lanes | None = None
    pattern: Text | None = None
    results: OutGlob | None = None
    version: str = ""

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
    batch: Count = 8

    @property
    def result_fields(self) -> tuple[str, ...]:
        return "family", "held", "runs"


class MetricGuard(ConfigTable):
    margin: Margin
    lower_is_better: bool = False


class GuardsTable(ConfigTable):
    group_margin: Margin | None = None
    metrics: dict[str, MetricGuard] = Field(default_factory=dict)
    alpha: Annotated[float, Field(gt=0, lt=0.5)] = 0.025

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
    seed: Text | None = None
    score: Text | tuple[Text, ...] = "score"
    group: Text = "group"
    cluster: Text | None = None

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
    differences: bool = False
    lower_is_better: bool = False
    sizes: Sizes | None = None
    looks: Sizes = (100, 200, 400, 800)
    alpha: Annotated[float, Field(gt=0, lt=0.5)] = 0.0005
    min_gain: Margin = 0
    margin: MarginText | None = None
    formula: FormulaText | None = None
    average: Literal["items", "groups"] | None = None
    score_range: tuple[float, float] | None = None
    items: int | str | None = None  # a count, or a file of ids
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
        unused["fields.score"] = (
            "score" in self.fields.model_fields_set and not self.results
        )  # a log's filter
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


class PromotionTable(CommandTable):
    check: Text | None = None
    apply: Text | None = None
    mode: Literal["approve", "auto"] = "approve"
    proof_seeds: Annotated[int, Field(ge=0, le=MOST_SEEDS)] = 400
    gate: Texts = ()
    push: Text | None = None

    @field_validator("proof_seeds")
    @classmethod
    def _show_a_spread(cls, seeds: int) -> int:
        if 0 < seeds < 20:
            raise ValueError("give 20 or more, or 0 for no proof")
        return seeds


class SearchTable(EnvTable):
    propose: Text | None = None
    tune: dict[str, tuple[int | float, int | float]] = Field(default_factory=dict)
    values: Text | None = None
    timeout_s: Seconds | None = None
    rounds: Count | None = None
    time_s: Seconds | None = None
    evaluations: Count | None = None

    @field_validator("tune", mode="before")
    @classmethod
    def _has_ranges(cls, ranges: object) -> object:
        """Give a dotted key, which TOML reads as tables, its name back."""
        if not isinstance(ranges, dict):
            raise ValueError('give names or patterns with their ranges, as in { "duel_*" = [0, 10] }')
        flat, unread = {}, list(ranges.items())
        for name, bounds in unread:
            match bounds:
                case dict() if bounds:
                    unread += [(f"{name}.{inner}", each) for inner, each in bounds.items()]
                case [int() | float() as low, int() | float() as high] if -1e150 < low < high < 1e150:
                    flat[name] = low, high
                case _:
                    raise ValueError(f"give {name} its lowest value and then its highest, as in [0, 10]")
        return flat


class JobTable(CommandTable):
    command: Text
    parallel: Lanes = 1
    priority: int | None = None
    candidates: OutGlobs = ()


class TrainTable(EnvTable):
    trainer: Target
    rollout: Target
    python: Text | None = None
    steps: Count
    batch_size: Count = 24
    request_size: Count = 8
    workers: Lanes = 1
    trainer_ranks: Lanes = 1
    max_staleness: Annotated[int, Field(ge=0)] = 2
    initial_dispatch_stagger_s: Delay = 0
    initial_dispatch_first_stagger_s: Delay = 0
    rollout_priority_scheduling: bool = True
    sandbox_wait_initial: bool = False
    reproducible: bool = False
    checkpoint_every: Count = 10
    candidate_every: Count | None = None
    trainer_needs: Texts = ()
    rollout_needs: Texts = ()
    timeout_s: Seconds | None = None
    options: dict[str, JsonValue] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_seeds_enough(self) -> Self:
        if self.steps * self.batch_size > len(TRAINING):
            raise ValueError(f"steps times batch_size is over the {len(TRAINING)} training seeds. Lower one")
        return self

    @model_validator(mode="after")
    def _has_equal_shares(self) -> Self:
        one_each = self.trainer_ranks * self.request_size
        if self.trainer_ranks > 1 and self.batch_size % one_each:
            raise ValueError(
                f"a batch of {self.batch_size} seeds does not give {self.trainer_ranks} ranks equal shares in whole "
                f"requests of {self.request_size}. Set batch_size = {(self.batch_size // one_each + 1) * one_each}"
            )
        return self


class Settings(ConfigTable):
    project: ProjectTable = ProjectTable()
    hosts: dict[str, HostTable] = Field(default_factory=dict)
    build: BuildTable = BuildTable()
    families: FamiliesTable | None = None
    census: CensusTable | None = None
    promotion: PromotionTable = PromotionTable()
    search: SearchTable | None = None
    jobs: dict[str, JobTable] = Field(default_factory=dict)
    train: TrainTable | None = None
    clusters: dict[str, ClusterTable] = Field(default_factory=dict)
    gate: GateTable = GateTable()
    schedules: SchedulesTable = SchedulesTable()

    @property
    def proof_seeds(self) -> int:
        """The size of a proof, or 0 for none. A whole set has no fresh items to make one on."""
        return 0 if self.census and self.census.is_whole_set else self.promotion.proof_seeds

    @field_validator("census")
    @classmethod
    def _has_a_direction(cls, table: CensusTable | None) -> CensusTable | None:
        if table is None or "lower_is_better" in table.model_fields_set:
            return table
        unknown = [name for name in table.fields.scores if direction_of_score(name) is not False]
        if table.pattern or unknown:
            what = "number from the pattern" if table.pattern else repr(unknown[0])
            raise ValueError(
                f"nothing says whether a higher or a lower {what} is better. Set lower_is_better to true or false: "
                "under [census], add `lower_is_better = true` for a cost, or `lower_is_better = false` for a gain"
            )
        return table

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        users = {f"hosts.{name}": host.cluster for name, host in self.hosts.items()}
        users |= {
            f"gate.workloads.{name}": workload.cluster for name, workload in self.gate.workloads.items()
        }
        for key, cluster in users.items():
            if cluster is not None and cluster not in self.clusters:
                raise ValueError(
                    f"{key} runs on the cluster {cluster}, and there is no [clusters.{cluster}]. Add it"
                )
        if self.project.store and (self.promotion.apply or self.project.defaults):
            raise ValueError(
                "with project.store a promotion commits a pointer, so remove promotion.apply and defaults"
            )
        for name in self.jobs:
            if not re.fullmatch(r"\w[\w.-]{0,59}", name):
                raise ValueError(
                    f"{name!r} cannot name a job's folder: use up to 60 letters, digits, _ and -"
                )
        for name in self.promotion.gate:
            if name not in self.gate.workloads:
                raise ValueError(
                    f"promotion.gate names {name}, and there is no [gate.workloads.{name}]. Add it"
                )
        return self
