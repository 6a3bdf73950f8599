"""Checks a named job's items or candidates, and makes its `RunSpec`."""

import re
from dataclasses import replace

from seatrial.config.project import Project
from seatrial.config.secrets import require_secrets, secrets_in_table
from seatrial.display.wording import label
from seatrial.errors import BadInput
from seatrial.ledger.ledger import Ledger
from seatrial.masking import remember
from seatrial.model.limits import MOST_SEEDS
from seatrial.model.request import Arguments, Pins
from seatrial.request.candidates import find_candidates
from seatrial.request.specs import make_spec
from seatrial.scheduler.spec import RunKind, RunSpec

LONGEST_ITEM = 32_768  # bytes: with its quotes, it must fit in one environment variable


def named_job_spec(
    project: Project, arguments: Arguments, pins: Pins | None, scratch: Ledger | None
) -> RunSpec:
    name, items, candidates = arguments.job, arguments.items, arguments.candidates
    if name not in (jobs := project.settings.jobs):
        advice = f"The jobs are {', '.join(jobs)}." if jobs else "Add one, with a command."
        raise project.mistake(f"there is no [jobs.{name}] table. {advice}")
    if len(items) > MOST_SEEDS:
        raise BadInput(f"There are {len(items):,} items, and the limit is {MOST_SEEDS:,}. Run them in parts.")
    for item in items:
        _check_item(item)
    remember(secrets_in_table([item for item in items if "://" in item]))
    require_secrets(project.settings, ["build", f"jobs.{name}"])
    if items and candidates:
        raise BadInput("Give items or --candidates, and not both: each candidate is an item.")
    table = jobs[name]
    # The incumbent may be gigabytes, so it is read and sent only for a command that names it.
    uses_incumbent = any("SEATRIAL_INCUMBENT" in text for text in (table.command, *table.env.values()))
    spec = make_spec(RunKind.RUN if uses_incumbent else RunKind.BUILD, project, pins=pins, scratch=scratch)
    if candidates:
        found = find_candidates(
            project, candidates, spec.ledger.folder, required=True, dry=bool(scratch), pins=pins
        )
        spec = replace(spec.with_files(found.contents), left_out=found.left_out)
    return replace(spec, kind=RunKind.RUN, job=name, items=tuple(items or spec.candidates) or ("",))


def _check_item(item: str) -> None:
    if re.search("[\0\ud800-\udfff]", item):
        raise BadInput(f"The item {label(item)} is not UTF-8 text, or has a NUL character. Mend it.")
    # A quote takes four bytes in the host's script.
    if len(item.encode()) + 3 * item.count("'") > LONGEST_ITEM:
        raise BadInput(
            f"The item {label(item)} is over {LONGEST_ITEM:,} bytes. Commit it as a file, and give its path."
        )
