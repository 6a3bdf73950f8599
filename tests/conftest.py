import os
import shutil
import signal
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import settings

from seatrial.deployments.server.bundled import Server
from tests.support import slurm
from tests.support.forking_sandbox import ForkingSandbox
from tests.support.libraries import Libraries
from tests.support.requirements import require
from tests.support.sandbox import Sandbox
from tests.support.servers import give_database
from tests.support.ssh_client import Client
from tests.support.testbed import Testbed, isolate, unavailable, wait_until

pytest.register_assert_rewrite("tests.support.reports")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell makes background jobs ignore Ctrl-C
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its further threads spin, and no array here is large
    os.environ["XLA_FLAGS"] = "--xla_backend_optimization_level=0"  # compiling takes longer than running
    startup, path = str(Path(__file__).with_name("support") / "startup"), os.environ.get("PYTHONPATH", "")
    if startup not in path:
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (startup, path)))
    # Each xdist worker passes here too, and so gets a network of its own.
    if unavailable() is None:
        isolate()


@pytest.hookimpl(tryfirst=True)  # before xdist reads the marks
def pytest_collection_modifyitems(items):
    items.sort(key=_place_of)
    for item in items:
        if group := _group_of(item):
            item.add_marker(pytest.mark.xdist_group(group))


def _place_of(item):
    """Long tests go first, and unit tests last, so that all workers end together.

    Between them the files are mixed, always in the same way, so that the workers do not all wait on hosts at once.
    """
    if _uses_prefect(item) or "cartpole" in item.name:
        return (0, 0)
    return (2, 0) if item.path.parent.name == "unit" else (1, zlib.crc32(item.nodeid.encode()))


def _group_of(item):
    """Tests that share a Prefect server or a Slurm cluster go to one worker, so that few are started."""
    if "site" in item.fixturenames and item.path.name == "test_slurm_site.py":
        return "strict-slurm"
    if "cluster" in item.fixturenames or item.path.name == "test_server_loss.py":
        return "slurm-and-outages"
    if item.path.name in ("test_deployments.py", "test_released.py"):
        return "deployments"
    if item.path.name in ("test_browser.py", "test_team_server.py") or "server" not in item.fixturenames:
        return None  # they need no server, or start their own
    return "flows" if item.path.parent.name == "e2e" else None


def _uses_prefect(item):
    return item.path.parent.name in ("e2e", "released")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Stop the server after a worker's last test on Prefect. An idle one takes 4% of a core."""
    server = item.funcargs.get("session_server")
    result = yield
    if server and nextitem and not _uses_prefect(nextitem):
        server.stop()
    return result


@pytest.fixture(scope="session")
def session_testbed(tmp_path_factory):
    require(unavailable())
    with Testbed(tmp_path_factory.mktemp("testbed"), 4) as testbed:
        yield testbed


@pytest.fixture
def testbed(session_testbed):
    """Hosts h1 to h4, as new."""
    yield session_testbed
    session_testbed.reset()


@pytest.fixture(params=["paramiko", "openssh"])
def client(request, testbed, tmp_path):
    """An ssh client of the testbed, on each kind of connection."""
    if request.param == "openssh":
        testbed.require_openssh()
    with Client(testbed, tmp_path) as client:
        yield client


@pytest.fixture
def threads(client):
    with ThreadPoolExecutor(60) as pool:
        yield pool
        client.close()  # wakes the threads of a test that failed


@pytest.fixture
def impatient(client):
    """An ssh link counts as lost after 2 seconds of silence."""
    client.silence_s = 2.0


@pytest.fixture(scope="session")
def session_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("home"))
    yield server
    server.stop()


@pytest.fixture
def server(request, session_server, database_template):
    """The first command that needs it starts it."""
    if _uses_prefect(request.node):
        give_database(session_server, database_template)
    return session_server


@pytest.fixture(scope="session")
def database_template(tmp_path_factory, worker_id):
    """Where all of xdist's workers keep Prefect's migrated database."""
    folder = tmp_path_factory.getbasetemp()
    return (folder if worker_id == "master" else folder.parent) / "migrated.db"


@pytest.fixture
def prefect(request):
    """Whether commands use a real Prefect server. They do in e2e/ and released/, and nowhere else."""
    return _uses_prefect(request.node)


@pytest.fixture
def sandbox(tmp_path, server, prefect):
    sandbox = ForkingSandbox(tmp_path, server, prefect=prefect)
    yield sandbox
    sandbox.close()


@pytest.fixture
def unforked(tmp_path, server):
    """A project on Prefect whose every command is a new Python process, as a user's is."""
    sandbox = Sandbox(tmp_path, server)
    yield sandbox
    sandbox.close()


@pytest.fixture
def other(tmp_path, server, prefect):
    """A second project on the same server."""
    sandbox = ForkingSandbox(tmp_path, server, "other", prefect=prefect)
    yield sandbox
    sandbox.close()


@pytest.fixture(scope="session")
def undisturbed(tmp_path_factory, session_server):
    """The census of `Sandbox.field()` when nothing goes wrong."""
    sandbox = Sandbox(tmp_path_factory.mktemp("undisturbed"), session_server, prefect=False)
    sandbox.field()
    return sandbox.json("census")["census"]


@pytest.fixture(scope="session")
def weights(tmp_path_factory, session_server):
    """The final hash of `Sandbox.trains()` with one worker and no fault."""
    sandbox = Sandbox(tmp_path_factory.mktemp("one-worker"), session_server, prefect=False).trains(workers=1)
    return sandbox.json("train")["train"]["weights_sha256"]


@pytest.fixture(scope="session")
def session_cluster(tmp_path_factory):
    require(slurm.unavailable())
    with slurm.Cluster(tmp_path_factory.mktemp("slurm"), 4) as cluster:
        yield cluster


@pytest.fixture
def cluster(session_cluster):
    """Nodes n1 to n4, idle. Whatever a test did, it must leave the queue empty."""
    yield session_cluster
    try:
        wait_until(lambda: not session_cluster.queue(), "an empty queue", 20)
    finally:
        session_cluster.reset()


@pytest.fixture(scope="session")
def libraries(tmp_path_factory):
    require(None if shutil.which("gcc") else "gcc is not installed")
    return Libraries(tmp_path_factory.mktemp("libraries"))
