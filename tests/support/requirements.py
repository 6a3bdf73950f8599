"""What a test does when this machine lacks something that it needs."""

import os

import pytest


def require(missing: str | None) -> None:
    """Skip for the reason given, if there is one. In CI fail instead, since there a skip would go unseen."""
    if missing is None:
        return
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(missing, pytrace=False)
    pytest.skip(missing)
