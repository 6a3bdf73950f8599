"""Reads a log of Inspect, as .eval or .json. An item's score is the mean of its epochs."""

import json
import math
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.result_files.readers.fields import Fields, choose_one, choose_score, item_of, leaves, look_up
from seatrial.result_files.readers.scores import ScoredItem, TaskScores, as_name, as_score, digest, listed
from seatrial.system.json_stream import JsonStream
from seatrial.system.rows import Rows

if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError, zipfile

NAME = "Inspect"

_GRADES = {"C": 1.0, "P": 0.5, "I": 0.0, "N": 0.0}
_RETRY = "`inspect eval-retry` completes a log."


@dataclass(frozen=True, slots=True)
class _Epoch:
    number: str | None
    scores: dict[str, float]  # without those that are no numbers
    error: str | None
    group: str | None
    question: tuple[str, str] | None


def files_in(folder: Path) -> list[tuple[str, Path]]:
    files = sorted([*folder.rglob("[!.]*.eval"), *folder.rglob("????-??-??T*_*.json")])
    return [(file.stem, file) for file in files]


def read(file: Path, rows: Rows, fields: Fields) -> TaskScores | None:
    if archive := rows.archive:
        return _read_archive(archive, fields)
    stream = rows.stream
    if isinstance(stream, JsonStream) and stream.peek() == "{":
        # The first object may be a whole log, which must not be decoded at once.
        line, keys, first = stream.line, stream.members(), {}
        for key in keys:
            first[key] = stream.value()
            if "task" in _object(first.get("eval")):
                return _read_json(first, keys, stream, fields)
        rows.put_back((line, first))
    return None


def _read_archive(file: IO[bytes], fields: Fields) -> TaskScores:
    try:
        with zipfile.ZipFile(file) as archive:
            # A sample that was run again is there twice, and the last counts.
            names = dict.fromkeys(archive.namelist())
            if "header.json" not in names:
                if any(name.startswith(("_journal/", "samples/")) for name in names):
                    raise BadInput(f"the evaluation has not finished. {_RETRY}")
                raise BadInput("this zip is no log of Inspect. Unpack it, or save a workbook as CSV UTF-8.")
            header = _object(json.loads(archive.read("header.json")))
            _check_status(header)
            members = (name for name in names if name.startswith("samples/") and name.endswith(".json"))
            return _read(header, (json.loads(archive.read(name)) for name in members), fields)
    except (zipfile.BadZipFile, ZstdError, zlib.error, EOFError, RuntimeError, ValueError) as error:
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
    for sample in map(_object, samples):
        names = names or [name for name, _ in leaves({"metadata": sample.get("metadata")})]
        scores = {}
        for field, shorter, value in _scores(sample):
            spellings[field] = shorter
            if isinstance(value, str) and value in _GRADES:
                graded.add(field)
            if (score := _as_score(value)) is not None:
                scores[field] = score
        error = "it was invalidated" if sample.get("invalidation") else sample.get("error")
        group = as_name(look_up(sample, fields.group, "metadata")) if fields.group else None
        epoch = _Epoch(
            as_name(sample.get("epoch")), scores, _message(error) if error else None, group, _question(sample)
        )
        items[item_of(sample, fields.item or "id", "metadata", "a sample")].append(epoch)
    if not items:
        raise BadInput("the log has no samples. Run the evaluation without --no-log-samples.")
    if fields.group not in (None, "task") and not any(epochs[0].group for epochs in items.values()):
        raise choose_one("--group", f"there is no field named {fields.group!r}", names)

    _check_complete(items, look_up(header, "eval.config.epochs"))
    scored = {field for epochs in items.values() for epoch in epochs for field in epoch.scores}
    unusable = dict.fromkeys(spellings.keys() - scored, "holds no numbers, nor C, I, P or N")
    field = choose_score(spellings, unusable, fields.scores)
    if unscored := [
        item for item, epochs in items.items() if any(field not in each.scores for each in epochs)
    ]:
        raise BadInput(
            f"no score from {field} for {wording.count(len(unscored), 'item')}: {listed(unscored)}. "
            "A score is a number, or C, I, P or N. Score the log again."
        )
    return TaskScores(
        as_name(look_up(header, "eval.task")),
        field,
        {item: _mean(items[item], field) for item in sorted(items, key=lambda item: (len(item), item))},
        False if field in graded else None,
        model=as_name(look_up(header, "eval.model")),
        notes=tuple(_notes(header, len(next(iter(items.values()))))),
    )


def _check_complete(items: Mapping[str, list[_Epoch]], planned: object) -> None:
    if failed := {item: each.error for item, epochs in items.items() for each in epochs if each.error}:
        raise BadInput(
            f"{wording.count(len(failed), 'item')} failed: {listed(list(failed))} ({next(iter(failed.values()))}). "
            "Leaving failures out could favour one side, so run them again."
        )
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


def _mean(epochs: list[_Epoch], field: str) -> ScoredItem:
    score = math.fsum(epoch.scores[field] for epoch in epochs) / len(epochs)
    return ScoredItem(score, epochs[0].group, epochs[0].question)


def _notes(header: Mapping[str, Any], epochs: int) -> Iterator[str]:
    if epochs > 1:
        yield f"Where an item has {epochs} epochs, they are averaged and count as one item."
        reducers = look_up(header, "eval.config.epochs_reducer")
        if isinstance(reducers, list) and reducers and "mean" not in reducers:
            yield f"A log's own totals reduce epochs by {listed(list(map(str, reducers)))}, so they differ from these."


def _scores(sample: Mapping[str, Any]) -> Iterator[tuple[str, set[str], object]]:
    """Yield each score's name, its shorter names, and its value. A scorer may give several, as a dict."""
    for scorer, score in _object(sample.get("scores")).items():
        if isinstance(value := _object(score).get("value"), dict):
            yield from ((f"{scorer}.{key}", {scorer, key}, each) for key, each in value.items())
        else:
            yield scorer, set(), value


def _as_score(value: object) -> float | None:
    try:
        return _GRADES[value] if isinstance(value, str) and value in _GRADES else as_score(value)
    except ValueError:
        return None


def _question(sample: Mapping[str, Any]) -> tuple[str, str] | None:
    """Hash what was asked, without what differs between runs: the ids of messages, and the order of choices."""
    if not (asked := sample.get("input")):
        return None
    if isinstance(asked, list):
        asked = [_object(message).get("content") for message in asked]
    choices = sample.get("choices")
    answers = sorted(map(str, choices)) if choices and isinstance(choices, list) else sample.get("target")
    return "input or target", digest([asked, answers])


def _message(error: object) -> str:
    return wording.one_line(str(_object(error).get("message", error))[:200])


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
