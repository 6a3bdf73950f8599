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
    """The ssh alias on which `sbatch` runs."""
    partition: Text | None = None
    """One, or several with commas. Default: Slurm's."""
    work_dir: Text = "~/.cache/seatrial"
    """Must be shared by the login node and the nodes, and allow named pipes."""
    exclude: str = ""
    """Nodes to stay off, such as `"n[07-09]"`."""
    sbatch_args: Texts = ()
    """Such as `["--qos=ci"]`. Those that name a job or change how it is submitted are ignored."""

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
    """What every node's banner must say. A baseline may also be `"observed"` or `"last-pass"`."""
    library: Text | None = None
    """A shared library on this machine, which is sent to the nodes and swapped in."""
    env: Env = Field(default_factory=dict)
    """Variables for this build alone."""

    @field_validator("version")
    @classmethod
    def _is_an_identity(cls, text: str) -> str:
        if text not in (OBSERVED, LAST_PASS):
            LibraryVersion.parse(text)
        return text


Arm = Annotated[
    ArmTable, BeforeValidator(lambda value: {"version": value} if isinstance(value, str) else value)
]


class ComparingTable(ConfigTable):
    """What [gate] sets for every workload that does not set it itself."""

    cluster: Text | None = None
    """The `[clusters.NAME]` to run on. Default: plain hosts."""
    baseline: Arm = ArmTable()
    """The build in use, as a table or just its `version`. Default: `"observed"`, what the nodes have."""
    candidate: Arm = ArmTable()
    """The new build, in the same form."""
    method: Literal["abba", "pair"] = "abba"
    """`abba` alternates the builds until the answer is clear. `pair` runs each once, with no interval."""
    prove_swap: bool = True
    """False waives the proof that each node loaded the right build."""
    threshold: float | None = None
    """The loss that is `slower`, and that a pass must rule out. Default: by `type`."""
    secrets: Secrets = ()
    """As for other commands. A workload has those of `[gate]` and its own."""
    env: Env = Field(default_factory=dict)
    """Variables for both builds. A workload has those of `[gate]` and its own."""
    drift_limit: float = 0.05
    """The loss that a series may add up to."""
    queue_timeout_s: Seconds | None = None
    """How long it may wait in Slurm's queue."""

    @field_validator("threshold", "drift_limit")
    @classmethod
    def _is_a_fraction(cls, value: float) -> float:
        if not 0 < value < 1:
            raise ValueError(f"give a loss as a fraction, such as 0.02 for 2%, not {value:g}")
        return value


class WorkloadTable(ComparingTable):
    command: Text
    """One pass of the benchmark. It runs on the first node."""
    format: GateFormat = "jsonl"
    """`jsonl`, `nccl-tests`, `bench-serving` or `madengine`."""
    pattern: Text | None = None
    """In place of `format`: a regular expression with the groups `point` and `value`."""
    nodes: Lanes = 1
    """How many nodes, or plain hosts, it takes."""
    points: Texts = ()
    """The points to judge. Default: all; for nccl-tests, those of 1 GB/s or more."""
    sweep: Texts = ()
    """The points that the command runs, so that a mistake in `points` is found early."""
    passes: Lanes = 3
    """Calls of the command in one phase. A phase keeps each point's best."""
    node_logs: OutGlobs = ()
    """Globs under `SEATRIAL_OUT` with one log for each node, to read banners from."""
    results: OutGlob | None = None
    """A glob under `SEATRIAL_OUT` to read in place of the command's output."""
    metric: Text | None = None
    """The column or key to judge. Default: the format's."""
    # Only a stated value is used. The default is part of stored hashes.
    lower_is_better: bool = Field(default_factory=lambda keys: _is_a_time(keys.get("metric")))
    """True for a cost. Default: by the format or the unit."""
    type: Literal["training", "inference"] = "training"
    """Sets the default `threshold`: 0.02 for `training`, and 0.05 for `inference`."""
    schedule: Literal["nightly", "weekly"] | None = None
    """`nightly` or `weekly`, for `--schedule`."""
    timeout_s: Seconds = 4 * 3600
    """The time limit of the whole allocation."""
    pass_s: Seconds | None = None
    """A guess at one pass, for `--dry-run`. Default: as last measured."""
    model_dir: Text | None = None
    """A folder that every node must be able to read."""
    container_writes: bool = False
    """Lets any user write to `SEATRIAL_OUT` and read the builds, as a container's user may need to."""
    needs: Texts = ()
    """Tags that plain hosts must have."""
    pass_timeout_s: Seconds | None = None
    """A longer pass makes the gate `invalid`. Default: 10 times the first phase, at least 30 minutes."""
    ci_silence_s: Annotated[int, Field(ge=8, le=86_400)] = 90  # the controller is heard every 3 s
    """Where `CI` is set, how long the nodes are held after seatrial has gone silent."""
    warmup: Annotated[int, Field(ge=0, le=12)] = 0
    """Phases that run first and do not count."""
    setup: Text | None = None
    """A command that runs once for each build, and is not timed."""
    teardown: Text | None = None
    """A command that runs last. After a failure or a cancel it has 60 s."""
    metrics: Texts = ()
    """Several in place of `metric`. Points are then named `POINT:METRIC`."""
    floors: dict[str, Annotated[float, Field(gt=0)]] = Field(default_factory=dict)
    """What the baseline must reach at each point, as in `{ 1048576 = 35 }`. For a time, it is the most."""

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


class GateTable(ComparingTable):
    files: Texts = ()
    """Globs of what to copy to the nodes, up to 2 GB. Default: all that git does not ignore."""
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
        shared = {key: table[key] for key in ComparingTable.model_fields if key in table}

        def inherited(keys: dict[str, Any]) -> dict[str, Any]:
            envs = shared.get("env"), keys.get("env")
            both = {"env": shared["env"] | keys["env"]} if all(isinstance(env, dict) for env in envs) else {}
            return shared | keys | both

        own = table["workloads"].items()
        return {
            **table,
            "workloads": {name: inherited(keys) if isinstance(keys, dict) else keys for name, keys in own},
        }
