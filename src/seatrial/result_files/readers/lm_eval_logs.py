"""Reads a samples file of lm-evaluation-harness, which has one row for each document and filter of one task."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from glob import escape
from pathlib import Path
from typing import Any

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.model.limits import MOST_ROW_SIZE
from seatrial.result_files.readers.fields import (
    Fields,
    as_object,
    check_found,
    check_terms,
    choose_score,
    is_label,
    item_of,
    leaves,
    look_up,
    objects_in,
    stated_link,
)
from seatrial.result_files.readers.lm_eval_pairs import Aggregation, aggregation_of
from seatrial.result_files.readers.scores import (
    Basis,
    ScoredRow,
    ScoredRows,
    Suite,
    TaskScores,
    link,
)
from seatrial.result_files.readers.values import (
    as_json,
    as_name,
    as_score,
    as_scores,
    digest,
    flags_of,
    is_score,
    listed,
    shortened,
)
from seatrial.system.json_stream import check_row_size
from seatrial.system.rows import Rows
from seatrial.system.unpacking import unpacked

NAME = "lm-evaluation-harness"

_SAMPLES_FILE = re.compile(r"samples_(?P<task>.+?)(?:_(?P<time>\d[\dT:.+-]*))?\.jsonl(\.gz)?")

_OWN_FIELDS = {"resps", "filtered_resps", "filter", "metrics", "doc_hash", "prompt_hash", "target_hash"}
_NOT_METRICS = {"doc_id", "doc", "target", "arguments", *_OWN_FIELDS}
_NO_FILTER = "none"
# The harness writes an image or a function as its repr, with an address that differs in every run.
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+>")
_ROW_ID = re.compile(r"(sample_?|question_?|q|u|uu)?(id|idx|index)|epoch", re.IGNORECASE)
_QUESTIONS = {"question", "problem", "prompt", "query", "input"}
_RUN_SETTINGS = ("system_instruction", "chat_template_sha", "fewshot_as_multiturn", "config.gen_kwargs")
_TASK_SETTINGS = (
    "num_fewshot",
    "generation_kwargs",
    "filter_list",
    "metric_list",
    "repeats",
    "metadata.version",
)


@dataclass(frozen=True, slots=True)
class _Row:
    line: int
    item: str
    unscored: ScoredRow
    metrics: dict[str, object]
    prompt: str | None
    generation: object  # the settings with which the reply was asked for


def files_in(folder: Path) -> list[tuple[str, Path]]:
    files = sorted([*folder.rglob("samples_?*.jsonl"), *folder.rglob("samples_?*.jsonl.gz")])
    # The harness names the innermost folder after the model.
    if len({file.parent.name for file in files}) > 1:
        folders = sorted({str(file.parent) for file in files})
        raise BadInput(f"it has the results of several models. Name one folder: {wording.some(folders, 10)}.")
    return [(named["task"], file) for file in files if (named := _SAMPLES_FILE.fullmatch(file.name))]


def read(file: Path, rows: Rows, fields: Fields) -> TaskScores | None:
    first = rows.first_object()
    if isinstance(first.get("results"), dict) and not {"configs", "versions", "n-shot"}.isdisjoint(first):
        raise BadInput(
            f"it has only the totals of {NAME}. Run it with --log_samples, and name its folder or a samples_*.jsonl."
        )
    has_own_field = isinstance(first.get("metrics"), list) or first.keys() & (_OWN_FIELDS - {"metrics"})
    named = _SAMPLES_FILE.fullmatch(file.name)
    if "doc_id" not in first or not (has_own_field or named):
        return None

    task = named["task"] if named and named["time"] else None
    by_filter = _by_filter(rows, fields, task)
    totals = _totals(file, named["time"]) if named else {}
    configured = named["task"] if named else ""
    config = as_object(as_object(totals.get("configs")).get(configured))
    definitions = {str(each.get("metric")): each for each in objects_in(config.get("metric_list"))}

    field, metric, name, own, asked_as = _choose(by_filter, definitions, fields)
    formula = own.formula if own else fields.formula
    items: dict[str, list[_Row]] = defaultdict(list)
    for row in by_filter[name]:
        items[row.item].append(row)
    if "filter" not in first and (repeated := [item for item, own in items.items() if len(own) > 1]):
        raise BadInput(
            f"{wording.count(len(repeated), 'id')} on more than one row: {listed(repeated)}. "
            "Older releases of lm-evaluation-harness write a row for each filter and do not name it. "
            "Keep one row for each document, or run a newer release."
        )
    kept = [row for repeats in items.values() for row in repeats]
    numbers = [(own.numbers(row.metrics.get(metric)) or {}) if own else row.metrics for row in kept]
    values = {
        term: as_scores([each.get(term) for each in numbers], term, [row.line for row in kept])
        for term in (formula.names if formula else [metric])
    }
    unscored = {item: [_with_numbers(row, metric) for row in repeats] for item, repeats in items.items()}
    directions = as_object(as_object(totals.get("higher_is_better")).get(configured))
    higher = directions.get(metric, definitions.get(metric, {}).get("higher_is_better"))
    return TaskScores(
        task,
        field,
        ScoredRows.of(unscored).scored(values, formula),
        not higher if isinstance(higher, bool) else own.lower_is_better if own else None,
        settings=_settings(by_filter[name], totals, config),
        suite=_suite(totals, configured, metric, name),
        formula=formula,
        asked_as=asked_as,
    )


def _with_numbers(row: _Row, metric: str) -> ScoredRow:
    numbers = {
        name: as_score(each) for name, each in row.metrics.items() if name != metric and is_score(each)
    }
    return row.unscored._replace(numbers=numbers, flags=flags_of(row.metrics))


def _choose(
    by_filter: Mapping[str, Sequence[_Row]], definitions: Mapping[str, Mapping[str, Any]], fields: Fields
) -> tuple[str, str, str, Aggregation | None, str | None]:
    """Return the score's name, its metric, its filter, any formula that the harness has for it, and `asked_as`."""
    scores, unusable, formulas = {}, {}, {}
    for name, kept in by_filter.items():
        metrics = dict.fromkeys(metric for row in kept for metric in row.metrics)
        for metric in [fields.formula.text] if fields.formula else metrics:
            scores[field := metric if name == _NO_FILTER else f"{metric},{name}"] = metric, name
            stated = definitions.get(metric, {}).get("aggregation")
            values = [row.metrics.get(metric) for row in kept]
            if not fields.formula and (reason := _why_unusable(metric, values, stated)):
                unusable[field] = reason
                if fields.reads_pairs and (own := aggregation_of(metric, stated, values)):
                    formulas[field] = own
    # Unless one is asked for, a plain mean comes before a formula.
    if fields.scores or unusable.keys() == scores.keys():
        unusable = {field: reason for field, reason in unusable.items() if field not in formulas}
    spellings = {field: {metric, name, f"{metric},{name}"} for field, (metric, name) in scores.items()}
    field, asked_as = choose_score(spellings, unusable, fields.scores)
    return field, *scores[field], formulas.get(field), asked_as


def _by_filter(rows: Rows, fields: Fields, task: str | None) -> dict[str, list[_Row]]:
    by_filter: dict[str, list[_Row]] = defaultdict(list)
    names: list[str] = []
    for line, row in rows:
        names = names or [name for name, _ in leaves(row, depth=2)]
        metrics = row.get("metrics")
        if not isinstance(metrics, list):
            named = (fields.item, fields.group, fields.cluster)
            metrics = [name for name in row if not (name in _NOT_METRICS or name in named or is_label(name))]
        values = {name: _small(row.get(name)) for name in map(str, metrics)}
        for name in fields.formula.names if fields.formula else ():
            if (value := look_up(row, name, "doc")) is not None:
                values[name] = shortened(value)
        by_filter[as_name(row.get("filter")) or _NO_FILTER].append(
            _Row(
                line,
                item_of(row, fields.item or "doc_id", "doc", f"line {line}"),
                _unscored(row, fields, task),
                values,
                as_name(row.get("prompt_hash")),
                as_object(look_up(row, "arguments.gen_args_0.arg_1")),
            )
        )
    check_found(fields, [row.unscored for kept in by_filter.values() for row in kept], names)
    if fields.formula:
        found = {name: None for kept in by_filter.values() for row in kept for name in row.metrics}
        check_terms(fields.formula, found, list(found))
    return by_filter


def _small(value: object) -> object:
    """Return a metric's value in a form that is small enough to keep."""
    return list(map(shortened, value)) if isinstance(value, list) and len(value) == 2 else shortened(value)


def _unscored(row: Mapping[str, Any], fields: Fields, task: str | None) -> ScoredRow:
    doc, links = as_object(row.get("doc")), stated_link(row, fields.cluster, "doc", task)
    text, addresses = _ADDRESS.subn(">", as_json(row.get("doc")))
    doc_hash = None if addresses else as_name(row.get("doc_hash"))
    question = ("doc_hash", doc_hash) if doc_hash else ("doc", digest(text)) if row.get("doc") else None
    if not addresses:  # with one, documents that read alike may have different images
        links += link("document", question and question[1], Basis.QUESTION)
        links += link("prompt", row.get("arguments"), Basis.LIKELY)
        if _QUESTIONS & {name.lower() for name in doc}:
            content = {name: value for name, value in doc.items() if not _ROW_ID.fullmatch(name)}
            links += link("question", content, Basis.LIKELY)
    target = row.get("target", row.get("target_hash"))
    return ScoredRow(
        math.nan,
        _is_empty(row.get("resps", row.get("filtered_resps", 0))),
        as_name(look_up(row, fields.group, "doc")) if fields.group else None,
        question,
        None if target is None else ("answer key", digest(_ADDRESS.sub(">", str(target)))),
        links,
    )


def _is_empty(reply: object) -> bool:
    """The harness saves an empty text for a call that gave nothing."""
    if isinstance(reply, list):
        return bool(reply) and all(map(_is_empty, reply))
    return reply is None or (isinstance(reply, str) and not reply.strip())


def _why_unusable(metric: str, values: Sequence[object], aggregation: object) -> str | None:
    if any(isinstance(value, list) for value in values):
        return "holds a list or a pair for each document, which cannot be averaged"
    if metric == "perplexity":
        return "holds a log-likelihood for each document, whose average is not the perplexity"
    if metric == "bypass" or not any(map(is_score, values)):
        return "holds no scores"
    if aggregation not in (None, "mean", "nanmean"):
        return "is not an average over documents, by the task's config"
    return None


def _totals(samples: Path, time: str | None) -> dict[str, Any]:
    """Return the run's results file. It is `results_TIME.json`, or `NAME_TIME.json` after `--output_path NAME.json`."""
    pattern = f"[!.]*_{escape(time)}.json" if time else "results.json"
    for file in sorted([*samples.parent.glob(pattern), *samples.parent.glob(f"{pattern}.gz")]):
        try:
            with unpacked(file) as content:
                check_row_size(1, len(text := content.read(MOST_ROW_SIZE + 1)))
            totals = as_object(json.loads(text))
        except (BadInput, OSError, ValueError, RecursionError) as error:
            raise BadInput(
                f"{file.name} says how to read the scores, and cannot be read ({error}). Get all of it, or remove it."
            ) from None
        if totals.keys() & {"results", "configs", "higher_is_better"}:
            return totals
    return {}


def _settings(
    rows: Sequence[_Row], totals: Mapping[str, Any], config: Mapping[str, Any]
) -> dict[str, object]:
    found = {name: look_up(totals, name) for name in _RUN_SETTINGS if totals}
    found |= {name: look_up(config, name) for name in _TASK_SETTINGS if config}
    if rows[0].generation:
        found["generation_kwargs"] = rows[0].generation
    if all(row.prompt for row in rows):
        found["prompts"] = digest({row.item: row.prompt for row in rows})
    return dict(json.loads(_ADDRESS.sub(">", json.dumps(found))))


def _suite(totals: Mapping[str, Any], task: str, metric: str, filter_name: str) -> Suite:
    """Return the outermost group that has the task. Most releases save its score, and not its `weight_by_size`."""
    members = as_object(totals.get("group_subtasks"))
    parents = {str(child): name for name, own in members.items() if isinstance(own, list) for child in own}
    name = task
    while name in parents:
        name = parents.pop(name)
    weights = {
        bool(each.get("weight_by_size", True))
        for table in totals.values()
        for group, config in as_object(table).items()
        if group == name or group not in members
        for each in objects_in(as_object(config).get("aggregate_metric_list"))
        if each.get("metric") == metric
    }
    score = as_object(as_object(totals.get("results")).get(name)).get(f"{metric},{filter_name}")
    return Suite(
        name if members else None,
        ("items" if weights.pop() else "groups") if len(weights) == 1 else None,
        score if members and isinstance(score, float) else None,
    )
