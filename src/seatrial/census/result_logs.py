"""Turns the logs of lm-evaluation-harness or Inspect into census lines, with the readers of `seatrial compare`."""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from seatrial.config.census import CensusTable
from seatrial.display.wording import direction
from seatrial.errors import BadInput
from seatrial.ledger.call_output import Output
from seatrial.model.census import Observation
from seatrial.model.failures import failing_value
from seatrial.model.fingerprint import fingerprint
from seatrial.model.limits import MOST_LINE_CHARACTERS
from seatrial.model.setting_names import setting
from seatrial.result_files.compare import average_of_suite, check_one_scale, is_lower_better
from seatrial.result_files.pairing import SavedResults
from seatrial.result_files.readers.fields import EACH_ITEM, Fields
from seatrial.result_files.readers.formats import FORMATS, read_tasks
from seatrial.result_files.readers.scores import ScoredRows, TaskScores
from seatrial.verdicts.paired import Floats

# The marks of a line.
FAILED, PARTLY_FAILED, NO_SCORE = "(failed)", "(partly failed)", "(no score)"

# A command's own lines may be in a file with a name like a log's.
_START_OF_A_LOG = re.compile(
    rb"PK\x03\x04|\x1f\x8b"  # a zip, or gzip
    rb'|\s*\{(?=(?s:.*)"eval":\s*\{)(?=(?s:.*)"status":)(?=(?s:.*)"task":)'
    rb'|(?=.*"doc_id":).*"(doc|resps|filtered_resps|doc_hash|filter)":'
)
_PLACE = "SEATRIAL_OUT"


def logs_of(output: Output, table: CensusTable) -> list[tuple[str, Path]]:
    """Return the logs that `results` matches, or that lie in a folder that it matches, each with its task."""
    if table.pattern or (not table.results and next(output.records(table), None)):
        return []
    matches = set(output.matches(table.results or "."))
    folders = {each if each.is_dir() else each.parent for each in matches}
    found = {
        file: task
        for folder in sorted(folders)
        if folders.isdisjoint(folder.parents)
        for each in FORMATS
        for task, file in each.files_in(folder)
        if not matches.isdisjoint((file, *file.parents))
    }
    found = found or {file: file.stem for file in sorted(matches) if file.suffix in (".eval", ".json")}
    return [(task, file) for file, task in found.items() if _is_log(file)]


def _is_log(file: Path) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        return bool(_START_OF_A_LOG.match(stream.read(MOST_LINE_CHARACTERS)))


def read_logs(output: Output, table: CensusTable) -> list[TaskScores]:
    """Return the tasks in the command's logs, or none if it left no logs. Raises BadInput."""
    named = table.fields
    fields = Fields(
        ",".join(part for part in table.id_fields if part != "task") if named.item or named.seed else None,
        named.scores if named.scores != ("score",) else (),
        named.group if named.group != "group" else None,
        EACH_ITEM if named.cluster == ",".join(table.id_fields) else named.cluster,
        table.parsed_formula,
        reads_pairs=True,
    )
    try:
        tasks = read_tasks(_PLACE, logs_of(output, table), fields)
        check_one_scale(SavedResults(_PLACE, tasks))
    except BadInput as error:
        raise BadInput(str(error).replace(str(output.folder / "out"), _PLACE)) from None
    return tasks


def check_direction(tasks: Sequence[TaskScores], table: CensusTable) -> None:
    """Refuse a direction that a log contradicts, or that only the name of another score gave."""
    if "lower_is_better" in table.model_fields_set:
        tasks = [task for task in tasks if task.lower_is_better is not None]
    if tasks and (is_lower := is_lower_better(tasks)) != table.lower_is_better:
        raise BadInput(
            f"By the log of {tasks[0].task}, {direction(is_lower)} for {tasks[0].field!r}, and the census has it "
            "the other way",
            f"Set {setting('lower_is_better', is_lower)}. If the log is wrong, mend the task.",
        )


def lines_of(
    tasks: Sequence[TaskScores], table: CensusTable
) -> Iterator[tuple[TaskScores, str, Observation]]:
    """Yield each item's task, id and line."""
    average = None
    if tasks and table.fields.group in ("group", "task"):
        # A call on a part of the set may have only one task.
        stated = tasks[0].suite.average if len(tasks) == 1 and tasks[0].suite else None
        average = stated or average_of_suite(SavedResults(_PLACE, tasks))
    for task in tasks:
        for item, line in zip(task.rows.ids, _lines(task, table), strict=True):
            yield task, item, line._replace(average=average)


def _lines(task: TaskScores, table: CensusTable) -> Iterator[Observation]:
    """A score is the mean of the item's repeats. With none, the mark counts, and the score only fills its place."""
    rows, (low, high) = task.rows, table.score_range or (0.0, 0.0)
    links: list[set[tuple[str, str]]] = [set() for _ in rows.ids]
    for field, basis, numbers, values in rows.links:
        for item, value in zip(rows.places[numbers].tolist(), values, strict=True):
            links[item].add((basis.name, fingerprint(field, value)[:16]))
    scores, failed = rows.means(rows.scores).tolist(), rows.shares(rows.failed).tolist()
    metrics, name = _metrics(rows), ("score's name", fingerprint(task.field))
    for item, first in enumerate(rows.first_rows.tolist()):
        marks = [FAILED if failed[item] == 1 else PARTLY_FAILED] if failed[item] else []
        has_score = not math.isnan(scores[item])
        hashed = filter(None, (rows.questions[first], rows.answer_keys[first], name))
        yield Observation(
            scores[item] if has_score else min(max(0.0, low), high),
            rows.groups[first],
            {key: value for key, own in metrics if not math.isnan(value := own.item(item))},
            failed=marks if has_score else [*marks, NO_SCORE],
            links=sorted(links[item]),
            content={what: digest[:12] for what, digest in hashed},
            formula=task.formula.text if task.formula else None,
        )


def _metrics(rows: ScoredRows) -> list[tuple[str, Floats]]:
    """Return each item's flags, which one bad repeat spoils, the numbers that all its repeats have, and its terms."""
    bad = {name: np.ceil(rows.means(own)) for name, own in rows.flags.items()}
    return [
        *((name, own if failing_value(name) else 1 - own) for name, own in bad.items()),
        *(
            (name, np.where(rows.shares(np.isnan(own)), np.nan, rows.means(own)))
            for name, own in rows.numbers.items()
        ),
        *((name, rows.means(own)) for name, own in rows.terms.items()),
    ]
