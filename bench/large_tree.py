"""CPU time on a repository of 50,000 files, with this machine as the host, beside `git archive`."""

import ctypes
import os
import random
import resource
import subprocess
from collections.abc import Callable
from functools import partial

import psutil

from bench.rig import Rig, judge
from tests.support.sandbox import Sandbox

FILES = 50_000
BRANCHES = ("a", "b", "c")
_PR_SET_CHILD_SUBREAPER = 36


def fill(sandbox: Sandbox) -> None:
    """Commit source files of 1 kB, packed as in a clone, and branches that each change one line."""
    draw = random.Random(0)
    for number in range(FILES):
        lines = (f"value_{line} = {draw.getrandbits(64)}\n" for line in range(32))
        sandbox.write(f"src/{number // 2500}/{number // 50}/{number}.py", "".join(lines))
    sandbox.git("config", "gc.auto", 0)
    sandbox.commit("Add the source")
    for name in BRANCHES:
        sandbox.git("switch", "--quiet", "--create", name, "main")
        sandbox.write("src/0/0/0.py", f"value = {name!r}\n")
        sandbox.commit(f"Change one line on {name}")
    sandbox.git("switch", "--quiet", "main")
    sandbox.git("gc", "--quiet")


def cpu_s(action: Callable[[], object]) -> float:
    """Return the CPU time of the processes that it starts. Jobs outlive their parents, so this process adopts them."""
    prctl, before = ctypes.CDLL(None).prctl, set(psutil.Process().children())
    started = resource.getrusage(resource.RUSAGE_CHILDREN)
    prctl(_PR_SET_CHILD_SUBREAPER, 1)
    action()
    while orphans := set(psutil.Process().children()) - before:
        os.waitpid(orphans.pop().pid, 0)
    prctl(_PR_SET_CHILD_SUBREAPER, 0)
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    return ended.ru_utime + ended.ru_stime - started.ru_utime - started.ru_stime


def measure(rig: Rig) -> None:
    sandbox = rig.project()
    sandbox.config["hosts"] = {"local": {"lanes": 2}}
    sandbox.config["project"]["candidates"] = []
    fill(sandbox)
    for what, script in {
        "git archive": "git archive main >/dev/null",
        "git archive | tar -x": 'git archive main | tar -xf - -C "$(mktemp -d -p "$HOME")"',
    }.items():
        shell = partial(subprocess.run, script, shell=True, check=True, cwd=sandbox.root, env=sandbox.env)
        print(f"        {what}: {cpu_s(shell):.1f} s a tree", flush=True)

    def run(*words: str) -> float:
        return cpu_s(lambda: sandbox.run(*words))

    census = ("census", *(f"--branch={name}" for name in BRANCHES))
    seconds = run(*census)
    judge("a census of three one-line branches", f"{seconds:.1f} s", "15", seconds <= 15)
    print(f"        the same again: {run(*census):.1f} s", flush=True)
    trial = ("trial", sandbox.candidate(1, gain=8))
    for words in ((*trial, "--dry-run"), trial, ("status",), ("doctor",)):
        print(f"        {' '.join(words)}: {run(*words):.1f} s", flush=True)
    (promotion,) = sandbox.ledger.promotions.all()
    for command in ("approve", "rollback"):
        print(f"        {command}: {run(command, promotion.id):.1f} s", flush=True)
