"""Finds the signs of a crash in a log. A pipe such as `| tee` hides it from the exit status."""

import re
import signal
from collections.abc import Iterable, Mapping
from pathlib import Path

from seatrial.system.log_text import lines, lines_with

CERTAIN = "crash"
CRASH_EXITS = frozenset(
    128 + each for each in (signal.SIGSEGV, signal.SIGABRT, signal.SIGBUS, signal.SIGILL, signal.SIGFPE)
)
_CERTAIN = re.compile(
    r"Segmentation fault|Bus error|Illegal instruction|Floating point exception|\(core dumped\)|"
    r"(^|: |\d )Aborted(\s*$|\s\s)|terminate called|Memory access fault by GPU|Fatal Python error|"
    r"double free or corruption|exited on signal (4|6|7|8|11)\b|Signal (4|6|7|8|11) \(SIG"
)
# A script that stops its own server leaves these too, as it does a traceback.
_DOUBTFUL = re.compile(
    r"\btasks? [\d,-]+: (Exited with exit code|Killed|Out Of Memory)|(^|: +\d+ )Killed(\s*$|\s\s)|"
    r"exited on signal|exited with non-zero status|returned\s+a non-zero exit code|ChildFailedError|oom[-_]kill|"
    r"panicked at|^panic: |^Exception in thread|BAD TERMINATION OF ONE|MPI_ABORT was invoked|called MPI_Abort"
)
_ERROR_LINE = re.compile(
    r"(^|: )(error|fatal|usage)\b\S*:|: (command )?not found$|No such file or directory|Permission denied",
    re.IGNORECASE,
)
_TRACEBACK = "Traceback (most recent call last)"
_EXCEPTION = re.compile(r"(?:^|[\]:)] )([\w.]*(?:Error|Exception|Interrupt|Exit))(?::|\s*$)")
# Only lines with one of these are searched, so each sign above but an _ERROR_LINE must hold one.
_WORDS = (
    *("fault", "error", "Illegal", "exception", "dumped", "Abort", "ABORT", "terminate", "corruption"),
    *("(SIG", "exit", "Exit", "Killed", "kill", "Memory", "panic", "BAD TERMINATION"),
    *("Traceback", "Error", "Exception", "Interrupt"),
)
_LONGEST_SEARCHED = 2000  # a longer line is data, such as a result with every generated text


def crash_signs(files: Iterable[Path], *, with_errors: bool = False) -> dict[str, str]:
    """Return the first line of each kind of sign. Each class of exception is a kind.

    `with_errors` adds what a program says before it exits with an error.
    """
    found: dict[str, str] = {}
    for file in filter(Path.is_file, files):  # a call may be killed before it has opened its log
        in_traceback = False
        for line in lines(file) if with_errors else lines_with(file, _WORDS):
            if len(line) >= _LONGEST_SEARCHED or line.lstrip().startswith(("{", '"')):
                continue
            kind = None
            if _CERTAIN.search(line):
                kind = CERTAIN
            elif _TRACEBACK in line:
                kind, in_traceback = _TRACEBACK, True
            elif in_traceback and (raised := _EXCEPTION.search(line)):
                kind, in_traceback = raised[1], False
            elif sign := _DOUBTFUL.search(line):
                kind = " ".join(re.findall("[A-Za-z]+", sign[0])).replace("tasks", "task")
            elif with_errors and _ERROR_LINE.search(line):
                kind = "error"
            if kind:
                found.setdefault(kind, line.strip()[:200])
    return found


class CrashCheck:
    """A sign that the baseline leaves too is excused, unless it is certain."""

    def __init__(self) -> None:
        self._usual: set[str] = set()

    def crashes(self, signs: Mapping[str, str], arm: str) -> list[str]:
        if arm == "baseline":
            self._usual |= signs.keys() - {CERTAIN}
        return [line for kind, line in signs.items() if kind not in self._usual]
