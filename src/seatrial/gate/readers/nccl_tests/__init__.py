"""Reads what nccl-tests and rccl-tests print and save."""

import re
from pathlib import Path

from seatrial.gate.readers.nccl_tests import reports, tables
from seatrial.gate.readers.nccl_tests.rows import LEAST_BUSBW, column_of, measurements
from seatrial.gate.readers.points import Format, ParsedRecords
from seatrial.system.log_text import lines

_SIGNATURE = re.compile(f"{tables.SIGNATURE.pattern}|{reports.SIGNATURE.pattern}")


def read(file: Path, metric: str | None) -> ParsedRecords:
    column = column_of(metric)
    kind = next(filter(_SIGNATURE.search, lines(file)), "")
    is_saved = reports.SIGNATURE.search(kind) and not any(map(tables.SIGNATURE.search, lines(file)))
    return measurements(reports.read(file) if is_saved else tables.read(file), column)


FORMAT = Format(
    _SIGNATURE,
    read,
    "an nccl-tests table",
    least_gated=LEAST_BUSBW,
    allows_zero=True,
    appends=False,
    check_metric=column_of,
)
