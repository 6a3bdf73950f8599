"""Reads a samples file of lm-evaluation-harness, which has one row for each document and filter of one task."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.result_files.readers.fields import Fields, choose_one, choose_score, item_of, leaves, look_up
from seatrial.result_files.readers.scores import (
    ItemCollector,
    TaskScores,
    as_name,
    digest,
    is_score,
    shortened,
)
from seatrial.system.json_stream import JsonStream
from seatrial.system.rows import Rows

NAME = "lm-evaluation-harness"

_SAMPLES_FILE = re.compile(r"samples_(?P<task>.+?)(?:_(?P<time>\d[\dT:.+-]*))?\.jsonl")

_OWN_FIELDS = {"resps", "filtered_resps", "filter", "metrics", "doc_hash", "prompt_hash", "target_hash"}
_NOT_METRICS = {"doc_id", "doc", "target", "arguments", *_OWN_FIELDS}
_HASHES = {"prompts": "prompt_hash", "targets": "target_hash"}
_NO_FILTER = "none"


@dataclass(frozen=True, slots=True)
class _Row:
    line: int
    item: str
    group: str | None
    question: tuple[str, str] | None
    metrics: dict[str, object]
    hashes: dict[str, str | None]


def files_in(folder: Path) -> list[tuple[str, Path]]:
    files = sorted(folder.rglob("samples_?*.jsonl"))
    # The harness names the innermost folder after the model.
    if len({file.parent.name for file in files}) > 1:
        folders = sorted({str(file.parent) for file in files})
        raise BadInput(f"it has the results of several models. Name one folder: {wording.some(folders, 10)}.")
    return [(named["task"], file) for file in files if (named := _SAMPLES_FILE.fullmatch(file.name))]


def read(file: Path, rows: Rows, fields: Fields) -> TaskScores | None:
    first = rows.first() if isinstance(rows.stream, JsonStream) else {}
    if isinstance(first.get("results"), dict) and not {"configs", "versions", "config"}.isdisjoint(first):
        raise BadInput(
            f"it has only the totals of {NAME}. Name its folder, or a samples_*.jsonl that --log_samples wrote."
        )
    has_own_field = isinstance(first.get("metrics"), list) or first.keys() & (_OWN_FIELDS - {"metrics"})
    named = _SAMPLES_FILE.fullmatch(file.name)
    if "doc_id" not in first or not (has_own_field or named):
        return None

    task = named["task"] if named and named["time"] else None
    by_filter = _by_filter(rows, fields)
    directions, aggregations = (
        _settings(file.with_name(f"results_{named['time']}.json"), task) if named else ({}, {})
    )

    scores = {
        metric if name == _NO_FILTER else f"{metric},{name}": (metric, name)
        for name, kept in by_filter.items()
        for metric in dict.fromkeys(metric for row in kept for metric in row.metrics)
    }
    reasons = {
        field: _why_unusable(metric, by_filter[name], aggregations.get(metric))
        for field, (metric, name) in scores.items()
    }
    field = choose_score(
        {field: {metric, name, f"{metric},{name}"} for field, (metric, name) in scores.items()},
        {field: reason for field, reason in reasons.items() if reason},
        fields.scores,
    )
    metric, name = scores[field]
    collector = ItemCollector(field)
    for row in by_filter[name]:
        collector.add(row.line, row.item, row.metrics.get(metric), row.group, row.question)
    items = collector.finish(
        "Older releases of lm-evaluation-harness write a row for each filter and do not name it. "
        "Keep one row for each document, or run a newer release."
    )
    higher = directions.get(metric)
    hashes = {what: {row.item: row.hashes[what] for row in by_filter[name]} for what in _HASHES}
    setup = {what: digest(each) for what, each in hashes.items() if all(each.values())}
    return TaskScores(task, field, items, not higher if isinstance(higher, bool) else None, setup=setup)


def _by_filter(rows: Rows, fields: Fields) -> dict[str, list[_Row]]:
    by_filter: dict[str, list[_Row]] = defaultdict(list)
    names: list[str] = []
    for line, row in rows:
        names = names or [name for name, _ in leaves(row, depth=2)]
        metrics = row.get("metrics")
        if not isinstance(metrics, list):
            metrics = [
                name for name in row if name not in _NOT_METRICS and name not in (fields.item, fields.group)
            ]
        by_filter[as_name(row.get("filter")) or _NO_FILTER].append(
            _Row(
                line,
                item_of(row, fields.item or "doc_id", "doc", f"line {line}"),
                as_name(look_up(row, fields.group, "doc")) if fields.group else None,
                _question(row),
                {name: shortened(row.get(name)) for name in map(str, metrics)},
                {what: as_name(row.get(name)) for what, name in _HASHES.items()},
            )
        )
    if fields.group not in (None, "task") and not any(
        row.group for kept in by_filter.values() for row in kept
    ):
        raise choose_one("--group", f"there is no field named {fields.group!r}", names)
    return by_filter


def _question(row: Mapping[str, Any]) -> tuple[str, str] | None:
    if doc_hash := as_name(row.get("doc_hash")):
        return "doc_hash", doc_hash
    return ("doc", digest(row["doc"])) if row.get("doc") else None


def _why_unusable(metric: str, rows: Iterable[_Row], aggregation: object) -> str | None:
    values = [row.metrics.get(metric) for row in rows]
    if any(isinstance(value, list) for value in values):
        return "holds a list or a pair for each document, which cannot be averaged"
    if metric == "perplexity":
        return "holds a log-likelihood for each document, whose average is not the perplexity"
    if metric == "bypass" or not any(map(is_score, values)):
        return "holds no scores"
    if aggregation not in (None, "mean", "nanmean"):
        return "is not an average over documents, by the task's config"
    return None


def _settings(totals_file: Path, task: str | None) -> tuple[dict[str, object], dict[str, object]]:
    """Return each metric's `higher_is_better` and `aggregation`, as far as the run's results file gives them."""
    try:
        totals = json.loads(totals_file.read_text(encoding="utf-8-sig"))
        metrics = totals.get("configs", {}).get(task, {}).get("metric_list") or []
        directions = {each["metric"]: each.get("higher_is_better") for each in metrics}
        directions |= totals.get("higher_is_better", {}).get(task, {})
        return directions, {each["metric"]: each.get("aggregation") for each in metrics}
    except (OSError, ValueError, AttributeError, KeyError, TypeError):
        return {}, {}
