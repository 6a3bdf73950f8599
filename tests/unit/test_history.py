from pathlib import Path

from seatrial import flows
from seatrial.deployments.server.history import FLOWS


def test_the_server_forgets_the_old_runs_of_every_flow():
    modules = Path(flows.__file__).parent.glob("*.py")
    names = {module.stem for module in modules if "\ndef steps(" in module.read_text()}
    assert "rollback" in names and names <= set(FLOWS.split())
