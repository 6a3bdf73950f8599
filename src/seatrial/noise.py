"""What the ledger knows of the noise of this census command's paired differences."""

import math
from contextlib import suppress
from dataclasses import dataclass

from seatrial.config.project import Project
from seatrial.errors import SeatrialError
from seatrial.measures import Scores
from seatrial.question import Question
from seatrial.verdicts import paired

RECENT_CONFIRMATIONS = 20
LEAST_SEEDS = 12


@dataclass(frozen=True)
class Noise:
    """`sd` is that of one seed's difference."""

    sd: float
    seeds: int
    origin: str


def known_noise(question: Question) -> Noise | None:
    return _from_confirmation(question) or _from_screening(question)


def _from_confirmation(question: Question) -> Noise | None:
    """The newest by this command, even on an earlier commit: every promotion makes a new one."""
    tables = [question.project.census]
    with suppress(SeatrialError):  # so that `--set census.looks=...` can be tried against the same noise
        tables.append(Project.load(question.project.root).census)
    for spread in question.ledger.evidence.spreads(RECENT_CONFIRMATIONS):
        with suppress(SeatrialError):  # the commit may be gone
            then = Scores(question.as_of(spread.commit_id, spread.incumbent), ())
            if spread.terms in map(then.terms, tables):
                sd = spread.stderr * math.sqrt(spread.seeds)
                return Noise(sd, spread.seeds, f"a confirmation at {spread.commit_id[:7]}")
    return None


def _from_screening(question: Question) -> Noise | None:
    """`halving` does not screen the incumbent, so the runner-up may have to stand in for it."""
    how, evidence = Scores(question, ()), question.ledger.evidence
    leaders = [file for file in evidence.most_scored(how.key, 3) if file != how.incumbent.hash]
    ours, *others = [evidence.scores(how.key, file, how.screening) for file in leaders] or [{}]
    if how.table.differences:
        theirs = dict.fromkeys(ours, 0.0)
    else:
        theirs = evidence.scores(how.key, how.incumbent.hash, how.screening) or next(iter(others), {})
    if len(seeds := ours.keys() & theirs.keys()) < LEAST_SEEDS:
        return None
    gap = paired.estimate(paired.subtract([ours[seed] for seed in seeds], [theirs[seed] for seed in seeds]))
    return None if gap.all_zero else Noise(gap.stderr * math.sqrt(gap.seeds), gap.seeds, "screening")
