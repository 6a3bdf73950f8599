"""Logs in which a bad build could look good, judged as `gate compare` judges them."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seatrial.errors import BadInput
from seatrial.gate.readers.banners import find_banners
from seatrial.gate.readers.formats import read_benchmark
from seatrial.gate.saved_logs import compare_logs
from seatrial.gate.swap_check import check_swap

HEAD = "# nThread 1 nGpus 8 minBytes 1 maxBytes 1 validation: 1\n"
HEAD += "#  size  count  type  redop  root  time  algbw  busbw #wrong  time  algbw  busbw #wrong\n"
FOOT = "# Out of bounds values : 0 OK\n# Avg bus bandwidth    : 300\n"


def row(speed, size=1048576, root=-1, in_place=None, wrong=0):
    halves = (
        f"{size / each / 1e3:.2f}  {each:.2f}  {each:.2f}  {wrong}" for each in (speed, in_place or speed)
    )
    return f"  {size}  {size // 4}  float  sum  {root}  {'  '.join(halves)}\n"


def table(*rows):
    return HEAD + "".join(rows) + FOOT


def served(
    successful=128,
    tokens=131072,
    seconds=40.0,
    ttft=100.0,
    first="Namespace(num_prompts=128, max_concurrency=64)",
):
    return f"""{first}
============ Serving Benchmark Result ============
Successful requests:                     {successful}
Benchmark duration (s):                  {seconds}
Total input tokens:                      131072
Total generated tokens:                  {tokens}
Request throughput (req/s):              {successful / seconds:.2f}
Output token throughput (tok/s):         {tokens / seconds:.2f}
Mean TTFT (ms):                          {ttft}
==================================================
"""


def perf(*rows, metric="tokens_per_second"):
    return "model,nnodes,performance,metric,status\n" + "".join(
        f"llama,{n},{v},{metric},SUCCESS\n" for n, v in rows
    )


@pytest.fixture(scope="module")
def compare(tmp_path_factory):
    folder = tmp_path_factory.mktemp("logs")

    def compare(baseline, candidate, *metrics, lower=None):
        (folder / "a").write_text(baseline)
        (folder / "b").write_text(candidate)
        return compare_logs(
            folder / "a", folder / "b", None, metrics, (), None, lower_is_better=lower
        ).workloads["logs"]

    return compare


NAMED = "# Collective test starting: all_reduce_perf\n"
RAISED = "Traceback (most recent call last):\n  File a\n{}: no apex\n" + served()
TRAFFIC = "TrafficArgs(num_prompts=128, max_concurrency=64)"
CASES = {
    "two collectives": (table(row(300)) + table(row(200)), table(row(300)) + table(row(100)), (), "slower"),
    "two node counts": (perf((1, 900), (4, 800)), perf((1, 900), (4, 400)), (), "slower"),
    "roots": (
        table(row(300, root=0), row(300, root=1)),
        table(row(300, root=0), row(100, root=1)),
        (),
        "slower",
    ),
    "a time column": (table(row(300)), table(row(150)), ("time",), "slower"),
    "a shorter time": (table(row(150)), table(row(160)), ("time",), "pass"),
    "in place": (table(row(300)), table(row(300, in_place=150)), ("busbw", "in_place_busbw"), "slower"),
    "a pace": (perf((1, 5), metric="s/it"), perf((1, 10), metric="s/it"), (), "slower"),
    "a second metric": (served(), served(ttft=200), ("output_throughput", "mean_ttft_ms"), "slower"),
    "a dead engine": (served(), served(tokens=0, seconds=7), ("request_throughput",), "invalid"),
    "too few tokens": (served(), served(tokens=65536, seconds=19), (), "invalid"),
    "failed requests": (served(first=TRAFFIC), served(64, first=TRAFFIC), (), "invalid"),
    "a crash after the results": (
        table(row(300)),
        table(row(300)) + "Segmentation fault (core dumped)\n",
        (),
        "invalid",
    ),
    "a kill in a bash script": (
        table(row(300)),
        table(row(300)) + "a.sh: line 2: 7227 Killed      x\n",
        (),
        "invalid",
    ),
    "another exception": (
        RAISED.format("ImportError"),
        RAISED.format("ImportError") + RAISED.format("OSError"),
        (),
        "invalid",
    ),
    "the same exception": (RAISED.format("ImportError"), RAISED.format("ImportError"), (), "pass"),
    "a count of aborted requests": (served(), served() + "Finished: 100 Aborted: 0\n", (), "pass"),
    "a true repeat": (
        (NAMED + table(row(300))) * 2,
        NAMED + table(row(290)) + NAMED + table(row(300)),
        (),
        "pass",
    ),
}


@pytest.mark.parametrize(("baseline", "candidate", "metrics", "verdict"), CASES.values(), ids=CASES)
def test_the_verdict_is_that_of_the_worst_like_comparison(compare, baseline, candidate, metrics, verdict):
    assert compare(baseline, candidate, *metrics).verdict == verdict


def jsonl(value, **more):
    return json.dumps({"point": "a", "value": value, **more}) + "\n"


COSTS = [
    {"point": "sec_per_iter"},
    {"metric": "ms_per_token"},
    {"unit": "s/it"},
    {"metric": "score", "unit": "µs"},
]
GAINS = [{"point": "tokens_per_sec"}, {"metric": "img/s/gpu"}, {"unit": "GB/s"}, {"metric": "Accuracy"}]
UNKNOWN = "a step_time_s p99 val_loss peak_memory_mb ms_marco tokens_per_gpu_second errors_per_s error_score"


@pytest.mark.parametrize("more", [*COSTS, *GAINS])
def test_an_exact_unit_or_a_plain_gain_fixes_the_direction(compare, more):
    low, high = jsonl(100, **more), jsonl(125, **more)
    better, worse = (low, high) if more in COSTS else (high, low)
    assert (compare(better, worse).verdict, compare(worse, better).verdict) == ("slower", "pass")


@pytest.mark.parametrize("key", ["point", "metric"])
@pytest.mark.parametrize("name", UNKNOWN.split())
def test_a_point_with_no_direction_passes_only_if_it_is_level(compare, key, name):
    low, level, high = (jsonl(value, **{key: name}) for value in (100, 101, 125))
    assert compare(low, level).verdict == compare(level, low).verdict == "pass"
    for logs in ((low, high), (high, low)):
        with pytest.raises(BadInput, match="Add --lower-is-better or --higher-is-better"):
            compare(*logs)
    assert [compare(low, high, lower=lower).verdict for lower in (True, False)] == ["slower", "pass"]


def test_a_slower_point_decides_although_another_has_no_direction(compare):
    logs = (jsonl(value) + jsonl(value, point="b", unit="ms") for value in (100, 200))
    assert compare(*logs).verdict == "slower"


def test_a_large_gain_and_unvalidated_results_are_named(compare):
    notes = " ".join(compare(table(row(100, wrong="N/A")), table(row(140, wrong="N/A"))).notes)
    assert "too large to believe" in notes and "not validated" in notes


def test_an_unknown_metric_is_an_error(compare):
    with pytest.raises(BadInput, match="no metric speed"):
        compare(table(row(300)), table(row(300)), "speed")
    assert compare(served(), served(), "speed").verdict == "invalid"


def test_a_debug_line_in_mid_row_and_half_rows_are_read(tmp_path):
    start, end = row(40.69).split("-1")
    (tmp_path / "a").write_text(table(f"{start}-18gpu-node:12:13 [0] NCCL INFO Connected all rings\n{end}"))
    assert read_benchmark([tmp_path / "a"]).points == {"1048576": 40.69}
    (tmp_path / "a").write_text(table("  1048576  262144  float  sum  -1  3.50  300.00  300.00  0\n"))
    assert (read_benchmark([tmp_path / "a"]).points, read_benchmark([tmp_path / "a"]).problems) == (
        {"1048576": 300},
        (),
    )


def test_nodes_on_two_commits_of_one_nccl_version_prove_no_swap(tmp_path):
    lines = [
        f"{node}:1:1 [0] NCCL INFO NCCL version 2.29.2+cuda12.8\n"
        f"{node}:1:1 [0] NCCL INFO NCCL git version HEAD {commit}\n"
        for node, commit in (("n1", "aaaaaaa"), ("n2", "bbbbbbb"))
    ]
    (tmp_path / "log").write_text("".join(lines))
    _, problems = check_swap(
        {"log": find_banners(tmp_path / "log")}, [["n1"], ["n2"]], None, one_log_per_node=False
    )
    assert "the nodes disagree" in problems[0]


VALID = {
    r"(?<=  )\d+\.00(?=  0  )": table(row(300), row(310, 2097152))
    + table(row(200, root=0), row(250, root=1)),
    r"(?<=\(tok/s\):         )[\d.]+": served()
    + served(first="Namespace(num_prompts=128, max_concurrency=8)"),
    r"\d+(?=,tokens)": perf((1, 900), (2, 850), (4, 800), (4, 805)),
    r'(?<="value": )\d+': "".join(
        f"{json.dumps({'point': 'a', 'unit': 'GB/s', 'nodes': n, 'value': 90 + n})}\n" for n in (1, 2, 4)
    ),
}


@given(
    st.sampled_from(list(VALID)),
    st.integers(0, 11),
    st.sampled_from(["1.5", "0", "nan", "inf", "-3", "", "error"]),
)
def test_a_valid_log_with_any_one_result_spoilt_does_not_pass(compare, pattern, place, value):
    log = VALID[pattern]
    results = list(re.finditer(pattern, log))
    spoilt = results[place % len(results)]
    assert compare(log, log).verdict == "pass"
    assert compare(log, log[: spoilt.start()] + value + log[spoilt.end() :]).verdict != "pass"
