import os

from hypothesis import given
from hypothesis import strategies as st

from seatrial.rl import out_sender
from seatrial.rl.out_mirror import OutMirror
from seatrial.rl.trainer import is_vital


@given(st.lists(st.tuples(st.sampled_from(["ab", "wb"]), st.binary(max_size=9)), min_size=1, max_size=6))
def test_the_mirror_equals_a_file_that_grows_or_is_rewritten(tmp_path_factory, writes):
    here, there = tmp_path_factory.mktemp("here"), tmp_path_factory.mktemp("there")
    mirror = OutMirror(here)
    sender = out_sender.OutSender(there, lambda frame: mirror.write(piece=frame.blobs[0], **frame.fields))
    for tick, (mode, data) in enumerate(writes):
        with (there / "log").open(mode) as file:
            file.write(data)
        os.utime(there / "log", (tick, tick))
        sender.send_some()
        assert (here / "log").read_bytes() == (there / "log").read_bytes()


def test_a_secret_that_spans_two_pieces_is_masked(tmp_path, monkeypatch):
    monkeypatch.setenv("API_KEY", "very-secret")
    mirror = OutMirror(tmp_path)
    mirror.write("log", 0, b"a very-")
    mirror.write("log", 7, b"secret b")
    assert (tmp_path / "log").read_text() == "a *********** b"


def test_a_loss_a_gradient_and_the_reward_are_vital():
    assert all(map(is_vital, ["loss", "train/policy_loss", "grad_norm", "reward", "reward/mean"]))
    assert not any(map(is_vital, ["length_when_right", "reward_when_right", "glossary_hits"]))
