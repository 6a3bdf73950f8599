"""Tells two arms apart by the library files that they loaded, when their banners are alike."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from seatrial.gate.plan import WorkloadPlan
from seatrial.gate.readers.banners import banner_pids
from seatrial.model.gate import Blame

_LOADER_VARIABLES = {"LD_LIBRARY_PATH", "LD_PRELOAD", "PATH", "PYTHONPATH"}
_CURE = "Give one build a version suffix, or set prove_swap = false."


def should_differ(plan: WorkloadPlan) -> bool:
    """Return whether the arms are meant to run different libraries, and not one library with other settings."""
    ours, theirs = plan.candidate, plan.baseline
    if ours.library or theirs.library or plan.purpose != "library":
        return ours.library_hash != theirs.library_hash
    changed = {name for name, _ in ours.env.items() ^ theirs.env.items()}
    return not changed or bool(changed & _LOADER_VARIABLES) or theirs.expected not in (None, ours.expected)


def traced_paths(trace: Path, logs: Iterable[Path]) -> set[str | None]:
    """Return the paths in the loader's trace. None stands for processes with a banner that it does not cover."""
    lines = trace.read_text(errors="replace").splitlines() if trace.exists() else []
    loads = [(line.partition(":")[0].strip(), line.partition("calling init: ")[2]) for line in lines]
    uncovered = Counter({pid for log in logs for pid in banner_pids(log)}) - Counter(pid for pid, _ in loads)
    return {*(path for _, path in loads), *([None] if uncovered or not loads else [])}


def why_not_told_apart(
    paths: Mapping[str, Collection[str | None]], libraries: Mapping[str, str], sums: Mapping[str, str]
) -> tuple[Blame, str] | None:
    """Return why the loaded files do not prove the swap, if they do not.

    `paths` and `libraries` have, by arm, what it loaded and what it was given. `sums` has the checksum of each
    path that could be read, since a copy of the candidate under another path is still the candidate.
    """
    alike = "the swap is not proved: both arms print the same banner, and"
    for arm, own in paths.items():
        if None in own or not own:
            return (
                Blame.CANDIDATE,
                f"{alike} nothing shows which file each process of the {arm} loaded. {_CURE}",
            )
    loaded = {arm: {sums.get(path, path): path for path in filter(None, own)} for arm, own in paths.items()}
    for arm, library in libraries.items():
        if others := [
            path for path in loaded[arm].values() if sums.get(path) not in (None, sums.get(library))
        ]:
            return Blame(arm), f"{alike} the {arm} loaded {others[0]}, which is not its library"
    if shared := loaded["baseline"].keys() & loaded["candidate"].keys():
        same = min(shared)
        blame = Blame.BASELINE if sums.get(libraries.get("candidate", "")) == same else Blame.CANDIDATE
        cause = "See whether LD_LIBRARY_PATH or LD_PRELOAD was set before seatrial started."
        return (
            blame,
            f"{alike} both loaded the same library, the baseline as {loaded['baseline'][same]}. {cause}",
        )
    return None
