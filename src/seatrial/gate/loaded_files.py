"""Proves the swap by the checksums of the files that were loaded, when there is no banner or both are alike."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from seatrial.gate.library_files import dynamic_strings
from seatrial.gate.plan import WorkloadPlan
from seatrial.gate.readers.banners import banner_pids
from seatrial.model.gate import Blame

_LOADER_VARIABLES = {"LD_LIBRARY_PATH", "LD_PRELOAD", "PATH", "PYTHONPATH"}
UNREADABLE = "-"


class Load(NamedTuple):
    """A file that a process loaded. `checksum` is None for a path that a banner gave and the node lacks."""

    node: str
    pid: str
    checksum: str | None
    path: str


def should_differ(plan: WorkloadPlan) -> bool:
    """Return whether the arms are meant to run different libraries, and not one library with other settings."""
    ours, theirs = plan.candidate, plan.baseline
    if ours.library or theirs.library or plan.purpose != "library":
        return ours.library_hash != theirs.library_hash
    changed = {name for name, _ in ours.env.items() ^ theirs.env.items()}
    return not changed or bool(changed & _LOADER_VARIABLES) or theirs.expected not in (None, ours.expected)


def traced_names(plan: WorkloadPlan) -> dict[str, str]:
    """Return patterns for the file names of the library, and of the neighbours that differ between the arms."""
    arms = plan.baseline, plan.candidate
    names = [] if plan.has_no_banner else ["libnccl", "librccl"]
    for library in filter(None, (arm.library for arm in arms)):
        names += [library.name, *dynamic_strings(library.path, "soname")]
    theirs, ours = ({(each.name, each.hash) for each in arm.neighbours} for arm in arms)
    return {
        "library_names": rf"^({_any_of(name.partition('.so')[0] for name in names)})(\.so.*)?$",
        "neighbour_names": f"^({_any_of(name for name, _ in ours ^ theirs) or '/'})$",
    }


def _any_of(names: Iterable[str]) -> str:
    return "|".join(re.sub(r"[][\\.^$*+?(){}|]", r"\\\g<0>", name) for name in sorted(set(names)))


def covers_banners(loads: Iterable[Load], logs: Iterable[Path]) -> bool:
    """Return whether the trace has every process that printed a banner."""
    return not Counter({pid for log in logs for pid in banner_pids(log)}) - Counter(
        load.pid for load in loads
    )


def why_not_proved(
    plan: WorkloadPlan,
    nodes: Sequence[str],
    loads: Mapping[str, Collection[Load]],
    given: Mapping[str, Collection[str]],
) -> tuple[Blame, str] | None:
    """Return why the loaded files do not prove the swap, if they do not.

    `loads` has what each arm loaded, and `given` the checksums of its library and neighbours, if it has a library.
    A copy of the candidate under another path is still the candidate.
    """
    builds: dict[str, set[str]] = {}
    for arm, own in loads.items():
        by_node = {
            node: {each.checksum or each.path for each in own if each.node == node}
            for node in nodes or {each.node for each in own} or ["any node"]
        }
        if unseen := [node for node, sums in by_node.items() if not sums or UNREADABLE in sums]:
            return Blame(arm) if plan.has_no_banner else Blame.CANDIDATE, (
                f"nothing shows which library the {arm} used on {', '.join(unseen)}. Link the benchmark to it "
                "dynamically and hand every rank the LD_ variables, or set prove_swap = false."
            )
        for each in own if arm in given else ():
            if each.checksum and each.checksum not in given[arm]:
                return Blame(arm), (
                    f"the {arm} loaded {each.path} on {each.node}, which is not its library. "
                    "Have the benchmark load it by name, with no run path and with LD_PRELOAD left as it is. "
                    "A library that has an absolute run path must be linked with -Wl,--enable-new-dtags."
                )
        builds[arm] = set().union(*by_node.values())
        if arm not in given and any(sums != builds[arm] for sums in by_node.values()):
            return Blame(arm), f"the nodes loaded different files for the {arm}. Give it a `library`."
    # With no neighbours in the trace, any file that the arms share is the library itself.
    has_neighbours = plan.baseline.neighbours or plan.candidate.neighbours
    theirs, ours = builds["baseline"], builds["candidate"]
    if should_differ(plan) and (ours <= theirs if has_neighbours else ours & theirs):
        blame = Blame.BASELINE if "candidate" in given and "baseline" not in given else Blame.CANDIDATE
        return blame, (
            f"both arms loaded the same library, the baseline as {min(each.path for each in loads['baseline'])}. "
            "See whether LD_LIBRARY_PATH or LD_PRELOAD was set before seatrial started."
        )
    return None
