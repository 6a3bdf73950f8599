"""How many phases a gate's progress line expects."""

import pytest

from seatrial.config.gate import WorkloadTable
from seatrial.gate.plan import Arm, WorkloadPlan, expected_phases


@pytest.mark.parametrize(
    ("method", "number", "total"), [("abba", 1, 8), ("abba", 14, 26), ("abba", 30, 40), ("pair", 1, 2)]
)
def test_an_undecided_gate_expects_more_phases_up_to_its_time_limit(method, number, total):
    table, arm = WorkloadTable(command="run", method=method, timeout_s=400), Arm("baseline", {}, None)
    assert expected_phases(WorkloadPlan("w", table, "library", arm, arm, None), number, 10) == total
