"""Resolves search.tune to the incumbent's numbers and their ranges. All that can be wrong with it is found here."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory

from seatrial.config.project import Project
from seatrial.display.wording import some
from seatrial.hosts.local_command import run_local_command
from seatrial.request.number_file import Number, NumberFile
from seatrial.scheduler.spec import RunSpec

MOST_WEIGHTS = 500
MOST_BYTES = 10**6  # each probe sends a copy of the file
_LOG_RATIO = 100
_DIGITS = 4


@dataclass(frozen=True)
class Weight:
    """A tuned number. The optimiser sees its range as 0 to 1."""

    name: str
    low: float
    high: float
    is_integer: bool
    value: float  # the incumbent's

    @property
    def is_logarithmic(self) -> bool:
        return 0 < _LOG_RATIO * self.low <= self.high

    def position(self, value: float) -> float:
        if self.is_logarithmic:
            return math.log(value / self.low) / math.log(self.high / self.low)
        return (value - self.low) / (self.high - self.low)

    def at(self, position: float) -> float:
        """Return the value there, with no more digits than can matter."""
        if self.is_logarithmic:
            value = scale = self.low * math.pow(self.high / self.low, position)
        else:
            value, scale = self.low + position * (self.high - self.low), self.high - self.low
        if self.is_integer:
            return min(self.high, max(self.low, round(value)))
        if math.isclose(value, self.value):
            return float(self.value)
        return float(min(self.high, max(self.low, round(value, _DIGITS - math.floor(math.log10(scale))))))


@dataclass(frozen=True)
class Weights:
    """`write` returns the candidate that has these values, one for each of `tuned`."""

    tuned: tuple[Weight, ...]
    write: Callable[[Sequence[float]], bytes]


def find_weights(spec: RunSpec, check: Callable[[], None] = lambda: None) -> Weights:
    """`check` is called while search.values runs, and stops it by raising."""
    project, content = spec.project, spec.baseline.file
    _refuse_settings(project)
    if not (content.copy and content.path.is_file() and content.path.stat().st_size <= MOST_BYTES):
        raise project.mistake(
            f"search.tune reads one text file of up to {MOST_BYTES:,} bytes, and {spec.incumbent_path} is none. "
            "Move the numbers to a file of their own, and set project.incumbent to it."
        )
    text, suffix = content.path.read_bytes().decode(errors="surrogateescape"), content.path.suffix
    where = "the output of search.values" if project.search.values else spec.incumbent_path
    try:
        file = (
            NumberFile(_printed_values(project, check)) if project.search.values else NumberFile(text, suffix)
        )
    except (ValueError, RecursionError) as error:
        raise project.mistake(f"search.tune cannot read {where}: {error}. Mend it, and commit.") from None
    tuned = _tuned(project, file.numbers, where)

    def write(values: Sequence[float]) -> bytes:
        named = {weight.name: value for weight, value in zip(tuned, values, strict=True)}
        made = file.as_overrides(named, text, suffix) if project.search.values else file.with_values(named)
        return made.encode(errors="surrogateescape")

    return Weights(tuned, write)


def _refuse_settings(project: Project) -> None:
    if project.census.is_whole_set:
        raise project.mistake(
            "search.tune would tune on the items that judge it, since a whole set holds none back. "
            'Set census.method = "halving": it then tunes on a fifth of the items, and confirms on the others.'
        )
    if project.settings.project.defaults and not project.search.values:
        raise project.mistake(
            "with project.defaults, search.tune cannot see the values in use. "
            "Set search.values to a command that prints them, as lines of `name value`."
        )
    if project.search.values and not project.settings.project.defaults:
        raise project.mistake(
            "search.values needs project.defaults. Remove it, to tune the incumbent itself."
        )


def _printed_values(project: Project, check: Callable[[], None]) -> str:
    table = project.search
    assert table.values
    with TemporaryDirectory() as logs:
        failure = run_local_command(
            table.values, project.root, project.settings, table, {}, Path(logs), check
        )
        if (printed := Path(logs, "stdout")).stat().st_size > MOST_BYTES:
            failure = f"printed over {MOST_BYTES:,} bytes"
        if failure:
            raise project.mistake(f"search.values {failure}\nMend it, so that it runs in {project.root}.")
        return printed.read_text(errors="surrogateescape")


def _tuned(project: Project, numbers: Sequence[Number], where: str) -> tuple[Weight, ...]:
    """A number that several patterns match takes the range of the one with most characters other than wildcards."""
    ranges, names = project.search.tune, Counter(number.name for number in numbers)
    chosen: dict[str, str] = {}
    for pattern in sorted(
        ranges, key=lambda each: (each in names, len(each.replace("*", "").replace("?", "")))
    ):
        matched = [name for name in names if fnmatchcase(name, pattern) or fnmatchcase(name, f"{pattern}.*")]
        if not (matched := [pattern] if pattern in names else matched):
            has = f"It has {some(list(names), 12)}. Mend the name." if names else ""
            raise project.mistake(
                f"search.tune has {pattern!r}, which matches no number in {where}. "
                + (has or "It must be JSON, TOML, or lines of `name value`.")
            )
        chosen |= dict.fromkeys(matched, pattern)
    if len(chosen) > MOST_WEIGHTS:
        raise project.mistake(f"search.tune matches {len(chosen):,} numbers. Choose up to {MOST_WEIGHTS:,}.")
    weights = []
    for number in (each for each in numbers if each.name in chosen):
        name, value, (low, high) = number.name, number.value, ranges[chosen[number.name]]
        if names[name] > 1:
            raise project.mistake(
                f"search.tune matches {name}, which is in {where} more than once. Keep one."
            )
        if not low <= value <= high:
            raise project.mistake(
                f"{name} is {value} in {where}, outside the range [{low}, {high}] that search.tune gives "
                f"{chosen[name]!r}. Widen that to [{min(low, value)}, {max(high, value)}]."
            )
        weights.append(
            Weight(name, low, high, all(isinstance(each, int) for each in (value, low, high)), value)
        )
    return tuple(weights)
