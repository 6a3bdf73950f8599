"""Reads a log of Inspect, as .eval or .json."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase
from typing import IO, Any

import numpy as np

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.model.formula import Formula
from seatrial.result_files.readers.fields import (
    Fields,
    as_object,
    check_found,
    check_terms,
    choose_score,
    item_of,
    leaves,
    look_up,
    objects_in,
    stated_link,
)
from seatrial.result_files.readers.scores import Basis, ScoredRow, ScoredRows, TaskScores, link
from seatrial.result_files.readers.values import (
    Digest,
    as_name,
    as_score,
    digest,
    flags_of,
    is_score,
    listed,
    shortened,
)
from seatrial.system.csv_stream import Columns
from seatrial.system.json_stream import JsonStream, check_row_size
from seatrial.system.rows import Rows, rows
from seatrial.system.unpacking import BAD_ZIP, read_member, zipfile

NAME = "Inspect"

_GRADES = {"C": 1.0, "P": 0.5, "I": 0.0, "N": 0.0}
_RETRY = "`inspect eval-retry` completes a log."
_CUT_SHORT = ("max_tokens", "model_length")
_SETTINGS = (
    "eval.task_version",
    "eval.task_args",
    "eval.model_generate_config",
    "eval.model_roles",
    "eval.scorers",
    "plan.config",
    "plan.steps",
)
_LIMITS = re.compile(r"\w+_limit|epochs(_reducer)?")


@dataclass(frozen=True, slots=True)
class _Epoch:
    number: str | None
    scores: dict[str, float]  # without those that are no numbers
    unscored: ScoredRow
    metadata: dict[str, object]
    is_reply_cut: bool  # or empty


def files_in(folder: Path) -> list[tuple[str, Path]]:
    """A retry leaves the earlier log of its `task_id` beside its own. Names start with the time, so the last counts."""
    patterns = [name + packed for name in ("[!.]*.eval", "????-??-??T*_*.json") for packed in ("", ".gz")]
    files = sorted((file for each in patterns for file in folder.rglob(each)), key=lambda file: file.name)
    return [(file.stem, file) for file in {_task_id(file) or file: file for file in files}.values()]


def _task_id(file: Path) -> str | None:
    with suppress(BadInput, *BAD_ZIP), rows(file, Columns(bool)) as log:
        if log.archive:
            with zipfile.ZipFile(log.archive) as archive:
                for name in {"header.json", "_journal/start.json"}.intersection(archive.namelist()):
                    return as_name(look_up(as_object(json.loads(read_member(archive, name))), "eval.task_id"))
        elif isinstance(log.stream, JsonStream) and log.stream.peek() == "{":
            for key in log.stream.members():
                value = log.stream.value()
                if key == "eval":
                    return as_name(as_object(value).get("task_id"))
    return None


def read(file: Path, rows: Rows, fields: Fields) -> TaskScores | None:
    if archive := rows.archive:
        return _read_archive(archive, fields)
    stream = rows.stream
    if isinstance(stream, JsonStream) and stream.peek() == "{":
        # The first object may be a whole log, which must not be decoded at once.
        line, keys, first = stream.line, stream.members(), {}
        for key in keys:
            first[key] = stream.value()
            check_row_size(line, stream.characters)
            if "task" in as_object(first.get("eval")):
                return _read_json(first, keys, stream, fields)
        rows.put_back(([line], [first]))
    return None


def _read_archive(file: IO[bytes], fields: Fields) -> TaskScores:
    try:
        with zipfile.ZipFile(file) as archive:
            # A sample that was run again is there twice, and the last counts.
            names = dict.fromkeys(archive.namelist())
            if "header.json" not in names:
                if any(name.startswith(("_journal/", "samples/")) for name in names):
                    raise BadInput(f"the evaluation has not finished. {_RETRY}")
                raise BadInput("this zip is no log of Inspect. Unpack it, and name the file of results.")
            header = as_object(json.loads(read_member(archive, "header.json")))
            _check_status(header)
            members = (name for name in names if name.startswith("samples/") and name.endswith(".json"))
            return _read(header, (json.loads(read_member(archive, name)) for name in members), fields)
    except BAD_ZIP as error:
        raise BadInput(f"the zip cannot be read ({error}). If it was cut short, get all of it.") from None


def _read_json(header: dict[str, Any], keys: Iterator[str], stream: JsonStream, fields: Fields) -> TaskScores:
    """Read the rest of a .json log. `header` has the members that were read, and `keys` yields the others."""

    def samples() -> Iterator[object]:
        yield from header["samples"] if isinstance(header.get("samples"), list) else ()
        for key in keys:
            if key == "samples" and stream.peek() == "[":
                yield from (stream.value() for _ in stream.elements())
            elif key == "reductions":
                stream.skip(depth=4)
            else:
                header[key] = stream.value()
        _check_status(header)

    return _read(header, samples(), fields)


def _check_status(header: Mapping[str, Any]) -> None:
    if (status := header.get("status", "started")) != "success":
        cause = f" ({_message(header['error'])})" if header.get("error") else ""
        raise BadInput(f"the evaluation did not succeed: its status is {status!r}{cause}. {_RETRY}")
    if header.get("invalidated"):
        raise BadInput(f"some of its samples were invalidated. {_RETRY}")


def _read(header: Mapping[str, Any], samples: Iterable[object], fields: Fields) -> TaskScores:
    items: dict[str, list[_Epoch]] = defaultdict(list)
    spellings: dict[str, set[str]] = {}
    names: list[str] = []
    graded: set[str] = set()  # the scores that say correct or incorrect
    task = as_name(look_up(header, "eval.task"))
    for sample in map(as_object, samples):
        metadata = {name: shortened(value) for name, value in leaves(as_object(sample.get("metadata")))}
        names = names or [f"metadata.{name}" for name in metadata]
        scores = {}
        for field, shorter, value in _scores(sample):
            spellings[field] = shorter
            if isinstance(value, str) and value in _GRADES:
                graded.add(field)
            if not math.isnan(score := _as_score(value)):
                scores[field] = score
        unscored = _unscored(sample, fields, task)
        epoch = _Epoch(as_name(sample.get("epoch")), scores, unscored, metadata, _is_reply_cut(sample))
        items[item_of(sample, fields.item or "id", "metadata", "a sample")].append(epoch)
    if not items:
        raise BadInput("the log has no samples. Run the evaluation without --no-log-samples.")
    check_found(fields, [epoch.unscored for epochs in items.values() for epoch in epochs], names)

    _check_complete(items, look_up(header, "eval.config.epochs"))
    scored = {field for epochs in items.values() for epoch in epochs for field in epoch.scores}
    unusable = dict.fromkeys(spellings.keys() - scored, "holds no numbers, nor C, I, P or N")
    if formula := fields.formula:
        found = {name: None for epochs in items.values() for epoch in epochs for name in _numbers(epoch)}
        check_terms(formula, found, list(found))
    field, asked_as = (formula.text, None) if formula else choose_score(spellings, unusable, fields.scores)
    clusters = _declared_clusters(header)
    in_order = sorted(items, key=lambda item: (len(item), item))
    rows = {item: [_row(epoch, field, clusters, task, formula) for epoch in items[item]] for item in in_order}
    numbers = [_numbers(epoch) if formula else epoch.scores for item in in_order for epoch in items[item]]
    values = {
        name: np.array([each.get(name) for each in numbers], float)
        for name in (formula.names if formula else [field])
    }
    return TaskScores(
        task,
        field,
        ScoredRows.of(rows).scored(values, formula),
        False if field in graded else None,
        model=as_name(look_up(header, "eval.model")),
        notes=tuple(_notes(header, len(next(iter(items.values()))))),
        settings=_settings(header),
        formula=formula,
        asked_as=asked_as,
    )


def _check_complete(items: Mapping[str, list[_Epoch]], planned: object) -> None:
    if repeated := [
        item for item, epochs in items.items() if len({each.number for each in epochs}) < len(epochs)
    ]:
        raise BadInput(
            f"{wording.count(len(repeated), 'id')} on more than one sample of an epoch: {listed(repeated)}."
        )
    most = max(planned if isinstance(planned, int) else 1, *map(len, items.values()))
    if short := [item for item, epochs in items.items() if len(epochs) < most]:
        raise BadInput(
            f"fewer than {most} epochs for {wording.count(len(short), 'item')}: {listed(short)}. {_RETRY}"
        )


def _unscored(sample: Mapping[str, Any], fields: Fields, task: str | None) -> ScoredRow:
    question = _question(sample)
    same = question and [question, sample.get("files"), sample.get("setup")]
    return ScoredRow(
        math.nan,
        any(sample.get(name) for name in ("error", "limit", "invalidation")),
        as_name(look_up(sample, fields.group, "metadata")) if fields.group else None,
        question,
        _answer_key(sample),
        [*link("input", same, Basis.QUESTION), *stated_link(sample, fields.cluster, "metadata", task)],
    )


def _is_reply_cut(sample: Mapping[str, Any]) -> bool:
    output = as_object(sample.get("output"))
    choice = next(objects_in(output.get("choices")), {})
    message = as_object(choice.get("message"))
    reply = output.get("completion") or message.get("content", output.get("completion"))
    is_empty = reply == [] or (isinstance(reply, str) and not reply.strip())
    return choice.get("stop_reason") in _CUT_SHORT or (is_empty and not message.get("tool_calls"))


def _numbers(epoch: _Epoch) -> dict[str, float]:
    """Return what a formula may name."""
    metadata = {
        f"metadata.{name}": as_score(value) for name, value in epoch.metadata.items() if is_score(value)
    }
    return epoch.scores | metadata


def _row(
    epoch: _Epoch, field: str, clusters: Iterable[str], task: str | None, formula: Formula | None
) -> ScoredRow:
    """A reply that was cut short has not failed if it has full marks, as one letter may."""
    row, measures = epoch.unscored, formula.names if formula else [field]
    values = {name: value for name in clusters if (value := as_name(epoch.metadata.get(name)))}
    declared = [each for name, value in values.items() for each in link(name, [task, value], Basis.STATED)]
    others = {name: value for name, value in epoch.scores.items() if name not in measures}
    return row._replace(
        failed=row.failed or (epoch.is_reply_cut and (bool(formula) or epoch.scores.get(field) != 1)),
        links=(*row.links, *declared),
        flags=flags_of(others),
        numbers=others,
    )


def _declared_clusters(header: Mapping[str, Any]) -> list[str]:
    """Return the keys of the metadata that a metric such as `stderr(cluster=...)` names."""
    metrics = objects_in(
        [look_up(header, path) for path in ("eval.scorers", "eval.metrics", "results.scores")]
    )
    named = (look_up(each, path) for each in metrics for path in ("options.cluster", "params.cluster"))
    return sorted({name for name in named if isinstance(name, str)})


def _settings(header: Mapping[str, Any]) -> dict[str, object]:
    config = as_object(look_up(header, "eval.config"))
    found = {path.removeprefix("eval."): look_up(header, path) for path in _SETTINGS}
    found["config"] = {name: value for name, value in config.items() if _LIMITS.fullmatch(name)}
    return found


def _notes(header: Mapping[str, Any], epochs: int) -> Iterator[str]:
    reducers = look_up(header, "eval.config.epochs_reducer")
    if epochs > 1 and isinstance(reducers, list) and reducers and "mean" not in reducers:
        yield f"A log's own totals reduce epochs by {listed(list(map(str, reducers)))}, so they differ from these."


def _scores(sample: Mapping[str, Any]) -> Iterator[tuple[str, set[str], object]]:
    """Yield each score's name, its shorter names, and its value. A scorer may give several, as a dict."""
    for scorer, score in as_object(sample.get("scores")).items():
        if isinstance(value := as_object(score).get("value"), dict):
            yield from ((f"{scorer}.{key}", {scorer, key}, each) for key, each in value.items())
        else:
            yield scorer, set(), value


def _as_score(value: object) -> float:
    try:
        return _GRADES[value] if isinstance(value, str) and value in _GRADES else as_score(value)
    except ValueError:
        return math.nan


def _question(sample: Mapping[str, Any]) -> Digest | None:
    """Hash what was asked, without what differs between runs: the ids of messages, and the order of choices."""
    if not (asked := sample.get("input")):
        return None
    if isinstance(asked, list):
        asked = [as_object(message).get("content") for message in asked]
    choices = sample.get("choices")
    answers = sorted(map(str, choices)) if choices and isinstance(choices, list) else sample.get("target")
    return "input or target", digest([asked, answers])


def _answer_key(sample: Mapping[str, Any]) -> Digest | None:
    """A target that is a letter stands for the text of that choice, since choices may be shuffled."""
    if not (target := sample.get("target")):
        return None
    choices = sample.get("choices")
    texts = dict(zip(ascii_uppercase, choices if isinstance(choices, list) else (), strict=False))
    targets = map(str, target if isinstance(target, list) else [target])
    return "answer key", digest(sorted(str(texts.get(each, each)) for each in targets))


def _message(error: object) -> str:
    return wording.one_line(str(as_object(error).get("message", error))[:200])
