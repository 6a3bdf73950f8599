"""Reads madengine's perf.csv, and the multiple_results files that it merges into it. A row is one metric."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.gate.readers.bench_serving import direction_of_result
from seatrial.gate.readers.points import (
    Format,
    Measurement,
    ParsedRecords,
    Problem,
    csv_in,
    number,
    slug,
    told,
)
from seatrial.gate.readers.row_fields import failure_in, setup_in

_NEEDED = ("model", "performance", "metric")
_HEADER = re.compile(
    "^" + "".join(rf'(?=(.*[,;\t])?[" ]*{name}[" ]*([,;\t]|$))' for name in _NEEDED), re.IGNORECASE
)
_DEFAULT_METRICS = (
    "output_token_throughput_tok_s",
    "throughput_gen",
    "tok_per_s_per_gpu_avg",
    "tok_per_s_per_gpu",  # beside an average, this is the last iteration alone
    "tokens_per_second_per_gpu",
    "tokens_per_second",
)
_TRAITS = ("model", "training_precision", "precision", "mode", "tp", "seq_len", "batch_size")
_LOAD = ("inp", "out", "bs", "max_concurrency", "num_prompts", "benchmark", "dtype", "kv_cache_dtype", "unit")
_ASKED = ("nnodes", "n_gpus", "gpus_per_node", "gpu_architecture", "pp", *_LOAD)
_SHORT = {"nnodes": "nodes", "n_gpus": "gpus"}
# Two repeats may differ in these. Any other column tells rows apart.
_OF_THE_RUN = re.compile(
    r"performance|status|relative_change|build_number|machine_name|\w*(duration|time|timestamp|date)"
)
_SWEEP_POINT = re.compile(r"isl\d+_osl\d+_con\d+")
_POINT_IN_METRIC = re.compile(r"\s*\(isl=(?P<inp>\d+),? osl=(?P<out>\d+),? con=(?P<max_concurrency>\d+)\)")


def read(file: Path, metric: str | None) -> ParsedRecords:
    try:
        metrics: defaultdict[str, dict[str, str]] = defaultdict(dict)  # by model
        for row in _rows(file, metric):
            metrics[row["model"]] |= {slug(row["metric"]): row["metric"]} if row["metric"] else {}
        chosen = {model: _chosen(own, metric) for model, own in metrics.items()}
        names = {name: None for own in metrics.values() for name in own.values()}
        if names and not any(chosen.values()):
            lack = f"no row has the metric {metric}" if metric else "it has several metrics"
            yield Problem(f"{lack}: set `metric` to one of {', '.join(names)}")
        for row in _rows(file, metric):
            yield from _records(row, chosen[row["model"]], metrics[row["model"]])
    except BadInput as error:
        yield Problem(f"it is not a whole CSV file: {error}")


def _chosen(metrics: Collection[str], metric: str | None) -> str | None:
    wanted = [slug(metric)] if metric else [*_DEFAULT_METRICS, *(metrics if len(metrics) == 1 else ())]
    return next((name for name in wanted if name in metrics), None)


def _rows(file: Path, metric: str | None) -> Iterator[dict[str, str]]:
    for _, cells in csv_in(file, _HEADER):
        row = {slug(name): cell.strip() for name, cell in cells.items()}
        if not row.keys() >= set(_NEEDED):
            raise BadInput(f"its header cannot be split into {', '.join(_NEEDED)}. Check its quotes")
        if (found := _POINT_IN_METRIC.search(row["metric"])) and slug(row["metric"]) != slug(metric or ""):
            row |= {**found.groupdict(), "metric": row["metric"].replace(found[0], "")}
        if slug(row["performance"]) != "performance":  # joined files repeat the header
            yield row


def _records(row: Mapping[str, str], metric: str | None, metrics: Collection[str]) -> ParsedRecords:
    # madengine exits 0 after a failed deployment, so its rows are all there is to go by.
    status = row.get("status", "SUCCESS")
    point, text, name = _point(row), row["performance"], slug(row["metric"])
    fault = None if status.upper() == "SUCCESS" else f"its status is {status or 'empty'}"
    fault = fault or failure_in(row if name == metric else {**row, name: text})
    if not row["metric"]:
        yield Problem(f"{row['model'] or 'a row'}: {fault or 'it has no metric; is the file cut short?'}")
        return
    if name == metric and not fault and math.isnan(number(text)):
        cure = ": save numbers with a decimal point and no grouping" if re.search(r"\d", text) else ""
        fault = f"its performance is {text!r}{cure}"
    asked = told({_SHORT.get(key, key): row.get(key) for key in (*_ASKED, *_TRAITS, "metric")})
    hints = {key: cell for key, cell in row.items() if key not in asked and not _OF_THE_RUN.fullmatch(key)}
    traits = tuple(row.get(key, "") for key in _TRAITS)
    known = direction_of_result(row["metric"].removesuffix("_avg"), row.get("unit", ""))
    lower = False if name in _DEFAULT_METRICS else known
    measurement = Measurement(
        point, number(text), traits, fault, asked, hints, lower_is_better=lower, setup=setup_in(row)
    )
    if name == metric:
        yield measurement
    elif fault:
        yield Problem(f"{row['metric']}: {fault}", point)
    elif f"{name}_avg" not in metrics and not name.startswith(("std_", "max_", "min_", "peak_output")):
        yield measurement.secondary(name, measurement.value, lower)


def _point(row: Mapping[str, str]) -> str:
    if found := _SWEEP_POINT.search(row["model"]):
        return found[0]
    sweep = [number(row.get(name)) for name in ("inp", "out", "max_concurrency")]
    if all(value > 0 for value in sweep):
        return "isl{:.0f}_osl{:.0f}_con{:.0f}".format(*sweep)  # pandas writes 1024.0 in a column with gaps
    return row.get("training_precision") or row.get("precision") or row["model"]


FORMAT = Format(
    _HEADER, ("erformance", "ERFORMANCE"), read, "madengine's columns (model, performance, metric)"
)
