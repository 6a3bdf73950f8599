"""What the `as_json` methods share. They give the stable forms that `--json` prints."""

from datetime import UTC, datetime
from typing import Any

Json = dict[str, Any]


def picked(source: object, *names: str) -> Json:
    """Return these attributes by name. With no source, each is None."""
    return {name: None if source is None else getattr(source, name) for name in names}


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
