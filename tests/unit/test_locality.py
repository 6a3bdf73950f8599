"""Which host gets a job whose checkpoint lies on one of them, on a fake clock."""

from dataclasses import replace

import pytest

from seatrial.scheduler.health import Health, Reachability
from seatrial.scheduler.lanes import HostState, LaneAllocator, Need, WaitReason
from seatrial.scheduler.locality import ASSUMED_BYTES_PER_S, LEAST_MOVE_S, HeldInput

MODEL = HeldInput("model", "holder", int(100 * ASSUMED_BYTES_PER_S))
MOVE_S = 100 + LEAST_MOVE_S
NEED = Need(inputs=frozenset([MODEL]))


@pytest.fixture
def lanes():
    lanes = LaneAllocator(lost_after_s=60)
    for name, count in (("other", 2), ("holder", 1)):
        lanes.hosts[name] = HostState(count, frozenset([name]), Health(since=0), admitted=count)
        lanes.mark(name, Reachability.UP, 0)
    return lanes


def granted(lanes, now):
    return [request.host for request in lanes.assign(now)]


def test_a_checkpoint_moves_once_its_jobs_have_waited_as_long_as_that_takes(lanes):
    lanes.ask(NEED), lanes.ask(NEED)
    assert granted(lanes, 0) == ["holder"]
    assert granted(lanes, MOVE_S - 1) == []
    assert lanes.wanted(MOVE_S - 1)["other"] == 0
    lanes.assign(MOVE_S)
    assert granted(lanes, MOVE_S) == ["other"]
    lanes.ask(NEED)
    assert granted(lanes, MOVE_S) == ["other"]


def test_waiting_counts_for_nothing_while_the_other_host_is_busy_too(lanes):
    busy = [lanes.adopt(Need(), host) for host in ("holder", "other", "other")]
    lanes.ask(NEED)
    for now in (0, 10 * MOVE_S):
        lanes.assign(now)
    lanes.release(busy[-1])
    assert granted(lanes, 10 * MOVE_S + 1) + granted(lanes, 10 * MOVE_S + 2) == []


@pytest.mark.parametrize(
    "change", [{"paused": True}, {"listed": False}, {"limit": 0}, {"failed_builds": {"build": "it broke"}}]
)
def test_a_checkpoint_moves_at_once_if_its_holder_takes_no_work(lanes, change):
    lanes.hosts["other"].builds.add("build")
    lanes.hosts["holder"] = replace(lanes.hosts["holder"], **change)
    lanes.ask(replace(NEED, builds=frozenset(["build"])))
    assert granted(lanes, 0) == ["other"]


def test_jobs_stay_with_a_holder_that_is_away_unless_the_controller_has_a_copy(lanes):
    lanes.mark("holder", Reachability.ABSENT, 0)
    lanes.ask(NEED)
    assert granted(lanes, 0) + granted(lanes, 1000) + granted(lanes, 1000) == []
    assert not lanes.is_lost("holder", NEED, 1000)
    assert lanes.wait_reason(NEED, 1000) == (WaitReason.STUCK, "holder to come back")
    lanes.ask(Need(inputs=frozenset([replace(MODEL, only_there=False)])))
    assert granted(lanes, 1000) == ["other"]


def test_of_two_inputs_on_two_hosts_the_smaller_moves(lanes):
    lanes.ask(Need(inputs=frozenset([MODEL, HeldInput("small", "other", 1)])))
    assert granted(lanes, 0) == ["holder"]
