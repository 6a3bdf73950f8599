"""Finds the signs of a crash in a log. A pipe such as `| tee` hides it from the exit status."""

import re
from collections.abc import Iterable
from pathlib import Path

from seatrial.formats.points import lines

CERTAIN = "crash"
_SIGNS = {
    CERTAIN: r"Segmentation fault|Bus error|Illegal instruction|Floating point exception|\(core dumped\)|"
    r"(^|: |\d )Aborted\b(?! [a-z])|terminate called|Memory access fault by GPU|Fatal Python error|"
    r"double free or corruption|exited on signal (4|6|7|8|11)\b|Signal (4|6|7|8|11) \(SIG",
    # A script that stops its own server leaves these too.
    "task": r"srun: error: .*\btasks? [\d,-]+: (Exited with exit code|Killed|Out Of Memory)|^Killed\s*$|"
    r"exited on signal|exited with non-zero status|returned\s+a non-zero exit code|ChildFailedError|oom[-_]kill",
    "exception": r"Traceback \(most recent call last\)",
}
_ANY = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _SIGNS.items()))
_LONGEST_SEARCHED = 2000  # a longer line is data, such as a result with every generated text


def crash_signs(files: Iterable[Path]) -> dict[str, str]:
    """Return the first line of each kind of sign."""
    found: dict[str, str] = {}
    for line in (line for file in files for line in lines(file) if len(line) < _LONGEST_SEARCHED):
        if not line.lstrip().startswith(("{", '"')) and (sign := _ANY.search(line)):
            found.setdefault(next(kind for kind in _SIGNS if sign[kind]), line.strip()[:200])
    return found
