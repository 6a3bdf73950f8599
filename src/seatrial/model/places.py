"""Where a result was measured: a host's name, or on a cluster HOST/NODE. Verdicts take each place as a host."""

from collections.abc import Iterable


def place_of(host: str, node: str) -> str:
    return f"{host}/{node}" if node else host


def host_of(place: str) -> str:
    return place.partition("/")[0]


def nodes_of(host: str, places: Iterable[str]) -> tuple[str, ...]:
    """Return the nodes of this cluster that are among the places."""
    return tuple(sorted({place.partition("/")[2] for place in places if place.startswith(f"{host}/")}))
