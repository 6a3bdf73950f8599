"""Reading what a families or census command printed."""

import pytest

from seatrial.census.result_lines import Unreadable, read_failed_call, read_observations, read_tallies
from seatrial.config.census import CensusTable, FamiliesTable
from seatrial.ledger.call_output import Output
from seatrial.ledger.lines import observation
from seatrial.model.items import ItemSet

CENSUS = CensusTable(command="x")
FAMILIES = FamiliesTable(command="x", floors={"duel": 0.5})
ONE, TWO = b'{"seed": 1, "score": 0.5}\n', b'{"seed": 2, "score": -3}\n'
DUEL = b'{"family": "duel", "held": 3, "runs": 4}\n'


def output(folder, stdout, status=0, **files):
    (folder / "out").mkdir()
    for name, data in {"stdout": stdout, "exit": b"%d\n" % status, **files}.items():
        (folder / name).write_bytes(data)
    return Output(folder)


def read_scores(*arguments):
    return {index: score for index, score, *_ in read_observations(*arguments)}


@pytest.mark.parametrize(
    "stdout",
    [
        TWO + ONE.rstrip(),
        b"\xef\xbb\xbf" + (ONE + TWO).replace(b"\n", b"\r\n"),
        b"\xff\xfe\x00 noise\n" + ONE + b'{"seed": 1, "loss": 9}\n{broken}\n[1]\n' + TWO,
        b"10%\r99%\r" + ONE + b"\x1b[0m  " + TWO,
        b"x" * 3_000_000 + b"\n" + ONE + b"{" * 100_000 + b"}\n" + TWO,
    ],
    ids=["any order", "windows", "noise", "progress bar", "long lines"],
)
def test_results_are_found_among_the_log(tmp_path, stdout):
    assert read_scores(output(tmp_path, stdout), CENSUS, range(1, 3)) == {1: 0.5, 2: -3}


@pytest.mark.parametrize(
    ("stdout", "status", "problem"),
    [
        (ONE, 0, "2 is missing"),
        (ONE + ONE + TWO, 0, "seed 1 twice"),
        (ONE + TWO + b'{"seed": 3, "score": 1}', 0, "seed 3"),
        (ONE + b'{"seed": 2, "score": NaN}', 0, "finite"),
        (ONE + b'{"seed": 2, "score": null}', 0, "None as score"),
        (ONE + TWO, 139, "exited 139"),
        (b"{'seed': 1, 'score': 2}", 0, "JSON object with seed, score"),
    ],
)
def test_scores_count_whole_or_not_at_all(tmp_path, stdout, status, problem):
    with pytest.raises(Unreadable, match=problem):
        read_scores(output(tmp_path, stdout, status), CENSUS, range(1, 3))


def test_a_pattern_reads_both_streams(tmp_path):
    table = CensusTable(command="x", pattern=r"^game (?P<seed>\d+): (?P<score>\S+)$")
    found = output(tmp_path, b"game 1: 5e-1\r\n", stderr=b"warning\ngame 2: -3\n")
    assert read_scores(found, table, range(1, 3)) == {1: 0.5, 2: -3}


def test_results_reads_files_instead_of_stdout(tmp_path):
    found = output(tmp_path, ONE, **{"out/a.jsonl": ONE, "out/b.jsonl": TWO, "out/c.txt": TWO})
    assert read_scores(found, CensusTable(command="x", results="*.jsonl"), range(1, 3)) == {1: 0.5, 2: -3}


def test_a_failing_exit_is_no_error_when_every_family_was_reported(tmp_path):
    assert [tally.held for tally in read_tallies(output(tmp_path, DUEL, 1), FAMILIES)] == [3]


@pytest.mark.parametrize(
    ("stdout", "problem"),
    [
        (DUEL.replace(b"duel", b"dual"), r"family duel \(only dual\)"),
        (DUEL.replace(b"3", b"5"), "5 held of 4"),
        (DUEL.replace(b"3", b"0.75"), "0.75 as held"),
        (DUEL + DUEL.replace(b"3", b"2"), "twice"),
    ],
)
def test_a_missing_or_impossible_family_is_an_error(tmp_path, stdout, problem):
    with pytest.raises(Unreadable, match=problem):
        read_tallies(output(tmp_path, stdout), FAMILIES)


def test_the_error_line_of_a_traceback_is_its_exception(tmp_path):
    trace = b'Traceback (most recent call last):\n  File "a.py"\n    raise KeyError(1)\nKeyError: 1\nbye\n'
    assert output(tmp_path, b"", 1, stderr=trace).error_line == "KeyError: 1"


NAMED = CensusTable(command="x", items="ids.txt", fields={"item": "doc_id", "score": "acc", "group": "task"})
IDS = ItemSet(("q 1", "7", "é"))


def test_named_items_are_matched_by_id_under_the_tools_own_names(tmp_path):
    lines = '{"doc_id": "é", "acc": 1}\n{"doc_id": 7, "acc": false, "score": 3, "task": "a"}\n'
    lines += '{"doc_id": "q 1", "acc": true}'
    found = read_observations(output(tmp_path, lines.encode()), NAMED, range(2), IDS)
    assert {line[0]: observation(line)[:3] for line in found} == {
        0: (1, None, {}),
        1: (0, "a", {"score": 3}),
    }


@pytest.mark.parametrize(
    ("stdout", "message"),
    [
        (b'{"doc_id": 7, "acc": 1}', r"returned 1 of its 2 items \(q 1 is missing\)"),
        (b'{"doc_id": 7, "acc": 1}\n{"doc_id": "7", "acc": 1}', "returned item '7' twice"),
        (b'{"doc_id": 1, "acc": 1}', "returned item '1', which is not in SEATRIAL_ITEMS_FILE"),
        (b'{"doc_id": 7, "acc": null}', "gave None as acc"),
        (b'{"doc_id": 7, "acc": [1, 2]}', r"gave \[1, 2\] as acc"),
        (b'{"item": 7, "score": 1}', "no line of stdout is a JSON object with doc_id, acc"),
    ],
)
def test_named_items_that_are_not_those_asked_for_are_refused(tmp_path, stdout, message):
    with pytest.raises(Unreadable, match=message):
        read_observations(output(tmp_path, stdout), NAMED, range(2), IDS)


@pytest.mark.parametrize(("stdout", "is_offered"), [(b'{"seed": 1, "cost": 3}\n', True), (b"hello\n", False)])
def test_census_fields_is_offered_only_for_json_with_other_names(tmp_path, stdout, is_offered):
    with pytest.raises(Unreadable) as refusal:
        read_observations(output(tmp_path, stdout), CENSUS, range(1, 2))
    assert ("census.fields" in str(refusal.value)) == is_offered


def test_a_pattern_reads_true_and_false_as_scores(tmp_path):
    table = CensusTable(command="x", items="ids.txt", pattern=r"^(?P<item>.+): (?P<score>\w+)$")
    assert read_scores(output(tmp_path, b"q 1: True\n7: false\n"), table, range(2), IDS) == {0: 1, 1: 0}


def rows(*seeds):
    return "".join(f'{{"seed": {seed}, "score": 1}}\n' for seed in seeds)


@pytest.mark.parametrize(
    ("stdout", "status", "kept", "failed_at"),
    [
        (rows(0, 1) + '{"seed": 2, "score": 0.', 1, [0, 1], [2]),
        (rows(0, 3, 5), 0, [0, 3, 5], [1, 4]),
        (rows(0, 2), 1, [0, 2], [1]),
        (rows(0, 1, 2, 4, 5) + '{"seed": 3, "score": null}', 0, [0, 1, 2, 4, 5], [3]),
        (rows(0, 1, 1), 1, [], [0]),
        (rows(*range(6)), 1, [], [0]),
    ],
    ids=["torn", "skipped", "died with several under way", "no score", "a seed twice", "failed at its end"],
)
def test_a_failed_call_keeps_only_rows_that_can_be_trusted(tmp_path, stdout, status, kept, failed_at):
    (tmp_path / "stdout").write_text(stdout), (tmp_path / "exit").write_text(str(status))
    lines, starts = read_failed_call(Output(tmp_path), CensusTable(command="x"), range(6), ItemSet(range(6)))
    assert (list(lines.indexes), starts) == (kept, failed_at)


def test_a_torn_line_that_still_matches_the_pattern_is_not_kept(tmp_path):
    (tmp_path / "stdout").write_text("0 0.85\n1 0.8"), (tmp_path / "exit").write_text("1")
    table = CensusTable(command="x", pattern=r"^(?P<seed>\d+) (?P<score>[\d.]+)")
    assert list(read_failed_call(Output(tmp_path), table, range(3), ItemSet(range(3)))[0].indexes) == [0]
