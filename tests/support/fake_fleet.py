"""A ledger and a fleet whose hosts are never reached, for tests of scheduling policy."""

from pathlib import Path
from types import SimpleNamespace

from seatrial.config.settings import HostTable
from seatrial.ledger.database import Database, connect
from seatrial.ledger.ledger import Ledger
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.health import Reachability

RUN = "run"


def memory_ledger(folder: Path) -> Ledger:
    (folder / "ledger.db").touch()
    ledger = Ledger(folder, Database(folder / "ledger.db", connect(":memory:")))
    ledger.runs.begin(RUN, "trial", "key", "", {})
    return ledger


def add_hosts(fleet: Fleet, names, lanes=2, *, is_one_machine=True) -> Fleet:
    for name in names:
        table = HostTable(lanes=lanes)
        fleet.add(SimpleNamespace(name=name, address=name, table=table, is_one_machine=is_one_machine))
        fleet.mark(name, Reachability.UP)
    return fleet
