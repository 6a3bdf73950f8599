from types import SimpleNamespace

from seatrial.scheduler.queue_order import MOST_AT_ONCE, due


def queued(*priorities):
    return [
        SimpleNamespace(id=str(age), queued_at=age, request=SimpleNamespace(priority=priority))
        for age, priority in enumerate(priorities)
    ]


def test_the_oldest_start_until_the_limit_is_reached():
    assert [each.id for each in due(queued(*[0] * 20), {"0"})] == list(map(str, range(1, MOST_AT_ONCE)))


def test_a_higher_priority_starts_at_once_and_a_lower_one_waits():
    runs = queued(*[0] * MOST_AT_ONCE, -1, 0, 5)
    assert due(runs, {each.id for each in runs[:MOST_AT_ONCE]}) == runs[-1:]
