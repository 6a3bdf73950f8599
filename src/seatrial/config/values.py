"""The kinds of value that seatrial.toml holds, and what is said when one is wrong."""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from seatrial.errors import BadInput
from seatrial.model import margin
from seatrial.model.formula import Formula
from seatrial.model.limits import MOST_LANES, MOST_SEEDS

_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


def pattern_with_groups(pattern: str, groups: Iterable[str]) -> re.Pattern[str]:
    """Compile a user's pattern. Raise ValueError if that fails, or if it lacks one of the groups."""
    try:
        compiled = re.compile(pattern)
    except (re.error, RecursionError, OverflowError) as error:
        raise ValueError(f"pattern is not a regular expression: {error}") from None
    if missing := [f"(?P<{group}>...)" for group in groups if group not in compiled.groupindex]:
        raise ValueError(f"pattern lacks a group: add {' and '.join(missing)}")
    return compiled


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _share(value: float) -> float:
    if not 0 <= value <= 1:
        cure = f": for {value:g}%, write {value / 100:.2f}" if 1 < value <= 100 else ""
        raise ValueError(f"a floor is a share from 0 to 1, not {value:g}{cure}")
    return value


def _rising(sizes: tuple[int, ...]) -> tuple[int, ...]:
    if not sizes or sizes[0] < 2 or sizes[-1] > MOST_SEEDS or any(a >= b for a, b in pairwise(sizes)):
        raise ValueError(f"give rising numbers of seeds, from 2 to {MOST_SEEDS}")
    return sizes


def _variables(env: dict[str, str]) -> dict[str, str]:
    for name in env:
        if not _VARIABLE.fullmatch(name):
            raise ValueError(f"{name!r} cannot name an environment variable: use letters, digits and _")
    return env


def _secret_names(names: tuple[str, ...]) -> tuple[str, ...]:
    if not all(map(_VARIABLE.fullmatch, names)):
        raise ValueError('give the names of variables, such as ["HF_TOKEN"], and not their values')
    return tuple(dict.fromkeys(names))


def refuse_secrets_in_env(secrets: Iterable[str], env: Iterable[str]) -> None:
    if both := sorted({*secrets} & {*env}):
        raise ValueError(f"{both[0]} is in both env and secrets. Remove it from env")


def _importable(target: str) -> str:
    module, _, name = target.partition(":")
    if module.endswith(".py") or not all(part.isidentifier() for part in (*module.split("."), name)):
        raise ValueError(f'write {target!r} as "module:Class", such as "mypkg.rl:Trainer"')
    return target


def _under_out(pattern: str) -> str:
    parts = PurePosixPath(pattern).parts
    if pattern.startswith("/") or any(part == ".." or ("**" in part and part != "**") for part in parts):
        raise ValueError('give a glob under SEATRIAL_OUT, such as "*.log"')
    return pattern


def _printable(text: str) -> str:
    if "\0" in text:
        raise ValueError("remove the NUL character")
    return text


def _as_written_by(parse: Callable[[str], object]) -> AfterValidator:
    def check(text: str) -> str:
        try:
            return str(parse(text))
        except BadInput as error:
            raise ValueError(str(error).removesuffix(".")) from None

    return AfterValidator(check)


Text = Annotated[str, Field(min_length=1), AfterValidator(_printable)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed)]
Fraction = Annotated[float, AfterValidator(_share)]
OutGlob = Annotated[Text, AfterValidator(_under_out)]
OutGlobs = Annotated[tuple[OutGlob, ...], BeforeValidator(_listed)]
Count = Annotated[int, Field(ge=1, le=10**15)]
Lanes = Annotated[int, Field(ge=1, le=MOST_LANES)]
Seconds = Annotated[float, Field(gt=0)]
NonNegative = Annotated[float, Field(ge=0)]
MarginText = Annotated[str, _as_written_by(margin.Margin.parse)]
FormulaText = Annotated[str, _as_written_by(Formula.parse)]
Alpha = Annotated[float, Field(gt=0, lt=0.5)]
Target = Annotated[str, AfterValidator(_importable)]
Sizes = Annotated[tuple[int, ...], AfterValidator(_rising)]
Env = Annotated[dict[str, Annotated[str, AfterValidator(_printable)]], AfterValidator(_variables)]
# No dump of a table has them, so they are in no hash.
Secrets = Annotated[Texts, AfterValidator(_secret_names), Field(exclude=True)]


class ConfigTable(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)


class EnvTable(ConfigTable):
    """A table whose command gets variables: `env` has their values, and `secrets` only their names."""

    env: Env = Field(default_factory=dict)
    """More variables for the command. Their values are plain text: `$HOME` is not expanded."""
    secrets: Secrets = ()
    """Names of your own variables that the command gets, and that are never stored."""

    @model_validator(mode="after")
    def _sets_no_secret(self) -> Self:
        refuse_secrets_in_env(self.secrets, self.env)
        return self


class CommandTable(EnvTable):
    """What every table has whose command runs in a lane."""

    needs: Texts = ()
    """Tags that a host must have."""
    timeout_s: Seconds | None = None
    """The limit on one call of the command."""
