"""`seatrial.compare`, the Python form of `seatrial compare`."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from seatrial.errors import BadInput
from seatrial.model.formula import Formula
from seatrial.model.margin import Margin
from seatrial.model.setting_names import as_argument, settings_named
from seatrial.result_files.api_result import Comparison
from seatrial.result_files.compare import compare_saved
from seatrial.result_files.pairing import SavedResults
from seatrial.result_files.readers.fields import Fields
from seatrial.result_files.readers.formats import read_results
from seatrial.system.rows import naming


def compare(
    baseline: Any,
    candidate: Any,
    *,
    margin: float | str | None = None,
    lower_is_better: bool | None = None,
    item: str | None = None,
    score: str | Sequence[str] | None = None,
    formula: str | None = None,
    group: str | None = None,
    cluster: str | None = None,
    average: Literal["items", "groups"] | None = None,
) -> Comparison:
    """Say whether a candidate's scores are really better than a baseline's, item by item.

    Each side is a path, a DataFrame, a Series or a dict, which pair by id or index, or a list or an array, which
    pair by position. The keywords are the flags of `seatrial compare`. Raises `seatrial.errors.BadInput`.
    """
    scores = tuple(score) if isinstance(score, list | tuple) else () if score is None else (score,)
    named = [("item", item), ("group", group), ("cluster", cluster), *(("score", each) for each in scores)]
    for name, value in named:
        if not isinstance(value, str | None):
            raise BadInput(
                f"{name} must be the name of a column. Put its values in a DataFrame with the scores."
            )
    if lower_is_better not in (None, True, False):
        raise BadInput(f"lower_is_better must be True, False or None, and is {lower_is_better!r}.")
    if average not in (None, "items", "groups"):
        raise BadInput(f'average must be "items", "groups" or None, and is {average!r}.')
    parsed = None if formula is None else Formula.parse(str(formula))
    fields = Fields(item, tuple(map(str, scores)), group, cluster, parsed, reads_pairs=True)
    allowed = None if margin is None else Margin.parse(margin)
    with settings_named(as_argument):
        first, second = _read(baseline, candidate, fields)
        return Comparison(compare_saved(first, [second], fields, lower_is_better, average, allowed))


def _read(baseline: Any, candidate: Any, fields: Fields) -> list[SavedResults]:
    sides, by_position = [], False
    for name, given in (("baseline", baseline), ("candidate", candidate)):
        if isinstance(given, str | os.PathLike):
            sides.append(SavedResults(path := os.fspath(given), read_results(path, fields)))
            continue
        from seatrial.result_files.readers import tables  # pandas is slow to import

        with naming(name):
            sides.append(
                SavedResults(name, [tables.read(given, fields, tables.score_name(baseline, candidate))])
            )
        by_position |= not tables.has_ids(given)
    theirs, ours = ([item for task in side.tasks for item in task.rows.ids] for side in sides)
    if by_position and theirs != ours:
        other = (
            f"{len(ours):,}." if len(ours) != len(theirs) else "as many with other ids or in another order."
        )
        raise BadInput(
            f"A list or an array pairs by position, but the baseline has {len(theirs):,} items, and the candidate "
            + other,
            "Pass two Series, which pair by index, or two arrays of one length.",
        )
    return [replace(side, is_by_position=by_position) for side in sides]
