"""The bundled server repeats a request that found its database busy."""

import asyncio

import pytest

from seatrial.deployments.server.retry_middleware import retry_when_busy


@pytest.mark.parametrize(("waits", "statuses"), [(True, [200]), (False, [])])
def test_a_busy_request_is_repeated_with_its_body_only_while_its_caller_waits(waits, statuses):
    said = [{"type": "http.request", "body": b"whole"}, *[{"type": "http.disconnect"}] * (not waits)]
    bodies, sent = [], []

    async def busy_twice(scope, receive, send):
        bodies.append((await receive())["body"])
        await send({"type": "http.response.start", "status": 200 if len(bodies) == 3 else 503})

    async def receive():
        return said.pop(0) if said else await asyncio.Future()

    async def send(message):
        sent.append(message["status"])

    asyncio.run(retry_when_busy(busy_twice)({"type": "http"}, receive, send))
    assert (bodies, sent) == ([b"whole"] * (3 if waits else 1), statuses)
