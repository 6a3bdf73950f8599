import json
from pathlib import Path

import pytest

from seatrial.errors import BadInput
from seatrial.gate.readers.banners import find_banners
from seatrial.gate.readers.formats import FORMATS, read_benchmark

REAL_LOGS = Path(__file__).parents[3] / "shared" / "logs"

HEADER = """# nThread 1 nGpus 1 minBytes 8 maxBytes 1048576
#  size  count  type  redop  root  time  algbw  busbw #wrong  time  algbw  busbw #wrong  algo  proto
"""
SMALL = "      8       2  float  sum  -1  30.1  0.00  0.00  0  30.2  0.00  0.00  0  TREE  LL\n"
LARGE = "1048576  262144  float  sum  -1  52.4  20.01  37.52  0  50.0  20.97  39.32  0  RING  LL\n"
FOOTER = "# Out of bounds values : 0 OK\n# Avg bus bandwidth    : 19.2\n"
TABLE = HEADER + SMALL + LARGE + FOOTER

ARGUMENTS = (
    "Namespace(dataset_name='random', num_prompts=128, random_input_len=1024, random_output_len=512, "
    "max_concurrency=64)\n"
)
PERF = """model,training_precision,performance,metric,status
llama,BF16,1460.2,tok_per_s_per_gpu,SUCCESS
llama,BF16,700,TFLOPS_per_gpu,SUCCESS
llama,FP8,2100.5,tok_per_s_per_gpu,SUCCESS
"""


def block(throughput, successful=128):
    return f"""============ Serving Benchmark Result ============
Max request concurrency:                 64
Successful requests:                     {successful}
Output token throughput (tok/s):         {throughput}
Peak output token throughput (tok/s):    9000.00
Mean TTFT (ms):                          {1e6 / throughput:.0f}
==================================================
"""


@pytest.fixture
def read(tmp_path):
    def read(text, *args, **kwargs):
        (file := tmp_path / "run.log").write_bytes(text.encode())
        return read_benchmark([file], *args, **kwargs)

    return read


@pytest.mark.parametrize(
    "prefix", ["", " 0: ", "[1,0]<stdout>:", "\x1b[36m(pid=7)\x1b[0m ", "12:00:01 INFO "]
)
@pytest.mark.parametrize(
    ("text", "format", "points"),
    [
        (TABLE, "nccl-tests", {"8": 0, "1048576": 37.52}),
        (ARGUMENTS * 2 + block(1513.9), "bench-serving", {"isl1024_osl512_con64": 1513.9}),
        ('starting\n{"point": "a", "value": 1.5}\n{"loss": 3}\n', "jsonl", {"a": 1.5}),
    ],
)
def test_a_format_is_recognised_and_read_behind_a_launchers_prefix(read, prefix, text, format, points):
    reading = read("\ufeff" + "".join(f"{prefix}{line}\r\n" for line in text.splitlines()))
    assert (reading.format, reading.points, reading.all_problems()) == (format, points, [])


def test_a_row_that_debug_lines_split_is_put_together(read):
    info = "n1:25:25 [0] NCCL INFO 8 coll channels 1.0 2.0 3.0 x\n"
    split = LARGE.replace("-1", f"-1{info}{info}").replace("37.52  0", f"37.52  0{info}")
    assert read(HEADER + SMALL + split + FOOTER) == read(TABLE)


def test_tiny_sizes_are_a_problem_only_when_gated(read):
    reading = read(TABLE)
    assert reading.default_points() == ["1048576"]
    assert reading.problems_for(["8", "16"]) == [
        "point 8: its value is 0",
        "point 16 is missing (there are 8, 1048576)",
    ]
    assert reading.problems_for([]) == ["no point is gated"]


def test_unlike_rows_of_one_size_are_kept_apart_and_repeats_keep_the_best(read):
    rows = LARGE + LARGE.replace("37.52", "38.00") + LARGE.replace("float", "half").replace("37.52", "9.00")
    assert read(HEADER + rows + FOOTER).points == {"1048576_float": 38, "1048576_half": 9}
    both = "".join(f"# Collective test starting: {name}_perf\n{TABLE}" for name in ("reduce", "all_reduce"))
    assert read(both).default_points() == ["1048576_reduce", "1048576_all_reduce"]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (HEADER + LARGE, "truncated"),
        (HEADER + SMALL + FOOTER, "no usable point"),
        (HEADER + LARGE[:40] + "\n" + SMALL + FOOTER, "1048576 is cut short"),
        (TABLE.replace("0.00  0  TREE", "0.00  3  TREE"), "wrong values at size 8"),
        (TABLE.replace("37.52", "nan"), "point 1048576: its value is nan"),
        (TABLE + "n1: Test NCCL failure common.cu:401\n", "crashed"),
        (ARGUMENTS + block(1500, successful=120), "8 of 128 requests failed"),
        (block(1500) + block(1500)[:-60], "truncated"),
        (ARGUMENTS + block(1500) + ARGUMENTS, "truncated"),
        (ARGUMENTS + ARGUMENTS.replace("1024", "8192") + block(1500), "truncated"),
        ('{"output_throughput": 5}\n{"backend": "sglang", "dur', "truncated"),
        (PERF.replace("2100.5", "0"), "point FP8: its value is 0"),
        (PERF.replace("2100.5", ""), "point FP8: its performance is ''"),
        (PERF.replace("700,TFLOPS_per_gpu,SUCCESS", ",TFLOPS_per_gpu,FAILURE"), "status is FAILURE"),
        (PERF + "llama,,,,FAILURE\n", "llama: its status is FAILURE"),
        (PERF.replace("tok_per_s", "frames"), "set `metric` to one of frames_per_gpu, TFLOPS_per_gpu"),
        (PERF.replace(",", ";").replace(".", ","), "decimal point"),
        (PERF.replace("1460.2", "1,460.2"), "comma"),
        ('{"point": "a", "value": 2}\n{"point": "a", "value": Infinity}', "point a: its value is inf"),
        ('{"point": "a", "value": 2}\n{"point": "b", "value": null}', "point b: line 2"),
        ('{"point": "a", "value": 2}\n{"point": "b", "val', "line 2 is cut short"),
    ],
)
def test_a_bad_run_is_named_for_what_it_is(read, text, problem):
    reading = read(text)
    assert problem in "\n".join(reading.problems_for(reading.default_points()))


def test_failed_requests_spoil_only_their_own_point(read):
    reading = read(f"RUNNING: prompts 130 isl 8192 osl 512 con 64\n{block(900)}{ARGUMENTS}{block(1500)}")
    assert reading.problems_for(["isl1024_osl512_con64"]) == []
    assert reading.all_problems() == ["point isl8192_osl512_con64: 2 of 130 requests failed"]


def test_a_serving_point_keeps_its_best_value_of_the_metric_asked_for(read):
    text = block(1348.6) + block(1513.9) + block(1410.5)
    assert read(text).points == read(text, metric="output_token_throughput_tok_s").points == {"con64": 1513.9}
    assert read(text, metric="mean_ttft_ms", lower_is_better=True).points == {"con64": 661}
    assert read(text, metric="nonsense").all_problems() == ["point con64: its result has no nonsense"]


def test_loads_of_unknown_lengths_are_told_apart_by_their_totals(read):
    runs = [(610, 420, 105), (610, 423, 106), (610, 4400, 108), (4100, 420, 103)]
    keys = ("total_input_tokens", "total_output_tokens", "output_throughput")
    text = "\n".join(json.dumps(dict(zip(keys, run, strict=True), max_concurrency=1)) for run in runs)
    assert read(text).points == {
        "con1_in610_out512": 106,
        "con1_in610_out4096": 108,
        "con1_in4100_out512": 103,
    }


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(("output", "point"), [(5120, "isl128_osl512_con8"), (5130, "con8"), (5127, "con8")])
def test_vllms_totals_name_a_point_only_when_the_lengths_were_fixed(read, indent, output, point):
    result = {"completed": 10, "max_concurrency": 8, "total_input_tokens": 1280, "output_throughput": 7.5}
    assert read(json.dumps(result | {"total_output_tokens": output}, indent=indent)).points == {point: 7.5}


def test_madengine_rows_pair_by_precision_or_by_sweep_point(read):
    assert read(PERF).points == {"BF16": 1460.2, "FP8": 2100.5}
    assert read(PERF, metric="TFLOPS_per_gpu").points == {"BF16": 700}
    assert set(read(PERF.replace("llama,FP8", "qwen,BF16")).points) == {"BF16_llama", "BF16_qwen"}
    sweep = "model,performance,metric\n2p2d_isl1024_osl1024_con64,1513.9,output_token_throughput_tok_s\n"
    assert read(sweep).points == {"isl1024_osl1024_con64": 1513.9}


@pytest.mark.parametrize("delimiter", [",", ";", "\t", ", "])
def test_a_csv_that_a_spreadsheet_saved_reads_the_same(read, delimiter):
    saved = "\ufeffNightly results,,,,\n\n" + PERF.replace("model", '"Model"') + ",,,,\n"
    assert read(saved.replace(",", delimiter).replace("\n", "\r\n")) == read(PERF)


def test_an_unknown_file_is_refused_by_name(read):
    with pytest.raises(BadInput, match=r"run\.log"):
        read("hello\n")


@pytest.mark.parametrize("format", FORMATS)
def test_with_a_format_given_bad_content_is_a_problem_and_not_an_error(tmp_path, format):
    (junk := tmp_path / "junk").write_bytes(bytes(range(256)) * 4)
    assert read_benchmark([junk], format).all_problems() == [f"no {format} result was found"]
    assert "cannot read" in read_benchmark([tmp_path / "absent"], format).all_problems()[0]


def real_logs():
    """Other projects' logs, with model-labelled values. They are not ours to ship."""
    if not REAL_LOGS.is_dir():
        return [pytest.param("", {}, marks=pytest.mark.skip(reason="no real logs lie beside the repository"))]
    labels = json.loads((REAL_LOGS / "EXPECTED.json").read_text())
    return [pytest.param(name, label, id=name) for name, label in labels.items() if not name.startswith("_")]


@pytest.mark.parametrize(("name", "label"), real_logs())
def test_a_real_log_reads_to_its_labelled_values(name, label):
    file = REAL_LOGS / name
    versions = {str(banner.identity) for banner in find_banners(file)}
    assert versions == ({label["banner"]} if "banner" in label else set(label.get("banners", ())))
    if name.startswith("banners/"):
        return
    reading = read_benchmark([file])
    problems = "\n".join(reading.all_problems())
    spoiled = {
        "truncated": label.get("runs_finished", 9) < label.get("runs_started", 1),
        f"{label.get('out_of_bounds')} out of bounds": label.get("out_of_bounds"),
        ", ".join(map(str, label.get("sizes_with_error_1", []))): "sizes_with_error_1" in label,
        f"{label.get('first_failed')} of 1000 requests failed": "first_failed" in label,
        "no usable point": label.get("avg_busbw") == 0,
    }
    assert all(text in problems for text, applies in spoiled.items() if applies)
    assert bool(problems) == any(spoiled.values())
    if "at_size" in label:
        assert reading.points[str(label["at_size"])] == label["busbw_out_of_place"]
    if "blocks" in label:
        assert len(reading.points) == label["blocks"]
    if "first_output_throughput" in label:
        assert next(iter(reading.points.values())) == label["first_output_throughput"]
    for key in label.keys() & {"last_output_throughput", "output_throughput", "throughput_gen"}:
        assert list(reading.points.values())[-1] == label[key]
    if "median_ttft" in label:
        assert list(read_benchmark([file], metric="median_ttft").points.values()) == [label["median_ttft"]]
