"""`seatrial.compare`, the Python form of `seatrial compare`."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from seatrial.errors import BadInput
from seatrial.model.formula import Formula
from seatrial.model.margin import Margin
from seatrial.result_files.api_result import Comparison, in_python
from seatrial.result_files.compare import compare_results
from seatrial.result_files.pairing import SavedResults
from seatrial.result_files.readers.fields import Fields, words
from seatrial.result_files.readers.formats import read_results
from seatrial.system.rows import naming

_COST = re.compile(
    r"\b(loss(es)?|err(ors?)?|[wc]er|m[sa]e|rmse|nll|ppl|perplexity|cost|latency|time|seconds|ms)\b"
)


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
    try:
        first, second = _read(baseline, candidate, fields)
        return Comparison(compare_results(first, [second], fields, lower_is_better, average, allowed))
    except BadInput as error:
        raise BadInput(in_python(str(error))) from None


def _read(baseline: Any, candidate: Any, fields: Fields) -> list[SavedResults]:
    sides, by_position = [], False
    for name, given in (("baseline", baseline), ("candidate", candidate)):
        if isinstance(given, str | os.PathLike):
            sides.append(SavedResults(path := os.fspath(given), read_results(path, fields)))
            continue
        from seatrial.result_files.readers import tables  # pandas is slow to import

        with naming(name):
            sides.append(SavedResults(name, [tables.read(given, fields, _score_name(baseline, candidate))]))
        by_position |= not tables.has_ids(given)
    theirs, ours = ([item for task in side.tasks for item in task.items] for side in sides)
    if by_position and theirs != ours:
        raise BadInput(
            f"A list or an array pairs by position, but the baseline has {len(theirs):,} items, and the candidate "
            + (
                f"{len(ours):,}."
                if len(ours) != len(theirs)
                else "as many with other ids or in another order."
            ),
            "Pass two Series, which pair by index, or two arrays of one length.",
        )
    if by_position:
        sides[0] = replace(sides[0], is_by_position=True)
    return sides


def _score_name(*sides: object) -> str:
    """Two Series with one name are of that measure. Other names are of models, unless one speaks of a cost."""
    series = [side for side in sides if not (isinstance(side, os.PathLike) or hasattr(side, "columns"))]
    names = [name for side in series if isinstance(name := getattr(side, "name", None), str)]
    names = [name for name in names if names.count(name) == 2 or _COST.search(words(name))]
    return names[0] if names else "score"
