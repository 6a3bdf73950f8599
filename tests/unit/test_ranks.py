"""What the ranks of a trainer are told, and how their lanes and settings count."""

import threading
from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace

import pytest

from seatrial.config import keys
from seatrial.config.settings import HostTable, TrainTable
from seatrial.errors import Cancelled
from seatrial.rl.ranks import Place, variables_of
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.health import Reachability
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.sharing import must_give_up_idle_lane
from tests.support.testbed import wait_until

CUDA = "CUDA_VISIBLE_DEVICES"


@pytest.mark.parametrize(
    ("lanes", "visible", "own"),
    [(["3", "1"], "3,1", ["3", "1"]), (["0,1", "2,3"], "0,2,1,3", ["0", "2"]), (["0", "0"], "0", ["0", "0"])],
)
def test_local_rank_picks_the_device_of_the_ranks_own_lane(lanes, visible, own):
    places = [Place("far", "10.0.0.1", 5, {CUDA: ["7"]})]
    places += [Place("near", "10.0.0.2", 6, {CUDA: lane.split(",")}) for lane in lanes]
    told = [variables_of(rank, places) for rank in (1, 2)]
    assert {(each[CUDA], each["MASTER_ADDR"], each["MASTER_PORT"]) for each in told} == {
        (visible, "10.0.0.1", "5")
    }
    assert [visible.split(",")[int(each["LOCAL_RANK"])] for each in told] == own


def test_only_more_than_one_rank_changes_a_trainings_hash():
    one, two = (
        TrainTable(trainer="a:T", rollout="a:R", steps=1, batch_size=16, trainer_ranks=n) for n in (1, 2)
    )
    assert "trainer_ranks" not in keys.training_settings(one)
    assert keys.training_key(one, "", 1) != keys.training_key(two, "", 1)


def test_a_group_with_enough_leases_on_the_wrong_hosts_stands_back_for_an_older_one():
    fleet, stop = Fleet(60), threading.Event()
    fleet.least_lanes = 3
    for name in ("gpu", "cpu1", "cpu2"):
        table = HostTable(lanes=2, tags=(name[:3],))
        fleet.add(SimpleNamespace(name=name, address=name, table=table, is_one_machine=True))
        fleet.mark(name, Reachability.UP)
        with fleet.locked() as lanes:
            lanes.hosts[name].admitted = 1

    def wait():
        with suppress(Cancelled):
            fleet.acquire(Need(frozenset({"gpu"}), count=2, second_lane=Need(frozenset({"cpu"}))), stop)

    threading.Thread(target=wait, daemon=True).start()
    wait_until(fleet.unmet_needs, "the request")
    younger = fleet.claim()
    stop.set()
    older, gpu = replace(younger, served_at=0), fleet.claim_key("gpu")
    assert must_give_up_idle_lane(younger, [older], gpu) and not must_give_up_idle_lane(older, [younger], gpu)
