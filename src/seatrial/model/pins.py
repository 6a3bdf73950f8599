"""What a queued command fixes at the moment when it is given."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Pins:
    """`files` and `branches` give each candidate's hash or commit, by its name. `gate` is a gate's run key."""

    ref: str | None = None
    commit: str | None = None
    files: dict[str, str] = field(default_factory=dict)
    branches: dict[str, str] = field(default_factory=dict)
    gate: str | None = None
