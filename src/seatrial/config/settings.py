"""The tables and keys of seatrial.toml. `./dev docs` makes docs/config.md from the docstrings in this package."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, field_validator, model_validator

from seatrial.config.census import CensusTable, FamiliesTable
from seatrial.config.gate import ClusterTable, GateTable
from seatrial.config.schedules import SchedulesTable
from seatrial.config.values import (
    CommandTable,
    ConfigTable,
    Count,
    EnvTable,
    Lanes,
    NonNegative,
    OutGlobs,
    Seconds,
    Target,
    Text,
    Texts,
)
from seatrial.model.directions import direction_of_score
from seatrial.model.limits import MOST_SEEDS
from seatrial.verdicts.seeds import TRAINING


class ProjectTable(ConfigTable):
    name: Text | None = None
    """Names the project's deployments, gate series and `SEATRIAL_CACHE`. Default: the folder's."""
    incumbent: Text | None = None
    """The committed file or folder in use today, and not a link. Branches need none."""
    defaults: Text | None = None
    """A committed file that overrides nothing. Commands get it as the incumbent. Needs `promotion.apply`."""
    store: Text | None = None
    """A folder on this machine for models too big for git, which then holds only a pointer."""
    candidates: Texts = ()
    """Globs of files or folders, here or as `ALIAS:PATH`. Used when the command line names none."""
    exclude: Texts = ()
    """What to leave out of candidate folders: `optimizer.pt`, `shards/*.pt` or `global_step*/`."""
    ref: Text | None = None
    """The branch that is built, and where promotions land. Default: the current one."""
    ssh_config: Text | None = None
    """An ssh config file. Default: your own."""
    state_dir: Text = ".seatrial"
    """Holds the ledger and the jobs' output."""
    keep_days: Annotated[float, Field(gt=0)] | None = None
    """How long the state folder keeps jobs' logs and copies of candidates. Default: for ever."""
    max_log_mb: Count = 4000
    """A command that prints more to stdout or stderr is stopped, and has failed."""
    lost_after_s: Seconds = 60
    """How long a host may be away before its jobs go to others."""
    give_up_after_s: Seconds | None = None
    """How long a run waits when no host can take its work. Default: 10 times `lost_after_s`, at least 60."""

    @property
    def patience_s(self) -> float:
        """How long a run waits when no host can take its work."""
        return self.give_up_after_s or max(60, 10 * self.lost_after_s)


class HostTable(ConfigTable):
    lanes: Lanes = 1
    """Jobs at once."""
    cores: Count | None = None
    """Shared equally among the lanes. Default: detected, or 1 a lane on a cluster."""
    tags: Texts = ()
    """What the host offers, for `needs`. With `gpu`, each lane gets its own devices."""
    work_dir: Text = "~/.cache/seatrial"
    """Holds builds, candidates and running jobs. Hosts may share it."""
    nice: Annotated[int, Field(ge=0, le=19)] = 0
    """Added to the niceness of every command, up to 19."""
    cluster: Text | None = None
    """The `[clusters.NAME]` whose Slurm jobs are this host's lanes."""
    devices: Texts = ()
    """Each lane's GPUs, as in `["2,3", 4, 4]`. Default: an equal share."""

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


class BuildTable(CommandTable):
    command: Text | None = None
    """Runs once on each host, in a copy of the commit. A host that lacks the build's `needs` takes no work."""
    inputs: Texts = ()
    """Git pathspecs of everything that can change a score, scripts included. A commit that changes none of them keeps
    the build and its scores. Default: the whole repository."""
    parallel: Lanes | None = None
    """Accepted, and has no effect."""

    @model_validator(mode="after")
    def _has_a_use_for_secrets(self) -> Self:
        if self.secrets and not self.command:
            raise ValueError("it has secrets and no command. Name them in the table whose command needs them")
        return self


class PromotionTable(CommandTable):
    check: Text | None = None
    """Must exit 0 on the prepared commit. It runs on a host, in a fresh build that it may write to."""
    apply: Text | None = None
    """Writes `SEATRIAL_CANDIDATE` into a scratch copy of the source, on this machine. What it changes is committed.
    Default: copy over the incumbent."""
    mode: Literal["approve", "auto"] = "approve"
    """With `"auto"`, a promotion lands by itself, and is rolled back if its proof shows a loss."""
    proof_seeds: Annotated[int, Field(ge=0, le=MOST_SEEDS)] = 400
    """The fresh seeds on which a landed gain is measured again. 0 turns that off."""
    gate: Texts = ()
    """The gate's workloads that must pass before a promotion lands."""
    push: Text | None = None
    """A remote to push `project.ref` to after a landing or a rollback."""

    @field_validator("proof_seeds")
    @classmethod
    def _show_a_spread(cls, seeds: int) -> int:
        if 0 < seeds < 20:
            raise ValueError("give 20 or more, or 0 for no proof")
        return seeds


class SearchTable(EnvTable):
    propose: Text | None = None
    """A command that writes candidates to `SEATRIAL_OUT`, once a round, on this machine."""
    tune: dict[str, tuple[int | float, int | float]] = Field(default_factory=dict)
    """The numbers in the incumbent to tune, by name or pattern: `{ "duel_*" = [0, 10] }`."""
    values: Text | None = None
    """With `project.defaults`: a command that prints the values in use, for the tuner to start from."""
    timeout_s: Seconds | None = None
    """The limit on one call of `propose` or `values`."""
    rounds: Count | None = None
    """Stop after this many rounds."""
    time_s: Seconds | None = None
    """Begin no round after this many seconds."""
    evaluations: Count | None = None
    """Begin no round after this many evaluations."""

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
    """Runs once for each item, which is in `SEATRIAL_ITEM`."""
    parallel: Lanes = 1
    """Items at once in a lane."""
    priority: int | None = None
    """A run with a higher one gets free lanes first. Default: 0, or -10 on a schedule."""
    candidates: OutGlobs = ()
    """Globs under `SEATRIAL_OUT`. What they match is a candidate for later trials and searches."""


class TrainTable(EnvTable):
    trainer: Target
    """The class that learns, as `module:Class`."""
    rollout: Target
    """The class that plays episodes, as `module:Class`."""
    python: Text | None = None
    """Any Python from 3.8, with no need of seatrial. Default: `python3`, or seatrial's own on `local`."""
    steps: Count
    """Updates in all. Raise it, and a training goes on from its last checkpoint."""
    batch_size: Count = 24
    """Seeds in one step."""
    request_size: Count = 8
    """Seeds in one call of `rollout`."""
    workers: Lanes = 1
    """Rollout workers, each in a lane."""
    trainer_ranks: Lanes = 1
    """Processes of the trainer, each in a lane."""
    max_staleness: Annotated[int, Field(ge=0)] = 2
    """How many steps old the weights that play a batch may be. 0 is synchronous."""
    initial_dispatch_stagger_s: NonNegative = 0
    """The gap between batches until the first step is trained, so that batch 0 ends sooner."""
    initial_dispatch_first_stagger_s: NonNegative = 0
    """The first of those gaps. 0 means the same as the others."""
    rollout_priority_scheduling: bool = True
    """Serve the oldest batch first. Otherwise the open batches take turns."""
    sandbox_wait_initial: bool = False
    """Hold batch 0 until every worker has built its class."""
    reproducible: bool = False
    """Play each batch with the oldest weights allowed. Deterministic classes on like hardware then give the same bits,
    whatever the workers and faults."""
    checkpoint_every: Count = 10
    """Steps between saves, and between held-out scores."""
    candidate_every: Count | None = None
    """Steps between candidates. Default: only at the end."""
    trainer_needs: Texts = ()
    """Tags that the trainer's hosts must have."""
    rollout_needs: Texts = ()
    """Tags that the workers' hosts must have."""
    timeout_s: Seconds | None = None
    """The limit on a constructor, a `load` with its `rollout`, or an `update` with its `weights`."""
    options: dict[str, JsonValue] = Field(default_factory=dict)
    """Handed to both classes. Anything that JSON can hold."""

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
