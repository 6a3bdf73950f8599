"""The plain data of a request: its arguments, who gave it, and what `--detach` fixes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Arguments:
    """The arguments of every command that runs a flow. The flows' docstrings describe them."""

    ref: str = ""
    candidates: Sequence[Path | str] = ()
    branches: Sequence[str] = ()
    again: bool = False
    priority: int | None = None
    train: bool = False
    resume: str = ""
    seeds: int = 0
    against: Path | str | None = None
    job: str = ""
    items: Sequence[str] = ()
    items_file: Path | None = None  # where some of `items` were read
    workloads: Sequence[str] = ()
    schedule: str | None = None
    aa: bool = False
    series: str | None = None
    rounds: int = 0
    time_s: float = 0
    evaluations: int = 0
    promotion: str = ""
    rebase: bool = False
    override: str | None = None
    by: str | None = None
    note: str | None = None
    committed: bool = False
    build: str | None = None  # this and the rest are for `time`, whose commands are the `items`
    margin: str | None = None
    any_output: bool = False

    def given(self) -> dict[str, Any]:
        """Return the arguments that differ from their defaults."""
        values = ((each, getattr(self, each.name)) for each in fields(self))
        return {each.name: value for each, value in values if value not in (each.default, [])}


@dataclass(frozen=True)
class Caller:
    """How a request was started. The default is a call from Python."""

    command: str | None = None  # as it was typed
    run_id: str | None = None  # an id that people were given before the run began
    priority: int = 0  # of runs that ask for none
    rules_from_ref: bool = False  # a deployment follows its branch's seatrial.toml, whatever is checked out
    # Set under a worker, which sends SIGTERM both for a cancel in Prefect and when the machine shuts down.
    is_cancelled: Callable[[], bool] | None = None

    def of_subflow(self) -> "Caller":
        return replace(self, run_id=None)


FROM_PYTHON = Caller()


@dataclass(frozen=True)
class Pins:
    """`files` and `branches` give each candidate's hash or commit, by its name. `gate` is a gate's run key."""

    ref: str | None = None
    commit: str | None = None
    files: dict[str, str] = field(default_factory=dict)
    branches: dict[str, str] = field(default_factory=dict)
    gate: str | None = None
