"""Runs the user's search.propose command to get a round's candidates."""

import shutil
from collections.abc import Callable, Iterator
from importlib.resources import files
from pathlib import Path

from seatrial.errors import Unfinished
from seatrial.hosts.local_command import run_local_command
from seatrial.ledger.files import kept_copy
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.rounds import SearchRound
from seatrial.request.specs import with_paths
from seatrial.scheduler.spec import RunSpec
from seatrial.system.csv_escaping import write_csv
from seatrial.system.scratch import scratch_folder


def propose(spec: RunSpec, search: str, check: Callable[[], None]) -> SearchRound:
    """Run the proposer, and return the new round. It is recorded only once its candidates are all written."""
    number = spec.ledger.rounds.next_number()
    write_proposals(spec, number, check)
    return spec.ledger.rounds.add(number, search, spec.source.ref, spec.commit)


def has_lost_proposals(spec: RunSpec, round_: SearchRound) -> bool:
    """Return whether the unfinished round's folder was removed, as by `git clean`."""
    return spec.project.search.propose is not None and not _folder(spec.ledger, round_.id).exists()


def write_proposals(spec: RunSpec, number: int, check: Callable[[], None]) -> None:
    """Fill the round's folder with the proposer's output, if the project has a proposer."""
    ledger, table, home = spec.ledger, spec.project.search, spec.ledger.folder / "search"
    if table.propose is None:
        return
    (home / "cache").mkdir(parents=True, exist_ok=True)
    _write_evidence(spec, home / "evidence.csv")
    # A folder of its own, since a killed controller's proposer may still be writing to the last one.
    with scratch_folder(home) as scratch:
        (out := Path(scratch, "out")).mkdir()
        given = {
            "SEATRIAL_EVIDENCE": home / "evidence.csv",
            "SEATRIAL_OUT": out,
            "SEATRIAL_INCUMBENT": spec.baseline.file.path,
            "SEATRIAL_CACHE": home / "cache",
            "SEATRIAL_ROUND": number,
        }
        project, env = spec.project, {name: str(value) for name, value in given.items()}
        if failure := run_local_command(
            table.propose, project.root, project.settings, table, env, home, check
        ):
            raise Unfinished(f"search.propose {failure}\nIts stdout and stderr are in {home}.")
        shutil.rmtree(_folder(ledger, number), ignore_errors=True)
        out.rename(_folder(ledger, number))
    with_paths(spec, sorted(_folder(ledger, number).glob("[!.]*")))  # refuses what could never be measured


def proposals(ledger: Ledger, round_: SearchRound) -> list[Path]:
    return sorted(_folder(ledger, round_.id).glob("[!.]*"))


def discard(ledger: Ledger, round_: SearchRound) -> None:
    """Remove the round's proposals. The state folder keeps a copy of each, by content hash."""
    shutil.rmtree(_folder(ledger, round_.id), ignore_errors=True)


def _folder(ledger: Ledger, number: int) -> Path:
    return ledger.folder / "search" / f"round-{number}"


def _write_evidence(spec: RunSpec, file: Path) -> None:
    columns, found = spec.ledger.select((files(__package__) / "evidence.sql").read_text())

    shares: dict[str, dict[str, float]] = {}  # by family and file; the latest counts
    for family, scored, share in spec.ledger.query(
        "SELECT family, file, 1.0 * held / runs FROM shares ORDER BY job"
    ):
        shares.setdefault(family, {})[scored] = share
    families = spec.project.settings.families
    shares = {
        family: shares.get(family, {}) for family in sorted({*shares, *(families.floors if families else ())})
    }

    def rows() -> Iterator[tuple[object, ...]]:
        for row in found:
            named = dict(zip(columns, row, strict=True))
            name, folder = Path(str(named["candidate"])).name, spec.ledger.folder
            path = named["file"] and kept_copy(str(named["file"]), name, folder).path
            current = int(named["incumbent"] == spec.incumbent_hash)
            kept = path if isinstance(path, Path) and path.exists() else None
            yield *row, current, kept, *(by_file.get(str(named["file"])) for by_file in shares.values())

    write_csv(file, [*columns, "current", "path", *(f"share_{family}" for family in shares)], rows())
