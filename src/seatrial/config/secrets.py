"""Finds the secrets that a project's tables name, and refuses those that this process lacks."""

import logging
import os
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from seatrial.config.settings import Settings
from seatrial.errors import BadInput, MissingSecret
from seatrial.masking import can_be_masked, holds_credential, mask_text, remember, secrets_in

log = logging.getLogger(__name__)


def secrets_by_table(settings: Settings) -> dict[str, tuple[str, ...]]:
    """Return the names under `secrets` in each table that has a command, by the table's dotted name."""
    tables = {
        "build": settings.build,
        "families": settings.families,
        "census": settings.census,
        "promotion": settings.promotion if settings.promotion.check or settings.promotion.apply else None,
        "search": settings.search,
        "train": settings.train,
        **{f"jobs.{name}": table for name, table in settings.jobs.items()},
        **{f"gate.workloads.{name}": table for name, table in settings.gate.workloads.items()},
    }
    return {name: table.secrets for name, table in tables.items() if table and table.secrets}


def all_secrets(settings: Settings) -> frozenset[str]:
    return frozenset(name for names in secrets_by_table(settings).values() for name in names)


def secrets_in_table(value: object, key: str = "") -> set[str]:
    """Return the credentials anywhere in a table of settings, and this process's values of its `secrets`."""
    match value:
        case dict():
            return set().union(*(secrets_in_table(inner, name) for name, inner in value.items()))
        case list() | tuple():
            return set().union(*(secrets_in_table(inner, key) for inner in value))
        case str() if key == "secrets" and value.isidentifier():
            return {os.environ.get(value, "").strip()}
        case str():
            return secrets_in({key: value})
    return set()


def masked_values(value: Any, masked: Callable[[str], str] = mask_text) -> Any:
    """Return a table, a list or a value, with each text in it masked."""
    match value:
        case dict():
            return {name: masked_values(inner, masked) for name, inner in value.items()}
        case list():
            return [masked_values(inner, masked) for inner in value]
    return masked(value) if isinstance(value, str) else value


def refuse_to_store(given: Iterable[str], place: str) -> None:
    """Raise BadInput if one of these arguments or assignments holds a credential."""
    for text in given:
        if holds_credential("", text):
            remember(secrets_in_table(text))
            raise BadInput(
                f"{text} holds a credential, which {place} would have to store. Put that in an `env` table of "
                "seatrial.toml, or export it and name its variable in `secrets`. The command can read it from there."
            )


def missing_secrets(settings: Settings, tables: Iterable[str]) -> dict[str, list[str]]:
    """Return each secret of these tables that is unset or empty here, with the tables that name it."""
    named = secrets_by_table(settings)
    missing: dict[str, list[str]] = {}
    for table in tables:
        for name in named.get(table, ()):
            if not os.environ.get(name, "").strip():
                missing.setdefault(name, []).append(table)
    return missing


def describe_missing(missing: dict[str, list[str]]) -> str:
    """Return a sentence that names the missing secrets and who needs them, and then what to do."""
    causes = (
        f"secret {name} of {', '.join(f'[{table}]' for table in tables)} is "
        + ("empty" if name in os.environ else "not set")
        for name, tables in missing.items()
    )
    return (
        f"The {', and the '.join(causes)}. Export {' and '.join(missing)} in the shell that runs seatrial. "
        "A deployed run has its worker's variables: for that, then run `seatrial down` and `seatrial up` there."
    )


def describe_unmasked(name: str) -> str | None:
    """Return a warning if the secret is set, and its value cannot be masked."""
    if not (value := os.environ.get(name, "").strip()) or can_be_masked(value):
        return None
    return (
        f"The secret {name} is too short to be masked, since results could hold the same text. "
        "See that no command prints it, or use a longer one."
    )


def require_secrets(settings: Settings, tables: Iterable[str]) -> None:
    """Raise MissingSecret unless every secret of these tables is set. Warn of those that cannot be masked."""
    tables, named = list(tables), secrets_by_table(settings)
    if missing := missing_secrets(settings, tables):
        raise MissingSecret(describe_missing(missing))
    for warning in filter(None, (describe_unmasked(name) for t in tables for name in named.get(t, ()))):
        _warn_once(warning)


@cache
def _warn_once(warning: str) -> None:
    log.warning("%s", warning)
