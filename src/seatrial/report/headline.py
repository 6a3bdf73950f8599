"""A finished run's outcome in a sentence."""

from seatrial.display import wording
from seatrial.display.parts import Cell, Tone, toned
from seatrial.model.jobs import BUILT
from seatrial.model.results import Result
from seatrial.named_jobs.view import tally
from seatrial.report import tables
from seatrial.timing.view import headline_of


def headline(result: Result) -> Cell:
    if result.search:
        return tables.searched(result.search)
    if result.time:
        return headline_of(result.time, result.incumbent or "")
    if found := result.comparison:
        return Cell(f"{wording.count(len(found.candidates), 'candidate')} measured against {found.against}.")
    if result.judged_nothing and result.faults:
        failed = wording.count(len(result.faults), "candidate")
        return Cell(f"No candidate was judged, since {failed} failed to run.", Tone.BAD)
    if result.judged_nothing:
        return Cell(
            "No candidate was judged. Trials leave out what was rejected or rolled back.", Tone.DOUBTFUL
        )
    if result.census:
        said = tables.verdict(result.census, result.branches)
        branch = result.branches.get(result.census.finalist or "")
        if branch and branch.scoring_changes:
            return Cell(f"{said.text} {wording.scoring_changes(branch)}", Tone.DOUBTFUL)
        return said
    if result.gate:
        return toned(result.gate.verdict, f"The gate's verdict: {result.gate.verdict}.")
    if result.families:
        all_hold = len(result.families.holding) == len(result.families.candidates)
        return Cell(f"{tables.holding(result.families)}.", Tone.GOOD if all_hold else Tone.DOUBTFUL)
    if result.train:
        made = wording.count(len(result.train.candidates), "candidate")
        return Cell(f"Training made {made} in {wording.count(result.train.steps, 'step')}.", Tone.GOOD)
    if result.named_job:
        return tally(result.named_job)
    if result.hosts:
        built = sum(state == BUILT for state in result.hosts.values())
        tone = Tone.GOOD if built == len(result.hosts) else Tone.DOUBTFUL
        return Cell(f"Built on {built} of {wording.count(len(result.hosts), 'host')}.", tone)
    if result.promotion:
        return Cell(f"Promotion {result.promotion.id} is {result.promotion.state}.")
    return Cell("The run is done.")
