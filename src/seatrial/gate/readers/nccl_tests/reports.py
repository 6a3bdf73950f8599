"""Reads the JSON that nccl-tests saves with `-J`, and the CSV or JSON that rccl-tests saves with `-x`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from seatrial.errors import BadInput
from seatrial.gate.readers.nccl_tests.rows import Row
from seatrial.gate.readers.points import Note, Problem, csv_in, json_in, json_object, number
from seatrial.system.log_text import LONGEST_LINE, lines

_CSV_HEADER = re.compile(r'^[" ]*numCycle[" ]*[,;\t]')
SIGNATURE = re.compile(rf'"(nccl_version|bus_bw|busBw)"\s*:|{_CSV_HEADER.pattern}')

_FIGURES = ("time", "algbw", "busbw", "wrong")
_SETUP = ("iterations", "warmup_iters", "aggregated_iterations", "blocking_collectives")
_RCCL_ASKED = ("root", "nodes", "ranks", "rankspernode", "gpusperrank", "gpus")


def read(file: Path) -> Iterator[Row | Problem | Note]:
    try:
        if any(map(_CSV_HEADER.match, lines(file))):
            yield from _rccl_rows(_csv_records(file), str(file))
        elif any('"busBw"' in line for line in lines(file)):
            yield from _rccl_rows(_json_records(file), str(file))
        elif file.stat().st_size > LONGEST_LINE:
            yield Problem(f"a JSON report is read up to {LONGEST_LINE >> 20} MB. Run fewer sizes or cycles")
        else:
            (report,) = json_in(file)
            yield from _report_rows(report, str(file))
    except (BadInput, ValueError) as error:
        yield Problem(f"truncated: it is cut short, or damaged ({error})")
    except (KeyError, TypeError, AttributeError) as error:
        yield Problem(f"it is not laid out as the tool saves it ({error!r})")


def _report_rows(report: Mapping[str, Any], run: str) -> Iterator[Row | Problem | Note]:
    config = report.get("config", {})
    devices, program = config.get("devices", ()), PurePosixPath(next(iter(report.get("args", ())), "")).name
    asked = {"nodes": len({device["hostname"] for device in devices}) or None, "ranks": len(devices) or None}
    asked |= {"nthread": config.get("nthreads"), "ngpus": config.get("ngpus"), "graph": config.get("graph")}
    setup = {name: config.get(name) for name in _SETUP}
    setup["groups"] = len({device.get("group") for device in devices}) or None
    setup["device"] = ", ".join(sorted({str(device.get("device_info", "")) for device in devices}))
    for result in report["results"]:
        halves = [_half(result.get(name)) for name in ("out_of_place", "in_place")]
        if not any(halves):
            yield Problem(f"the row of size {result['size']} is cut short", str(result["size"]))
            continue
        names = str(result["size"]), program.removesuffix("_perf"), result["type"], result.get("redop", "")
        yield Row(
            *names, halves[0], halves[1], {"root": str(result.get("root", "")).strip(), **asked}, run, setup
        )
    if "out_of_bounds" not in report:
        yield Problem("truncated: the report has no closing out_of_bounds")
    elif count := report["out_of_bounds"]["count"]:
        yield Problem(f"wrong values: {count} out of bounds")
    if errors := [error for error in report.get("errors", ()) if error]:
        yield Note(f"The library's last warning: {str(errors[0])[:200]}")


def _half(result: Mapping[str, Any] | None) -> dict[str, float] | None:
    if not result:
        return None
    time = result.get("time", result.get("cpu_time"))
    cells = time, result["alg_bw"], result["bus_bw"], result.get("nwrong")
    return dict(zip(_FIGURES, map(number, cells), strict=True))


def _csv_records(file: Path) -> Iterator[dict[str, str]]:
    table = csv_in(file, _CSV_HEADER)
    names = table.names
    for _, cells in table.cells():
        # Some releases leave `nodes` out of the header, and write it in every row.
        lacks_nodes = len(cells) == len(names) + 1 and "nodes" not in names
        own = [*names[:2], "nodes", *names[2:]] if lacks_nodes else names
        if len(cells) != len(own):
            raise ValueError(f"a row has {len(cells)} cells, and the header {len(names)}")
        yield dict(zip(own, map(str.strip, cells), strict=True))


def _json_records(file: Path) -> Iterator[Mapping[str, Any]]:
    """Yield the records of a list, or of JSON lines."""
    if next(lines(file)).lstrip().startswith("["):
        yield from json_in(file)
        return
    for line in filter(lambda line: "{" in line, lines(file)):
        if (record := json_object(line)) is None:
            raise ValueError(f"{line.strip()[:60]} is not JSON")
        yield record


def _rccl_rows(records: Iterable[Mapping[str, Any]], run: str) -> Iterator[Row]:
    """A size has a record for out of place, and then one for in place. The root is not saved."""
    row, seen = None, dict[tuple[object, ...], int]()
    for record in records:
        cells = {name.lower().lstrip("#"): value for name, value in record.items()}
        half = {name: number(cells[name]) for name in _FIGURES}
        collective = str(cells.get("collective") or cells["name"])
        names = str(cells["size"]), collective, cells["type"], cells["redop"]
        is_in_place = bool(number(cells["inplace"]))
        is_same = row and (row.size, row.collective, row.type, row.redop) == names
        if row and is_same and is_in_place and not row.in_place:
            row = replace(row, in_place=half)
            continue
        if row:
            yield row
        asked = {name: cells.get(name) for name in _RCCL_ASKED}
        # So a row that comes again within one cycle may have another root.
        key = (*names, cells.get("numcycle"), *asked.values())
        seen[key] = asked["row"] = seen.get(key, 0) + 1
        row = Row(*names, None if is_in_place else half, half if is_in_place else None, asked, run)
    if row:
        yield row
