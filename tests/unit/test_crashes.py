"""The signs of a crash in a log."""

from seatrial.system.crashes import CERTAIN, crash_signs


def test_a_call_that_was_killed_before_it_had_a_log_shows_no_crash(tmp_path):
    (tmp_path / "other").write_text("Segmentation fault (core dumped)\n")
    assert crash_signs([tmp_path / "stderr"]) == {}
    assert list(crash_signs([tmp_path / "stderr", tmp_path / "other"])) == [CERTAIN]
