"""Asks a Prefect server over plain HTTP, since importing Prefect would make `status` ten times slower."""

import json
import os
import ssl
import uuid
from functools import partial
from typing import Any

import httpx

from seatrial.deployments.server.bundled import Server
from seatrial.tasks.rest import Pages, lacks_csrf_token, with_retries


class PlainClient(httpx.Client):
    @staticmethod
    def of_bundled(server: Server, timeout_s: float = 10) -> "PlainClient":
        user, _, password = server.login_file.read_text().strip().partition(":")
        return PlainClient(
            base_url=f"{server.url}/api", auth=(user, password), trust_env=False, timeout=timeout_s
        )

    @staticmethod
    def of_url(url: str) -> "PlainClient":
        """Return a client with the login, headers and certificate that Prefect's variables name."""
        user, colon, password = os.environ.get("PREFECT_API_AUTH_STRING", "").partition(":")
        headers = json.loads(os.environ.get("PREFECT_CLIENT_CUSTOM_HEADERS") or "{}")
        if key := os.environ.get("PREFECT_API_KEY"):
            headers["Authorization"] = f"Bearer {key}"
        authority = os.environ.get("PREFECT_API_SSL_CERT_FILE")
        insecure = os.environ.get("PREFECT_API_TLS_INSECURE_SKIP_VERIFY", "")
        verifies = insecure.lower() not in ("1", "true", "yes", "on")
        return PlainClient(
            base_url=url,
            auth=(user, password) if colon else None,
            headers=headers,
            verify=ssl.create_default_context(cafile=authority) if verifies and authority else verifies,
            follow_redirects=True,
            timeout=10,
        )

    def call(self, method: str, path: str, body: object = None) -> Any:
        """Send a request, and return its JSON, if it has any. Raises httpx.HTTPError."""

        def send() -> httpx.Response:
            if lacks_csrf_token(response := self.request(method, path, json=body)):
                client = str(uuid.uuid4())
                token = self.get("/csrf-token", params={"client": client}).raise_for_status().json()["token"]
                self.headers.update({"Prefect-Csrf-Token": token, "Prefect-Csrf-Client": client})
            return response.raise_for_status()

        response = with_retries(send)
        return response.json() if response.content else None

    def read_all(self, path: str, **filters: object) -> list[dict[str, Any]]:
        return Pages().read(partial(self.call, "POST", path), **filters)
