"""Writes the files that a CI job keeps of a command. They are there however the command ends."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from seatrial.display.parts import Cell, Log, Part
from seatrial.errors import BadInput, Cancelled
from seatrial.masking import mask_text
from seatrial.report import junit
from seatrial.report.junit import Case, Outcome, Suite

_SUFFIXES = (".xml", ".md", ".markdown")
_OPENINGS = (b"<testsuites ", b"## ")


@dataclass(frozen=True)
class Check:
    """A command's outcome as CI shows it. `verdict`, `warnings` and `parts` make the markdown, and `suites` JUnit."""

    verdict: str
    parts: Sequence[Part]
    suites: Sequence[Suite]
    warnings: Sequence[Cell] = ()


@dataclass
class CiFiles:
    """The block of `written` sets `check` at its end, and `run` if it has one."""

    command: str
    junit: Path | None
    markdown: Path | None
    check: Check | None = None
    run: str | None = None

    @contextmanager
    def written(self) -> Iterator[Self]:
        self._refuse_other_files()
        # First an error, so that a command which is killed leaves no earlier pass.
        killed = self.unfinished("The command was killed before it had a verdict.", by_user=False)
        self.write(killed, is_final=False)
        try:
            yield self
        except BaseException as error:
            self.run = self.run or getattr(error, "details", {}).get("run")
            is_cancelled = isinstance(error, Cancelled | KeyboardInterrupt)
            why = "The command was cancelled." if is_cancelled else mask_text(str(error) or repr(error))
            self.check = self.unfinished(why, by_user=is_cancelled or isinstance(error, BadInput))
            raise
        finally:
            if self.check:
                self.write(self.check, is_final=True)

    def unfinished(self, why: str, *, by_user: bool) -> Check:
        """`by_user` says that bad input or a cancel is the cause."""
        verdict = "no verdict"
        suite = Suite(self.command, [Case(self.command, Outcome.ERROR, verdict, why)])
        title = "It was stopped" if by_user else "It could not finish"
        return Check(verdict, [Log(title, why.splitlines())], [suite])

    def write(self, check: Check, *, is_final: bool) -> None:
        summary = _step_summary()
        markdown = None if summary and self.markdown and _is_same(summary, self.markdown) else self.markdown
        page = self._page(check) if markdown or (summary and is_final) else ""
        if summary:
            save(summary, f"\n{page}" if is_final else "", "a")
        if markdown and (is_final or not _is_stream(markdown)):
            save(markdown, page)
        # JUnit comes last, so that it shows no pass if another file fails the command.
        if self.junit and (is_final or not _is_stream(self.junit)):
            save(self.junit, junit.render(f"seatrial {self.command}", check.suites))

    def _page(self, check: Check) -> str:
        from seatrial.report import markdown
        from seatrial.report.builder import Report

        verdict = Cell(f"{self.command.capitalize()}: {check.verdict}")
        title = f"Run {self.run}" if self.run else ""
        report = Report(title, verdict, warnings=check.warnings, parts=check.parts)
        return markdown.render(report, with_plots=False)

    def _refuse_other_files(self) -> None:
        """A flag that is typed without its FILE takes the next word, which may name a candidate."""
        summary = _step_summary()
        if self.junit and any(file and _is_same(self.junit, file) for file in (self.markdown, summary)):
            raise BadInput(f"{self.junit} cannot hold both JUnit and markdown.", "Name another for --junit.")
        for flag, file in {"--junit": self.junit, "--markdown": self.markdown}.items():
            if not file or file.suffix.lower() in _SUFFIXES or (summary and _is_same(file, summary)):
                continue
            with writing(file):
                if not file.is_file() or _is_stream(file):
                    continue
                with file.open("rb") as stream:
                    opening = stream.read(20)
            if opening and not opening.startswith(_OPENINGS):
                raise BadInput(
                    f"{flag} would overwrite {file}, which is no report.",
                    f"Put the name of the file to write after {flag}.",
                )


def _step_summary() -> Path | None:
    return Path(named) if (named := os.environ.get("GITHUB_STEP_SUMMARY")) else None


def _is_same(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def _is_stream(file: Path) -> bool:
    """Return whether what is written there cannot be replaced, as in a pipe or /dev/stdout."""
    with writing(file):
        return file.is_fifo() or file.is_char_device() or file.parent in (Path("/dev"), Path("/dev/fd"))


def save(file: Path, text: str, mode: str = "w", *, cure: str = "Name another place.") -> None:
    with writing(file, cure):
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open(mode, encoding="utf-8", errors="replace") as stream:
            stream.write(text)


@contextmanager
def writing(path: Path, cure: str = "Name another place.") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror or error}. {cure}") from None
