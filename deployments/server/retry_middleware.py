"""ASGI middleware that retries a request when SQLite is busy. Prefect answers 503, and not every caller retries."""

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
_RETRY_FOR_S = 30.0
_LONGEST_PAUSE_S = 0.5


def retry_when_busy(app: Application) -> Application:
    """Wrap the application so that it retries each request that gets a 503, while the caller still waits."""

    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await app(scope, receive, send)
            return
        received: list[Message] = []
        deadline, pause_s = time.monotonic() + _RETRY_FOR_S, 0.01
        while time.monotonic() < deadline:
            if await _answered(app, dict(scope), _replaying(received, receive), send):
                return
            with suppress(TimeoutError):
                async with asyncio.timeout(pause_s):
                    while not received or received[-1]["type"] != "http.disconnect":
                        received.append(await receive())
                    return
            pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)
        await app(scope, _replaying(received, receive), send)

    return serve


def _replaying(received: list[Message], receive: Receive) -> Receive:
    """Return a `receive` that replays the messages so far, and then reads and records new ones."""
    earlier = list(received)

    async def next_message() -> Message:
        if earlier:
            return earlier.pop(0)
        received.append(await receive())
        return received[-1]

    return next_message


async def _answered(app: Application, scope: Message, receive: Receive, send: Send) -> bool:
    """Run the request once. Return False, and send nothing, if the response is a 503."""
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
