"""Whatever a reader is given, it returns a value or raises its own error."""

import gzip
import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seatrial.census.result_lines import Unreadable, read_observations, read_tallies
from seatrial.config.census import CensusTable, FamiliesTable
from seatrial.config.items import read_items
from seatrial.config.reading import read_settings
from seatrial.errors import BadInput
from seatrial.gate.readers.banners import find_versions
from seatrial.gate.readers.formats import FORMATS, read_benchmark
from seatrial.ledger import call_output as output
from seatrial.ledger import past_censuses
from seatrial.model.formula import Formula
from seatrial.result_files.compare import compare_saved
from seatrial.result_files.readers.fields import Fields

VALID = [
    '[hosts.a]\nlanes = 2\n[census]\ncommand = "x"\nsizes = [12, 24]\n',
    '[gate.workloads.w]\ncommand = "y"\nfloors = { a = 1 }\n',
    '{"seed": 0, "score": 1.5, "group": "a", "time": 3}\n{"family": "duel", "held": 3, "runs": 4}\n',
    "candidate,effect,stderr,seeds\nold,1.5,0.2,400\n",
    '{"point": "a", "value": 1.5, "nodes": 2}\nn1:1:1 [0] NCCL INFO NCCL version 2.29.2+cuda12.8\n',
    "model,nnodes,performance,metric,status\nllama,1,900,tokens_per_second,SUCCESS\n",
    "#  size  count  type  redop  root  time  algbw  busbw #wrong\n 1024  256  float  sum  -1  3.5  30.00  30.00  0\n",
    '{"completed": 9, "output_throughput": 5.0, "total_input_tokens": 90, "total_output_tokens": 9}\n',
    "==== Serving Benchmark Result ====\nSuccessful requests: 128\nTotal generated tokens: 8\n====\n",
]
SAMPLE = '{"id": 1, "epoch": 1, "input": "q", "metadata": {"n": 2}, "scores": {"match": {"value": "C"}}}'
HEADER = '{"status": "success", "eval": {"task": "t", "config": {"epochs": 1}}'
RESULTS = [
    ",name,label,score\n0,a,2,1\n1,b,1,0.5\n2,c,0,0\n",
    '{"id": 1, "score": 1, "group": "a", "error": null, "n": 3}\n{"id": 2, "score": 0, "question": "q", "n": 4}\n',
    '{"doc_id": 0, "doc": {"q": 1}, "filter": "none", "metrics": ["acc"], "acc": 1}\n{"doc_id": 1, "acc": 0}\n',
    '{"doc_id": 0, "resps": [1], "word_perplexity": [-9.5, 3]}\n{"doc_id": 1, "word_perplexity": [-4, 2]}\n',
    f'{HEADER}, "samples": [{SAMPLE}, {SAMPLE.replace("1", "2", 1)}]}}',
    SAMPLE,
]
ODD = [
    "",
    "0",
    "-1",
    "1e999",
    "9" * 5000,
    "nan",
    "null",
    "[]",
    "{}",
    '"',
    "\0",
    "\n",
    "[" * 3000,
    "\ufeff",
    "true",
    "é",
    ",",
]


@st.composite
def spoilt(draw, valid=VALID):
    text = draw(st.sampled_from(valid))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(
            st.sampled_from(
                [at for at, letter in enumerate(text) if letter.isdigit() or letter in '"['] or [0]
            )
        )
        text = text[:start] + draw(st.sampled_from(ODD)) + text[start + draw(st.integers(0, 3)) :]
    return text.encode() + draw(st.sampled_from([b"", b"\xff"]))


@settings(max_examples=600)
@given(data=spoilt())
def test_no_reader_crashes(tmp_path_factory, data):
    folder = tmp_path_factory.getbasetemp() / "fuzzed"
    folder.mkdir(exist_ok=True)
    (file := folder / "stdout").write_bytes(data)
    (folder / "exit").write_text("0")
    readers = [
        lambda: read_settings(file, {}, ()),
        lambda: read_items(file),
        lambda: past_censuses.read(file),
        lambda: find_versions(file),
        lambda: read_observations(output.Output(folder), CensusTable(command="x"), range(1)),
        lambda: read_tallies(output.Output(folder), FamiliesTable(command="x", floors={"duel": 0.5})),
        *(lambda name=name: read_benchmark([file], name).all_problems() for name in FORMATS),
    ]
    for read in readers:
        with suppress(BadInput, Unreadable):
            read()


def as_inspect_log(sample):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("header.json"), HEADER + "}")
        archive.writestr(zipfile.ZipInfo("samples/1.json"), sample, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


@settings(max_examples=400)
@given(
    data=spoilt(RESULTS),
    pack=st.sampled_from([bytes, bytes, lambda data: gzip.compress(data, mtime=0), as_inspect_log]),
    damage=st.none() | st.tuples(st.integers(0, 400), st.binary(max_size=2)),
)
def test_no_result_file_crashes_compare(tmp_path_factory, data, pack, damage):
    data = pack(data.removesuffix(b"\xff"))
    if damage:
        data = data[: damage[0]] + damage[1] + data[damage[0] + 1 :]
    (file := tmp_path_factory.getbasetemp() / "fuzzed-results").write_bytes(data)
    for fields in (Fields(reads_pairs=True), Fields(formula=Formula.parse("score / n"))):
        with suppress(BadInput):
            result = compare_saved(str(file), [str(file)], fields, lower_is_better=False)
            assert result.candidates[str(file)].verdict == "identical"


def test_toml_that_is_nested_too_deep_is_refused(tmp_path):
    (tmp_path / "deep").write_text("a = " + "[" * 5000 + "]" * 5000)
    with pytest.raises(BadInput, match="nested over 40 deep"):
        read_settings(tmp_path / "deep", {}, ())


def test_a_pattern_that_backtracks_is_stopped(tmp_path):
    (tmp_path / "stdout").write_text("1" * 200 + "!")
    table = CensusTable(command="x", pattern=r"^(?P<seed>(\d|\d\d)+)(?P<score>\d)$")
    with pytest.raises(BadInput, match="Simplify it"):
        list(output.Output(tmp_path).records(table, pattern_s=0.05))
