"""A gate's table of points."""

from seatrial.display.parts import Table
from seatrial.gate.view import describe_gate
from seatrial.model.gate import GateResult, GateVerdict, PointEffect, WorkloadResult


def outcome(verdict, effect, lower_is_better):
    point = PointEffect(1, 2, effect, None, None, verdict, lower_is_better)
    return WorkloadResult(verdict, "pair", points={"p": point})


def test_a_rise_in_a_cost_is_a_loss_in_every_column():
    slower, undirected = outcome(GateVerdict.SLOWER, -1, True), outcome(GateVerdict.INVALID, 1, None)
    parts = describe_gate(GateResult({"w": slower}, {"w": [undirected, slower]}))
    (row,) = next(part for part in parts if isinstance(part, Table)).rows
    assert [row[3], *row[-2:]] == ["-100.0%"] * 3
