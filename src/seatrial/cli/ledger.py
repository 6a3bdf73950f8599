"""The commands that list, export and import the ledger's tables."""

from pathlib import Path
from typing import Annotated, Literal

from cyclopts import App, Parameter

from seatrial.cli.help import FOLLOW
from seatrial.cli.options import DEFAULTS, Options
from seatrial.display.parts import Table
from seatrial.errors import BadInput

app = App(
    name="ledger",
    help="List the ledger's tables, export them, import past censuses, or restore it.",
    group=FOLLOW,
    sort_key=10,
)


@app.default
def tables(*, options: Options = DEFAULTS) -> None:
    """List the tables with their row counts."""
    from seatrial.ledger.export import row_counts

    counts = row_counts(options.open()[1].database)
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
    from seatrial.ledger.export import export

    _, ledger = options.open()
    folder = (folder or ledger.folder / "export").absolute()
    paths = [str(path) for path in export(ledger.database, folder, table or [], [format] if format else [])]
    options.say(paths, {"paths": paths})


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
    from seatrial.display.wording import count, printable
    from seatrial.ledger import past_censuses
    from seatrial.ledger.imported import add_new

    censuses = past_censuses.read(file)
    new = add_new(options.open()[1].database, censuses, printable(file.name))
    known = len(censuses) - new
    said = f"{file.name} has {count(len(censuses), 'row')}: {new:,} new, {known:,} already known."
    options.say([said], {"imported": new, "duplicates": known})


@app.command
def restore(*, options: Options = DEFAULTS) -> None:
    """Bring back the ledger's backup, after the state folder was removed or damaged."""
    from seatrial.ledger.backups import Backups
    from seatrial.system import locks

    folder = options.load().state_dir
    if held := next(filter(locks.is_held, folder.glob("locks/*")), None):
        raise BadInput(
            f"Process {locks.holder_of(held)} uses the ledger. End it with `seatrial cancel` or `down`."
        )
    backup, aside = Backups(folder).restore()
    kept = f" The one that was there is now {aside}." if aside else ""
    said = f"The ledger is restored from {backup}.{kept}"
    options.say([said], {"backup": str(backup), "replaced": aside and str(aside)})
