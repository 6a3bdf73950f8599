"""Prefect answers 503 when SQLite is busy, and leaves it to the caller to ask again. Not every caller does."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

_BUSY = 503  # the transaction was rolled back
_PATIENCE_S = 30.0
_LONGEST_PAUSE_S = 0.5


def patient(app: Application) -> Application:
    """The application, with each request put to it again while it is busy and the caller still waits."""

    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await app(scope, receive, send)
            return
        heard: list[Message] = []
        deadline, pause_s = time.monotonic() + _PATIENCE_S, 0.01
        while time.monotonic() < deadline:
            if await _answered(app, dict(scope), _replaying(heard, receive), send):
                return
            with suppress(TimeoutError):
                async with asyncio.timeout(pause_s):
                    while not heard or heard[-1]["type"] != "http.disconnect":
                        heard.append(await receive())
                    return
            pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)
        await app(scope, _replaying(heard, receive), send)

    return serve


def _replaying(heard: list[Message], receive: Receive) -> Receive:
    earlier = list(heard)

    async def next_message() -> Message:
        if earlier:
            return earlier.pop(0)
        heard.append(await receive())
        return heard[-1]

    return next_message


async def _answered(app: Application, scope: Message, receive: Receive, send: Send) -> bool:
    busy = False

    async def unless_busy(message: Message) -> None:
        nonlocal busy
        busy = busy or message.get("status") == _BUSY
        if not busy:
            await send(message)

    try:
        await app(scope, receive, unless_busy)
    except Exception:
        if not busy:  # the error behind a 503 is raised after the answer
            raise
    return not busy
