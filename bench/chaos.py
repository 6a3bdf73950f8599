"""Repeated trials on four real sshd hosts, from the command to a landed promotion, under seeded faults.

    python -m bench.chaos [--faults 1000] [--seed 1] [--only files|branches]        as root, from the top of a clone

Links are cut, hosts crash, the controller's disk fills, and the controller, the worker and the server are killed.
Then the landing is interrupted in the same ways. The trials take turns at files or branches, a terminal or the
queue, and paramiko or OpenSSH. Each starts from an empty ledger and empty hosts, and must end with the verdict,
figures and incumbent of an undisturbed one, with no failed job, no needless repeat and no stray process. The seed
fixes the sequence of faults; where each one falls in a trial depends on timing.
"""

import argparse
import gc
import itertools
import json
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from seatrial.deployments.server.bundled import Server
from tests.support.command import Command, Outcome
from tests.support.sandbox import Sandbox
from tests.support.testbed import Testbed, isolate, unavailable, wait_until

KINDS = {"cut": 16, "crash": 6, "full disk": 0.6, "controller kill": 0.6, "server kill": 0.2}
FAULTS_PER_TRIAL = 115
LANDING_FAULTS = 10
LOST_AFTER_S = 4  # some cuts go unnoticed, some are re-attached and some lose their jobs


class Style(NamedTuple):
    branches: bool
    queued: bool
    openssh: bool


@contextmanager
def project(folder: Path, server: Server, testbed: Testbed, style: Style) -> Iterator[Sandbox]:
    """Yield a project on a small disk of its own.

    Give each the same folder: its path is in the build's variables, so a branch's seeds depend on it.
    """
    shutil.rmtree(folder, ignore_errors=True)
    testbed.reset()
    if style.openssh:
        testbed.require_openssh()
    sandbox = Sandbox(folder, server).on(testbed, lost_after_s=LOST_AFTER_S, give_up_after_s=600)
    sandbox.config["census"] |= {"sizes": [12, 24, 48, 96, 192], "looks": [100, 200, 400, 800]}
    sandbox.config["promotion"]["check"] = "grep gain=2.4 policy.txt"
    gains = {1: (2.4, 90), 2: (9, 60)} | dict.fromkeys(range(3, 7 if style.branches else 43), (0, 90))
    for number, (gain, held) in gains.items():
        if style.branches:
            sandbox.git("switch", "--create", f"b{number}", "main")
            sandbox.candidate(number, gain, held, name="policy.txt")
            sandbox.commit(f"Try {number}")
            sandbox.git("switch", "main")
        else:
            sandbox.candidate(number, gain, held)
    sandbox.save()
    sandbox.save = lambda: None
    sandbox.root.rename(folder / "made")
    sandbox.root.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=150m", "tmpfs", sandbox.root], check=True)
    try:
        subprocess.run(["cp", "-aT", folder / "made", sandbox.root], check=True)
        yield sandbox
    finally:
        sandbox.close()
        # Close this process's connections to the ledger now. The next disk repeats its path and inode number, so
        # one that was closed later would take the next ledger's WAL for its own, and remove it.
        gc.collect()
        subprocess.run(["umount", "--lazy", sandbox.root], check=True)


def fill_disk(sandbox: Sandbox) -> Callable[[], None]:
    """Return what frees it again."""
    filler = sandbox.root / ".git" / "filler"
    with suppress(OSError), filler.open("wb", buffering=0) as file:
        while file.write(bytes(1 << 20)):
            pass
    return partial(filler.unlink, missing_ok=True)


def disturbed_trial(
    sandbox: Sandbox, testbed: Testbed, style: Style, dice: random.Random | None, done: Counter[str]
) -> Outcome:
    words = [
        "trial",
        *(word for number in range(1, 7) if style.branches for word in ("--branch", f"b{number}")),
    ]
    repairs: dict[str, tuple[float, Callable[[], None]]] = {}
    left, due, was_full = FAULTS_PER_TRIAL if dice else 0, time.monotonic() + 6, False

    def start() -> Command:
        return sandbox.start(
            *(["wait", sandbox.json(*words, "--detach")["run"]] if style.queued else words), "--json"
        )

    sandbox.hook("sleep 0.7" if dice else "")
    command = start()
    while command.process.poll() != 0:
        time.sleep(0.05)
        now, has_ended = time.monotonic(), command.process.poll() is not None
        for name in [name for name, (at, _) in repairs.items() if at <= now or has_ended]:
            repairs.pop(name)[1]()
        if has_ended and command.process.poll():
            if not was_full or command.finish(None).code != 3:
                break
            command, was_full = start(), False  # as its message advises
        if now < due or not left or not dice or has_ended:
            continue
        (kind,), host = dice.choices(list(KINDS), list(KINDS.values())), dice.choice(testbed.hosts)
        if kind == "cut" and host not in repairs:
            testbed.cut(host)
            repairs[host] = now + dice.choice([0.3, 0.3, 0.3, 1, 1, 2, 2, 15]), partial(testbed.heal, host)
        elif kind == "crash" and host not in repairs:
            testbed.crash(host)
            repairs[host] = now + dice.uniform(0, 3), partial(testbed.boot, host)
        elif kind == "full disk" and "disk" not in repairs:
            repairs["disk"], was_full = (now + dice.uniform(0.1, 1), fill_disk(sandbox)), True
        elif kind == "controller kill" and style.queued:
            with suppress(OSError, ValueError, IndexError, KeyError):
                os.kill(
                    json.loads((sandbox.root / ".seatrial/worker.json").read_text())["pid"], signal.SIGKILL
                )
            for run in sandbox.ledger.runs.unfinished() if "disk" not in repairs else ():
                if run.state == "running":
                    os.kill(run.pid, signal.SIGKILL)
        elif kind == "controller kill":
            command.kill()
            command = start()
        elif kind == "server kill" and sandbox.server.running:
            with sandbox.server_away():
                pass
        else:
            continue
        done[kind] += 1
        left, due = left - 1, now + dice.uniform(0.1, 0.9)
    for _, repair in repairs.values():
        repair()
    return command.finish(None)


def disturbed_landing(
    sandbox: Sandbox, promotion: dict, dice: random.Random, done: Counter[str]
) -> list[str]:
    """Land and roll back in turn, each with faults, and return what was wrong afterwards."""
    found, old, new = [], *(sandbox.git("show", f"{at}:policy.txt") for at in ("main", promotion["commit"]))
    sandbox.write(".git/info/attributes", "policy.txt filter=slow")
    sandbox.git("config", "filter.slow.smudge", f"touch {sandbox.world}/writing; sleep 0.2; cat")
    for word, wanted in (("approve", new), ("rollback", old)):
        for _ in range(LANDING_FAULTS // 2):
            (sandbox.world / "writing").unlink(missing_ok=True)
            command, kind = (
                sandbox.start(word, promotion["id"]),
                dice.choice(["Ctrl-C", "kill", "full disk", "full disk"]),
            )
            deadline = time.monotonic() + dice.uniform(0.3, 3)
            while (
                command.process.poll() is None
                and time.monotonic() < deadline
                and not (sandbox.world / "writing").exists()
            ):
                time.sleep(0.005)
            if command.process.poll() is not None:
                break
            free = fill_disk(sandbox) if kind == "full disk" else None
            if not free:
                command.process.send_signal(signal.SIGINT if kind == "Ctrl-C" else signal.SIGKILL)
            command.process.wait()
            if free:
                free()
            done[f"{kind} in a landing"] += 1
            sandbox.run("promotions")  # which waits for a git that is still at work
            if sandbox.git("status", "--porcelain"):
                found.append(f"{kind} left {word} half done")
        if (
            sandbox.run(word, promotion["id"], code=None).code
            or (sandbox.root / "policy.txt").read_text().strip() != wanted
        ):
            found.append(f"{word} did not finish")
    return found


def answer(result: dict) -> tuple:
    census = {key: result["census"][key] for key in ("verdict", "finalist", "effect", "stderr", "seeds")}
    return (
        {name: each["verdict"] for name, each in result["families"].items()},
        census,
        bool(result["promotion"]),
    )


def problems(outcome: Outcome, expected: dict, sandbox: Sandbox, testbed: Testbed) -> list[str]:
    if outcome.code:
        return [f"exit {outcome.code}: {outcome.stderr[-2000:]}"]
    found = []
    if answer(outcome.json) != answer(expected):
        found.append(f"another answer: {answer(outcome.json)}")
    if outcome.json["jobs"]["failed"]:
        found.append("a failed job")
    if (again := jobs_run_twice_without_a_loss(sandbox)) > 0:
        found.append(f"{again} jobs ran twice without a loss")
    try:
        sandbox.run("cancel")  # for the jobs on a host that was away at the end
        wait_until(lambda: not any(map(testbed.processes, testbed.hosts)), "the hosts to be idle", 60)
    except (AssertionError, TimeoutError):
        found.append(f"stray processes: {[testbed.processes(host) for host in testbed.hosts]}")
    return found


def jobs_run_twice_without_a_loss(sandbox: Sandbox) -> int:
    """Attempts that started a command, by the evaluator's own trace, and that were neither collected nor lost."""
    ledger, started = sandbox.ledger, Counter(call for call in sandbox.trace.calls() if call.kind != "build")
    jobs = [job for run in ledger.runs.latest(1000) for job in ledger.jobs.of_run(run.id)]
    accounted = {
        a.id for job in jobs for a in ledger.jobs.attempts(job.id) if a.state in ("collected", "lost")
    }
    return len(
        {call.attempt for call, times in started.items() if times > 1 or call.attempt not in accounted}
    )


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--faults", type=int, default=1000, help="keep starting trials until there were this many"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=["files", "branches"], help="the kind of candidate")
    arguments = parser.parse_args()
    if reason := unavailable():
        sys.exit(reason)
    isolate()
    dice, done, bad, trials, expected = random.Random(arguments.seed), Counter(), 0, 0, {}
    kinds = [arguments.only == "branches"] if arguments.only else [False, True]
    styles = itertools.cycle(Style(*each) for each in itertools.product(kinds, (False, True), (False, True)))
    with tempfile.TemporaryDirectory() as scratch, Testbed(Path(scratch, "testbed"), 4) as testbed:
        server = Server(Path(scratch, "home"))
        try:
            for branches in kinds:
                with project(
                    Path(scratch, "trial"), server, testbed, style := Style(branches, False, False)
                ) as sandbox:
                    expected[branches] = disturbed_trial(sandbox, testbed, style, None, done).json
                print("undisturbed:", answer(expected[branches])[1], flush=True)
            while done.total() < arguments.faults:
                trials, style, started = trials + 1, next(styles), time.monotonic()
                with project(Path(scratch, "trial"), server, testbed, style) as sandbox:
                    try:
                        outcome = disturbed_trial(sandbox, testbed, style, dice, done)
                        found = problems(outcome, expected[style.branches], sandbox, testbed)
                        found = found or disturbed_landing(sandbox, outcome.json["promotion"], dice, done)
                    except AssertionError as error:  # a command printed a traceback, or failed
                        found = [str(error)[-3000:]]
                bad += bool(found)
                said = "; ".join(found) or "the same answer"
                print(
                    f"{trials}. {style}: {time.monotonic() - started:.0f} s, {done.total()} faults so far: {said}",
                    flush=True,
                )
        finally:
            server.stop()
    print(f"{trials - bad} of {trials} trials were right, under {dict(done)}")
    return int(bad > 0)


if __name__ == "__main__":
    sys.exit(main())
