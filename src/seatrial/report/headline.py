"""A run's outcome in a sentence."""

from seatrial.report import wording
from seatrial.report.tables import verdict
from seatrial.results import Result


def headline(result: Result) -> str:
    said = []
    if result.train:
        said.append(f"Training made {wording.count(len(result.train.candidates), 'candidate')}.")
    if result.census:
        said.append(verdict(result.census).text)
    elif result.families:
        said.append(f"{len(result.families.holding)} of {len(result.families.candidates)} hold every floor.")
    if result.gate:
        said += [f"Gate {name}: {outcome.verdict}." for name, outcome in result.gate.workloads.items()]
    return " ".join(said)
