"""Formats the doctor's checks for the terminal."""

from collections import Counter

from seatrial.display.parts import Cell, Tone
from seatrial.display.wording import count, one_line
from seatrial.doctor.checks import Check, CheckResults, CheckState

_TONES = {
    CheckState.OK: Tone.PLAIN,
    CheckState.SKIPPED: Tone.QUIET,
    CheckState.WARNING: Tone.DOUBTFUL,
    CheckState.PROBLEM: Tone.BAD,
}
_INDENT = " " * 9


def describe_check(check: Check) -> list[Cell]:
    name = f"{check.name} on {check.host}" if check.host else check.name
    lines = [(f"{check.state:<{len(_INDENT)}}{name}: {check.detail}", _TONES[check.state])]
    if check.cure:
        lines.append((f"{_INDENT}Cure: {check.cure}", Tone.PLAIN))
    return [Cell(one_line(text), tone, copyable=True) for text, tone in lines]


def summary(checks: CheckResults) -> Cell:
    states = Counter(check.state for check in checks.checks)
    found = [
        count(states[state], state) for state in (CheckState.PROBLEM, CheckState.WARNING) if states[state]
    ]
    if not found:
        return Cell("\nAll is well.", Tone.GOOD)
    return Cell(f"\n{' and '.join(found)}.", Tone.BAD if states[CheckState.PROBLEM] else Tone.DOUBTFUL)
