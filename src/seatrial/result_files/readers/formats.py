"""Finds the result files at a path, and hands each to the reader of its format."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.result_files.readers import inspect_logs, lm_eval_logs, other_formats, plain_rows
from seatrial.result_files.readers.columns import is_id, is_wanted
from seatrial.result_files.readers.fields import Fields
from seatrial.result_files.readers.scores import TaskScores
from seatrial.system.csv_stream import Columns
from seatrial.system.rows import Rows, naming, rows


class Format(Protocol):
    """A module that reads one tool's results."""

    NAME: str

    def files_in(self, folder: Path) -> list[tuple[str, Path]]:
        """Return the tool's files in a folder, each with the task that its name suggests."""

    def read(self, file: Path, rows: Rows, fields: Fields) -> TaskScores | None:
        """Return None, and leave the rows unread, if the file is not this tool's."""


# Inspect comes first, since its log is too large to look at as a row.
# A file that none of these takes is read as plain rows.
FORMATS: tuple[Format, ...] = (inspect_logs, lm_eval_logs)


def read_results(path: str, fields: Fields) -> list[TaskScores]:
    """Return the scores of a file, or of each task in a tool's folder."""
    with naming(path):
        files = _files_in(Path(path)) if Path(path).is_dir() else None
    return [_read_file(Path(path), fields)] if files is None else read_tasks(path, files, fields)


def read_tasks(path: str, files: Iterable[tuple[str, Path]], fields: Fields) -> list[TaskScores]:
    """Return the scores of the files that a format found at a path."""
    tasks: dict[str, tuple[Path, TaskScores]] = {}
    for named_task, file in files:
        scores = _read_file(file, fields)
        task = scores.task or named_task
        if task in tasks:
            raise BadInput(
                f"{path} has more than one run of {task}: {tasks[task][0]} and {file}. "
                "Name one file, or keep one run in each folder."
            )
        tasks[task] = file, replace(scores, task=task)
    found = [scores for _, scores in tasks.values()]
    if len(models := sorted({scores.model for scores in found if scores.model})) > 1:
        raise BadInput(
            f"{path} has logs of several models: {wording.some(models, 10)}. Keep one in each folder."
        )
    return found


def _files_in(folder: Path) -> list[tuple[str, Path]]:
    found = {each.NAME: files for each in FORMATS if (files := each.files_in(folder))}
    if len(found) > 1:
        raise BadInput(f"it has logs of both {' and '.join(found)}. Keep them in two folders.")
    if not found:
        raise BadInput(
            "this folder has no samples_*.jsonl, which lm-evaluation-harness writes with --log_samples, "
            "and no log of Inspect. Name a file."
        )
    return found.popitem()[1]


def _read_file(path: Path, fields: Fields) -> TaskScores:
    with rows(path, Columns(partial(is_wanted, fields), is_id=partial(is_id, fields))) as table:
        opening = table.opening
        try:
            known = next(filter(None, (each.read(path, table, fields) for each in FORMATS)), None)
            return known or plain_rows.read(table.blocks(), fields, table.decimal_marks)
        except (BadInput, UnicodeDecodeError) as error:
            raise other_formats.refusal(opening) or error from None
