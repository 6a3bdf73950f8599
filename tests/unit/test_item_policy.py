"""How items are read, batched and blamed, and what a returned tar may do."""

import io
import tarfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seatrial.config.items import read_items
from seatrial.errors import BadInput
from seatrial.named_jobs.host_faults import (
    HOPELESS_STREAK,
    MOST_MOVES,
    STREAK,
    FaultDecision,
    HostFaults,
    ItemRun,
)
from seatrial.scheduler.sizing import LONGEST_BATCH_S, MOST_ITEMS, MOST_UNTIMED_ITEMS, count_items
from seatrial.system.files import unpack

BOTH = ("a", "b")


@given(st.integers(0, 10**6), st.lists(st.floats(1e-3, 1e5), min_size=1, max_size=20), st.integers(1, 8))
def test_a_batch_is_bounded_and_long_items_get_a_lane_each(left, lanes_s, parallel):
    count = count_items(left, lanes_s[0], lanes_s, parallel)
    assert 1 <= count <= MOST_ITEMS
    assert count <= parallel or count * lanes_s[0] <= LONGEST_BATCH_S
    assert count_items(left, None, lanes_s, parallel) <= min(MOST_UNTIMED_ITEMS, left // len(lanes_s) + 1)


def test_a_host_that_fails_item_after_item_is_set_aside_and_they_all_move():
    suspicion = HostFaults()
    rulings = [suspicion.record("a", [ItemRun(item, True)], BOTH) for item in range(STREAK)]
    assert rulings == [FaultDecision()] * (STREAK - 1) + [FaultDecision(True, tuple(range(STREAK)))]


def test_a_host_is_pardoned_when_its_item_fails_on_one_that_works():
    suspicion = HostFaults()
    assert suspicion.record("a", [ItemRun(1, True, points_to_host=True)], BOTH) == FaultDecision(True, (1,))
    suspicion.record("b", [ItemRun(2, False)], ["b"])
    assert suspicion.record("b", [ItemRun(1, True, True, moves=1)], ["b"]) == FaultDecision(reinstated=("a",))


@pytest.mark.parametrize("worked", [False, True])
def test_the_last_host_counts_toward_the_breaker_only_while_nothing_has_worked(worked):
    suspicion = HostFaults(any_worked=worked)
    rulings = [suspicion.record("a", [ItemRun(item, True, True)], ["a"]) for item in range(HOPELESS_STREAK)]
    assert rulings == [FaultDecision()] * (HOPELESS_STREAK - 1) + [FaultDecision(set_aside=not worked)]


@given(st.lists(st.tuples(st.booleans(), st.booleans()), max_size=60), st.randoms(use_true_random=False))
def test_only_a_failed_item_moves_and_never_for_ever(items, chance):
    suspicion, waiting, moves, failed = HostFaults(), list(range(len(items))), [0] * len(items), set()
    while waiting:
        item = waiting.pop(chance.randrange(len(waiting)))
        failed |= {item} if items[item][0] else set()
        for moved in suspicion.record(
            chance.choice(BOTH), [ItemRun(item, *items[item], moves[item])], BOTH
        ).moved:
            assert moved in failed and moves[moved] < MOST_MOVES
            failed.remove(moved)
            moves[moved] += 1
            waiting.append(moved)
    assert failed == {item for item, (fails, _) in enumerate(items) if fails}


@pytest.mark.parametrize(
    "data", [b"a b\nc", b"\xef\xbb\xbfa b\r\n\r\nc\r\n", b"a b\rc\r", b"\n a b\t\n \nc\n"]
)
def test_a_list_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "list").write_bytes(data)
    assert read_items(tmp_path / "list") == ["a b", "c"]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_a_list_in_another_encoding_is_refused_with_the_cure(tmp_path, encoding):
    (tmp_path / "list").write_text("größe\n", encoding)
    with pytest.raises(BadInput, match="Save it as UTF-8"):
        read_items(tmp_path / "list")


def test_nothing_in_a_returned_tar_reaches_outside_its_folder(tmp_path):
    (secret := tmp_path / "secret").write_text("mine")
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as tar:
        for name, kind, target in [
            ("../up", tarfile.REGTYPE, ""),
            ("a/../../up", tarfile.REGTYPE, ""),
            (str(secret), tarfile.REGTYPE, ""),
            ("link", tarfile.SYMTYPE, str(tmp_path)),
            ("link/secret", tarfile.REGTYPE, ""),
            ("hard", tarfile.LNKTYPE, "../secret"),
            ("harder", tarfile.LNKTYPE, str(secret)),
            ("device", tarfile.CHRTYPE, ""),
            ("pipe", tarfile.FIFOTYPE, ""),
        ]:
            member = tarfile.TarInfo(name)
            member.type, member.linkname = kind, target
            tar.addfile(member)
    unpack(io.BytesIO(stream.getvalue()), tmp_path / "out")
    found = {str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*")}
    assert found == {"secret", "out", "out/link", "out/link/secret"} and secret.read_text() == "mine"
