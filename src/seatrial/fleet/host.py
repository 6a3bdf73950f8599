"""One host's side of the work: files, detached jobs and their output. Any method may raise LinkDown."""

import math
import re
import secrets
import shutil
import tarfile
import threading
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from enum import StrEnum
from pathlib import Path
from typing import IO, cast

from seatrial.config.project import LOCAL, Project
from seatrial.config.settings import HostTable
from seatrial.content import fingerprint
from seatrial.errors import HostFault
from seatrial.fleet import shell
from seatrial.hosts.connection import Connection
from seatrial.hosts.local import LocalConnection
from seatrial.fleet.orders import Call, Order, Parcel
from seatrial.ledger.jobs import Attempt
from seatrial.rl.worker import unpack

BUILDS_KEPT = 5
SPARE_BUILD_MINUTES = 60
UNUSED_MINUTES = 7 * 24 * 60
_DEVICE_VARIABLES = {"CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES"}
_DAMAGED = 9  # fetch.sh's exit status


class Ending(StrEnum):
    """How an attempt ended. After FULL and MISSING nothing was started, and nothing ever will be."""

    FINISHED = "finished"
    STARTED = "started"  # for a detached order, which is not waited for
    FULL = "full"
    MISSING = "missing"
    CANCELLED = "cancelled"
    REBOOTED = "rebooted"
    KILLED = "killed"


class Host:
    is_one_machine = True
    _preamble: tuple[str, ...] = ("common",)
    _stop_script = "stop"

    def __init__(self, name: str, table: HostTable, project: Project, connection: Connection) -> None:
        self.name = name
        self.table = table
        self.connection = connection
        self.address = self.connection.address
        self._cache = f"cache/{_folder_name(project.name)}"
        self._log_blocks = project.settings.project.max_log_mb * 10**6 // 512
        self._detected_cores = 1
        self._present: set[str] = set()
        self._sending = threading.Lock()

    @property
    def lane_cores(self) -> int:
        return max(1, (self.table.cores or self._detected_cores) // self.table.lanes)

    def script(self, name: str, /, **variables: object) -> str:
        # Hosts may share their work_dir, so each has a folder of its own there.
        return shell.script(
            (*self._preamble, name),
            {"work": self.table.work_dir, "host": _folder_name(self.address), **variables},
        )

    def probe(self) -> None:
        self.forget_files()
        answer = self.ask("probe").strip()
        if not answer.isdecimal():
            raise HostFault("its login shell does not run commands")
        self._detected_cores = int(answer)

    def ping(self) -> None:
        self.has(())

    def write_error(self) -> str | None:
        """Why nothing can be written there. A command on a full disk cannot even log that."""
        try:
            self.ask("writable")
        except HostFault as fault:
            return f"its work_dir cannot be written: {fault}"
        return None

    def tidy(self) -> None:
        self.ask(
            "tidy", builds_kept=BUILDS_KEPT, spare_minutes=SPARE_BUILD_MINUTES, unused_minutes=UNUSED_MINUTES
        )

    def has(self, keys: Iterable[str]) -> set[str]:
        return set(self.ask("have", keys=" ".join(keys)).split())

    def forget_files(self) -> None:
        self._present = set()

    def send(self, parcels: Sequence[Parcel]) -> None:
        """Send those that the host lacks."""
        if all(parcel.key in self._present for parcel in parcels):
            return
        with self._sending:
            present = self._present
            if unknown := [
                parcel.key for parcel in parcels if parcel.key not in present and not parcel.is_small
            ]:
                present |= self.has(unknown)
            if lacking := {parcel: parcel.locate() for parcel in parcels if parcel.key not in present}:
                self._upload(lacking)
                present |= {parcel.key for parcel in lacking}

    def start(self, attempt: Attempt, order: Order) -> AbstractContextManager[shell.Session]:
        """Start the attempt, or re-attach to it. The session's output is its Ending."""
        text = self._run_script(attempt, order, slots=self.table.lanes if order.alone else 1)
        return shell.session(self.connection, text, tag=f"seatrial-{attempt.id}")

    def is_running(self, attempt: Attempt) -> bool:
        return bool(self.ask("living", id=attempt.id, work=attempt.work_dir))

    def fetch(self, attempt: Attempt, folder: Path, part: str = "") -> bool:
        """Copy a finished attempt's output, or one `part` of a running one's. False when that is damaged."""
        shutil.rmtree(folder, ignore_errors=True)
        with self._session("fetch", part=part, id=attempt.id, work=attempt.work_dir) as session:
            try:
                unpack(session.stdout, folder)
            except tarfile.ReadError as error:
                if session.status() == _DAMAGED:
                    return False
                session.finish()
                raise HostFault(f"its tar wrote something unreadable: {error}") from None
            session.finish()
        return True

    def stop(self, attempts: Sequence[Attempt]) -> None:
        """Stop whichever of the attempts still run, and clear them all from the host."""
        for work_dir in {attempt.work_dir for attempt in attempts}:
            ids = " ".join(attempt.id for attempt in attempts if attempt.work_dir == work_dir)
            self.ask(self._stop_script, ids=ids, work=work_dir)

    def recall(self, attempt: Attempt, calls: int) -> list[int]:
        """Those of a running attempt's calls that had not started, and now never will."""
        answer = self.ask("recall", id=attempt.id, work=attempt.work_dir, count=calls)
        return [int(call) for call in answer.split()]

    def tail(self, attempt: Attempt, seen: dict[str, int], most: int) -> dict[str, bytes]:
        """The end of what each log of a running attempt has gained since `seen`, which is updated."""
        news = {}
        known = " ".join(f"{name}={size}" for name, size in seen.items())
        with self._session("tail", id=attempt.id, work=attempt.work_dir, seen=known, most=most) as session:
            while header := session.stdout.readline().decode().split():
                name, size, length = header
                seen[name], news[name] = int(size), session.stdout.read(int(length))
        return news

    def _session(self, name: str, /, **variables: object) -> AbstractContextManager[shell.Session]:
        return shell.session(self.connection, self.script(name, **variables))

    def ask(self, name: str, /, **variables: object) -> str:
        with self._session(name, **variables) as session:
            return session.finish()

    def _run_script(self, attempt: Attempt, order: Order, slots: int) -> str:
        build, timeout_s = order.build, order.table.timeout_s
        return self.script(
            "run",
            id=attempt.id,
            work=attempt.work_dir,
            command=order.command,
            folder=f"{build.key}/tree/{build.prefix}" if build else "",
            uses=" ".join([parcel.key for parcel in order.parcels] + ([build.key] if build else [])),
            cache=self._cache,
            lanes=self.table.lanes,
            width=slots,
            detached="yes" * order.detached,
            attached="yes" * order.attached,
            nice=self.table.nice,
            log_blocks=self._log_blocks,
            timeout=math.ceil(timeout_s) if timeout_s else "",
            parallel=min(order.parallel, len(order.calls)),
            count=len(order.calls),
            most_failures=order.most_failures,
            guard=shell.source("guard"),
            devices=" ".join(map(shell.quote, self._devices(order))),
            **{f"call_{index}": self._exports(order, call) for index, call in enumerate(order.calls)},
        )

    def _devices(self, order: Order) -> Sequence[object]:
        """By slot. A gate, the one detached order, has the whole host; and HIP reads both variables."""
        chosen = order.detached or not self.is_one_machine or _DEVICE_VARIABLES & order.table.env.keys()
        return () if chosen or "gpu" not in self.table.tags else self.table.devices or range(self.table.lanes)

    def _upload(self, parcels: Mapping[Parcel, Path]) -> None:
        with self._session("receive", token=secrets.token_hex(8)) as session:
            stream = cast(IO[bytes], session)
            with tarfile.open(fileobj=stream, mode="w|", format=tarfile.GNU_FORMAT, bufsize=1 << 16) as tar:
                for parcel, path in parcels.items():
                    tar.add(path, f"{parcel.key}/tree/{parcel.name}", filter=as_fresh_copy)
                tar.addfile(tarfile.TarInfo("complete"))
            session.finish()

    def _exports(self, order: Order, call: Call) -> str:
        own = {"SEATRIAL_HOST": self.name, "SEATRIAL_CORES": order.cores}
        paths = {name: f"{parcel.key}/tree/{parcel.name}" for name, parcel in call.files.items()}
        paths["SEATRIAL_CACHE"] = self._cache
        under_root = "".join(f'export {name}="$root"/{shell.quote(path)}\n' for name, path in paths.items())
        return shell.exports({**order.table.env, **own, **call.env}) + under_root


def as_fresh_copy(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Owned by whoever unpacks it, and theirs to remove."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode |= 0o200
    return member


def connect(name: str, project: Project) -> Connection:
    if name == LOCAL:
        return LocalConnection()
    from seatrial.hosts.ssh import SshConnection  # paramiko is slow to import

    return SshConnection(name, project.ssh_config)


def _folder_name(name: str) -> str:
    plain = re.sub(r"[^A-Za-z0-9._-]+", "-", name)[:60].lstrip(".")
    return plain if plain == name else f"{plain}-{fingerprint(name)[:8]}"
