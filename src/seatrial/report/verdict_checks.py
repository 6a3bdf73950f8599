"""What CI is shown of a verdict. Only a question with a margin can pass or fail on it."""

from collections.abc import Mapping, Sequence
from typing import Any

from seatrial.display.parts import Cell, Part
from seatrial.model.census import CensusVerdict, exit_code_of, worst_of
from seatrial.model.results import Result
from seatrial.report.ci_files import Check
from seatrial.report.junit import Case, Outcome, Suite
from seatrial.timing.view import change

_NO_MARGIN = Cell("No margin is set, so a loss does not fail this step. Add --margin to make it a check.")


def run_check(command: str, result: Result, parts: Sequence[Part], base: str) -> Check:
    """Each timed command is a case, and so is any other run. `base` is the ref that it built."""
    from seatrial.report.headline import headline
    from seatrial.report.runs import verdict_of

    verdict = verdict_of(result) or "no verdict"
    against = Cell(f"Against {base}, at {result.commit[:7]}.")
    lines = [part.text.strip() for part in (*parts, against) if isinstance(part, Cell) and part.text]
    outcome = _outcome(verdict, result.has_margin, result.exit_code)
    crashes = "".join(f" {name} failed to build or run." for name in result.faults)
    case = Case(command, outcome, verdict, f"{verdict}: {headline(result).text}{crashes}", "\n".join(lines))
    timed = [
        Case(
            f"{name}: {line}",
            _outcome(each.verdict, result.has_margin),
            each.verdict,
            " ".join([change(each), *each.notes]),
        )
        for name, branch in (result.time or {}).items()
        for line, each in branch.commands.items()
    ]
    suite = Suite(command, timed or [case], {"verdict": verdict, "run": result.run, "commit": result.commit})
    needs_margin = not (result.has_margin or result.exit_code or result.comparison)
    return Check(verdict, [*parts, against], [suite], [_NO_MARGIN] if needs_margin else [])


def comparison_check(payload: Mapping[str, Any], parts: Sequence[Part], *, has_margin: bool) -> Check:
    """Each candidate of `compare --json` is a case."""
    cases = []
    for name, each in payload["compare"].items():
        verdict = each["verdict"]
        figures = (f"{key} {each[key]:+.4g}" for key in ("effect", "low", "high") if each[key] is not None)
        said = f"{verdict}: {', '.join(figures)}. {each['doubt'] or ''}".strip()
        cases.append(Case(name, _outcome(verdict, has_margin), verdict, said))
    worst = worst_of(case.verdict for case in cases)
    suite = Suite("compare", cases, {"verdict": worst, "baseline": payload["baseline"]["path"]})
    return Check(worst, parts, [suite], [] if has_margin else [_NO_MARGIN])


def _outcome(verdict: str, has_margin: bool, exit_code: int | None = None) -> Outcome:
    """With no margin the exit code is 0, and a verdict that a margin might have failed is no pass either."""
    if exit_code is None:
        exit_code = exit_code_of([verdict]) if has_margin else 0
    if exit_code or has_margin or verdict in (CensusVerdict.BETTER, CensusVerdict.IDENTICAL):
        return Outcome.of(exit_code)
    return Outcome.SKIPPED
