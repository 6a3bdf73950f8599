"""The tests' RL classes. The weights hash everything that was trained on, in order, so any slip changes them.

Each call is traced, and then runs the option `hook`: Python text in which a test can hold it up or break it.
"""

import hashlib
import json
import os
import time
from pathlib import Path


class Traced:
    def __init__(self, options):
        self.options, self.world = options, Path(options["world"])
        self.version, self.digest = 0, "start"
        self.trace(type(self).__name__)

    def trace(self, name, **facts):
        call = {
            "name": name,
            "at": time.time(),
            "host": os.environ["SEATRIAL_HOST"],
            "pid": os.getpid(),
            **facts,
        }
        with (self.world / "calls").open("a") as file:
            file.write(json.dumps(call) + "\n")
        tools = {"self": self, "os": os, "time": time, "hold": self.hold, "once": self.once}
        exec(self.options.get("hook", ""), {"batch": None, **call, **tools})

    def hold(self, gate="gate"):
        while (self.world / gate).exists():
            time.sleep(0.02)

    def once(self, name="once"):
        try:
            (self.world / name).touch(exist_ok=False)
        except FileExistsError:
            return False
        return True


class Rollout(Traced):
    def load(self, weights):
        if isinstance(weights, Path):
            self.trace("path", path=str(weights))
            weights = (weights / "values" if weights.is_dir() else weights).read_bytes()
        self.version, self.digest = json.loads(weights[:200].split(b"\n")[0][1:])
        self.trace("load", version=self.version)

    def rollout(self, seeds):
        self.trace(
            "rollout", batch=seeds[0] // self.options.get("batch_size", 6), version=self.version, seeds=seeds
        )
        return json.dumps([seeds, self.version, self.digest]).encode()


class Trainer(Traced):
    reward, more = 1.0, {}

    def weights(self):
        """Also a candidate for evaluate.sh, which gains with every step."""
        text = f"#{json.dumps([self.version, self.digest])}\nid={self.version} gain={self.version / 2}\n"
        return text.encode() + b"#" * self.options.get("padding", 0)

    def update(self, rollouts):
        self.trace("update", batch=self.version, rollouts=[json.loads(rollout)[:2] for rollout in rollouts])
        self.digest = hashlib.sha256(self.digest.encode() + b"".join(rollouts)).hexdigest()
        self.version += 1
        return {"reward": self.reward * self.version, **self.more}

    def save(self, folder):
        (folder / "deep").mkdir()
        (folder / "deep/state").write_text(json.dumps([self.version, self.digest]))

    def restore(self, folder):
        self.version, self.digest = json.loads((folder / "deep/state").read_text())
        self.trace("restore", version=self.version)


class Rank(Trainer):
    """Each rank hashes its own share, and saves it under a name that all use. Rank 0 saves one more file."""

    def trace(self, name, **facts):
        self.rank = int(os.environ["RANK"])
        place = [os.environ[name] for name in ("LOCAL_RANK", "WORLD_SIZE", "MASTER_ADDR", "MASTER_PORT")]
        super().trace(name, rank=self.rank, place=place, **facts)

    def update(self, rollouts):
        return super().update(rollouts) | {"rank": self.rank}

    def save(self, folder):
        super().save(folder)
        if self.rank == 0:
            (folder / "common").write_text(str(self.version))

    def restore(self, folder):
        super().restore(folder)
        self.trace("shard", digest=self.digest, common=(folder / "common").read_text())


class Exporter(Trainer):
    def export(self, folder):
        (folder / "values").write_bytes(self.weights())


class FileTrainer(Trainer):
    """It overwrites one file, or with the option `folder` one folder, that only its host has unless it is `shared`."""

    def weights(self):
        top = self.world if self.options.get("shared") else Path(os.environ["SEATRIAL_CACHE"])
        (top / "model").mkdir(exist_ok=True)
        (top / "model/values").write_bytes(super().weights())
        return top / ("model" if self.options.get("folder") else "model/values")


class BatchingRollout(Rollout):
    concurrent_requests = 3

    def held_out_score(self):
        return self.version / 100
