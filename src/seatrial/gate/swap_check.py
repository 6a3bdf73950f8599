"""The swap check: in one pass of one arm, every node must have run the library that it was meant to."""

import re
from collections.abc import Collection, Mapping, Sequence

from seatrial.gate.readers.banners import Banner
from seatrial.model.library import LibraryVersion

_DEBUG = "NCCL_DEBUG=INFO and NCCL_DEBUG_SUBSYS=INIT,NET"


def check_swap(
    logs: Mapping[str, Sequence[Banner]],
    nodes: Sequence[Collection[str]],
    expected: LibraryVersion | None,
    *,
    one_log_per_node: bool,
) -> tuple[LibraryVersion | None, list[str]]:
    """Return the version that the nodes ran, and any problems. With nothing `expected`, they need only agree.

    `nodes` holds each node's names, Slurm's first. `logs` holds the banners of each file, by its name.
    """
    names = _Names(nodes)
    places: dict[LibraryVersion, dict[str, None]] = {}
    for log, banners in logs.items():
        for banner in banners:
            host = banner.host and (names.node(banner.host) or banner.host)
            place = f"{host} ({log})" if host and one_log_per_node else host or log
            places.setdefault(banner.identity, {})[place] = None
    problems = _node_log_problems(logs, names) if one_log_per_node else _output_problems(logs, names)
    ran = {identity: f"{', '.join(where)} ran {identity}" for identity, where in places.items()}
    admitted = [identity for identity in places if expected is None or expected.admits(identity)]
    problems += [f"{ran[identity]}, not {expected}" for identity in places if identity not in admitted]
    # One version has many commits, so builds that are each admitted may still be a mixture.
    if not all(one.admits(other) for one in admitted for other in admitted):
        problems.append(f"the nodes disagree: {'; '.join(ran[identity] for identity in admitted)}")
    return next(iter(admitted or places), None), problems


class _Names:
    """Maps names to nodes. A name that several nodes share, as on one machine, maps to none."""

    def __init__(self, nodes: Sequence[Collection[str]]) -> None:
        self.nodes = [next(iter(names)) for names in nodes]
        self._owners: dict[str, set[str]] = {}
        for node, names in zip(self.nodes, nodes, strict=True):
            for name in names:
                self._owners.setdefault(_short(name), set()).add(node)

    def node(self, name: str) -> str | None:
        owners = self._owners.get(_short(name), set())
        owners = {node for node in owners if _short(node) == _short(name)} or owners
        return next(iter(owners)) if len(owners) == 1 else None

    def is_foreign(self, name: str) -> bool:
        return _short(name) not in (*self._owners, "localhost")

    def in_file_name(self, log: str) -> str | None:
        # By case, since the 1 of prefill_NODE1.log is a rank and not the host node1.
        found = [name for name in self._owners if re.search(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", log)]
        return self.node(max(found, key=len)) if found else None


def _short(name: str) -> str:
    return name if re.fullmatch(r"[\d.]+", name) else name.partition(".")[0].lower()


def _output_problems(logs: Mapping[str, Sequence[Banner]], names: _Names) -> list[str]:
    banners = [banner for found in logs.values() for banner in found]
    if not banners:
        return [f"no NCCL or RCCL banner from {', '.join(names.nodes)}: set {_DEBUG}"]
    hosts = {names.node(banner.host) or _short(banner.host) for banner in banners if banner.host}
    hosts -= {"localhost"} - set(names.nodes)  # any node may call itself that
    if len(names.nodes) == 1 or len(hosts) >= len(names.nodes):
        return []
    cure = (
        f"set {_DEBUG} so that every process prints one with its host, or give each node a log in `node_logs`"
    )
    return [f"no banner from {_missing(hosts, names)}: {cure}"]


def _node_log_problems(logs: Mapping[str, Sequence[Banner]], names: _Names) -> list[str]:
    problems = [f"{log} has no NCCL or RCCL banner: set {_DEBUG}" for log, found in logs.items() if not found]
    by_writer: dict[str, list[str]] = {}
    for log, banners in logs.items():
        hosts = [banner.host for banner in banners if banner.host]
        writers = [
            *filter(None, map(names.node, hosts)),
            *filter(None, [names.in_file_name(log)]),
            *map(_short, filter(names.is_foreign, hosts)),
            f"/{log}",  # nothing names its writer, so it counts as a node of its own
        ]
        by_writer.setdefault(writers[0], []).append(log)
    if len(by_writer) < len(names.nodes):
        twice = [f"; {' and '.join(own)} are from {host}" for host, own in by_writer.items() if len(own) > 1]
        found = ", ".join(logs) or "nothing"
        problems.append(
            f"no log from {_missing(by_writer, names)}: `node_logs` matched {found}{''.join(twice)}"
        )
    return problems


def _missing(shown: Collection[str], names: _Names) -> str:
    """Name the nodes that are not shown, or say how many of them when some go by a container's name."""
    unseen = [node for node in names.nodes if node not in shown]
    count = len(names.nodes) - len(shown)
    return ", ".join(unseen) if count == len(unseen) else f"{count} of {', '.join(unseen)}"
