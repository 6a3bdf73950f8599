from collections.abc import Iterator

import pytest

from tests.support.requirements import require
from tests.support.testbed import Testbed, isolate, unavailable


def pytest_configure() -> None:
    # Each xdist worker passes here too, and so gets a network of its own.
    if unavailable() is None:
        isolate()


@pytest.fixture(scope="session")
def session_testbed(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Testbed]:
    require(unavailable())
    with Testbed(tmp_path_factory.mktemp("testbed"), 4) as testbed:
        yield testbed


@pytest.fixture
def testbed(session_testbed: Testbed) -> Iterator[Testbed]:
    """Hosts h1 to h4, as new."""
    yield session_testbed
    session_testbed.reset()
