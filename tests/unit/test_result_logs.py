"""A census command's results, where they are a tool's logs or have an id of several fields."""

import json

import pytest

from seatrial.census.line_pairs import check_same_items, pair_lines
from seatrial.census.result_lines import Unreadable, read_observations
from seatrial.config.census import CensusTable
from seatrial.config.settings import Settings
from seatrial.errors import BadInput
from seatrial.ledger.call_output import Output
from seatrial.ledger.lines import Lines, observation
from seatrial.model.items import ItemSet
from tests.support.tool_logs import numbered, write_harness, write_inspect

SUITE = numbered({"names": [1, 0], "sums": [0, 1]})
IDS = ["names/0", "names/1", "sums/0", "sums/1"]
FIELDS = {"item": "task,doc_id", "score": ["exact_match,strict-match", "acc"]}


@pytest.fixture
def out(tmp_path):
    (tmp_path / "exit").write_text("0")
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def table_of(**keys):
    return Settings(census={"command": "x", "items": "items.txt", "fields": FIELDS, **keys}).census


def read(out, ids=IDS, **keys):
    found = read_observations(Output(out.parent), table_of(**keys), range(len(ids)), ItemSet(tuple(ids)))
    assert sorted(found.indexes) == list(range(len(ids)))
    return list(map(observation, sorted(found)))


def scores(lines):
    return [line.score for line in lines]


def paired(lines, **keys):
    return pair_lines([Lines.of(lines)] * 2, table_of(**keys))


@pytest.mark.parametrize("results", [None, ".", "*", "**", "org__model", "**/*", "**/samples_*.jsonl"])
def test_a_suite_is_found_by_a_folder_or_a_glob_or_by_default(out, results):
    write_harness(out, SUITE)
    lines = read(out, results=results)
    assert [(line.group, line.score) for line in lines] == [
        ("names", 1),
        ("names", 0),
        ("sums", 0),
        ("sums", 1),
    ]


@pytest.mark.parametrize("mark", [",", ":", "\t"])
def test_the_list_may_join_task_and_id_in_other_ways(out, mark):
    write_harness(out, SUITE)
    assert scores(read(out, [each.replace("/", mark) for each in IDS[::-1]])) == [1, 0, 0, 1]


def test_bare_ids_that_two_tasks_have_are_refused(out):
    write_harness(out, SUITE)
    with pytest.raises(Unreadable, match="item 'names/0', which is not in SEATRIAL_ITEMS_FILE"):
        read(out, ["0", "1"])


def test_one_task_of_a_suite_gives_the_lines_that_earlier_releases_stored(out):
    write_harness(out, SUITE)
    line, _ = read(
        out, ["0", "1"], results="**/samples_names_*.jsonl", fields={"item": "doc_id", "score": "acc"}
    )
    assert (line.score, line.group, line.cluster, line.failed) == (1, None, None, ())
    assert line.metrics == {"acc_norm": 1}


def test_a_score_that_names_no_filter_is_refused_with_the_choices(out):
    write_harness(out, SUITE)
    with pytest.raises(
        Unreadable, match=r"census\.fields\.score: 'exact_match,strict-match', 'exact_match,flex"
    ):
        read(out, fields={"score": ["exact_match", "acc"]})


@pytest.mark.parametrize(
    ("higher", "keys"), [(False, {}), (False, {"lower_is_better": False}), (True, {"lower_is_better": True})]
)
def test_a_direction_that_the_log_contradicts_is_refused_with_the_right_one(out, higher, keys):
    write_harness(out, SUITE, higher=higher)
    with pytest.raises(BadInput, match=f"`lower_is_better = {json.dumps(not higher)}`"):
        read(out, **keys)
    assert scores(read(out, lower_is_better=not higher)) == [1, 0, 0, 1]


def test_a_log_s_only_score_needs_a_direction_if_it_states_none(out):
    write_inspect(out, numbered({"names": [[0.5], [3]]}))
    with pytest.raises(BadInput, match="Nothing says whether a higher or a lower match is better"):
        read(out, IDS[:2], fields={})
    assert scores(read(out, IDS[:2], fields={}, lower_is_better=True)) == [0.5, 3]


@pytest.mark.parametrize(
    ("by_size", "average", "weigh_alike"), [(False, None, True), (True, None, False), (False, "items", False)]
)
def test_the_harness_s_mean_counts_unless_the_census_states_one(out, by_size, average, weigh_alike):
    write_harness(out, SUITE, by_size=by_size)
    found = paired(read(out), average=average)
    assert found.average == ("groups" if weigh_alike else "items")


def test_a_formula_takes_its_numbers_from_the_filter_that_is_named(out):
    write_harness(out, {"sums": SUITE["sums"]})
    keys = {"formula": "exact_match / count()", "lower_is_better": False, "results": "."}
    lines = read(out, IDS[2:], fields={"score": "strict-match"}, **keys)
    assert [line.metrics["exact_match"] for line in lines] == [0, 1]


def test_a_cluster_may_be_a_field_of_the_document(out):
    write_harness(out, SUITE)
    fields = FIELDS | {"cluster": "passage"}
    assert [len(paired(read(out, fields=each), fields=each).unit_gains) for each in (FIELDS, fields)] == [
        4,
        2,
    ]


def test_an_id_with_another_question_on_one_side_gets_no_verdict(out):
    write_harness(out / "old", SUITE)
    write_harness(out / "new", SUITE, question="easier")
    with pytest.raises(BadInput, match="differ in the doc of names/0"):
        check_same_items([Lines.of(read(out, results=side)) for side in ("new", "old")], IDS.__getitem__)


@pytest.mark.parametrize("suffix", [".eval", ".json"])
def test_epochs_are_averaged_and_one_that_failed_marks_its_item(out, suffix):
    write_inspect(out, numbered({"names": ["CI", ["C", None]], "sums": [[None, None], "II"]}), suffix=suffix)
    lines = read(out, fields={})
    assert scores(lines) == [0.5, 1, 0, 0]
    assert paired(lines).failed.tolist() == [False, True, True, False]


def test_failed_epochs_count_even_if_every_item_has_one(out):
    write_inspect(out, numbered({"names": [["C", None], ["I", None]]}))
    assert paired(read(out, IDS[:2], fields={})).failures == (2, 2)


def print_lines(file, ids, **more):
    rows = (dict(zip(more.get("names", ("task", "doc_id")), each.split("/"), strict=True)) for each in ids)
    file.write_text("".join(json.dumps(row | {"score": n % 2}) + "\n" for n, row in enumerate(rows)))


@pytest.mark.parametrize("results", [None, "own", "own/samples_*.jsonl"])
def test_plain_lines_may_have_an_id_that_starts_again_in_each_task(out, results):
    (out / "own").mkdir()
    print_lines(out / "own/samples_all.jsonl" if results else out.parent / "stdout", IDS)
    lines = read(out, results=results, fields={"item": "task,doc_id"})
    assert [line[:3] for line in lines] == [(n % 2, id[:-2], {}) for n, id in enumerate(IDS)]
    assert len(paired(lines).unit_gains) == 4


def test_repeats_of_a_question_stay_one_unit_although_the_id_numbers_them(out):
    print_lines(out.parent / "stdout", ids := ["a/0", "a/1", "b/0", "b/1"], names=("question_id", "try"))
    assert len(paired(read(out, ids, fields={"item": "question_id,try"})).unit_gains) == 2


@pytest.mark.parametrize(
    "keys", [{"fields": {"item": "task,"}}, {"fields": {"score": []}}, {"fields": FIELDS, "items": 400}]
)
def test_fields_that_cannot_name_an_item_or_a_score_are_refused(keys):
    with pytest.raises(ValueError, match=r"fields|needs a list"):
        CensusTable(**{"command": "x", "items": "items.txt", **keys})
