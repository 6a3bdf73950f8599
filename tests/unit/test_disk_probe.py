"""The probe that tells whether a host's disk is full."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from seatrial.config.project import Project
from seatrial.config.settings import HostTable, Settings
from seatrial.errors import HostFault
from seatrial.hosts.host import Host

JOBS = 8


def test_jobs_that_fail_together_share_one_probe_and_a_later_one_probes_again(tmp_path):
    ticks, all_asked, probes = itertools.count(1), threading.Event(), []

    def clock():  # each caller reads it as it asks
        if (tick := next(ticks)) == JOBS:
            all_asked.set()
        return tick

    class FullOnce(Host):
        def ask(self, script):
            probes.append(script)
            assert all_asked.wait(60)
            if len(probes) == 1:
                raise HostFault("No space left on device")

    host = FullOnce("h1", HostTable(), Project(tmp_path, Settings()), SimpleNamespace(address="h1"))
    with ThreadPoolExecutor(JOBS) as pool:
        answers = list(pool.map(lambda _: host.write_error(clock), range(JOBS)))
    assert probes == ["writable"]
    assert all("No space left" in answer for answer in answers)
    assert host.write_error(clock) is None
