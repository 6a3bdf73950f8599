"""Finds the result files at a path, and hands each to the reader of its format."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.result_files.readers import inspect_logs, lm_eval_logs, plain_rows
from seatrial.result_files.readers.fields import Fields
from seatrial.result_files.readers.scores import TaskScores
from seatrial.system import csv_stream
from seatrial.system.json_stream import JsonStream

_START_CHARACTERS = 4096
_JSON_ROW = re.compile(r'^[ \t]*\{\s*"[^"\n]+"\s*:', re.MULTILINE)
_NOT_UTF8 = (
    "this is not UTF-8 text. If it is UTF-16, compressed or a workbook, save it as CSV UTF-8 or JSON lines."
)


def read_results(path: str, fields: Fields) -> list[TaskScores]:
    """Return the scores of a file, or of each task in a folder of lm-evaluation-harness or Inspect."""
    with _naming(path):
        if not Path(path).is_dir():
            return [_read_file(Path(path), fields)]
        files = _logs_in(Path(path))
    tasks: dict[str, tuple[Path, TaskScores]] = {}
    for file in files:
        with _naming(file):
            scores = _read_file(file, fields)
        named = lm_eval_logs.SAMPLES_FILE.fullmatch(file.name)
        task = scores.task or (named["task"] if named else file.stem)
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


def _logs_in(folder: Path) -> list[Path]:
    samples = sorted(folder.rglob("samples_?*.jsonl"))
    # The harness names the innermost folder after the model.
    if len({file.parent.name for file in samples}) > 1:
        folders = sorted({str(file.parent) for file in samples})
        raise BadInput(f"it has the results of several models. Name one folder: {wording.some(folders, 10)}.")
    logs = sorted([*folder.rglob("[!.]*.eval"), *folder.rglob("????-??-??T*_*.json")])
    if samples and logs:
        raise BadInput("it has logs of both lm-evaluation-harness and Inspect. Keep them in two folders.")
    if not samples and not logs:
        raise BadInput(
            "this folder has no samples_*.jsonl, which lm-evaluation-harness writes with --log_samples, "
            "and no log of Inspect. Name a file."
        )
    return samples or logs


def _read_file(file: Path, fields: Fields) -> TaskScores:
    with file.open("rb") as binary:
        if binary.peek(4).startswith(b"PK\3\4"):
            return inspect_logs.read_archive(binary, fields)
        with io.TextIOWrapper(binary, encoding="utf-8-sig") as text:
            start = text.read(_START_CHARACTERS)
            if "\0" in start[:2]:
                raise BadInput(_NOT_UTF8)
            if start.lstrip().startswith(("{", "[")):
                return _read_json(JsonStream(start, text), file, fields)
            if _JSON_ROW.search(start):
                raise BadInput(
                    f"{start.strip().splitlines()[0][:60]!r} comes before the JSON. Keep only the rows."
                )
            return _read_csv(start, text, fields)


def _read_csv(start: str, rest: TextIO, fields: Fields) -> TaskScores:
    lines = chain(io.StringIO(start + rest.readline()), rest)
    delimiter, rows = csv_stream.split(lines, partial(plain_rows.is_wanted, fields))
    return plain_rows.read(rows, fields, delimiter)


def _read_json(stream: JsonStream, file: Path, fields: Fields) -> TaskScores:
    rows = stream.rows()
    first: dict[str, Any] = {}
    if stream.peek() == "[":
        if (opening := next(rows, None)) is None:
            return plain_rows.read([], fields)
        line, first = opening
    else:
        # The first object may be a whole log of Inspect, which must not be decoded at once.
        line, keys = stream.line, stream.members()
        for key in keys:
            first[key] = stream.value()
            if inspect_logs.is_header(first):
                return inspect_logs.read_json(first, keys, stream, fields)
    if lm_eval_logs.is_totals(first):
        raise BadInput(
            "it has only the totals of lm-evaluation-harness. "
            "Name its folder, or a samples_*.jsonl that --log_samples wrote."
        )
    if lm_eval_logs.is_sample(first, file):
        return lm_eval_logs.read(chain([(line, first)], rows), file, fields)
    return plain_rows.read(chain([(line, first)], rows), fields)


@contextmanager
def _naming(path: str | Path) -> Iterator[None]:
    """Begin every error with the path."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    except UnicodeDecodeError:
        raise BadInput(f"{path}: {_NOT_UTF8}") from None
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror or error}.") from None
