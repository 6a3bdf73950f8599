"""Estimates each host's speed, and so how much of a job it should keep. No I/O: it is told what happened, and when.

A step ends with its last job, so one slow host with a job of the usual size would hold up all the others.
"""

import math
from collections.abc import Mapping
from statistics import median_low
from typing import NamedTuple

_INFORMATIVE = 6  # times the overhead: a shorter job says little about its host
_ALIKE = 1.2  # a job or two cannot tell hosts apart that differ by less than this factor
_CAUTION = 0.85  # of a slow host's share, since its lateness would cost more than its help is worth
_SLACK = 1.05
_GROWTH = 12
_JITTER = 6  # times the median deviation of hosts' first jobs
_MOST_JITTER_S = 5.0  # a wider spread is taken for a real difference between the hosts


class _Sample(NamedTuple):
    evaluations: int
    seconds: float


class HostSpeeds:
    """Timings of one command's finished and running jobs, by host."""

    def __init__(self) -> None:
        # By candidate: the most seeds in a call, after one has timed out.
        self.seed_limits: dict[str, int] = {}
        self._first_s: dict[str, float] = {}
        self._samples: dict[str, _Sample] = {}
        self._running: dict[int, tuple[str, int, float]] = {}

    @property
    def usual_s(self) -> float | None:
        """A lane's typical time for one evaluation. Small jobs are mostly overhead, so large ones cap it."""
        largest = max((sample.evaluations for sample in self._samples.values()), default=0)
        times = [seconds / count for count, seconds in self._samples.values()]
        large = [seconds / count for count, seconds in self._samples.values() if 4 * count >= largest]
        # A slow host's may be the only large one that has ended.
        return min(median_low(times), median_low(large)) if times else None

    @property
    def overhead_s(self) -> float:
        """The time of the smallest job, from hosts' first jobs. 0 with one host, which gets no job so small."""
        return median_low(self._first_s.values()) if len(self._first_s) > 1 else 0

    @property
    def jitter_s(self) -> float:
        """How much later than usual a job may end for no reason of its host's, as when the controller is busy."""
        median_s = median_low(self._first_s.values())
        deviation_s = median_low(abs(seconds - median_s) for seconds in self._first_s.values())
        return min(_MOST_JITTER_S, _JITTER * deviation_s)

    def start(self, job: int, host: str, evaluations: int, now: float) -> None:
        self._running[job] = host, evaluations, now

    def end(self, job: int) -> None:
        self._running.pop(job, None)

    def learn(self, host: str, evaluations: int, seconds: float) -> None:
        """Record a finished job's time. It replaces the host's sample unless it is both smaller and too short."""
        new, old = _Sample(evaluations, max(seconds, 1e-6)), self._samples.get(host)
        self._first_s.setdefault(host, new.seconds)
        informative = new.seconds > _INFORMATIVE * median_low(self._first_s.values())
        if old is None or informative or new.evaluations >= old.evaluations:
            self._samples[host] = new

    def job_size_for_host(
        self, host: str, size: int, least: int, waiting: int, lanes: Mapping[str, int], now: float
    ) -> int:
        """Return how many of a job's `size` evaluations to run on the host, so that it ends with the other lanes.

        `least` fills the lane's cores, and `waiting` counts the evaluations that have no lane, these among them.
        0 means that the job should go elsewhere.
        """
        if len(lanes) < 2 or host not in lanes:
            return size
        if host not in self._samples:
            there = [(since, count) for name, count, since in self._running.values() if name == host]
            if len(there) < lanes[host]:
                return min(size, least)
            since, count = min(there)  # a lane is free, so that job has ended, though it is not collected yet
            self.learn(host, count, now - since)
        usual_s, overhead_s = self.usual_s or 1.0, median_low(self._first_s.values())
        jitter_s = self.jitter_s
        each_s = {name: self._each_s(name, usual_s, overhead_s, jitter_s) for name in lanes}
        left = waiting + sum(
            max(0, count - (now - since) / each_s[name])
            for name, count, since in self._running.values()
            if name in lanes
        )
        end_s = left / sum(lanes[name] / each_s[name] for name in lanes)
        if each_s[host] > usual_s:
            # First jobs hide how much slower it is, so its jobs grow only step by step.
            most = 2 * max(least, self._samples[host].evaluations)
            share = min(size, most, math.floor(_CAUTION * end_s / each_s[host]))
            return share if share >= min(size, least) else 0
        if size > (most := _GROWTH * max(least, self._samples[host].evaluations)):
            return most  # most hosts may be slow, and then so is the usual time
        if size * each_s[host] <= _SLACK * end_s + max(overhead_s, jitter_s):
            return size
        return min(size, max(least, math.ceil(max(end_s, overhead_s) / each_s[host])))

    def _each_s(self, host: str, usual_s: float, overhead_s: float, jitter_s: float) -> float:
        """Return the host's time for one evaluation: the usual time, unless its sample clearly differs from that."""
        if host not in self._samples:
            return usual_s
        count, seconds = self._samples[host]
        slower = seconds > _ALIKE * max(overhead_s, count * usual_s) + max(overhead_s / 3, jitter_s)
        faster = seconds * _ALIKE + max(overhead_s, jitter_s) < count * usual_s
        return seconds / count if slower or faster else usual_s
