"""The dispatch policy on a fake clock, the frames, and the settings' round trip."""

import io
import random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seatrial.config.reading import read_settings
from seatrial.config.rendering import as_overrides
from seatrial.config.settings import TrainTable
from seatrial.rl import dispatch as policy
from seatrial.rl.dispatch import Dispatcher
from seatrial.rl.frames import Frame
from seatrial.rl.worker import may_load_during

FIRST, STAGGER = "initial_dispatch_first_stagger_s", "initial_dispatch_stagger_s"


def table(**keys):
    return TrainTable(
        **{"trainer": "a:B", "rollout": "a:C", "steps": 3, "batch_size": 2, "request_size": 2, **keys}
    )


def start_up(settings, trained=0):
    """When each batch reaches a worker, with the first step held throughout."""
    dispatch, times = Dispatcher(settings, trained), []
    for worker in range(5):
        dispatch.join(worker)
    dispatch.open(100)
    for tick in range(400):
        times += [tick / 100 for _ in dispatch.assign(100 + tick / 100)]
    return times


@pytest.mark.parametrize(
    ("keys", "times"),
    [
        ({FIRST: 2.0, STAGGER: 0.5}, [0, 2.0, 2.5]),
        ({STAGGER: 0.5}, [0, 0.5, 1.0]),
        ({FIRST: 0, STAGGER: 0.5}, [0, 0.5, 1.0]),
        ({}, [0, 0, 0]),
        ({"max_staleness": 0}, [0]),
    ],
)
def test_start_up_batches_are_staggered_and_again_after_a_resume(keys, times):
    assert start_up(table(**keys)) == start_up(table(**keys, steps=50), trained=20) == times


def test_start_up_batches_follow_the_offset_function():
    settings = table(**{FIRST: 2.0, STAGGER: 0.5})
    assert start_up(settings) == [policy.start_up_offset_s(k, settings) for k in range(3)] == [0, 2.0, 2.5]


def test_the_hold_ends_when_the_first_step_is_trained():
    dispatch = Dispatcher(table(**{STAGGER: 75}))
    dispatch.join("a"), dispatch.join("b"), dispatch.open(0), dispatch.assign(0)
    dispatch.deliver("a", b"", 1)
    assert dispatch.take_batch() and not dispatch.assign(1)
    dispatch.publish()
    assert [request.batch for _, request in dispatch.assign(2)] == [1, 2]


@pytest.mark.parametrize(("priority", "order"), [(True, [0, 0, 1, 1]), (False, [0, 1, 2, 0])])
def test_priority_serves_the_oldest_batch_first(priority, order):
    dispatch = Dispatcher(table(request_size=1, rollout_priority_scheduling=priority))
    for worker in range(4):
        dispatch.join(worker)
    dispatch.open(0)
    assert [request.batch for _, request in dispatch.assign(0)] == order


def slow_request():
    dispatch = Dispatcher(table(steps=2))
    dispatch.join("a"), dispatch.join("b"), dispatch.open(0), dispatch.assign(0)
    assert dispatch.slow(1000, least_s=5) == []
    dispatch.deliver("a", b"", 2)
    assert [dispatch.slow(now, least_s=5) for now in (20, 21)] == [[], ["b"]]
    return dispatch


def test_a_slow_worker_is_given_up_only_after_ten_idle_minutes():
    dispatch = slow_request()
    assert [dispatch.hung(now, least_s=5) for now in (600, 601)] == [[], ["b"]]
    dispatch.note_activity("b", 500)
    assert [dispatch.hung(now, least_s=5) for now in (1100, 1101)] == [[], ["b"]]


def test_a_slow_request_goes_to_a_spare_worker_too_and_the_first_answer_counts():
    dispatch = slow_request()
    assert [dispatch.duplicate("b"), dispatch.duplicate("b")] == [True, False]
    assert [(worker, request.batch) for worker, request in dispatch.assign(21)] == [("a", 1)]
    dispatch.deliver("a", b"first", 22)
    assert dispatch.hung(201, least_s=5) == ["b"]
    dispatch.deliver("b", b"second", 202)
    dispatch.take_batch(), dispatch.publish()
    assert dispatch.take_batch().rollouts == [b"first"] and not dispatch.assign(203)


def test_a_worker_plays_on_with_older_weights_while_the_newest_travel():
    dispatch = Dispatcher(table(steps=9))
    dispatch.join("a"), dispatch.open(0), dispatch.assign(0), dispatch.deliver("a", b"", 1)
    dispatch.take_batch(), dispatch.publish()
    played = []
    while sent := dispatch.assign(2, lambda worker: [0]):
        played.append((sent[0][1].batch, sent[0][1].version))
        dispatch.deliver("a", b"", 2)
    assert played == [(1, 0), (2, 0)] and dispatch.wanted_versions() == [1]


def test_a_score_waits_for_a_spare_worker():
    dispatch = Dispatcher(table(steps=2))
    dispatch.open(0), dispatch.ask_for_score(0)
    for worker in "abc":
        dispatch.join(worker)
    assert [request.is_score for _, request in dispatch.assign(0)] == [False, False, True]
    dispatch.deliver("a", b"", 1), dispatch.deliver("b", b"", 1)
    assert (dispatch.hung(500, 10), dispatch.hung(700, 10)) == ([], ["c"])


@given(
    staleness=st.integers(0, 3),
    sizes=st.tuples(st.integers(1, 7), st.integers(1, 8)),
    reproducible=st.booleans(),
    priority=st.booleans(),
    dice=st.randoms(use_true_random=True),
)
def test_whatever_happens_each_seed_is_trained_once_in_order_and_never_too_stale(
    staleness, sizes, reproducible, priority, dice
):
    keys = {
        "batch_size": sizes[0],
        "request_size": sizes[1],
        "rollout_priority_scheduling": priority,
        STAGGER: 3,
    }
    dispatch = Dispatcher(table(steps=8, max_staleness=staleness, reproducible=reproducible, **keys))
    dispatch.open(0)
    trained, gone, training = [], [], None
    for now in range(5000):
        for _, request in dispatch.assign(now):
            assert request.batch <= dispatch.trained + staleness
            assert dispatch.trained - staleness <= request.version <= dispatch.trained
        event, busy = dice.choice(["join", "die", "late", "deliver", "deliver", "train"]), list(dispatch.out)
        if event == "join" and len(busy) + len(dispatch.idle) < 4:
            dispatch.join(now)
        elif event == "die" and busy:
            dispatch.leave(worker := dice.choice(busy), blamed=True)
            gone.append(worker)
        elif event == "late" and gone:
            assert dispatch.deliver(dice.choice(gone), b"from a worker that had left", now) is None
        elif event == "deliver" and busy:
            request = dispatch.out[worker := dice.choice(busy)]
            dispatch.deliver(worker, bytes([request.version, *request.seeds]), now)
        elif event == "train" and training:
            training = dispatch.publish()
        elif event == "train" and (training := dispatch.take_batch()):
            ages = {training.number - rollout[0] for rollout in training.rollouts}
            assert min(ages) >= 0 and max(ages) == training.staleness <= staleness
            assert not reproducible or ages == {min(training.number, staleness)}
            trained += [seed for rollout in training.rollouts for seed in rollout[1:]]
        if dispatch.trained == 8:
            break
    assert trained == list(range(8 * sizes[0]))


def play(dispatch, fails, dice):
    """Return the batches that are trained while requests end in a random order, until too many seeds fail."""
    batches = []
    for worker in "abc":
        dispatch.join(worker)
    dispatch.open(0)
    while dispatch.trained < 3 and not dispatch.has_left_out_too_many:
        dispatch.assign(0)
        request = dispatch.out[worker := dice.choice(list(dispatch.out))]
        if fails(worker, request):
            again = dispatch.fail(worker, in_rollout=True)
            assert not again or again.errors < policy.MOST_ERRORS
        else:
            dispatch.deliver(worker, list(request.seeds), 0)
        while batch := dispatch.take_batch():
            batches.append(batch)
            dispatch.publish()
    return batches


@given(
    bad=st.sets(st.integers(0, 17), max_size=5), size=st.integers(1, 6), dice=st.randoms(use_true_random=True)
)
def test_exactly_the_seeds_that_fail_on_every_host_are_replaced(bad, size, dice):
    dispatch = Dispatcher(table(batch_size=6, request_size=size))
    batches = play(dispatch, lambda worker, request: worker == "a" or bad & {*request.seeds}, dice)
    assert [seed for batch in batches for seed in batch.left_out] == sorted(bad)
    assert [len(batch.rollouts) for batch in batches] == [-(-6 // size)] * 3
    trained = [seed for batch in batches for rollout in batch.rollouts for seed in rollout]
    assert trained == [seed + (2**26 - 5) * (seed in bad) for seed in range(18)]


def test_a_seed_that_failed_only_before_a_sound_host_joined_is_not_left_out():
    dispatch = Dispatcher(table())
    dispatch.join("broken"), dispatch.open(0)
    while dispatch.assign(0) and len(dispatch.left_out) < 2:
        dispatch.fail("broken", in_rollout=True)
    assert dispatch.out["broken"].left_out == (0, 1)
    dispatch.join("sound"), dispatch.fail("broken", in_rollout=True)
    assert list(dict(dispatch.assign(0))["sound"].seeds) == [0, 1] and not dispatch.left_out


def test_seeds_left_out_before_a_resume_count_towards_the_limit():
    dispatch = Dispatcher(table(), left_out=range(100, 105))
    assert len(play(dispatch, lambda worker, request: 0 in request.seeds, random.Random(0))) == 0
    assert dispatch.has_left_out_too_many


@pytest.mark.parametrize(
    ("opts_in", "exact", "version", "loads"),
    [(True, False, 2, True), (False, False, 2, False), (True, True, 2, False), (True, False, 0, False)],
)
def test_only_newer_weights_may_load_during_a_rollout_that_allows_it(opts_in, exact, version, loads):
    user, running = SimpleNamespace(load_during_rollouts=opts_in), Frame("request", version=1, exact=exact)
    assert may_load_during(user, running, version) == loads


@given(blobs=st.lists(st.binary(max_size=40), max_size=3), cut=st.integers(1, 20))
def test_a_frame_arrives_whole_or_not_at_all(tmp_path_factory, blobs, cut):
    wire, spool = io.BytesIO(), tmp_path_factory.getbasetemp()
    Frame("update", blobs, step=3).send(wire.write)
    frame = Frame.receive(io.BytesIO(wire.getvalue()).read, spool)
    assert (frame.kind, frame.blobs, frame.fields) == ("update", blobs, {"step": 3})
    with pytest.raises(EOFError):
        Frame.receive(io.BytesIO(wire.getvalue()[:-cut]).read, spool)


values = st.recursive(
    st.text() | st.integers() | st.booleans() | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


@given(
    options=st.dictionaries(st.text(), values, max_size=3),
    python=st.text(min_size=1).filter(lambda s: "\0" not in s),
)
def test_any_options_survive_render_and_parse(tmp_path_factory, options, python):
    empty = tmp_path_factory.getbasetemp() / "seatrial.toml"
    empty.touch()
    settings = table(options=options, python=python)
    assert read_settings(empty, {}, as_overrides("train", settings)).train == settings


def test_a_request_whose_seeds_each_work_alone_gets_more_tries():
    dispatch, limits = Dispatcher(table(steps=1, batch_size=2, request_size=2)), []
    dispatch.join("a"), dispatch.open(0)
    while len(limits) < 5:
        ((_, request),) = dispatch.assign(0)
        if request.is_probe:
            dispatch.deliver("a", b"", 0)
        elif again := dispatch.fail("a", in_rollout=True):
            limits.append(again.most_errors)
    assert (limits, dispatch.left_out) == ([4, 24, 24, 24, 24], {})
