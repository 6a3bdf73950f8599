"""Takes the options that seatrial sets itself out of a cluster's `sbatch_args`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

_MERGED = {"--exclude": "-x", "--clusters": "-M", "--cluster": "", "--export": ""}
_DROPPED = {
    "--job-name": "-J",
    "--output": "-o",
    "--error": "-e",
    "--input": "-i",
    "--chdir": "-D",
    "--array": "-a",
    "--wrap": "",
}
_DROPPED_FLAGS = ("--requeue", "--wait", "-W", "--test-only", "--quiet", "-Q", "--hold", "-H")
# Each of seatrial's own options, and those that Slurm refuses beside it.
_CLASHES = {
    "--cpus-per-task": r"--cpus-per-gpu|--tres-per-task[= ](\S*,)?cpu",
    "--ntasks": r"--ntasks-per-(gpu|tres)",
}
_LONG = {name: long for long, short in (_MERGED | _DROPPED).items() for name in (long, short) if name}


@dataclass
class SbatchArgs:
    passed: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)
    clusters: str = ""
    export: str = ""

    @staticmethod
    def parse(words: Sequence[str]) -> "SbatchArgs":
        parsed, rest = SbatchArgs(), iter(words)
        for word in rest:
            name, _, value = (
                word.partition("=") if word.startswith("--") else (word[:2], "", word[2:].strip())
            )
            if word in _DROPPED_FLAGS:
                parsed.dropped.append(word)
            elif name in _LONG:
                parsed._take(_LONG[name], next(rest, "") if word == name else value)
            else:
                parsed.passed.append(word)
        return parsed

    def with_size(self, size: Sequence[str]) -> list[str]:
        """Return the options to pass, and then `size`. Where they clash, the user's CPUs and tasks stand."""
        text = " ".join(self.passed)
        clashing = [option for option, others in _CLASHES.items() if re.search(others, text)]
        sharing = ("--oversubscribe", "-s") if "--exclusive" in size else ()
        return [
            *(word for word in self.passed if word not in sharing),
            *(word for word in size if word.partition("=")[0] not in clashing),
        ]

    def _take(self, option: str, value: str) -> None:
        if option in _DROPPED:
            self.dropped.append(option)
        elif option == "--exclude":
            self.excluded += filter(None, [value])
        elif option == "--export":
            self.export = value
        else:
            self.clusters = value
