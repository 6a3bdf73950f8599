"""The jobs that unpack a commit: a build on one host, and a check in a copy of its own."""

from dataclasses import dataclass, replace

from seatrial.config.settings import BuildTable, PromotionTable
from seatrial.content import Content
from seatrial.fleet import shell
from seatrial.fleet.host import Host
from seatrial.fleet.lanes import Need
from seatrial.fleet.orders import Build, Call, Order, Parcel
from seatrial.ledger.jobs import Job


@dataclass(frozen=True)
class Building:
    build: Build
    table: BuildTable
    host: str

    @property
    def need(self) -> Need:
        return Need(host=self.host, optional=True)

    def parallel(self, host: Host) -> int:
        return 1

    def order(self, job: Job, host: Host, parallel: int) -> Order:
        command = self.table.command or ":"
        text = host.script("build", key=self.build.key, prefix=self.build.prefix, command=command)
        return Order(text, self.table, (_with_source(self.build, job),), cores=host.lane_cores)


@dataclass(frozen=True)
class Checking:
    """Goes only to a host where `proven` was built, since that host has the tools."""

    prepared: Build
    proven: Build
    build_table: BuildTable
    table: PromotionTable
    incumbent: str
    stored: Content | None  # what the incumbent points to

    @property
    def need(self) -> Need:
        return Need(frozenset((*self.build_table.needs, *self.table.needs)), self.proven.key)

    def parallel(self, host: Host) -> int:
        return 1

    def order(self, job: Job, host: Host, parallel: int) -> Order:
        text = host.script(
            "check",
            prefix=self.prepared.prefix,
            build=self.build_table.command or ":",
            build_env=shell.exports(self.build_table.env),
            check=self.table.check,
            incumbent="" if self.stored else self.incumbent,
        )
        files = {**_with_source(self.prepared, job).files}
        files |= {"SEATRIAL_INCUMBENT": Parcel.of(self.stored)} if self.stored else {}
        return Order(text, self.table, (Call(files=files),), cores=host.lane_cores)


def _with_source(build: Build, job: Job) -> Call:
    """The job's own copy of the source, which it removes once that is unpacked."""
    return Call(files={"SEATRIAL_SOURCE": replace(build.source, identity=f"{job.run} {job.id}")})
