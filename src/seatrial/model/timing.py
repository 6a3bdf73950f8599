"""What `seatrial time` is asked, and what it finds."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass

from seatrial.model.census import CensusVerdict, worst_of
from seatrial.model.content import Content
from seatrial.model.margin import Margin

WORKING_TREE = "working tree"


@dataclass(frozen=True)
class TimingPlan:
    """`folder`, where the commands run, and the paths of `inputs` start at the top of the repository."""

    folder: str
    inputs: Mapping[str, Content]  # uncommitted files that the commands name
    margin: Margin | None
    any_output: bool
    time_s: float  # for each command and branch, or 0 for the usual limit


@dataclass(frozen=True)
class CommandTiming:
    """An effect is a fraction of the baseline's wall time, and a positive one is faster.

    `runs` counts those of one side. `wall_s` and `cpu_s` have the baseline's mean first.
    """

    verdict: CensusVerdict
    effect: float = 0.0
    low: float = 0.0
    high: float = 0.0
    runs: int = 0
    wall_s: tuple[float, float] | None = None
    cpu_s: tuple[float, float] | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class BranchTiming:
    commands: dict[str, CommandTiming]

    @property
    def verdict(self) -> str:
        return worst_of(each.verdict for each in self.commands.values())

    def as_json(self) -> dict[str, object]:
        return {"verdict": self.verdict, **asdict(self)}
