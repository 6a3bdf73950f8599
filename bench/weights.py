"""What large weights cost: the controller's memory, and the time to publish them beside plain ssh and tar.

    python -m bench.weights [MEGABYTES]       as root, from the top of a clone; it needs 20 times that of disk

It exits 1 when a target is missed.
"""

import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.rig import Rig, judge, timed
from tests.support.testbed import isolate, unavailable

CLASSES = """
import json, os, time
from pathlib import Path
import toy

class Trainer(toy.Trainer):
    def weights(self):
        file = Path(os.environ["SEATRIAL_CACHE"], "weights")
        if not file.exists():
            with file.open("wb") as stream:
                stream.writelines(os.urandom(10**6) for _ in range(self.options["megabytes"]))
        with file.open("r+b") as stream:
            stream.write(b"%8d" % self.version)
        self.trace("published", version=self.version, path=str(file))
        return file

class Rollout(toy.Rollout):
    def load(self, weights):
        with weights.open("rb") as stream:
            self.version = int(stream.read(8))
        self.trace("load", version=self.version)

    def rollout(self, *arguments, **keywords):
        # Otherwise the first host to get a version would play the whole batch, and no other would need it.
        def loads():
            calls = map(json.loads, (self.world / "calls").read_text().split("\\n")[:-1])
            return sum(call["name"] == "load" and call["version"] == self.version for call in calls)

        while loads() < 3:
            time.sleep(0.2)
        return super().rollout(*arguments, **keywords)
"""


def main(megabytes: int) -> int:
    if reason := unavailable():
        sys.exit(reason)
    isolate()
    with tempfile.TemporaryDirectory() as scratch, Rig(Path(scratch), 2) as rig:
        sandbox = rig.project().on(rig.testbed, lanes=1, lost_after_s=600)
        sandbox.write("large.py", CLASSES)
        keys = {"trainer": "large:Trainer", "rollout": "large:Rollout", "sandbox_wait_initial": True}
        sandbox.trains(steps=3, max_staleness=0, reproducible=False, options={"megabytes": megabytes}, **keys)
        peak_mb = timed(sandbox, "train").peak_mb
        published, loads = sandbox.trace.toy_calls("published"), sandbox.trace.toy_calls("load")
        # Each version's last load, which with no staleness is on the last host to get it.
        ours = statistics.median(
            max(load["at"] for load in loads if load["version"] == each["version"]) - each["at"]
            for each in published[1:-1]
        )
        hosts = {load["host"] for load in loads}
        ssh, source = f"ssh -F {rig.testbed.ssh_config}", Path(published[0]["path"])

        def pipes() -> list[float]:
            send = (
                f"{ssh} {published[0]['host']} {shlex.quote(f'tar -cf - -C {source.parent} {source.name}')}"
            )
            started = time.monotonic()
            for each in [subprocess.Popen(f"{send} | {ssh} {host} tar -xf -", shell=True) for host in hosts]:
                assert each.wait() == 0
            return [time.monotonic() - started]

        (plain,) = rig.median(pipes)
    print(f"{megabytes:,} MB to {len(hosts)} hosts")
    judge("the controller's peak memory", f"{peak_mb:.0f} MB", "under 350", peak_mb < 350)
    judge("publishing", f"{ours:.1f} s, and ssh and tar {plain:.1f} s", "1.5 times", ours <= 1.5 * plain)
    return int(peak_mb >= 350 or ours > 1.5 * plain)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000))
