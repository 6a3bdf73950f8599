"""The one reader of CSV and JSON rows."""

import io
import json
import tracemalloc

import pytest

from seatrial.errors import BadInput
from seatrial.system.csv_stream import Columns
from seatrial.system.rows import Rows, rows

COLUMNS = Columns({"id", "score"}.__contains__)


def read(text, columns=COLUMNS):
    return list(Rows(io.StringIO(text), columns))


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("id,score\na,1\nb,2\n", [2, 3]),
        ("[Draft] Scores, by id\n\nid;score;\na;1;\n;;\nid;score;\nb;2;", [4, 7]),
        ('{"id": "a", "score": "1"}\n\n\ufeff{"id": "b", "score": "2"}', [1, 3]),
        ('[\n{"id": "a",\n"score": "1"},\n{"id": "b", "score": "2"}\n]', [2, 4]),
    ],
)
def test_every_form_gives_the_same_rows_with_their_lines(text, lines):
    expected = [{"id": "a", "score": "1"}, {"id": "b", "score": "2"}]
    assert read(text) == list(zip(lines, expected, strict=True))


def test_a_short_row_is_refused_unless_the_reader_allows_it():
    with pytest.raises(BadInput, match="line 2: 'a,1' has 2 cells, and should have 3"):
        read("id,score,note\na,1\n")
    lenient = Columns(COLUMNS.is_wanted, allow_short_rows=True)
    assert read("id,score,note\na,1\n", lenient) == [(2, {"id": "a", "score": "1", "note": ""})]
    with pytest.raises(BadInput, match="line 3"):  # the comma in 1,200 pushed a cell out of the first row
        read("id,score,note\na,1,200,\nb,1\n", lenient)


def test_a_bad_byte_far_into_a_file_is_named_with_its_line(tmp_path):
    (file := tmp_path / "scores").write_bytes(b"id,score\n" + b"a,1\n" * 9000 + b"\xe9,1\n")
    with pytest.raises(BadInput, match="scores: line 9002: the byte 0xe9"), rows(file, COLUMNS) as table:
        list(table)


@pytest.mark.parametrize(
    ("start", "row", "end"), [("id,score\n", "{},1\n", ""), ("[", '{{"id": "{}"}},', "{}]")]
)
def test_memory_does_not_grow_with_the_file(tmp_path, start, row, end):
    (file := tmp_path / "scores").write_text(start + row.format("x" * 1000) * 10_000 + end)
    tracemalloc.start()
    try:
        with rows(file, COLUMNS) as table:
            assert sum(1 for _ in table) >= 10_000
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "odd",
    [
        '{"id": NaN, "score": -Infinity}',
        f'{{"id": {10**400}, "score": 1e999}}',
        '{"id": 1, "id": 2}',
        '{"id": "\\ud800"}',
        '{"id": ' + "[" * 300 + "]" * 300 + "}",
    ],
    ids=["not finite", "huge", "a key twice", "half a character", "deep"],
)
def test_odd_json_is_read_as_python_reads_it(odd):
    lines = ['{"id": 0}', odd, '{"id": 3}']
    assert repr(read("\n".join(lines) + "\n")) == repr(list(enumerate(map(json.loads, lines), 1)))


@pytest.mark.parametrize("form", ["lines", "array", "csv"])
def test_blocks_have_every_row_with_its_number_and_line(form):
    objects = [{"id": str(at), "score": "1"} | ({"note": "x"} if at % 7 == 0 else {}) for at in range(20_000)]
    text = {
        "lines": "".join(json.dumps(row) + "\n\n" for row in objects),
        "array": json.dumps(objects, indent=1),
        "csv": "id,score,\n\n" + "".join(f"{row['id']},1,\n" for row in objects),
    }[form]
    found = {
        number: (line, {name: values[at] for name, values in block.columns.items()})
        for block in Rows(io.StringIO(text), COLUMNS).blocks()
        for at, (number, line) in enumerate(zip(block.rows, block.lines, strict=True))
    }
    assert len(found) == len(objects)
    assert found == dict(enumerate(read(text)))
