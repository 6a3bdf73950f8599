"""Keeps checkpoints that lie on different hosts out of one job, which could run only after one of them had moved."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import zip_longest

from seatrial.model.candidate import Candidate
from seatrial.model.items import ItemRange

PlannedJob = tuple[str, list[ItemRange]]


def holder_of(candidate: Candidate) -> str | None:
    content = candidate.content
    return content.checkpoint.holder if content and content.checkpoint else None


def split_by_holder(jobs: list[PlannedJob], candidates: Mapping[str, Candidate]) -> list[PlannedJob]:
    """Return the jobs with one holder each. The holders take turns, so that all of them have work from the start."""
    by_holder: dict[str | None, list[PlannedJob]] = defaultdict(list)
    for name, ranges in jobs:
        parts: dict[str | None, list[ItemRange]] = defaultdict(list)
        for each in ranges:
            parts[holder_of(candidates[each.candidates[0]])].append(each)
        for holder, part in parts.items():
            by_holder[holder].append((name, part))
    return [job for turn in zip_longest(*by_holder.values()) for job in turn if job]
