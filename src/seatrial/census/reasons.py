"""Says why candidates that an earlier run measured are measured again."""

import logging
from contextlib import suppress

from seatrial.display import wording
from seatrial.errors import SeatrialError
from seatrial.scheduler.run import Run

log = logging.getLogger(__name__)


def say_if_build_changed(run: Run) -> bool:
    """Return whether a commit keeps the candidates' stored results from being used, and say so if it does."""
    spec, inputs = run.spec, run.project.settings.build.inputs
    commits = run.ledger.evidence.commits_measured(run.id, spec.candidate_ids)
    if not commits or spec.commit in commits:
        return False
    with suppress(SeatrialError):  # the commit may be gone
        if spec.as_of(commits[0], spec.incumbent_hash).source.build.identity != spec.source.build.identity:
            files = wording.some(spec.source.repository.changed(commits[0], spec.commit))
            cause = (
                "and build.inputs covers some of that."
                if inputs
                else "and any commit is a new build. To keep results, list the files that decide them in build.inputs."
            )
            log.info("Measuring again: %s changed since the results of %s, %s", files, commits[0][:7], cause)
            return True
    return False


def say_why_measured_again(run: Run, rule_key: str) -> None:
    """Say why the candidates' last confirmation does not answer this run, if it has another incumbent or settings."""
    spec = run.spec
    earlier = run.ledger.evidence.confirmed_under(spec.candidate_ids.values())
    if say_if_build_changed(run) or not earlier or (spec.incumbent_hash, rule_key) in earlier:
        return
    if earlier[-1][0] != spec.incumbent_hash:
        log.info("Measuring again: the stored results are against another incumbent.")
    else:
        log.info(
            "Measuring again what the settings decide: [build], [census] or the items are not as before."
        )
