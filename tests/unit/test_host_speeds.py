"""Fitting jobs to hosts of unlike speed, on a fake clock."""

import heapq
import random
from collections import deque
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seatrial.model.items import ItemRange, cut
from seatrial.scheduler.speeds import HostSpeeds


def play(each_s, steps=(504, 252, 264, 288, 288, 200, 200), job_s=lambda: 0.1):
    """When the last step ends, and how many jobs that took, with two lanes on each host."""
    pace, lanes, now, numbers = HostSpeeds(), dict.fromkeys(each_s, 2), 0.0, count()
    for size in steps:
        jobs = 2 * len(lanes)
        queue, free = deque((size + part) // jobs for part in range(jobs)), [*lanes] * 2
        running = []
        while queue or running:
            for host in list(free):
                if queue and (kept := pace.keep(host, queue[0], 1, sum(queue), lanes, now)):
                    assert kept <= queue[0]
                    queue.extendleft(filter(None, [queue.popleft() - kept]))
                    pace.start(job := next(numbers), host, kept, now)
                    heapq.heappush(running, (now + job_s() + kept * each_s[host], job, host, kept, now))
                    free.remove(host)
            now, job, host, kept, since = heapq.heappop(running)
            pace.end(job)
            pace.learn(host, kept, now - since)
            free.append(host)
    return now, next(numbers)


def test_like_hosts_keep_their_jobs_whole_after_a_first_small_one():
    end_s, jobs = play(dict.fromkeys("abcd", 0.1))
    assert end_s < 1.08 * 1996 * 0.1 / 8 and jobs <= 8 * 10


@pytest.mark.parametrize("times", [1.6, 2, 3, 5, 10, 20, 50])
def test_a_slow_host_costs_next_to_nothing(times):
    fast = dict.fromkeys("abc", 0.1)
    assert play({**fast, "slow": 0.1 * times})[0] <= 1.1 * play(fast)[0]


def test_a_busy_controller_does_not_make_hosts_look_slow_and_their_jobs_tiny():
    chance, steps = random.Random(1), (5040, 2520, 2520, 2544, 2592)
    _, jobs = play(dict.fromkeys(map(str, range(40)), 0.1), steps, lambda: chance.uniform(0.3, 4))
    assert jobs <= 2.5 * 80 * len(steps)


def test_a_host_that_is_half_as_fast_still_helps():
    assert play({"fast": 0.1, "slow": 0.2})[0] < 0.8 * play({"fast": 0.1})[0]


@given(st.lists(st.integers(1, 9), max_size=5), st.integers(0, 50))
def test_a_cut_loses_no_seed(sizes, seeds):
    ranges = [ItemRange((str(file),), 7, size) for file, size in enumerate(sizes)]
    kept, rest = cut(ranges, seeds)
    whole, parts = (
        [(piece.candidates, seed) for piece in each for seed in piece.indexes]
        for each in (ranges, kept + rest)
    )
    assert whole == parts and sum(piece.count for piece in kept) == min(seeds, sum(sizes))
