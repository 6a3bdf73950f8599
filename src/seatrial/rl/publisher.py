"""Moves large weights. A version comes once to the controller's disk, and goes on to each host as it arrives."""

import secrets
import threading
import time
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from seatrial.errors import GaveUp, HostFault, HostLost, LinkDown, Refused, SeatrialError
from seatrial.hosts import shell
from seatrial.hosts.connection import Connection
from seatrial.hosts.host import Host
from seatrial.rl.weights import StoredWeights

_PIECE = 1 << 20
_TAIL_S = 0.005


class TrainerLost(HostLost):
    """The trainer's process or host is gone, so training restarts from its last checkpoint."""


class Publisher:
    """Sends weights to hosts, and calls `wake` when a transfer ends. Only `tar_of` is safe from other threads."""

    def __init__(self, training: str, spool: Path, wake: Callable[[], None]) -> None:
        self.store = f"{training}-{secrets.token_hex(4)}"  # its folder on each host
        self.origin: Host | None = None  # the trainer's
        self._spool, self._wake = spool, wake
        self._threads = ThreadPoolExecutor(256, "weights")
        self._lock = threading.Lock()
        self._tars: dict[str, tuple[Path, Future[None]]] = {}
        self._hosts: dict[str, Host] = {}
        self._connections: dict[str, Connection] = {}
        self._places: dict[str, dict[str, str]] = {}  # by host, and then by key
        self._sending: dict[str, tuple[StoredWeights, Future[str]]] = {}
        self._clearing: dict[str, list[Future[str]]] = {}  # by key

    def published(self, weights: StoredWeights) -> None:
        assert self.origin
        self._hosts[self.origin.name] = self.origin
        self._places.setdefault(self.origin.name, {})[weights.key] = weights.folder

    def add_saved(self, weights: StoredWeights, tar: Path) -> None:
        """Register a version of the weights that a checkpoint already holds."""
        own, done = self._spool / f"{self.store}-{weights.key}.tar", Future[None]()
        if weights.key not in self._tars:
            own.hardlink_to(tar)
            done.set_result(None)
            self._tars[weights.key] = own, done

    def path_on(self, host: str, weights: StoredWeights) -> str | None:
        folder = self._places.get(host, {}).get(weights.key)
        return folder and f"{folder}/tree/{weights.name}"

    def send(self, host: Host, weights: StoredWeights) -> None:
        """Begin to bring the weights to the host, unless it is being sent others."""
        if host.name not in self._sending:
            self._hosts[host.name] = host
            self._sending[host.name] = weights, (future := self._threads.submit(self._bring, host, weights))
            future.add_done_callback(lambda _: self._wake())

    def collect(self) -> Iterator[tuple[str, SeatrialError]]:
        """Record the transfers that have ended, and yield each host that failed, with its error."""
        for name, (weights, future) in list(self._sending.items()):
            if future.done():
                del self._sending[name]
                try:
                    self._places.setdefault(name, {})[weights.key] = future.result()
                except (LinkDown, Refused, HostFault) as error:
                    yield name, error

    def forget_host(self, host: str) -> None:
        """Assume that the host has no weights. Call it when its workers have gone, since it may have rebooted."""
        if not (self.origin and self.origin.name == host):
            self._places[host] = dict.fromkeys(self._places.get(host, ()), "")

    def keep_only(self, needed: Collection[str]) -> None:
        """Remove the other versions here and on the hosts. The trainer must be making none, which might be equal."""
        kept = {*needed, *(weights.key for weights, _ in self._sending.values())}
        for name, places in self._places.items():
            if old := places.keys() - kept:
                cleared = self._threads.submit(self._clear, self._hosts[name], " ".join(old))
                for key in old:
                    del places[key]
                    self._clearing.setdefault(key, []).append(cleared)
        with self._lock:
            for key in [key for key, (_, done) in self._tars.items() if key not in kept and done.done()]:
                self._tars.pop(key)[0].unlink(missing_ok=True)
        self._clearing = {
            key: own for key, own in self._clearing.items() if not all(each.done() for each in own)
        }

    def tar_of(self, weights: StoredWeights) -> Path:
        """Return the controller's copy, once it is whole."""
        tar, done = self._download(weights)
        done.result()
        return tar

    def close(self, reachable: Callable[[str], bool]) -> None:
        """End the transfers, and remove every version from the hosts."""
        self.hang_up()
        self._threads.shutdown()
        with ThreadPoolExecutor(64) as pool:
            pool.map(
                lambda host: self._clear(host, ""),
                [host for host in self._hosts.values() if reachable(host.name)],
            )
        for tar, _ in self._tars.values():
            tar.unlink(missing_ok=True)

    def hang_up(self) -> None:
        with self._lock:
            for host in self._hosts.values():
                self._connections.setdefault(host.name, host.connection.for_bulk()).close()

    def _bring(self, host: Host, weights: StoredWeights) -> str:
        for cleared in self._clearing.get(weights.key, ()):
            cleared.result()
        known = {"key": weights.key, "folder": weights.folder, "source": weights.source, "sums": weights.sums}
        script = host.script("rl/keep_weights", store=self.store, **known)
        with shell.session(host.connection, script + shell.source("rl/find_weights")) as session:
            if found := session.finish().strip():
                return found
        tar, done = self._download(weights)
        with (
            self._bulk(host, script + shell.source("rl/receive_weights")) as session,
            tar.open("rb", 0) as file,
        ):
            while True:
                is_whole = done.done()
                if piece := file.read(_PIECE):
                    session.write(piece)
                elif is_whole:
                    done.result()
                    return session.finish().strip()
                else:
                    time.sleep(_TAIL_S)

    def _download(self, weights: StoredWeights) -> tuple[Path, Future[None]]:
        with self._lock:
            if weights.key not in self._tars:
                (tar := self._spool / f"{self.store}-{weights.key}.tar").touch()
                self._tars[weights.key] = tar, self._threads.submit(self._fetch, weights, tar)
            return self._tars[weights.key]

    def _fetch(self, weights: StoredWeights, tar: Path) -> None:
        assert self.origin
        try:
            script = self.origin.script("rl/send_weights", folder=weights.folder)
            with self._bulk(self.origin, script) as session, tar.open("wb") as file:
                while piece := session.stdout.read(_PIECE):
                    file.write(piece)
                session.finish()
        except (LinkDown, Refused, HostFault) as error:
            raise TrainerLost(f"the weights could not be read from {self.origin.name}: {error}") from None
        except OSError as error:
            raise GaveUp(f"The weights cannot be written to {tar.parent}: {error.strerror}.") from None

    def _bulk(self, host: Host, script: str) -> AbstractContextManager[shell.Session]:
        with self._lock:
            if host.name not in self._connections:
                self._connections[host.name] = host.connection.for_bulk()
        return shell.session(self._connections[host.name], script)

    def _clear(self, host: Host, keys: str) -> str:
        with suppress(LinkDown, Refused, HostFault):
            return host.ask("rl/clear_weights", store=self.store, keys=keys)
        return ""
