"""Reads what nccl-tests and rccl-tests print and save."""

import re
from pathlib import Path

from seatrial.gate.readers.nccl_tests import reports, tables
from seatrial.gate.readers.nccl_tests.rows import column_of, measurements
from seatrial.gate.readers.points import ParsedRecords, lines

SIGNATURE = re.compile(f"{tables.SIGNATURE.pattern}|{reports.SIGNATURE.pattern}")


def read(file: Path, metric: str | None) -> ParsedRecords:
    column = column_of(metric)
    kind = next(filter(SIGNATURE.search, lines(file)), "")
    is_saved = reports.SIGNATURE.search(kind) and not any(map(tables.SIGNATURE.search, lines(file)))
    return measurements(reports.read(file) if is_saved else tables.read(file), column)
