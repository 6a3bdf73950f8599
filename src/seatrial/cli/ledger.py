"""The commands that list, export and import the ledger's tables."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from cyclopts import App, Parameter

from seatrial.cli.help import FOLLOW
from seatrial.cli.options import DEFAULTS, Options

if TYPE_CHECKING:
    from seatrial.ledger.database import Database

app = App(
    name="ledger",
    help="List the ledger's tables, export them, import past censuses, or restore it.",
    group=FOLLOW,
    sort_key=10,
)


@app.default
def tables(*, options: Options = DEFAULTS) -> None:
    """List the tables with their row counts."""
    from seatrial.display.parts import Table
    from seatrial.ledger.export import row_counts

    counts = row_counts(_open(options)[1])
    shown = Table("Ledger", ["Table", "Rows"], [[table, f"{rows:,}"] for table, rows in counts.items()])
    options.show([shown], {"tables": counts})


@app.command
def export(
    folder: Annotated[
        Path | None, Parameter(name="FOLDER", help="Default: export/ in the state folder.")
    ] = None,
    /,
    *,
    table: Annotated[list[str] | None, Parameter(help="Only this table. May be repeated.")] = None,
    format: Annotated[Literal["csv", "jsonl"] | None, Parameter(help="Only this format.")] = None,
    options: Options = DEFAULTS,
) -> None:
    """Write the tables as CSV and JSON lines."""
    from seatrial.display.parts import Cell
    from seatrial.ledger.export import export

    state_dir, database = _open(options)
    folder = (folder or state_dir / "export").absolute()
    paths = [str(path) for path in export(database, folder, table or [], [format] if format else [])]
    options.show([Cell(path, copyable=True) for path in paths], {"paths": paths})


@app.command(name="import")
def import_censuses(
    file: Annotated[
        Path,
        Parameter(name="FILE", help="CSV or JSON lines, with candidate, effect, standard error and seeds."),
    ],
    /,
    *,
    options: Options = DEFAULTS,
) -> None:
    """Add a table of past censuses. They inform a search's proposer, and never promote."""
    from seatrial.display.parts import Cell
    from seatrial.display.wording import count, printable
    from seatrial.ledger import past_censuses
    from seatrial.ledger.imported import add_new

    censuses = past_censuses.read(file)
    new = add_new(_open(options)[1], censuses, printable(file.name))
    known = len(censuses) - new
    said = Cell(f"{file.name} has {count(len(censuses), 'row')}: {new:,} new, {known:,} already known.")
    options.show([said], {"imported": new, "duplicates": known})


@app.command
def restore(*, options: Options = DEFAULTS) -> None:
    """Bring back the ledger's backup, after the state folder was removed or damaged."""
    from seatrial.display.parts import Cell
    from seatrial.errors import BadInput
    from seatrial.ledger.backups import Backups
    from seatrial.system import locks

    folder = options.load().state_dir
    if held := next(filter(locks.is_held, folder.glob("locks/*")), None):
        raise BadInput(
            f"Process {locks.holder_of(held)} uses the ledger. End it with `seatrial cancel` or `down`."
        )
    backup, aside = Backups(folder).restore()
    kept = f" The one that was there is now {aside}." if aside else ""
    options.show(
        [Cell(f"The ledger is restored from {backup}.{kept}")],
        {"backup": str(backup), "replaced": aside and str(aside)},
    )


def _open(options: Options) -> "tuple[Path, Database]":
    _, ledger = options.open()
    return ledger.folder, ledger.database
