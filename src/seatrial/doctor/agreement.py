"""Checks that the hosts agree with each other about scores."""

from collections.abc import Mapping, Sequence

from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.display.wording import some
from seatrial.doctor.checks import CheckResults
from seatrial.scheduler.spec import RunSpec
from seatrial.verdicts.paired import alike

_CURE = "Give the hosts the same tools and data, or keep the census to like hosts with census.needs."


def listed_scores(scores: Sequence[float]) -> str:
    return " and ".join(f"{score:.7g}" for score in scores)


def compare_hosts(
    scores: Mapping[str, list[float]], differences: Mapping[str, list[float]], checks: CheckResults
) -> None:
    """Warn if hosts give different scores for one file and seeds, or different gains for one candidate."""
    if len(scores) < 2:
        return
    if odd := _outside_majority(differences):
        figures = "; ".join(
            f"{host} gives {listed_scores(differences[host])}" for host in sorted(differences)
        )
        detail = (
            f"the difference between a candidate and the incumbent is not the same on {some(odd)}: {figures}"
        )
        checks.warn("hosts", detail, _CURE)
    if _outside_majority(scores):
        figures = "; ".join(f"{host} gives {listed_scores(scores[host])}" for host in sorted(scores))
        checks.warn("hosts", f"they disagree on the same file and seeds: {figures}", _CURE)
    elif not odd:
        checks.ok("hosts", f"all {len(scores)} give the same scores")


def report_left_out(spec: RunSpec, checks: CheckResults) -> None:
    """Warn of each host that a census of this build has left out."""
    if spec.watched and spec.project.settings.census:
        conditions = spec.ledger.conditions.get(CensusEvaluator(spec, ()).command_key)
        for host, finding in conditions.left_out.items():
            detail = f"{host} disagreed with the other hosts in a census, and is left out: {finding}"
            checks.warn("census", detail, f"{_CURE} `--again` tries it again.", host)


def _outside_majority(figures: Mapping[str, list[float]]) -> list[str]:
    """Return the hosts whose figures no majority shares."""

    def peers(host: str) -> int:
        return sum(alike(figures[host], other) for other in figures.values())

    return [host for host in sorted(figures) if 2 * peers(host) <= len(figures)]
