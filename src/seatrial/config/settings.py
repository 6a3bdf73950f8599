"""The tables and keys of seatrial.toml."""

import re
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, JsonValue, model_validator

from seatrial.verdicts.seeds import TRAINING


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _share(value: float) -> float:
    if not 0 <= value <= 1:
        cure = f": for {value:g}%, write {value / 100:.2f}" if 1 < value <= 100 else ""
        raise ValueError(f"a floor is a share from 0 to 1, not {value:g}{cure}")
    return value


def _rising(sizes: tuple[int, ...]) -> tuple[int, ...]:
    if not sizes or sizes[0] < 2 or sizes[-1] > 1_000_000 or any(a >= b for a, b in pairwise(sizes)):
        raise ValueError("give rising numbers of seeds, from 2 to 1000000")
    return sizes


def _variables(env: dict[str, str]) -> dict[str, str]:
    for name in env:
        if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
            raise ValueError(f"{name!r} cannot name an environment variable: use letters, digits and _")
    return env


def _importable(target: str) -> str:
    module, _, name = target.partition(":")
    if module.endswith(".py") or not all(part.isidentifier() for part in (*module.split("."), name)):
        raise ValueError(f'write {target!r} as "module:Class", such as "mypkg.rl:Trainer"')
    return target


def _printable(text: str) -> str:
    if "\0" in text:
        raise ValueError("remove the NUL character")
    return text


Text = Annotated[str, Field(min_length=1), AfterValidator(_printable)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed)]
Count = Annotated[int, Field(ge=1)]
Seconds = Annotated[float, Field(gt=0)]
Delay = Annotated[float, Field(ge=0)]
Target = Annotated[str, AfterValidator(_importable)]
Sizes = Annotated[tuple[int, ...], AfterValidator(_rising)]
Env = Annotated[dict[str, Annotated[str, AfterValidator(_printable)]], AfterValidator(_variables)]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)


class ProjectTable(Table):
    name: Text | None = None
    incumbent: Text | None = None
    defaults: Text | None = None
    candidates: Texts = ()
    ref: Text | None = None
    ssh_config: Text | None = None
    state_dir: Text = ".seatrial"
    lost_after_s: Seconds = 60
    give_up_after_s: Seconds | None = None

    @property
    def patience_s(self) -> float:
        """How long a run waits when no host can take its work."""
        return self.give_up_after_s or max(60, 10 * self.lost_after_s)


class HostTable(Table):
    lanes: Count = 1
    cores: Count | None = None
    tags: Texts = ()
    work_dir: Text = "~/.cache/seatrial"
    nice: Annotated[int, Field(ge=0, le=19)] = 0


class OnHosts(Table):
    """What every table has whose command runs in a lane."""

    needs: Texts = ()
    env: Env = Field(default_factory=dict)
    timeout_s: Seconds | None = None


class BuildTable(OnHosts):
    command: Text | None = None
    inputs: Texts = ()
    parallel: Count | None = None


class Evaluator(OnHosts):
    """A command that measures one file, and how its results are read."""

    groups: ClassVar[tuple[str, ...]]

    command: Text
    parallel: Count | None = None
    pattern: Text | None = None
    results: Text | None = None
    version: str = ""

    @model_validator(mode="after")
    def _is_readable(self) -> Self:
        if self.results and (self.results.startswith("/") or ".." in PurePosixPath(self.results).parts):
            raise ValueError('results is a glob under SEATRIAL_OUT, such as "*.jsonl"')
        if self.pattern:
            try:
                found = re.compile(self.pattern).groupindex
            except re.error as error:
                raise ValueError(f"pattern is not a regular expression: {error}") from None
            if missing := [f"(?P<{group}>...)" for group in self.groups if group not in found]:
                raise ValueError(f"pattern lacks a group: add {' and '.join(missing)}")
        return self


class FamiliesTable(Evaluator):
    groups = ("family", "held", "runs")

    floors: Annotated[dict[str, Annotated[float, AfterValidator(_share)]], Field(min_length=1)]
    batch: Count = 8


class CensusTable(Evaluator):
    groups = ("seed", "score")

    method: Literal["halving", "fixed"] = "halving"
    differences: bool = False
    lower_is_better: bool = False
    sizes: Sizes = (12, 24, 48, 96, 192)
    looks: Sizes = (100, 200, 400, 800)
    alpha: Annotated[float, Field(gt=0, lt=0.5)] = 0.0005
    min_gain: Annotated[float, Field(ge=0)] = 0


class PromotionTable(OnHosts):
    check: Text | None = None
    apply: Text | None = None
    mode: Literal["approve"] = "approve"
    gate: tuple[()] = ()
    push: Text | None = None


class TrainTable(Table):
    trainer: Target
    rollout: Target
    python: Text | None = None
    steps: Count
    batch_size: Count = 24
    request_size: Count = 8
    workers: Count = 1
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
    env: Env = Field(default_factory=dict)
    options: dict[str, JsonValue] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_seeds_enough(self) -> Self:
        if self.steps * self.batch_size > len(TRAINING):
            raise ValueError(f"steps times batch_size is over the {len(TRAINING)} training seeds. Lower one")
        return self


class Settings(Table):
    project: ProjectTable = ProjectTable()
    hosts: dict[str, HostTable] = Field(default_factory=dict)
    build: BuildTable = BuildTable()
    families: FamiliesTable | None = None
    census: CensusTable | None = None
    promotion: PromotionTable = PromotionTable()
    train: TrainTable | None = None
