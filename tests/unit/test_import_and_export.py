"""`seatrial ledger`, its export and its import."""

import csv
import json
import sys
import tracemalloc
from dataclasses import astuple, replace
from datetime import UTC, datetime, timedelta

import pytest

from seatrial.cli import main
from seatrial.errors import BadInput
from seatrial.ledger import export, past_censuses, read
from seatrial.ledger.database import Database
from seatrial.ledger.frames import QUERIES
from seatrial.ledger.imported import add_new
from seatrial.ledger.ledger import Ledger
from seatrial.model.census import CensusVerdict, Confirmation, PastCensus
from tests.support.docs import examples

HEADER = "candidate,effect,stderr,seeds\n"
GOOD = HEADER + "a,1.25,0.5,400\n"
ROWS = [("a", 1.25, 0.5, 400), ("b", -0.125, 1.234, 1200)]
DIALECTS = {
    "plain": GOOD + "b,-0.125,1.234,1200\n",
    "windows": '\ufeffCandidate,Effect,Std. Err.,N\r\na,+1.25,0.50,400.0\r\nb,\u22120.125,1.234,"1,200"\r\n',
    "german": "sep=;\nCandidate;Effect;Standard Error;Seeds\na;1,25;0,5;400\nb;-0,125;1,234;1.200\n",
    "french": "candidate\teffect\tse\tn\na\t1,25\t,5\t400\nb\t-1,25E-01\t1,234\t1\u202f200\n",
    "titled": 'Effect, by candidate\n\n,n,note,SE,Effect (points),candidate\n,400,"x\ny",.5,1.25, a \n,,,,,\n'
    ",1200,,1.234,-0.125,b",
    "wrapped": '[Draft] Censuses\ncandidate,"effect\n(points)",se,n,note\na,1.25,0.5,400\nb,-0.125,1.234,1200,x\n',
    "array": json.dumps([dict(zip(HEADER.strip().split(","), row, strict=True)) for row in ROWS], indent=2),
    "joined": GOOD + HEADER + "b,-0.125,1.234,1200\n",
    "json": '{"candidate": "a", "effect": "1,25", "SE": 0.5, "n": 400}\n\n'
    '{"seeds": 1200, "candidate": "b", "effect": -0.125, "stderr": 1.234, "more": [1]}\n',
}


class Project:
    def __init__(self, root, monkeypatch, capsys):
        root.mkdir()
        (root / "seatrial.toml").write_text('[project]\nincumbent = "policy.txt"\n')
        self.root, self._monkeypatch, self._capsys = root, monkeypatch, capsys
        self.ledger = Ledger(root / ".seatrial")
        self.exported = root / ".seatrial/export"

    def run(self, *words, code=0):
        line = ["seatrial", "--project", self.root, "--json", "ledger", *words]
        self._monkeypatch.setattr(sys, "argv", list(map(str, line)))
        assert main() == code
        return json.loads(self._capsys.readouterr().out)

    def take(self, text, name="past.csv", code=0):
        (self.root / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return self.run("import", self.root / name, code=code)

    def measure(self, name):
        run = self.ledger.runs.new_id()
        self.ledger.runs.begin(run, "census", run, "commit", {name: f"hash of {name}"})
        block = self.ledger.evidence.reserve_attempt(f"hash of {name}", "old", "terms", 100, run, bool)
        answer = Confirmation(
            verdict=CensusVerdict.BETTER, effect=1 / 3, stderr=1 / 7000, low=0.3, high=0.4, seeds=100
        )
        self.ledger.evidence.conclude(replace(block, answer=answer), "command")

    def imported(self):
        return self.ledger.select("SELECT candidate, effect, stderr, seeds FROM imported ORDER BY rowid")[1]


@pytest.fixture
def project(tmp_path, monkeypatch, capsys):
    return Project(tmp_path / "one", monkeypatch, capsys)


@pytest.fixture
def second(tmp_path, monkeypatch, capsys):
    return Project(tmp_path / "two", monkeypatch, capsys)


@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_dialect_gives_the_same_rows(tmp_path, dialect):
    (tmp_path / "past").write_bytes(DIALECTS[dialect].encode())
    assert list(map(astuple, past_censuses.read(tmp_path / "past"))) == ROWS


def test_importing_again_in_any_dialect_adds_nothing(project):
    assert project.take(GOOD + "a,1.25,0.5,400\n") == {"imported": 1, "duplicates": 1}
    assert project.take(DIALECTS["german"]) == {"imported": 1, "duplicates": 1}
    assert project.take(DIALECTS["json"], "other.jsonl") == {"imported": 0, "duplicates": 2}
    assert project.imported() == ROWS
    assert project.take(HEADER + "a,1.251,0.5,400\na,1.25,0.51,400\na,1.25,0.5,401\n")["imported"] == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GOOD + "b,1,1,1.234", "line 3: seeds is '1.234', which may be a fraction or thousands. Write"),
        (GOOD + "b,1,1,0", "line 3: seeds is '0', which is not a count"),
        (GOOD + "b,1,1,12.5", "line 3: seeds is '12.5', which is not a count"),
        (GOOD + "\nb,5%,1,10", "line 4: effect is '5%', which is a percentage"),
        (GOOD + "b,1,-0.2,10", "line 3: stderr is '-0.2', and a standard error cannot be negative"),
        (GOOD + "b,1,,10", "line 3: stderr is missing"),
        (GOOD + "b,1,1", "line 3: seeds is missing"),
        (GOOD + "b,nan,1,10", "line 3: effect is 'nan', which is not a number"),
        (GOOD + "b,1e999,1,10", "line 3: effect is '1e999', which is too large"),
        (GOOD + "Total:,1.25,0.5,400", "line 3: candidate is 'Total:', which looks like a totals row"),
        (GOOD + "b,1,5,2,10", "line 3: 'b,1,5,2,10' has 5 cells"),
        (GOOD + '"b,1,1,10\nc,1,1,10\n', "line 3: '\"b,1,1,10' is not CSV"),
        (
            GOOD + 'b,"1,234",1,10',
            "line 3: effect is '1,234', which can be read in two ways. Write 1.2340 or 1234",
        ),
        ("candidate;effect;se;n\nb;1.234;1;10", "line 2: effect is '1.234', which can be read in two ways"),
        ("candidate,effect,se,n,note\na,1,1,5,\nb,1,1,1,200,", "line 3: 'b,1,1,1,200,' has 6 cells"),
        ("Title\ncandidate,effect,sd,n\nb,1,1,10", "line 2: there is no column for stderr"),
        ("candidate,effect,se,n,seeds\nb,1,1,2,10", "line 1: both 'n' and 'seeds'"),
        ("candidate,effect (%),se,n\nb,1,1,10", "line 1: 'effect (%)' looks scaled"),
        ("", "there is no column for candidate"),
        (DIALECTS["json"] + '{"candidate": "c"', 'line 4: \'{"candidate": "c"\' is not valid JSON'),
        ((GOOD + "\xe9,1,1,10").encode("cp1252"), "line 3: the byte 0xe9 is not UTF-8. Save"),
    ],
)
def test_a_bad_file_names_its_cause_and_imports_nothing(project, text, message):
    assert message in project.take(text, code=2)["error"]
    assert project.imported() == []


def test_a_workbook_and_a_wrong_path_are_named(project):
    assert "Save the sheet as CSV" in project.take(b"PK\x03\x04", "past.xlsx", code=2)["error"]
    assert "Check the path" in project.run("import", project.root / "none.csv", code=2)["error"]


def test_imported_rows_are_censuses_with_a_source_and_are_no_evidence(project):
    project.measure("new")
    project.take(examples("docs/operations.md", "csv")[0])
    found = read("censuses", project.root).fillna({"verdict": "", "source": ""})
    assert found[["candidate", "seeds", "verdict", "source"]].to_numpy().tolist() == [
        ["low-rate", 1200, "", "past.csv"],
        ["wide-net", 400, "", "past.csv"],
        ["new", 100, "better", ""],
    ]
    assert project.ledger.select("SELECT finalist FROM confirmations")[1] == [("hash of new",)]
    assert project.run()["tables"] == dict.fromkeys(QUERIES, 0) | {"runs": 1, "censuses": 3}


@pytest.mark.parametrize("suffix", ["csv", "jsonl"])
def test_an_export_moves_to_another_project_unchanged_and_adds_nothing_to_its_own(project, second, suffix):
    file = project.exported / f"censuses.{suffix}"
    project.run("export")
    assert second.run("import", file) == {"imported": 0, "duplicates": 0}
    names = ["=1+1", "'=1+1", "-x", "'tis", " padded ", 'a,"b";\nc', "mean", "007", "\xe9\u2028x"]
    for name in names:
        project.measure(name)
    project.run("export")
    project.ledger.runs.begin("later", "census", "later", "commit", {"another name": "hash of mean"})
    assert project.run("import", file) == {"imported": 0, "duplicates": len(names)}
    second.run("import", file)
    assert second.imported() == [(name, 1 / 3, 1 / 7000, 100) for name in names]
    second.run("export")
    assert project.run("import", second.exported / file.name)["imported"] == 0


def test_rows_of_one_candidate_are_told_apart_in_any_order_and_of_either_sign(project):
    def imported(scale, stderr=1.0):
        rows = [PastCensus("a", scale * effect, stderr, 10) for effect in (3, -2, 0, 1, -5, 3)]
        return add_new(project.ledger.database, rows, "file")

    assert [imported(1), imported(1 + 9e-6), imported(1 - 9e-6), imported(1.001), imported(1, 2.0)] == [
        5,
        0,
        0,
        4,
        5,
    ]


def test_a_spreadsheets_rounding_makes_no_new_row(project):
    project.measure("a")
    assert project.take(HEADER + "a,0.333333333,0.000142857,100") == {"imported": 0, "duplicates": 1}


def test_export_writes_every_table_in_both_formats_with_iso_times(project):
    project.measure("=a")
    paths = [str(project.exported / f"{table}.{suffix}") for table in QUERIES for suffix in ("csv", "jsonl")]
    assert project.run("export") == {"paths": paths}
    assert sorted(map(str, project.exported.iterdir())) == sorted(paths)
    (row,) = csv.DictReader((project.exported / "censuses.csv").read_text().splitlines())
    record = json.loads((project.exported / "censuses.jsonl").read_text())
    assert (row["candidate"], row["source"], record["candidate"], record["source"]) == ("'=a", "", "=a", None)
    assert row["started_at"] == record["started_at"]
    assert abs(datetime.fromisoformat(row["started_at"]) - datetime.now(UTC)) < timedelta(minutes=10)


def test_export_can_be_narrowed_and_names_what_is_wrong(project, tmp_path):
    found = project.run("export", tmp_path / "a/b", "--table", "runs", "--format", "csv")
    assert found == {"paths": [str(tmp_path / "a/b/runs.csv")]}
    assert "It has runs, jobs" in project.run("export", "--table", "run", code=2)["error"]
    assert "cannot be written" in project.run("export", tmp_path / "a/b/runs.csv", code=2)["error"]


def test_a_failed_export_leaves_the_last_one_whole(project):
    def full_disk(file, columns, rows):
        file.write_text("half")
        raise OSError(28, "No space left on device")

    project.run("export")
    before = {file: file.read_bytes() for file in project.exported.iterdir()}
    project.measure("a")
    with pytest.raises(BadInput, match="No space left"):
        export.export(
            project.ledger.database, project.exported, [], [], export.WRITERS | {"jsonl": full_disk}
        )
    assert {file: file.read_bytes() for file in project.exported.iterdir()} == before


def test_an_export_shows_one_moment_while_a_run_writes(project):
    writers = export.WRITERS | {"csv": lambda file, *_: (file.touch(), project.measure(file.name))}
    export.export(Database(project.ledger.folder / "ledger.db"), project.exported, ["runs"], [], writers)
    assert (project.exported / "runs.jsonl").read_text() == "" and project.run()["tables"]["runs"] == 1


def test_export_holds_few_rows_in_memory(project):
    project.measure("a")
    database = Database(project.ledger.folder / "ledger.db")
    job = project.ledger.jobs.add(project.ledger.runs.latest(1)[0].id, "census", "job")
    database.execute(
        "WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds LIMIT 10000) "
        "INSERT INTO scores (measure, file, seed, score, host, job) SELECT 'mm', 'ff', seed, 0.5, 'hh', ? FROM seeds",
        job.id,
    )
    tracemalloc.start()
    try:
        files = export.export(database, project.exported, ["scores"], [])
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 1_000_000 and [file.read_text().count("\n") for file in files] == [10001, 10000]
