"""Reads what nccl-tests and rccl-tests print and save."""

import re
from pathlib import Path

from seatrial.gate.readers.nccl_tests import reports, tables
from seatrial.gate.readers.nccl_tests.rows import LEAST_BUSBW, column_of, measurements
from seatrial.gate.readers.points import Format, ParsedRecords
from seatrial.system.log_text import lines_with

_SIGNATURE = re.compile(f"{tables.SIGNATURE.pattern}|{reports.SIGNATURE.pattern}")
_WORDS = ("#", "nccl_version", "bus_bw", "busBw", "numCycle")


def read(file: Path, metric: str | None) -> ParsedRecords:
    column, in_place = column_of(metric)
    kind = next(filter(_SIGNATURE.search, lines_with(file, _WORDS)), "")
    is_saved = reports.SIGNATURE.search(kind) and not any(
        map(tables.SIGNATURE.search, lines_with(file, _WORDS))
    )
    return measurements(reports.read(file) if is_saved else tables.read(file), column, in_place)


FORMAT = Format(
    _SIGNATURE,
    _WORDS,
    read,
    "an nccl-tests table",
    least_gated=LEAST_BUSBW,
    allows_zero=True,
    appends=False,
    check_metric=column_of,
)
