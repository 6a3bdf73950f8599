"""Reads scores that are in memory: arrays, lists, dicts, Series and DataFrames."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any

import numpy as np
import pandas as pd

from seatrial.errors import BadInput
from seatrial.model.directions import measure_in
from seatrial.result_files.readers import plain_rows
from seatrial.result_files.readers.fields import EACH_ITEM, Fields
from seatrial.result_files.readers.scores import TaskScores
from seatrial.system.csv_stream import unnamed
from seatrial.system.rows import Block, blocks_of

_ACCEPTED = "Give a path, a DataFrame, a Series, or a list or array with one score for each item."


def has_ids(given: object) -> bool:
    """Return False for bare scores, which can only pair by position."""
    return isinstance(given, pd.DataFrame | pd.Series | Mapping) or _is_records(given)


def score_name(*sides: Any) -> str:
    """Return what bare scores measure. Only the name `score`, or another that fixes a direction, needs none stated."""
    if any(map(_are_durations, sides)):
        return "seconds"
    named = [
        (" ".join(map(str, side.name)) if isinstance(side.name, tuple) else side.name, side)
        for side in sides
        if isinstance(side, pd.Series) and isinstance(side.name, str | tuple)
    ]
    measures = dict.fromkeys(filter(None, (measure_in(name) for name, _ in named)))
    unclear = [name for name, side in named if any(each not in (0, 1, None) for each in _cells(side))]
    return " and ".join(measures or dict.fromkeys(unclear)) or "score"


def _are_durations(given: Any) -> bool:
    if isinstance(given, pd.DataFrame) or not pd.api.types.is_list_like(given):
        return False
    values = given.values() if isinstance(given, Mapping) else given if isinstance(given, Collection) else ()
    return getattr(given, "ndim", 1) == 1 and any(
        issubclass(each, timedelta | np.timedelta64) for each in set(map(type, values))
    )


def read(given: Any, fields: Fields, name: str) -> TaskScores:
    """`name` is what to call scores that are not in a named column."""
    if _is_records(given):
        return _read(blocks_of(list(map(_as_json, given)), range(len(given))), fields)
    if not isinstance(given, pd.DataFrame):
        series = _series(given)
        joining = {fields.group, fields.cluster} - {None, EACH_ITEM, *series.index.names}
        if fields.item or fields.measures or joining:
            raise BadInput(
                "it has no columns to name. Pass a DataFrame, or leave out the arguments that name them."
            )
        given, fields = series.to_frame(name), replace(fields, scores=(name,))
    names = [unnamed(at) if name is None else str(name) for at, name in enumerate(given.index.names)]
    if not fields.item and any(name is not None for name in given.index.names):
        fields = replace(fields, item=",".join(names))
    columns = list(map(str, given.columns))
    if twice := [name for name in columns if columns.count(name) > 1]:
        raise BadInput(f"two columns are named {twice[0]!r}. Rename one.")
    index = [given.index.get_level_values(at) for at in range(len(names))]
    cells = map(_cells, [*index, *(column for _, column in given.items())])
    block = Block(range(len(given)), range(len(given)), dict(zip([*names, *columns], cells, strict=True)))
    return _read([block], fields)


def _is_records(given: object) -> bool:
    return isinstance(given, list | tuple) and bool(given) and all(isinstance(row, Mapping) for row in given)


def _series(given: Any) -> "pd.Series[Any]":
    if _are_durations(given):
        return pd.to_timedelta(pd.Series(given)) / pd.Timedelta(seconds=1)
    if isinstance(given, pd.Series):
        return given
    values = given.tolist() if hasattr(given, "tolist") else given
    if not isinstance(values, list | tuple | range | Mapping):
        raise BadInput(f"an object of type {type(given).__name__} cannot be compared. {_ACCEPTED}")
    return pd.Series(values, dtype=object)


def _read(blocks: Iterable[Block], fields: Fields) -> TaskScores:
    try:
        return plain_rows.read(blocks, fields)
    except BadInput as error:
        raise BadInput(re.sub(r"^line\b", "row", error.cause), error.cure) from None


def _cells(column: Any) -> list[Any]:
    values: list[Any] = column.tolist()
    if not set(map(type, values)) <= {str, int, float, bool}:
        return list(map(_as_json, values))
    return [None if each != each else each for each in values]


def _as_json(value: Any) -> Any:
    """Return the value as it would be read from a JSON file."""
    if isinstance(value, Mapping):
        return {str(name): _as_json(each) for name, each in value.items()}
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return list(map(_as_json, value))
    if pd.isna(value):
        return None
    return value if isinstance(value, str | int | float) else str(value)
