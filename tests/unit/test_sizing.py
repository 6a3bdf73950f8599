"""The two sizing policies, driven on a fake clock."""

import heapq
import random
from itertools import count
from types import SimpleNamespace

import pytest

from seatrial.model.items import ItemRange, divide
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.runner import Work
from seatrial.scheduler.sizing import LONGEST_BATCH_S, ItemSizing, SeedSizing
from seatrial.scheduler.speeds import HostSpeeds
from tests.support.fake_fleet import RUN, add_hosts, memory_ledger

WORK = Work(Need(), job_spec=None)


@pytest.fixture
def ledger(tmp_path):
    return memory_ledger(tmp_path)


def size(job):
    return sum(each.count * (len(each.candidates) or 1) for each in job.ranges)


def play(sizing, fleet, each_s, job_s, now=0.0, on_end=lambda job, host, seconds: None):
    """Give every job a lane, as the driver would. Return when the last one ends, and the jobs as they ran."""
    free = [name for _ in range(2) for name in each_s]
    waiting, running, ran, order = [], [], [], count()
    while True:
        for host in list(free):
            waiting += sizing.next_jobs(
                2 * 2 * len(each_s) - len(waiting) - len(running), len(waiting) + len(running), now
            )
            if waiting and (job := sizing.fit(waiting[0], fleet.hosts[host], now, resizable=True)):
                del waiting[0]
                free.remove(host)
                heapq.heappush(
                    running, (now + job_s() + size(job) * each_s[host], next(order), job, host, now)
                )
        if not running:
            assert not waiting
            return now, ran
        now, _, job, host, since = heapq.heappop(running)
        on_end(job, host, now - since)
        sizing.finish(job, SimpleNamespace(job=job, attempt=SimpleNamespace(host=host), lane_s=now - since))
        free.append(host)
        ran.append(job)


def play_seeds(ledger, each_s, steps=(504, 252, 264, 288, 288, 200, 200), job_s=lambda: 0.1, group=("a",)):
    fleet, speeds, now, ran = add_hosts(Fleet(60), each_s), HostSpeeds(), 0.0, []
    for seeds in steps:
        plan = divide([ItemRange(group, 0, seeds)], 2 * len(each_s))
        jobs = [ledger.jobs.add(RUN, "step", "job", ranges) for ranges in plan]
        now, more = play(SeedSizing(ledger, fleet, WORK, jobs, speeds), fleet, each_s, job_s, now)
        assert sorted(seed for job in more for each in job.ranges for seed in each.indexes) == list(
            range(seeds)
        )
        ran += more
    return now, ran


def item_sizing(ledger, fleet, items, run=RUN):
    ledger.runs.begin(run, "run", "key", "", {})
    ledger.items.add(run, "command", list(map(str, range(items))))
    return ItemSizing(ledger, fleet, WORK, [], run, "command", lambda items: "job")


def play_items(ledger, items, each_s):
    def record(job, host, seconds):
        for item in ledger.items.held(job):
            ledger.items.end(item, host, None, None, seconds / size(job))

    fleet = add_hosts(Fleet(60), each_s)
    for run, number in ((f"timing {len(each_s)}", 16 * len(each_s)), (f"timed {len(each_s)}", items)):
        end_s, ran = play(item_sizing(ledger, fleet, number, run), fleet, each_s, lambda: 0.05, on_end=record)
        assert sum(map(size, ran)) == number
    return end_s, ran


def test_like_hosts_keep_their_jobs_whole_after_a_first_small_one(ledger):
    end_s, ran = play_seeds(ledger, dict.fromkeys("abcd", 0.1))
    assert [size(job) for job in ran[:8]] == [1] * 8
    assert end_s < 1.08 * 1996 * 0.1 / 8 and len(ran) <= 8 * 10


@pytest.mark.parametrize("times", [1.6, 2, 3, 5, 10, 20, 50])
def test_a_slow_host_costs_a_census_next_to_nothing(ledger, times):
    fast = dict.fromkeys("abc", 0.1)
    assert play_seeds(ledger, {**fast, "slow": 0.1 * times})[0] <= 1.1 * play_seeds(ledger, fast)[0]


def test_a_host_that_is_half_as_fast_still_helps(ledger):
    assert play_seeds(ledger, {"fast": 0.1, "slow": 0.2})[0] < 0.8 * play_seeds(ledger, {"fast": 0.1})[0]


def test_a_busy_controller_does_not_make_hosts_look_slow_and_their_jobs_tiny(ledger):
    chance, steps = random.Random(1), (5040, 2520, 2520, 2544, 2592)
    _, ran = play_seeds(
        ledger, dict.fromkeys(map(str, range(40)), 0.1), steps, lambda: chance.uniform(0.3, 4)
    )
    assert len(ran) <= 1.5 * 80 * len(steps)


def test_cutting_a_job_never_parts_a_pair(ledger):
    _, ran = play_seeds(ledger, {"fast": 0.1, "slow": 1}, (100, 100), group=("a", "b"))
    assert len(ran) > 8 and {each.candidates for job in ran for each in job.ranges} == {("a", "b")}


def test_a_job_that_was_adopted_or_lost_keeps_its_seeds(ledger):
    fleet = add_hosts(Fleet(60), "ab")
    adopted, lost = (
        ledger.jobs.add(RUN, "step", "job", [ItemRange(("a",), 0, 50)], losses) for losses in (0, 1)
    )
    sizing = SeedSizing(ledger, fleet, WORK, [adopted, lost], HostSpeeds())
    assert sizing.fit(adopted, fleet.hosts["a"], 0, resizable=False) == adopted
    assert sizing.fit(lost, fleet.hosts["a"], 0, resizable=True) == lost


@pytest.mark.parametrize(("items", "each_s", "busy"), [(80, 1, 0.97), (200, 0.1, 0.9), (3000, 0.1, 0.97)])
def test_few_jobs_of_items_keep_the_lanes_busy(ledger, items, each_s, busy):
    end_s, ran = play_items(ledger, items, dict.fromkeys("abcd", each_s))
    assert items * each_s / 8 / end_s >= busy and len(ran) <= 48


def test_a_slow_host_does_not_hold_up_the_last_items(ledger):
    fast = dict.fromkeys("abc", 0.1)
    assert play_items(ledger, 800, {**fast, "slow": 1})[0] <= 1.05 * play_items(ledger, 800, fast)[0]


def test_items_behind_a_slow_one_are_taken_back_once_a_lane_is_wanted(ledger):
    fleet = add_hosts(Fleet(60), "a")
    sizing = item_sizing(ledger, fleet, 10)
    job = sizing.fit(sizing.next_jobs(1, 0, 0)[0], fleet.hosts["a"], 0, resizable=True)
    assert size(job) == 5
    assert sizing.overdue(0.5, lanes_wanted=True) == sizing.overdue(2, lanes_wanted=False) == []
    assert sizing.overdue(2, lanes_wanted=True) == [job]
    assert sizing.overdue(3, lanes_wanted=True) == []
    assert sizing.overdue(LONGEST_BATCH_S + 1, lanes_wanted=False) == [job]
    sizing.take_back(job, [4, 3])
    assert [item.number for item in ledger.items.held(job)] == [1, 2, 3]
    assert [item.number for item in ledger.items.calls(job)] == [1, 2, 3, 4, 5]  # as a resume must ask again


def test_a_slurm_job_gets_one_untimed_item_since_none_can_be_taken_back(ledger):
    fleet = add_hosts(Fleet(60), ["cluster"], is_one_machine=False)
    sizing = item_sizing(ledger, fleet, 10)
    assert size(sizing.fit(sizing.next_jobs(1, 0, 0)[0], fleet.hosts["cluster"], 0, resizable=True)) == 1
