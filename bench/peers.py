"""Running shell commands on the testbed with GNU parallel, or with Dask's SSHCluster."""

import subprocess
import sys
from collections.abc import Sequence

from bench.rig import LANES
from tests.support.testbed import Testbed


def with_parallel(testbed: Testbed, commands: Sequence[str]) -> str:
    # `parallel -M` silently drops jobs when --ssh has several words.
    wrapper = testbed.folder / "ssh"
    wrapper.write_text(f'#!/bin/sh\nexec ssh -F "{testbed.ssh_config}" "$@"\n')
    wrapper.chmod(0o755)
    logins = ",".join(f"{LANES}/{host}" for host in testbed.hosts)
    words = ["parallel", "--will-cite", "-M", "--ssh", wrapper, "-S", logins]
    return subprocess.run(
        words, input="\n".join(commands), stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def with_dask(testbed: Testbed, commands: Sequence[str]) -> None:
    """In a process of its own, so that its imports count as the others' do."""
    addresses = [str(testbed.address(host)) for host in testbed.hosts]
    words = [
        sys.executable,
        "-m",
        "bench.dask_client",
        testbed.key,
        testbed.known_hosts,
        str(LANES),
        *addresses,
    ]
    done = subprocess.run(words, input="\n".join(commands), capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
