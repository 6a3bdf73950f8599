"""A user's project in a scratch folder, driven through the command line."""

import json
import os
import shutil
import signal
import ssl
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

import httpx
import tomli_w

from seatrial.deployments.server.bundled import Server
from seatrial.ledger.ledger import Ledger
from seatrial.system import locks
from tests.support.forked import ForkedCommand
from tests.support.libraries import OLD
from tests.support.testbed import wait_until

QUICK = {"sizes": [12, 24], "looks": [50, 100]}
# The tests' servers speak plain HTTP, and yet httpx would load every authority's certificate for each request.
PLAIN_HTTP = {"verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), "trust_env": False, "timeout": 60}


@dataclass(frozen=True)
class Call:
    host: str
    kind: str
    id: str
    first: int
    count: int
    attempt: str

    @property
    def seeds(self):
        return range(self.first, self.first + self.count)


@dataclass(frozen=True)
class Outcome:
    code: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout)


class Command:
    def __init__(self, sandbox, words, env, stdin=""):
        number = next(sandbox.numbers)
        files = [sandbox.world / f"{name}-{number}" for name in ("stdin", "stdout", "stderr")]
        typed, self._out, self._err = files
        typed.write_text(stdin)
        words, env = list(map(str, words)), {**sandbox.env, **env}
        with typed.open() as source, self._out.open("w") as out, self._err.open("w") as err:
            if not sandbox.prefect:
                self.process = ForkedCommand(words, sandbox.root, env, *files)
                return
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "seatrial", *words],
                cwd=sandbox.root,
                env=env,
                stdin=source,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )

    @property
    def stderr(self):
        return self._err.read_text()

    @property
    def stdout(self):
        return self._out.read_text()

    def until(self, condition, what="the condition", timeout=90):
        """Wait for something that must happen while the command still runs."""

        def happened():
            ended = self.process.poll() is not None
            if condition():
                return True
            assert not ended, f"it ended before {what}:\n{self.stderr}"
            return False

        wait_until(happened, what, timeout)

    def says(self, text, timeout=90):
        self.until(lambda: text in self.stderr, f"saying {text!r}", timeout)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def finish(self, code=0, timeout=240):
        outcome = Outcome(self.process.wait(timeout), self.stdout, self.stderr)
        assert "Traceback" not in outcome.stderr and "unexpected error" not in outcome.stderr, outcome.stderr
        assert code is None or outcome.code == code, outcome.stderr + outcome.stdout[:2000]
        return outcome


class Sandbox:
    """A committed project with an incumbent, `policy.txt`, and the evaluator. `config` is its seatrial.toml."""

    def __init__(self, folder: Path, server: Server, name="project", *, prefect=True):
        self.prefect = prefect  # if not, each command does all of its work in one process, with no server
        self.root, self.world, self.server = folder / name, folder / f"{name}-world", server
        self.numbers = count()
        self._commands, self._made = [], datetime.now(UTC)
        self.root.mkdir(parents=True)
        self.world.mkdir()
        (self.world / "trace").touch()
        inherited = {
            k: v
            for k, v in os.environ.items()
            if not k.startswith(("PREFECT_", "SEATRIAL_", "GIT_", "XDG_", "GITHUB_"))
        }
        self.env = {
            **inherited,
            "SEATRIAL_HOME": str(server.home),
            "HOME": str(self.world),
            "GIT_CONFIG_NOSYSTEM": "1",
            "MPLCONFIGDIR": str(
                server.home.parent / "matplotlib"
            ),  # or each new HOME would list the fonts again
            "SEATRIAL_PROMOTION__PROOF_SEEDS": "0",  # it takes seconds, so the tests of proofs ask for them
        }
        env = {"WORLD": str(self.world)}
        self.config = {
            "project": {"incumbent": "policy.txt", "candidates": ["candidates/*"]},
            "hosts": {"local": {"lanes": 2, "cores": 2}},
            "build": {"command": "sh evaluate.sh build", "env": env},
            "families": {"command": "sh evaluate.sh families", "floors": {"duel": 0.75}, "env": env},
            "census": {"command": "sh evaluate.sh census", "env": env, **QUICK},
            "promotion": {},
        }
        shutil.copy(Path(__file__).with_name("evaluate.sh"), self.root)
        self.write("policy.txt", "id=0 gain=0\n")
        self.write(".gitignore", "/candidates/\n/seatrial.toml\n")
        self.git("init", "--initial-branch=main")
        self.git("config", "user.name", "Tester")
        self.git("config", "user.email", "tester@localhost")
        self.commit("Start")

    def on(self, testbed, hosts=None, lanes=2, **project):
        self.config["project"] |= {"ssh_config": str(testbed.ssh_config), **project}
        self.config["hosts"] = {host: {"lanes": lanes, "cores": lanes} for host in hosts or testbed.hosts}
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
            "env": {"WORLD": str(self.world), "BENCH": str(libraries.program)},
        }
        self.config["gate"] = {
            **({"cluster": "ruby"} if on_slurm else {}),
            "baseline": {"version": OLD},
            "candidate": {"library": str(libraries.new)},
            "workloads": {"allreduce": defaults | workload},
        }
        return self

    def passes(self):
        """(node, phase, arm, pass, Slurm job) of each."""
        return [tuple(line.split()) for line in (self.world / "passes").read_text().splitlines()]

    def toy_calls(self, name):
        lines = (self.world / "calls").read_text().split("\n")[:-1]
        return [call for call in map(json.loads, lines) if call["name"] == name]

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

    def close(self):
        if (self.root / ".seatrial/worker.json").exists():
            self.down()
        if unended := [command for command in self._commands if command.process.poll() is None]:
            for command in unended:
                command.kill()
            self.run("cancel", code=None)

    @property
    def ledger(self):
        return Ledger(self.root / ".seatrial")

    def recorded(self, name):
        """The ledger's events of that name. With no server, nothing sends them on."""
        return [event for event in self.ledger.events.unsent() if event.name == name]

    def events(self):
        for line in (self.world / "trace").read_text().splitlines():
            edge, host, kind, number, first, seeds, out = line.split(" ", 6)
            yield edge, Call(host, kind, number, int(first), int(seeds), Path(out).parents[2].name)

    def calls(self, kind=None, host=None, edge="start"):
        return [
            c for e, c in self.events() if e == edge and kind in (None, c.kind) and host in (None, c.host)
        ]

    def running(self, kind=None, host=None):
        return list((Counter(self.calls(kind, host)) - Counter(self.calls(kind, host, "end"))).elements())

    def replays(self):
        """The calls that played measured seeds again on purpose, to see whether their scores repeat."""
        rows = self.ledger.select(
            "SELECT attempts.id FROM attempts JOIN jobs ON jobs.id = job WHERE name LIKE 'replay%'"
        )
        return [call for call in self.calls("census") if (call.attempt,) in rows[1]]

    def repeats(self):
        """What was started more than once, apart from replays."""
        replays = self.replays()
        started = Counter(
            (c.kind, c.id, seed)
            for c in self.calls()
            if c.kind != "build" and c not in replays
            for seed in c.seeds or [0]
        )
        return {what for what, times in started.items() if times > 1}

    def most_jobs_at_once(self):
        """By host, from the order of the trace's lines."""
        live, most = Counter(), Counter()
        for edge, call in self.events():
            live[call.host, call.attempt] += 1 if edge == "start" else -1
            jobs = sum(1 for (host, _), calls in live.items() if host == call.host and calls > 0)
            most[call.host] = max(most[call.host], jobs)
        return dict(most)

    def api(self, path, body=None, method="POST"):
        login = tuple(self.server.login_file.read_text().strip().split(":"))
        url = f"{self.server.url}/api{path}"
        response = httpx.request(method, url, json=body, auth=login, **PLAIN_HTTP)
        return response.raise_for_status().json() if response.content else response.raise_for_status()

    @contextmanager
    def server_away(self):
        """Kill the server, and keep anyone from starting another."""
        with locks.hold(self.server.start_lock):
            os.kill(json.loads((self.server.home / "server.json").read_text())["pid"], signal.SIGKILL)
            wait_until(lambda: not self.server.running, "the server's end")
            yield

    def flow_runs(self):
        """Since this project was made. The tests' server has more than one answer holds."""
        since = {"start_time": {"after_": self._made.isoformat()}}
        runs = self.api("/flow_runs/filter", {"flow_runs": since, "sort": "START_TIME_DESC"})
        return [run for run in runs if run["parameters"].get("project") == str(self.root)][::-1]

    def deployments(self):
        """By flow."""
        found = self.api("/deployments/filter", {})
        return {
            d["entrypoint"].split(".")[-1]: d
            for d in found
            if d["parameters"].get("project") == str(self.root)
        }

    def deploy(self, flow, **parameters):
        """Start a deployment's run, and give its id."""
        return self.api(
            f"/deployments/{self.deployments()[flow]['id']}/create_flow_run", {"parameters": parameters}
        )["id"]

    def reaches(self, flow_run, *names, timeout=120):
        """Wait for a flow run's state, and give it."""
        states = []

        def there():
            states.append(self.api(f"/flow_runs/{flow_run}", method="GET")["state"])
            assert states[-1]["name"] in names or states[-1]["type"] not in (
                "COMPLETED",
                "FAILED",
                "CRASHED",
            ), states[-1]
            return states[-1]["name"] in names or time.sleep(0.3)

        wait_until(there, f"the state {names}", timeout)
        return states[-1]

    def announced(self, name):
        """Wait for this project's events of that name to reach Prefect, and give them."""
        runs = {run.id for run in self.ledger.runs.latest(100)}

        def events():
            found = self.api("/events/filter", {"filter": {"event": {"name": [name]}}})["events"]
            return [event for event in found if event["payload"]["run"] in runs]

        wait_until(events, f"the event {name}")
        return events()

    def task_runs(self, flow_run):
        found, own = [], {"task_runs": {"flow_run_id": {"any_": [flow_run["id"]]}}}
        while page := self.api("/task_runs/filter", {**own, "offset": len(found)}):
            found += page
        return found

    def artifacts(self):
        """Those of the latest flow run, by key."""
        mine = {"flow_run_id": {"any_": [self.flow_runs()[-1]["id"]]}}
        return {found["key"]: found for found in self.api("/artifacts/filter", {"artifacts": mine})}

    def notices(self):
        """What this project's runs tell the others about lanes."""
        names = {f"seatrial-run-{run['id']}" for run in self.flow_runs()}
        return [row["value"] for row in self.api("/variables/filter", {}) if row["name"] in names]

    def slots_taken(self, testbed):
        """How many slots Prefect counts as taken on each of this project's hosts."""
        return [self.limit(testbed.address(host))["active_slots"] for host in self.config["hosts"]]

    def limit(self, address):
        return self.api(f"/v2/concurrency_limits/seatrial-{address}", method="GET")
