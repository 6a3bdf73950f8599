"""A user's project in a scratch folder, driven through the command line."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import tomli_w

from seatrial.deployments.server.bundled import Server
from seatrial.ledger.ledger import Ledger
from seatrial.system import locks
from tests.support.command import Command
from tests.support.libraries import OLD
from tests.support.prefect_api import PrefectApi
from tests.support.testbed import wait_until
from tests.support.trace import Trace

QUICK = {"sizes": [12, 24], "looks": [100]}
# Automatic maintenance would start one more process for each commit.
GIT_CONFIG = "[user]\nname = Tester\nemail = tester@localhost\n[maintenance]\nauto = false\n"


def evaluator(kind):
    """The command for evaluate.sh. It runs in the shell that seatrial starts, since the tests make many calls."""
    return f"set -- {kind}; . ./evaluate.sh"


class Sandbox:
    """A committed project with an incumbent, `policy.txt`, and the evaluator. `config` is its seatrial.toml."""

    def __init__(self, folder: Path, server: Server, name="project", *, prefect=True):
        self.prefect = prefect  # if not, each command does all of its work in one process, with no server
        self.root, self.world, self.server = folder / name, folder / f"{name}-world", server
        self.numbers = count()
        self.trace, self.api = Trace(self), PrefectApi(self)
        self._commands = []
        self.root.mkdir(parents=True)
        self.world.mkdir()
        (self.world / "trace").touch()
        inherited = {
            k: v
            for k, v in os.environ.items()
            if not k.startswith(("PREFECT_", "SEATRIAL_", "GIT_", "XDG_", "GITHUB_", "LANG", "LC_"))
        }
        self.env = {
            **inherited,
            "SEATRIAL_HOME": str(server.home),
            "HOME": str(self.world),
            "GIT_CONFIG_NOSYSTEM": "1",
            "LC_CTYPE": "C.UTF-8",  # with LANG, every program would load a dozen files
            "MPLCONFIGDIR": str(server.home.parent / "matplotlib"),  # or each HOME would list the fonts again
            "SEATRIAL_PROMOTION__PROOF_SEEDS": "0",  # it takes seconds, so the tests of proofs ask for them
            "TEST_REPLAYED_SCORES": "2",  # see `in_full`
        }
        env = {"WORLD": str(self.world)}
        self.config = {
            "project": {"incumbent": "policy.txt", "candidates": ["candidates/*"]},
            "hosts": {"local": {"lanes": 2, "cores": 2}},
            "build": {"command": evaluator("build"), "env": env},
            "families": {"command": evaluator("families"), "floors": {"duel": 0.75}, "env": env},
            "census": {"command": evaluator("census"), "env": env, **QUICK},
            "promotion": {},
        }
        shutil.copy(Path(__file__).with_name("evaluate.sh"), self.root)
        self.write("policy.txt", "id=0 gain=0\n")
        self.write(".gitignore", "/candidates/\n/seatrial.toml\n")
        self.git("init", "--initial-branch=main", "--template=")
        (self.root / ".git/hooks").mkdir()
        with (self.root / ".git/config").open("a") as config:
            config.write(GIT_CONFIG)
        self.commit("Start")

    def on(self, testbed, hosts=None, lanes=2, **project):
        self.config["project"] |= {"ssh_config": str(testbed.ssh_config), **project}
        self.config["hosts"] = {host: {"lanes": lanes, "cores": lanes} for host in hosts or testbed.hosts}
        return self

    def in_full(self):
        """Confirm in two looks, and replay as many scores as for a user. That doubles a small trial's work."""
        self.config["census"]["looks"] = [50, 100]
        del self.env["TEST_REPLAYED_SCORES"]
        return self

    def on_one_lane(self):
        """For tests of what follows a census. It then takes the fewest jobs."""
        self.config["hosts"] = {"local": {"lanes": 1, "cores": 1}}
        return self

    def trains(self, **table):
        """With the classes of toy.py, whose every call is traced in the file `calls`."""
        shutil.copy(Path(__file__).with_name("toy.py"), self.root)
        self.commit("Add a trainer")
        (self.world / "calls").touch()
        self.config["hosts"].get("local", {})["lanes"] = 4
        self.config["train"] = {
            "trainer": "toy:Trainer",
            "rollout": "toy:Rollout",
            "python": sys.executable,
            "steps": 12,
            "batch_size": 6,
            "request_size": 2,
            "workers": 3,
            "checkpoint_every": 4,
            "reproducible": True,
            **table,
            "options": {"world": str(self.world), **table.get("options", {})},
        }
        return self

    def with_cluster(self, cluster, login="local"):
        self.config["clusters"] = {"ruby": {"login": login, "work_dir": str(self.world / "shared")}}
        if login == "local":
            self.env |= cluster.env
        else:
            self.config["project"]["ssh_config"] = str(cluster.ssh_config)
        return self

    def gates(self, libraries, **workload):
        """A gate of the old library against the new, with one workload. Each pass is traced in `passes`."""
        shutil.copy(Path(__file__).with_name("workload.sh"), self.root)
        (self.world / "passes").touch()
        on_slurm = "clusters" in self.config
        defaults = {
            "command": "srun -K1 " * on_slurm + "sh workload.sh",
            "passes": 1,
            "lower_is_better": False,
            "env": {"WORLD": str(self.world), "BENCH": str(libraries.program)},
        }
        self.config["gate"] = {
            **({"cluster": "ruby"} if on_slurm else {}),
            "baseline": {"version": OLD},
            "candidate": {"library": str(libraries.new)},
            "workloads": {"allreduce": defaults | workload},
        }
        return self

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def candidate(self, number, gain=0.0, held=90, name=None):
        name = name or f"candidates/c{number:02}.txt"
        self.write(name, f"id={number} gain={gain} held={held}\n")
        return name

    def field(self, nulls=5):
        """Null candidates, and one clear winner, whose name is returned."""
        for number in range(2, nulls + 2):
            self.candidate(number)
        return self.candidate(1, gain=8)

    def hook(self, text):
        draft = self.world / "hook.new"
        draft.write_text(text + "\n")
        draft.replace(self.world / "hook")

    def gate(self, name="gate", when="true"):
        """Calls for which the shell test `when` holds wait until the returned file is removed."""
        (self.world / name).touch()
        self.hook(f"if {when}; then hold {name}; fi")
        return self.world / name

    def save(self):
        if self.config is not None:
            draft = self.world / "seatrial.toml"
            draft.write_text(tomli_w.dumps(self.config))
            draft.replace(self.root / "seatrial.toml")

    def git(self, *words):
        done = subprocess.run(
            ["git", *map(str, words)], cwd=self.root, env=self.env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def commit(self, message):
        self.git("add", "--all")
        self.git("commit", "--quiet", "--message", message)
        return self.git("rev-parse", "HEAD")

    def start(self, *words, stdin="", **env):
        self.save()
        self._commands.append(Command(self, words, env, stdin))
        return self._commands[-1]

    def run(self, *words, code=0, **env):
        return self.start(*words, **env).finish(code)

    def json(self, *words, code=0, **env):
        return self.run(*words, "--json", code=code, **env).json

    @contextmanager
    def without_prefect(self):
        """Commands that start in the block run in one process. That saves seconds on set-up and on looking."""
        before, self.prefect = self.prefect, False
        try:
            yield self
        finally:
            self.prefect = before

    def down(self, **env):
        """The tests' server stays."""
        with self.server.used_by(self.world):
            return self.run("down", **env)

    @contextmanager
    def server_away(self):
        """Kill the server, and keep anyone from starting another."""
        with locks.hold(self.server.start_lock):
            os.kill(json.loads((self.server.home / "server.json").read_text())["pid"], signal.SIGKILL)
            wait_until(lambda: not self.server.running, "the server's end")
            yield

    def close(self):
        if (self.root / ".seatrial/worker.json").exists():
            self.down()
        for holder in self.root.glob(".seatrial/queue/*.holder"):  # of runs that no worker has served
            holder.unlink(missing_ok=True)
        if unended := [command for command in self._commands if command.process.poll() is None]:
            for command in unended:
                command.kill()
            self.run("cancel", code=None)

    @property
    def ledger(self):
        return Ledger(self.root / ".seatrial")

    def wait_for_exit(self, flow_run):
        """Until the flow run's process has gone."""
        ((lock,),) = self.ledger.query(f"SELECT process FROM flow_runs WHERE id = '{flow_run}'")
        wait_until(lambda: not locks.is_held(self.ledger.lock_dir / lock), "the process's exit", 180)

    def recorded(self, name):
        """The ledger's events of that name. With no server, nothing sends them on."""
        return [event for event in self.ledger.events.unsent() if event.name == name]
