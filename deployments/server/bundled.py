"""The Prefect server that a user's projects share. It is alive exactly while its lock is held."""

import http.client
import json
import os
import secrets
import signal
import socket
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import certifi

from seatrial.config.project import make_home, seatrial_home
from seatrial.errors import BadInput, Unfinished
from seatrial.model.fingerprint import fingerprint
from seatrial.system import locks
from seatrial.system.disks import network_type
from seatrial.system.files import read_record, write_atomically
from seatrial.system.processes import (
    LOOPBACK,
    detach,
    env_without_prefect,
    hide_odd_proxies,
    runs_module,
    unproxied_loopback,
)
from seatrial.system.threads import every

IDLE_S = 1800.0
START_S = 300.0
STOP_S = 20.0
_MODULE = "seatrial.deployments.server.serve"
RESTARTS = 3  # of a server that dies before it answers
NO_ANALYTICS = {
    "DO_NOT_TRACK": "1",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
}


@dataclass(frozen=True)
class Server:
    home: Path

    @staticmethod
    def default() -> "Server":
        """Return this machine's server. Of machines that share a home, all but the first get a folder of their own."""
        first = Server(seatrial_home())
        own = Server(first.home / "machines" / os.uname().nodename)
        return own if own.running or first._is_another_machines() else first

    def _is_another_machines(self) -> bool:
        here = os.uname().nodename
        if self._record().get("machine", here) != here and network_type(self.home):
            return True
        if not self.running or self._is_here:
            return False
        with locks.hold(self.start_lock):  # it may have been starting
            if self._is_here or "pid" not in (record := self._record()):
                return False
            was_here = record.get("machine") == here  # so it may be exiting
            return locks.stays_held(self.home / "server.lock") if was_here else self.running

    @property
    def _is_here(self) -> bool:
        return runs_module(self._record().get("pid"), _MODULE)

    @property
    def running(self) -> bool:
        return locks.is_held(self.home / "server.lock")

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self._record()['port']}"

    @property
    def login_file(self) -> Path:
        return self.home / "login"

    @property
    def start_lock(self) -> Path:
        """The lock for starting and stopping."""
        return self.home / "turn.lock"

    def client_env(self) -> dict[str, str]:
        """Return the variables that point Prefect at this server, and away from the user's own profile."""
        return {
            **NO_ANALYTICS,
            "PREFECT_HOME": str(self.home / "prefect"),
            "PREFECT_PROFILES_PATH": str(self.home / "prefect" / "profiles.toml"),
            "PREFECT_API_URL": f"{self.url}/api",
            "PREFECT_API_AUTH_STRING": self.login_file.read_text().strip(),
            # It is plain HTTP, and yet each of Prefect's clients would load every authority's certificate.
            "PREFECT_API_SSL_CERT_FILE": str(self.home / "one-authority.pem"),
            **unproxied_loopback(os.environ),
        }

    @contextmanager
    def used_by(self, project: Path) -> Iterator[None]:
        """Mark the project as a user of the server for the block, which keeps it from stopping when idle."""
        self._make_home()
        mark = self.home / "users" / fingerprint(str(project))
        with locks.hold(mark, shared=True):
            mark.write_bytes(bytes(project))
            yield

    def users(self) -> list[Path]:
        marks = (mark for mark in self.home.glob("users/*") if locks.is_held(mark, shared=True))
        return [Path(os.fsdecode(mark.read_bytes())) for mark in marks]

    def start(self, idle_s: float = IDLE_S) -> bool:
        """Start the server unless it runs, without waiting for it to answer. Return whether this call started it."""
        self._make_home()
        with locks.hold(self.start_lock):
            if self.running:
                self._mend_record()
                return False
            history_days()
            if not self.login_file.exists():
                write_atomically(self.login_file, f"seatrial:{secrets.token_urlsafe(24)}\n")
            certificate, end, _ = certifi.contents().partition("-----END CERTIFICATE-----")
            write_atomically(self.home / "one-authority.pem", f"{certificate}{end}\n")
            # The server inherits both the lock and the socket, so there is no moment when either is free.
            with locks.hold(self.home / "server.lock") as lock, self._listen() as listener:
                port = listener.getsockname()[1]
                record = {"port": port, "machine": os.uname().nodename}
                write_atomically(self.home / "server.json", json.dumps(record))
                words, log = (listener.fileno(), idle_s), self.home / "server.log"
                env, inherited = self._server_env(), (lock, listener.fileno())
                pid = detach(_MODULE, words, self.home, env, log, inherited)
                for name in ("server.json", "server.copy.json"):
                    write_atomically(self.home / name, json.dumps({**record, "pid": pid}))
        return True

    def wait_until_ready(self) -> None:
        deadline, restarts = time.monotonic() + START_S, 0
        while time.monotonic() < deadline and restarts <= RESTARTS:
            if not self.running and (damage := self._database_damage()):
                raise Unfinished(f"The Prefect server cannot start. {damage}")
            restarts += self.start()
            connection = http.client.HTTPConnection(LOOPBACK, self._record()["port"], timeout=5)
            with suppress(OSError, http.client.HTTPException), closing(connection):
                connection.request("GET", "/api/ready")
                if connection.getresponse().status == 200:
                    return
            time.sleep(0.1)
        lines = (log := self.home / "server.log").read_text(errors="replace").strip().splitlines()
        why = f"{log} ends with: {lines[-1][:300]}" if lines else f"It wrote nothing in {log}."
        raise Unfinished(f"The Prefect server did not start. {self._database_damage() or why}")

    def _database_damage(self) -> str | None:
        if not (database := self.home / "prefect" / "prefect.db").exists():
            return None
        try:
            with closing(sqlite3.connect(database)) as connection:
                (found,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.OperationalError:
            return None  # busy, or on a full disk
        except sqlite3.DatabaseError as error:
            found = str(error)
        cure = "Remove it: it holds only the UI's history."
        return None if found == "ok" else f"Its database {database} is damaged ({found:.100}). {cure}"

    def kept_alive(self) -> AbstractContextManager[None]:
        """Start the server again whenever it dies, until the block ends. A flow cannot even end without it."""
        return every(1, lambda: self.running or locks.is_held(self.start_lock) or self.start())

    def stop(self) -> bool:
        """Stop the server. Return False if it was not running."""
        if not self.running:
            return False
        with locks.hold(self.start_lock):
            self._mend_record()
            for sign in (signal.SIGTERM, signal.SIGKILL):
                deadline = time.monotonic() + STOP_S
                if self.running and self._is_here:
                    with suppress(ProcessLookupError):
                        os.kill(self._record()["pid"], sign)
                while self.running and time.monotonic() < deadline:
                    time.sleep(0.05)
        return True

    def _listen(self) -> socket.socket:
        """Open the server's socket, on its old port if free, so that running flows and browser tabs find it again."""
        try:
            return socket.create_server((LOOPBACK, self._record().get("port", 0)), backlog=1024)
        except OSError:
            return socket.create_server((LOOPBACK, 0), backlog=1024)

    def _server_env(self) -> dict[str, str]:
        services = "PREFECT_SERVER_SERVICES"
        hide_odd_proxies(inherited := env_without_prefect())
        return {
            **inherited,
            **self.client_env(),
            "SEATRIAL_HOME": str(self.home),
            "PREFECT_SERVER_API_AUTH_STRING": self.login_file.read_text().strip(),
            "PREFECT_SERVER_CORS_ALLOWED_ORIGINS": self.url,
            "PREFECT_SERVER_UI_API_URL": "/api",
            "PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT": "false",
            "PREFECT_SERVER_UI_STATIC_DIRECTORY": str(self.home / "ui"),
            "PREFECT_SERVER_REGISTER_BLOCKS_ON_START": "false",
            # In memory, a restart would forget the leases and leak their slots for good.
            "PREFECT_SERVER_CONCURRENCY_LEASE_STORAGE": "prefect.server.concurrency.lease_storage.filesystem",
            f"{services}_DB_VACUUM_ENABLED": "events,orphans",  # the artifacts of runs that were forgotten
            # Batching more than halves what a task run costs the server.
            f"{services}_TASK_RUN_RECORDER_BATCH_SIZE": "100",
            f"{services}_TASK_RUN_RECORDER_READ_BATCH_SIZE": "100",
            f"{services}_TASK_RUN_RECORDER_FLUSH_INTERVAL": "1",
            f"{services}_EVENT_PERSISTER_BATCH_SIZE": "200",
            f"{services}_EVENT_PERSISTER_READ_BATCH_SIZE": "100",
        }

    def _record(self) -> dict[str, Any]:
        return read_record(self.home / "server.json")

    def _mend_record(self) -> None:
        """Restore server.json from the running server's own copy, if it was lost or emptied."""
        if "port" not in self._record():
            if "port" not in (copy := read_record(self.home / "server.copy.json")):
                raise Unfinished(
                    f"{self.home / 'server.json'} is damaged. End the process that runs {_MODULE}."
                )
            write_atomically(self.home / "server.json", json.dumps(copy))

    def _make_home(self) -> None:
        try:
            make_home(self.home)
            (self.home / "prefect").mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise Unfinished(f"{self.home} cannot be made: {error.strerror}. Set SEATRIAL_HOME.") from None


def history_days() -> float:
    text = os.environ.get("SEATRIAL_HISTORY_DAYS") or "14"
    with suppress(ValueError):
        if 0 < (days := float(text)) <= 36_500:
            return days
    raise BadInput(f"SEATRIAL_HISTORY_DAYS cannot be {text!r}. Give a number of days, such as 14.")
