"""The [clusters] and [gate] tables."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from seatrial.config.values import (
    ConfigTable,
    Env,
    Lanes,
    OutGlob,
    OutGlobs,
    Seconds,
    Secrets,
    Text,
    Texts,
    pattern_with_groups,
    refuse_secrets_in_env,
)
from seatrial.model.gate import GateFormat
from seatrial.model.library import LibraryVersion

OBSERVED = "observed"
LAST_PASS = "last-pass"


def _is_a_time(metric: str | None) -> bool:
    """Return whether a metric's name says that it is a time: "mean_ttft_ms", "Median TPOT (ms)", "step_time"."""
    words = set(re.findall(r"[a-z]+", (metric or "").lower()))
    return bool(words & {"ms", "us", "latency", "ttft", "tpot", "itl", "time", "duration"})


class ClusterTable(ConfigTable):
    login: Text = "local"
    partition: Text | None = None
    work_dir: Text = "~/.cache/seatrial"
    exclude: str = ""
    sbatch_args: Texts = ()

    @field_validator("exclude")
    @classmethod
    def _is_a_hostlist(cls, text: str) -> str:
        nodes_of(text)
        return text

    @property
    def excluded(self) -> list[str]:
        return nodes_of(self.exclude)


def nodes_of(hostlist: str) -> list[str]:
    from ClusterShell.NodeSet import RESOLVER_NOGROUP, NodeSet, NodeSetException  # type: ignore[import-untyped]

    listed = ",".join(hostlist.replace(",", " ").split())
    try:
        # The library also knows set operators and groups, which Slurm does not.
        if all(character.isalnum() or character in "[],-._" for character in listed):
            return list(NodeSet(listed, resolver=RESOLVER_NOGROUP))
    except NodeSetException:
        pass
    raise ValueError(f'{hostlist!r} is not a Slurm hostlist. Write it as in "n[07-09],n12"')


class ArmTable(ConfigTable):
    version: Text | None = None
    library: Text | None = None
    env: Env = Field(default_factory=dict)

    @field_validator("version")
    @classmethod
    def _is_an_identity(cls, text: str) -> str:
        if text not in (OBSERVED, LAST_PASS):
            LibraryVersion.parse(text)
        return text


Arm = Annotated[
    ArmTable, BeforeValidator(lambda value: {"version": value} if isinstance(value, str) else value)
]


class _Comparing(ConfigTable):
    """What [gate] sets for every workload that does not set it itself."""

    cluster: Text | None = None
    baseline: Arm = ArmTable()
    candidate: Arm = ArmTable()
    method: Literal["abba", "pair"] = "abba"
    prove_swap: bool = True
    threshold: float | None = None
    secrets: Secrets = ()  # a workload has these of [gate] as well as its own
    env: Env = Field(default_factory=dict)  # the same goes for these
    drift_limit: float = 0.05
    queue_timeout_s: Seconds | None = None

    @field_validator("threshold", "drift_limit")
    @classmethod
    def _is_a_fraction(cls, value: float) -> float:
        if not 0 < value < 1:
            raise ValueError(f"give a loss as a fraction, such as 0.02 for 2%, not {value:g}")
        return value


class WorkloadTable(_Comparing):
    command: Text
    format: GateFormat = "jsonl"
    pattern: Text | None = None
    nodes: Lanes = 1
    points: Texts = ()
    sweep: Texts = ()
    passes: Lanes = 3
    node_logs: OutGlobs = ()
    results: OutGlob | None = None
    metric: Text | None = None
    # Only a stated value is used. The default is part of stored hashes.
    lower_is_better: bool = Field(default_factory=lambda keys: _is_a_time(keys.get("metric")))
    type: Literal["training", "inference"] = "training"
    schedule: Literal["nightly", "weekly"] | None = None
    timeout_s: Seconds = 4 * 3600
    pass_s: Seconds | None = None
    model_dir: Text | None = None
    container_writes: bool = False
    needs: Texts = ()
    pass_timeout_s: Seconds | None = None
    ci_silence_s: Annotated[int, Field(ge=8, le=86_400)] = 90  # the controller is heard every 3 s
    warmup: Annotated[int, Field(ge=0, le=12)] = 0
    setup: Text | None = None
    teardown: Text | None = None
    metrics: Texts = ()
    floors: dict[str, Annotated[float, Field(gt=0)]] = Field(default_factory=dict)

    @property
    def stated_direction(self) -> bool | None:
        """`lower_is_better`, if the config sets it."""
        return self.lower_is_better if "lower_is_better" in self.model_fields_set else None

    @model_validator(mode="after")
    def _points_are_swept(self) -> Self:
        if self.metric and self.metrics:
            raise ValueError("set metric or metrics, and not both")
        if self.sweep and (unswept := [point for point in self.points if point not in self.sweep]):
            raise ValueError(
                f"the gated point {unswept[0]} is not in the sweep. Add it there, or mend its name"
            )
        return self

    @model_validator(mode="after")
    def _pattern_is_readable(self) -> Self:
        if self.pattern and self.format != "jsonl":
            raise ValueError("set format or pattern, and not both")
        if self.pattern:
            pattern_with_groups(self.pattern, ("point", "value"))
        return self

    def with_secrets(self, shared: tuple[str, ...]) -> Self:
        """Return the workload with the secrets of [gate] too. Raise ValueError if an `env` of it sets a secret."""
        secrets = tuple(dict.fromkeys((*shared, *self.secrets)))
        refuse_secrets_in_env(secrets, [*self.env, *self.baseline.env, *self.candidate.env])
        return self.model_copy(update={"secrets": secrets})


class GateTable(_Comparing):
    files: Texts = ()
    workloads: dict[str, WorkloadTable] = Field(default_factory=dict)

    @field_validator("workloads")
    @classmethod
    def _add_shared_secrets(
        cls, workloads: dict[str, WorkloadTable], info: ValidationInfo
    ) -> dict[str, WorkloadTable]:
        return {name: table.with_secrets(info.data.get("secrets", ())) for name, table in workloads.items()}

    @model_validator(mode="before")
    @classmethod
    def _inherit_shared_keys(cls, table: Any) -> Any:
        if not isinstance(table, dict) or not isinstance(table.get("workloads"), dict):
            return table
        shared = {key: table[key] for key in _Comparing.model_fields if key in table}

        def inherited(keys: dict[str, Any]) -> dict[str, Any]:
            envs = shared.get("env"), keys.get("env")
            both = {"env": shared["env"] | keys["env"]} if all(isinstance(env, dict) for env in envs) else {}
            return shared | keys | both

        own = table["workloads"].items()
        return {
            **table,
            "workloads": {name: inherited(keys) if isinstance(keys, dict) else keys for name, keys in own},
        }
