"""Reads what SGLang's and vLLM's serving benchmarks print, and the JSON that they save."""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from seatrial.errors import BadInput
from seatrial.gate.readers.points import (
    Format,
    Measurement,
    ParsedRecords,
    Problem,
    json_in,
    json_object,
    number,
    slug,
    told,
)
from seatrial.gate.readers.row_fields import failure_in, setup_in
from seatrial.model.directions import direction_of
from seatrial.system.log_text import LONGEST_LINE, lines

_SIGNATURE = re.compile(r'Serving Benchmark Result|"output_throughput"\s*:')

# The printed labels, and the options of a sweep, under the keys that the saved JSON has for them.
_KEYS = {
    "successful_requests": "completed",
    "failed_requests": "failed",
    "max_request_concurrency": "max_concurrency",
    "maximum_request_concurrency": "max_concurrency",
    "traffic_request_rate": "request_rate",
    "request_rate_configured_rps": "request_rate",
    "benchmark_duration_s": "duration",
    "total_generated_tokens": "total_output_tokens",
    "total_generated_tokens_retokenized": "total_output_tokens_retokenized",
    "model_id": "model",
    "request_throughput_req_s": "request_throughput",
    "request_goodput_req_s": "request_goodput",
    "input_token_throughput_tok_s": "input_throughput",
    "output_token_throughput_tok_s": "output_throughput",
    "total_token_throughput_tok_s": "total_token_throughput",
    "total_throughput": "total_token_throughput",
    "input_len": "random_input_len",
    "output_len": "random_output_len",
    "isl": "random_input_len",
    "osl": "random_output_len",
    "con": "max_concurrency",
    "prompts": "num_prompts",
}
_WORK = {
    "requests": "completed",
    "input tokens": "total_input_tokens",
    "output tokens": "total_output_tokens",
    "retokenized output tokens": "total_output_tokens_retokenized",
}
_FIELD = re.compile(
    r"\b((?:Backend|Traffic|Max|Maximum|Successful|Failed|Request|Benchmark|Total|Input|Output|Peak|Concurrency"
    r"|Accept|Mean|Median|Std|P\d+)\b[^:]{0,60}):\s+(\S+)\s*$"
)
_CLOSING = re.compile(r"={40}\s*$")
# A printed block has no lengths. The arguments that the benchmark echoes first do, as does a sweep's heading.
_ANNOUNCEMENT = re.compile(r"(Namespace|Args)\(.*\bnum_prompts=|RUNNING\b.*\bisl[ =]\d+,? osl[ =]\d+")
_OPTION = re.compile(
    r"\b(dataset_name|(?:random_)?(?:in|out)put_len|max_concurrency|(?:num_)?prompts|isl|osl|con|"
    r"model|backend|disable_stream|random_prefix_len|random_range_ratio|burstiness|(?:disable_)?ignore_eos)"
    r"(?:='?| (?=\d))(?!None)([\w./-]*\w)"
)
# The keys that SGLang and vLLM write, by their direction.
_TIMES = re.compile(r"duration|(mean|median|std|max|p[\d_]+)_(ttft|tpot|itl|e2el|e2e_latency)(_ms)?")
_RATES = re.compile(
    r"(request|input|output|total_token)_throughput(_retokenized)?|request_goodput"
    r"|max_output_tokens_per_s|peak_output_token_throughput_tok_s"
)
# The other rates follow from the tokens and the throughput. A maximum or a deviation rests on one slow request.
_SECONDARY = re.compile(r"(mean|median|p[\d_]+)_(ttft|tpot|itl|e2el|e2e_latency)(_ms)?|request_goodput")
_NO_RESULT = "truncated: a benchmark started and gave no whole result"


def read(file: Path, metric: str | None) -> ParsedRecords:
    key = _key(metric or "output_throughput")
    for result in _saved_results(file) or _results(file):
        if isinstance(result, Problem):
            yield result
            continue
        fields = {_key(name): value for name, value in result.items() if value is not None}
        fault = (
            _failed_requests(fields) or _too_few_tokens(fields) or failure_in(fields)
            if key in fields
            else f"its result has no {key}"
        )
        point, traits = _name(fields)
        work = {what: number(fields[name]) for what, name in _WORK.items() if number(fields.get(name)) >= 0}
        value, lower, setup = number(fields.get(key)), _direction_of_key(key), _setup(fields)
        measurement = Measurement(point, value, traits, fault, _asked(fields), {}, work, lower, setup)
        yield measurement
        for name in filter(_SECONDARY.fullmatch, fields):
            figure, lower = number(fields[name]), _direction_of_key(name)
            # Tokens that arrive together are some 0.01 ms apart, so a time must also grow by 1 ms.
            limit = 1 + 1 / figure if lower and 0 < figure < 1 else 0
            yield measurement.secondary(name, figure, lower, limit)


def _direction_of_key(label: str) -> bool | None:
    """Return whether lower is better for one of these benchmarks' own results, or None for any other name."""
    key = _key(label)
    return True if _TIMES.fullmatch(key) else False if _RATES.fullmatch(key) else None


@lru_cache(4096)
def direction_of_result(name: str, unit: str = "") -> bool | None:
    """Like `direction_of`, for a file of another format that may hold these benchmarks' results."""
    known = direction_of(name, unit)
    return _direction_of_key(name) if known is None else known


def _key(label: str) -> str:
    return _KEYS.get(slug(label), slug(label))


def _saved_results(file: Path) -> list[dict[str, Any]]:
    """Return the results of a file that is all JSON. One may take many lines, as `jq` leaves it."""
    if file.stat().st_size <= LONGEST_LINE:
        with suppress(BadInput):
            return [record for record in json_in(file) if "output_throughput" in record]
    return []


def _results(file: Path) -> Iterator[dict[str, Any] | Problem]:
    options: dict[str, str] = {}
    block: dict[str, str] | None = None
    for line in lines(file):
        if "Serving Benchmark Result" in line:
            if block is not None:
                yield Problem(_NO_RESULT)
            block, options = options, {}
        elif block is not None and _CLOSING.search(line):
            yield block
            block = None
        elif block is not None and (field := _FIELD.search(line)):
            block[_key(field[1])] = field[2]
        elif '"output_throughput"' in line or re.match(r'\{"(backend|date|tag)"', line):
            if (record := json_object(line)) is None:
                yield Problem("truncated: a JSON result is cut short")
            elif "output_throughput" in record:
                yield options | record
                options = {}
        elif _ANNOUNCEMENT.search(line):
            # Sorted so that vLLM's --input-len wins over the default of --random-input-len.
            said = {_key(name): value for name, value in sorted(_OPTION.findall(line), reverse=True)}
            if any(options.get(name, value) != value for name, value in said.items()):
                yield Problem(_NO_RESULT)
                options = {}
            options |= said
    if block is not None or options:
        yield Problem(_NO_RESULT)


def _failed_requests(fields: Mapping[str, Any]) -> str | None:
    completed, failed = number(fields.get("completed")), number(fields.get("failed"))
    # SGLang counts no failures. Only some of its datasets send `num_prompts` requests.
    if math.isnan(failed) and str(fields.get("dataset_name", "random")).startswith(("random", "sharegpt")):
        failed = number(fields.get("num_prompts")) - completed
    if failed > 0:
        return f"{failed:.0f} of {failed + completed:.0f} requests failed"
    return "every request failed" if completed == 0 else None


def _too_few_tokens(fields: Mapping[str, Any]) -> str | None:
    tokens, ratio = number(fields.get("total_output_tokens")), number(fields.get("random_range_ratio"))
    wanted = number(fields.get("completed")) * number(fields.get("random_output_len"))
    # A ratio of 0 fixes the lengths in vLLM, and one of 1 in SGLang. Both ignore the end token for random
    # prompts, though vLLM turns that on only after it has printed its arguments.
    is_fixed = (
        ratio == 0
        if "ignore_eos" in fields
        else (str(fields.get("disable_ignore_eos")), ratio) == ("False", 1)
    )
    if is_fixed and str(fields.get("dataset_name")).startswith("random") and 0 < tokens < wanted / 2:
        return f"it generated {tokens:,.0f} of {wanted:,.0f} tokens"
    # SGLang counts an aborted request as done, with all the tokens that it asked for.
    if (returned := number(fields.get("total_output_tokens_retokenized"))) < tokens / 10:
        return f"its replies hold {returned:,.0f} of the {tokens:,.0f} tokens that it counts"
    return "it generated no token" if tokens == 0 else None


def _setup(fields: Mapping[str, Any]) -> dict[str, str]:
    server = fields["server_info"] if isinstance(fields.get("server_info"), dict) else {}
    setup = setup_in({**server, **fields, "concurrency": None})  # SGLang's `concurrency` is measured
    return setup | told({"model": str(server.get("model_path", "")).rstrip("/").rpartition("/")[2]})


def _asked(fields: Mapping[str, Any]) -> dict[str, str]:
    is_random = str(fields.get("dataset_name", "random")).startswith("random")
    return told(
        {
            "model": str(fields.get("model", "")).rstrip("/").rpartition("/")[2],
            "dataset": fields.get("dataset_name"),
            "prompts": fields.get("num_prompts", fields.get("completed")),
            "rate": fields.get("request_rate"),
            "burstiness": fields.get("burstiness"),
            "range": fields.get("random_range_ratio") if is_random else None,
        }
    )


def _name(fields: Mapping[str, Any]) -> tuple[str, tuple[str, ...]]:
    """Return a result's point name, and the traits that tell it from other results of that name."""

    def part(prefix: str, key: str) -> str:
        value = number(fields.get(key))
        return f"{prefix}{value:.12g}" if 0 < value < math.inf else ""

    dataset = str(fields.get("dataset_name", ""))
    concurrency, rate = part("con", "max_concurrency"), part("rate", "request_rate")
    lengths = [part("isl", "random_input_len"), part("osl", "random_output_len")]
    if dataset and not dataset.startswith("random"):  # the lengths are then defaults that were not used
        lengths = []
    elif not all(lengths):
        lengths = _fixed_lengths(fields)
    point = "_".join(filter(None, [*(lengths or [dataset]), concurrency or rate])) or "serving"
    if lengths:
        return point, (rate, "", "")
    # The totals tell two loads apart. Prompts are seeded, but outputs may vary, so only their scale counts.
    output = number(fields.get("total_output_tokens"))
    scale = f"out{2 ** round(math.log2(output))}" if 1 <= output < math.inf else ""
    return point, (rate, part("in", "total_input_tokens"), scale)


def _fixed_lengths(fields: Mapping[str, Any]) -> list[str]:
    """Infer the input and output lengths from the totals, if every request had the same. vLLM saves no lengths."""
    completed = number(fields.get("completed")) or math.nan
    isl, osl = (number(fields.get(f"total_{side}_tokens")) / completed for side in ("input", "output"))
    # A mean of free-running outputs is now and then whole by chance, but seldom round too.
    if isl.is_integer() and osl > 0 and (osl % 16 == 0 or osl % 50 == 0):
        return [f"isl{isl:.0f}", f"osl{osl:.0f}"]
    return []


FORMAT = Format(
    _SIGNATURE, ("Serving", "output_throughput"), read, "a bench_serving result", is_inference=True
)
