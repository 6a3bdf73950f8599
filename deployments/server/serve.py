"""The server's process: Prefect's own application, which stops when nobody has used it for a while."""

import gc
import os
import socket
import sys
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import httpx
import uvicorn
from uvicorn.importer import import_from_string

from seatrial.config.project import seatrial_home
from seatrial.deployments.server.bundled import Server, history_days
from seatrial.deployments.server.history import forget_runs
from seatrial.deployments.server.retry_middleware import Application, Message, Receive, Send, retry_when_busy
from seatrial.system import locks

_FIRST_TIDY_S = 120.0  # after the command that started it has had its turn
_TIDY_S = 6 * 3600.0


class _IdleTracker:
    """ASGI middleware that records the time of the last request."""

    def __init__(self, app: Application) -> None:
        self._app = app
        self.used_at = time.monotonic()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        self.used_at = time.monotonic()
        await self._app(scope, receive, send)


def _stop_when_idle(web: uvicorn.Server, app: _IdleTracker, idle_s: float) -> None:
    server = Server(seatrial_home())
    while True:
        time.sleep(min(idle_s / 4, 30))
        # A command marks itself as a user and then takes this lock, so it cannot be handed a dying server.
        with locks.hold(server.start_lock):
            if not web.started or server.users():
                app.used_at = time.monotonic()
            elif time.monotonic() - app.used_at >= idle_s:
                web.should_exit = True
                threading.Event().wait()


def _forget_old_runs(days: float) -> None:
    time.sleep(_FIRST_TIDY_S)
    while True:
        with suppress(httpx.HTTPError):
            forget_runs(Server(seatrial_home()), datetime.now(UTC) - timedelta(days))
        time.sleep(_TIDY_S)


def main(listener: int, idle_s: float) -> None:
    gc.disable()  # a third of the start-up goes on collecting objects that all stay
    app = _IdleTracker(
        retry_when_busy(import_from_string("prefect.server.api.server:create_app")(final=True))
    )
    gc.freeze()
    gc.set_threshold(50_000)  # so do those of the first request, for which FastAPI builds its routes
    gc.enable()
    config = uvicorn.Config(app, interface="asgi3", log_level="warning", timeout_graceful_shutdown=3)
    web = uvicorn.Server(config)
    threading.Thread(target=_stop_when_idle, args=(web, app, idle_s), daemon=True).start()
    threading.Thread(target=_forget_old_runs, args=(history_days(),), daemon=True).start()
    web.run(sockets=[socket.socket(fileno=listener)])
    os._exit(0)  # a database thread that is left over would keep the lock


if __name__ == "__main__":
    main(int(sys.argv[1]), float(sys.argv[2]))
