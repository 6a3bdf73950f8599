"""Candidates, contents and item sets."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seatrial.model.candidate import Build, Candidate
from seatrial.model.content import Checkpoint, Content, Upload
from seatrial.model.items import ItemRange, ItemSet, cut
from seatrial.model.listing import Listing

MAIN, BRANCH = (Build(name, Upload(name, "source.tar", Path), "") for name in ("main", "branch"))
FILE = Content.local("f" * 64, Path("/state/policy.json"))


def test_a_file_on_the_runs_build_keeps_the_id_that_ledgers_know_it_by():
    assert Candidate(MAIN, FILE).id == FILE.hash


def test_a_branch_differs_from_the_incumbent_though_their_files_are_the_same():
    ids = {
        Candidate(MAIN, FILE).id,
        Candidate(BRANCH, FILE, has_own_build=True).id,
        Candidate(BRANCH, None, has_own_build=True).id,
    }
    assert len(ids | {Candidate(MAIN).id}) == 4


def test_content_that_lies_only_on_a_host_has_no_local_path():
    there = Checkpoint("gpu1:step-9", "gpu1", "/home/step-9", Listing())
    with pytest.raises(LookupError, match="step-9"):
        _ = Content("hash", "step-9", None, there).path


def test_seeds_and_named_items_are_both_looked_up_by_index():
    assert ItemSet(range(2**31)).at(range(2**30, 2**30 + 2)) == ["1073741824", "1073741825"]
    assert ItemSet(("q-3", "q-1", "q-2")).at(range(1, 3)) == ["q-1", "q-2"]


def test_an_edited_or_reordered_item_set_has_another_hash():
    sets = [("a", "b"), ("b", "a"), ("a", "c"), ("a",), range(2), range(3)]
    assert len({ItemSet(ids).hash for ids in sets}) == len(sets)
    assert ItemSet(("a", "b")).hash == ItemSet(tuple("ab")).hash


@given(st.lists(st.integers(1, 9), max_size=5), st.integers(0, 50))
def test_a_cut_loses_no_item(sizes, count):
    ranges = [ItemRange((str(candidate),), 7, size) for candidate, size in enumerate(sizes)]
    kept, rest = cut(ranges, count)
    whole, parts = (
        [(r.candidates, index) for r in each for index in r.indexes] for each in (ranges, kept + rest)
    )
    assert whole == parts and sum(each.count for each in kept) == min(count, sum(sizes))
