"""Prefect answers 503 when SQLite is busy, and leaves it to the caller to ask again. Not every caller does."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

_BUSY = 503  # the transaction was rolled back
_PAUSES_S = [min(0.01 * 2**tries, 0.5) for tries in range(25)]  # about 10 s in all


def patient(app: Application) -> Application:
    """The application, with each request put to it again for as long as it is busy."""

    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        heard: list[Message] = []
        for pause_s in _PAUSES_S if scope["type"] == "http" else ():
            if await _answered(app, dict(scope), _replaying(heard, receive), send):
                return
            await asyncio.sleep(pause_s)
        await app(scope, _replaying(heard, receive) if heard else receive, send)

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
