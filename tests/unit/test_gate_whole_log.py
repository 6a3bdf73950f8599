"""The rest of a log, and runs that did other work, in saved logs and in a live gate's passes alike."""

import json

import pytest

from seatrial.config.gate import WorkloadTable
from seatrial.errors import BadInput
from seatrial.gate.ab_test import ABBA
from seatrial.gate.judging import judge
from seatrial.gate.phase_reader import PhaseReader
from seatrial.gate.readers.formats import read_benchmark
from seatrial.gate.saved_logs import compare_logs, read_log
from tests.unit.test_gate_cases import FOOT, HEAD, jsonl, row, served, table

OSU = r"^(?P<point>\d+) +(?P<value>[\d.]+)"


def ranked(*ranks, device="GPU A"):
    """Each rank is its number, its group and its node."""
    lines = (f"#  Rank {r} Group {g} Pid 7 on {node} device 0 [0x00] {device}\n" for r, g, node in ranks)
    return HEAD.replace("\n", "\n" + "".join(lines), 1) + row(300) + FOOT


def saved(rate=1000.0, **more):
    result = {"backend": "sglang", "max_concurrency": 8, "completed": 50, "total_output_tokens": 10001}
    times = {"mean_ttft_ms": 100, "p99_ttft_ms": 300, "median_itl_ms": 0.01}
    return json.dumps({**result, "output_throughput": rate, **times, **more}) + "\n"


def mad(flags="--tp 8 --port 1", **metrics):
    rows = (
        f"M,{value},{name},BF16,run {flags}\n"
        for name, value in {"tok_per_s_per_gpu": 1000, **metrics}.items()
    )
    return "model,performance,metric,precision,cmd\n" + "".join(rows)


def rate(value=100, **more):
    return jsonl(value, unit="GB/s", **more)


JOINED, ALONE = ranked((0, 0, "a"), (1, 0, "b")), ranked((0, 0, "a"), (0, 0, "b"))
SIZES, DEAD = table(row(0.5, 8192), row(300)), saved(total_output_tokens_retokenized=0)
FAILURES = [
    {"status": "FAILED"},
    {"State": "timed out"},
    {"ok": False},
    {"success": 0},
    {"error": "no memory"},
]
FAILURES += [{"exit_code": -11}, {"num_errors": 3}, {"validation": "mismatch"}, {"output_tokens": 0}]
CASES = {
    "small sizes": (SIZES, table(row(0.1, 8192), row(300)), "slower"),
    "small sizes within their noise": (SIZES, table(row(0.4, 8192), row(300)), "pass"),
    "in place": (SIZES, table(row(0.5, 8192), row(300, in_place=200)), "slower"),
    "in place within its noise": (SIZES, table(row(0.5, 8192), row(300, in_place=270)), "pass"),
    "a small size is gone": (SIZES, table(row(300)), "invalid"),
    "the first token": (served(), served(ttft=1000), "slower"),
    "a tail": (saved(), saved(p99_ttft_ms=900), "slower"),
    "latencies within their noise": (
        saved(),
        saved(mean_ttft_ms=130, p99_ttft_ms=500, median_itl_ms=0.05),
        "pass",
    ),
    "another key of a line": (rate(mean_ttft_ms=5), rate(mean_ttft_ms=50), "slower"),
    "a seed and a clock": (rate(seed=1, timestamp=5), rate(seed=9, timestamp=50), "pass"),
    "the mean iteration": (mad(tok_per_s_per_gpu_avg=1000), mad(tok_per_s_per_gpu_avg=850), "slower"),
    "the last iteration": (
        mad(tok_per_s_per_gpu_avg=9),
        mad(tok_per_s_per_gpu=500, tok_per_s_per_gpu_avg=9),
        "pass",
    ),
    "another row's latency": (mad(median_ttft=100), mad(median_ttft=1000), "slower"),
    "appended": (saved(), saved() + saved(850), "invalid"),
    "appended in both arms": (saved() + saved(999), saved() + saved(850), "invalid"),
    "appended lines": (rate(), rate() + rate(90), "invalid"),
    "appended rows": (mad(), mad() + mad(tok_per_s_per_gpu=900), "invalid"),
    "true repeats": (saved() + saved(990), saved(1001) + saved(985), "pass"),
    "ranks alone": (JOINED, ALONE, "invalid"),
    "ranks alone in both arms": (ALONE, ALONE, "invalid"),
    "ranks on other nodes": (JOINED, ranked((0, 0, "c"), (1, 0, "d")), "pass"),
    "smaller groups": (JOINED, ranked((0, 0, "a"), (1, 1, "b")), "invalid"),
    "another GPU": (JOINED, JOINED.replace("GPU A", "GPU B"), "invalid"),
    "other iterations": (
        *(SIZES.replace("validation", f"iters: {n} validation") for n in (20, 1)),
        "invalid",
    ),
    **{
        f"other {key} in a line": (rate(**{key: 100}), rate(**{key: 10}), "invalid")
        for key in ("iterations", "num_iters", "warmup_steps", "repeats", "n_samples")
    },
    "a time for many iterations": (rate(ms_per_100_iters=5.0), rate(ms_per_100_iters=5.1), "pass"),
    "another server": (saved(server_info={"tp_size": 4}), saved(server_info={"tp_size": 8}), "invalid"),
    "a measured concurrency": (saved(concurrency=7.9), saved(concurrency=7.8), "pass"),
    "another concurrency": (rate(concurrency=8), rate(concurrency=64), "invalid"),
    "fewer tokens in a line": (rate(tokens=1000), rate(tokens=10), "invalid"),
    "a nested latency": (rate(latency={"p99_ms": 5}), rate(latency={"p99_ms": 6}), "pass"),
    "a nested latency, ten times": (rate(p99={"ttft_ms": 5}), rate(p99={"ttft_ms": 50}), "slower"),
    "another status": (rate(status=200), rate(status=500), "invalid"),
    "other flags": (mad(), mad("--tp 4 --port 1"), "invalid"),
    "another port": (mad(), mad("--tp 8 --port 2"), "pass"),
    "no tokens in either arm": (DEAD, DEAD, "invalid"),
    "a row that counts failures": (mad(failed_requests=0), mad(failed_requests=4), "invalid"),
    "a huge gain, unvalidated": (table(row(100, wrong="N/A")), table(row(5000, wrong="N/A")), "invalid"),
    "a huge gain, validated": (table(row(100)), table(row(5000)), "pass"),
    "a huge gain in a line": (rate(), rate(5000), "invalid"),
    "a huge gain in a validated line": (rate(validated=True), rate(5000, validated=True), "pass"),
    "fields that say all is well": (
        rate(),
        rate(status="ok", errors=[], error=1e-7, rc=0, failed=False),
        "pass",
    ),
    **{f"a row with {each}": (rate(), rate(**each), "invalid") for each in FAILURES},
}


def compared(folder, *logs, points=(), metrics=(), lower=None, pattern=None):
    for name, text in zip("ab", logs, strict=True):
        (folder / name).write_text(text)
    files = folder / "a", folder / "b"
    return compare_logs(*files, None, metrics, points, None, lower_is_better=lower, pattern=pattern).verdict


def gated(folder, *logs, **keys):
    """Return the verdict of a gate whose arms print these logs."""
    workload = WorkloadTable(command="run", passes=1, prove_swap=False, **keys)
    reader, phases = PhaseReader(workload), []
    for number, letter in enumerate(ABBA):
        (output := folder / f"phase-{number}" / "pass-1").mkdir(parents=True)
        (output / "stdout").write_text(logs[letter == "B"])
        (output / "exit").write_text("0")
        found = reader.read(output.parent, "candidate" if letter == "B" else "baseline", None, [])
        if found.problems:
            assert "the command" not in found.problems[0]
            return "invalid"
        phases.append(found.passes)
        if (look := judge(workload, phases, reader.first)) and look.verdict != "inconclusive":
            return look.verdict
    return "inconclusive"


@pytest.mark.parametrize(("baseline", "candidate", "verdict"), CASES.values(), ids=CASES)
def test_saved_logs_get_the_verdict_of_a_live_gate(tmp_path, baseline, candidate, verdict):
    assert compared(tmp_path, baseline, candidate) == verdict
    assert gated(tmp_path, baseline, candidate, format=read_benchmark([tmp_path / "a"]).format) == verdict


@pytest.mark.parametrize("named", [{"points": ["1048576"]}, {"metrics": ["busbw"]}])
def test_naming_points_or_metrics_leaves_the_rest_unjudged(tmp_path, named):
    logs = CASES["in place"][:2]
    assert (
        compared(tmp_path, *logs, **named) == gated(tmp_path, *logs, format="nccl-tests", **named) == "pass"
    )


def test_a_stated_direction_does_not_reach_the_rest_of_the_log(tmp_path):
    with pytest.raises(BadInput, match=r"a:latency changed.*--metric"):
        compared(tmp_path, rate(latency=5), rate(latency=50), lower=False)


def test_a_collective_on_one_of_several_nodes_is_invalid(tmp_path):
    log = ranked((0, 0, "a"), (1, 0, "a"))
    assert gated(tmp_path, log, log, format="nccl-tests", nodes=2) == "invalid"


@pytest.fixture
def read(tmp_path):
    def read(text, pattern=None):
        (tmp_path / "log").write_text(text)
        return read_log(tmp_path / "log", None, (), pattern)

    return read


def test_a_saved_warning_is_only_a_note(read):
    half = {"time": 30, "alg_bw": 30, "bus_bw": 60, "nwrong": 0}
    results = [{"size": 8, "type": "float", "out_of_place": half}]
    log = read(json.dumps({"results": results, "out_of_bounds": {"count": 0}, "errors": ["no iommu"]}))
    assert (log.problems, log.notes) == ([], ("The library's last warning: no iommu",))


def test_vllm_owes_all_tokens_of_random_prompts_whatever_it_printed(read):
    first = "Namespace(dataset_name='random', num_prompts=10, random_output_len=1024, "
    first += "random_range_ratio=0.0, ignore_eos=False)"
    assert "300 of 10,240 tokens" in read(served(10, 300, first=first)).problems[0]


def test_a_sweep_point_in_a_metrics_name_is_a_point(read):
    rows = "M,900,tok/s (isl=1024 osl=1024 con=64)\nM,700,tok/s (isl=8192 osl=1024 con=64)\n"
    log = read(f"model,performance,metric\n{rows}")
    assert (log.points, log.problems) == ({"isl1024_osl1024_con64": 900, "isl8192_osl1024_con64": 700}, [])


def test_a_pattern_reads_any_table(tmp_path):
    logs = "# Size Latency (us)\n8   1.50\n64  2.00\n", "8   1.50\n64  3.00\n"
    assert compared(tmp_path, *logs, pattern=OSU, lower=True) == "slower"
    assert gated(tmp_path, *logs, pattern=OSU, lower_is_better=True) == "slower"
    with pytest.raises(BadInput, match="--lower-is-better"):
        compared(tmp_path, *logs, pattern=OSU)


@pytest.mark.parametrize(
    ("text", "problem"),
    [("8 1.2e+03\n", "part of"), ("8 1,200.5\n", "part of"), ("none\n", "no line matches")],
)
def test_what_a_pattern_cannot_read_is_a_problem(read, text, problem):
    assert problem in read(text, OSU).problems[0]


@pytest.mark.parametrize(
    ("pattern", "error"), [("(", "not a regular expression"), ("(?P<point>a)", "P<value>")]
)
def test_a_bad_pattern_is_refused(read, pattern, error):
    with pytest.raises(BadInput, match=error):
        read("", pattern)
    with pytest.raises(ValueError, match=error):
        WorkloadTable(command="run", pattern=pattern)


@pytest.mark.parametrize(
    ("end", "verdict"),
    [
        ("Pass", "pass"),
        ("0 FAILED", "pass"),
        ("Fail", "invalid"),
        ("Pass\n=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES", "invalid"),
    ],
)
def test_a_pattern_does_not_hide_a_failure_that_it_leaves_unmatched(tmp_path, end, verdict):
    assert compared(tmp_path, "8 1.5 Pass\n", f"8 1.5 {end}\n", pattern=OSU) == verdict
