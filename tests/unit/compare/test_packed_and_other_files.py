"""Gzip, input past a limit, and formats that are not read."""

import bz2
import gzip
import io
import json
import lzma
import pickle
import struct
from pathlib import Path

import pytest

from seatrial.model.limits import MOST_ROW_SIZE
from seatrial.system.unpacking import zipfile
from tests.support.result_files import BASE, NEW, TIME, harness, inspect_log, is_the_known_gain, plain


def packed(name):
    Path(f"{name}.gz").write_bytes(gzip.compress(Path(name).read_bytes()))
    Path(name).unlink()
    return f"{name}.gz"


def zipped(members, method=zipfile.ZIP_ZSTANDARD):
    with zipfile.ZipFile(content := io.BytesIO(), "w", method) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return content.getvalue()


def test_plain_rows_are_read_from_gzip(compare, save):
    table = "item,score\n" + "".join(f"q-{number},{score}\n" for number, score in enumerate(NEW))
    assert is_the_known_gain(compare(packed(save("base", plain(BASE))), packed(save("new", table))))


def test_a_folder_of_the_harness_is_read_from_gzip(compare, save):
    folders = harness(save, "base", BASE), harness(save, "new", NEW)
    save(f"new/org__model/results_{TIME}.json", [{"higher_is_better": {"arc": {"acc": False}}}])
    for file in list(Path("new").rglob("*.json*")):
        packed(file)
    assert compare(*folders)["verdict"] == "worse"


def test_a_folder_of_inspect_is_read_from_gzip(compare):
    Path("new").mkdir()
    packed(inspect_log("new/a.eval", "C" * 8))
    assert compare(packed(inspect_log("base.eval", "I" * 8)), "new")["fixed"] == 8


def test_a_gzip_that_was_cut_short_is_refused(compare, save):
    cut = save("cut", Path(packed(save("base", plain(BASE)))).read_bytes()[:-20])
    assert "the gzip is damaged" in compare(cut, cut, code=2)


def test_a_gzip_bomb_is_refused_before_its_rows_are_read(compare, save):
    bomb = save("bomb", gzip.compress(b"not,rows\n" + b"\n" * 10**7) * 50)
    assert "the limit for a gzip" in compare(bomb, bomb, code=2)


@pytest.mark.parametrize(
    ("start", "filler"),
    [
        ("", "x"),
        ("id,score\n1,", "x"),
        ('id,score\n1,"', "x" * 999 + "\n"),
        ('{"id": "', "x"),
        ('[{"id": "', "x"),
    ],
    ids=["header", "cell", "open quote", "object", "list"],
)
def test_a_row_past_the_limit_is_refused(compare, save, start, filler):
    long = save("long", start + filler * (MOST_ROW_SIZE // len(filler) + 1))
    assert "limit of 64,000,000 characters" in compare(long, long, code=2)
    Path(long).unlink()


def test_a_member_of_a_zip_past_the_limit_is_refused_whatever_size_it_states(compare, save):
    log = zipped({"header.json": " " * (MOST_ROW_SIZE + 1)})
    assert "the limit is 64,000,000" in compare(save("log", log), "log", code=2)
    false = log.replace(struct.pack("<I", MOST_ROW_SIZE + 1), struct.pack("<I", 100))
    assert "the zip cannot be read" in compare(save("log", false), "log", code=2)


OTHERS = {
    "Parquet": b"PAR1\x15\x04\x15\xa0",
    "pickle": pickle.dumps(BASE),
    "Excel": zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}),
    "bzip2": bz2.compress(b"id,score"),
    "xz": lzma.compress(b"id,score"),
    "JUnit": '<?xml version="1.0"?>\n<testsuites><testsuite name="a"/></testsuites>',
    "Go's benchmarks": "goos: linux\ncpu: Xeon, 2 GHz\nBenchmarkSum-8 \t 100 \t 12.5 ns/op\nPASS\n",
    "promptfoo": json.dumps(
        {"evalId": "e", "results": {"version": 3, "results": []}, "config": {}}, indent=2
    ),
    "hyperfine": json.dumps({"results": [{"command": "a", "mean": 1.0, "times": [1.0]}]}, indent=2),
    "pytest-benchmark": json.dumps({"machine_info": {}, "benchmarks": []}),
    "only the totals of lm-evaluation-harness": json.dumps({"results": {"arc": {}}, "versions": {}}),
    "DataFrame saved by columns": '{"id":{"0":"a","1":"b"},"score":{"0":1,"1":0}}',
}


@pytest.mark.parametrize("name", OTHERS)
def test_a_format_that_is_not_read_is_named(compare, save, name):
    assert name in compare(save("other", OTHERS[name]), "other", code=2)
