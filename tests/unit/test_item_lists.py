"""census.items as a file of ids."""

import pytest

from seatrial.config.project import Project
from seatrial.errors import BadInput
from seatrial.verdicts.whole_set import divisor_of_alpha


def project(folder, *overrides, ids=b"a\nb\n"):
    (folder / "seatrial.toml").write_text('[census]\ncommand = "x"\nitems = "ids.txt"\n')
    (folder / "ids.txt").write_bytes(ids)
    return Project.load(folder, [f"census.{each}" for each in overrides])


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        ([], ("ids.txt", "whole-set", 0.025)),
        (["alpha=0.0005"], ("ids.txt", "whole-set", 0.0005)),
        (["method=halving"], ("ids.txt", "halving", 0.0005)),
        (["items=500"], (500, "halving", 0.0005)),
        (['items="500"'], (500, "halving", 0.0005)),
        (["items=500", "method=whole-set"], (500, "whole-set", 0.025)),
    ],
)
def test_a_file_makes_whole_set_the_default_and_a_count_does_not(tmp_path, overrides, expected):
    table = project(tmp_path, *overrides).census
    assert (table.items, table.method, table.alpha) == expected


@pytest.mark.parametrize(
    ("overrides", "ids", "message"),
    [
        ([], b"a\nb\n a\n", "lists 'a' more than once"),
        ([], b"\n \n", "has no items"),
        ([], b"a, b, c", "has 1 of the 2 to"),
        ([], "a\nb".encode("utf-16"), "Save it as UTF-8"),
        (["method=halving"], b"a\nb", "has 2 of the 30 to"),
        (["items=other.txt"], b"", "census.items names other.txt, and there is no such file"),
        (["items=10"], b"", "census.items cannot be 10. It should be greater than or equal to 30"),
        (['items=["a", "b"]'], b"", "the name of a file"),
        (["method=fixed"], b"", 'use "whole-set" or "halving"'),
        (["fields.score=item"], b"", "one name to two things"),
        (["fields.id=doc_id"], b"", "unknown key census.fields.id"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(tmp_path, overrides, ids, message):
    with pytest.raises(BadInput, match=message):
        _ = project(tmp_path, *overrides, ids=ids).item_set


def test_a_list_is_read_once(tmp_path):
    loaded = project(tmp_path)
    assert loaded.item_set.ids == ("a", "b")
    (tmp_path / "ids.txt").write_text("c\nd\n")
    assert loaded.item_set.ids == ("a", "b")


@pytest.mark.parametrize("sizes", [[1] * 2000, [5] * 2000, [100, 1, 1, 1000, 1]])
def test_all_questions_on_a_set_together_spend_under_the_stated_share(sizes):
    spent = sum(
        new / divisor_of_alpha(new, number + 1, sum(sizes[:number])) for number, new in enumerate(sizes)
    )
    assert 1 <= spent < 1.65
