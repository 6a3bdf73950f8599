"""The signs of a crash in a log."""

import pytest

from seatrial.system.crashes import CERTAIN, crash_signs


def test_a_call_that_was_killed_before_it_had_a_log_shows_no_crash(tmp_path):
    (tmp_path / "other").write_text("Segmentation fault (core dumped)\n")
    assert crash_signs([tmp_path / "stderr"]) == {}
    assert list(crash_signs([tmp_path / "stderr", tmp_path / "other"])) == [CERTAIN]


SIGNS = """Segmentation fault
Bus error
Illegal instruction
Floating point exception
Trap (core dumped)
Aborted
terminate called after throwing
Memory access fault by GPU node-2
Fatal Python error: stack overflow
double free or corruption (out)
rank 1 exited on signal 9
Signal 11 (SIGSEGV) received
srun: n1: task 0: Exited with exit code 1
srun: n1: task 0: Out Of Memory
Killed
a process exited with non-zero status
a process returned a non-zero exit code
ChildFailedError
Detected 1 oom_kill event
thread 'main' panicked at lib.rs
panic: out of range
Exception in thread main
= BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES
MPI_ABORT was invoked
application called MPI_Abort
Traceback (most recent call last):"""


@pytest.mark.parametrize("sign", SIGNS.splitlines())
def test_a_sign_is_found_deep_in_a_long_log(tmp_path, sign):
    (log := tmp_path / "log").write_text("all is well\n" * 5461 + f"{sign}\nall is well\n")
    assert list(crash_signs([log]).values()) == [sign]
