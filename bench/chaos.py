"""Repeated trials on four real sshd hosts, under seeded cuts, crashes, controller kills and server kills.

    python -m bench.chaos [--faults 100] [--seed 1]        as root, from the top of a clone

Each trial starts from an empty ledger and empty hosts. It must end with the verdict, figures and promotion of an
undisturbed trial, with no failed job, no needless repeat and no stray process. The seed fixes the sequence of
faults; where each one falls in a trial depends on timing.
"""

import argparse
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from seatrial.deployments.server.bundled import Server
from tests.support.sandbox import Outcome, Sandbox
from tests.support.testbed import Testbed, isolate, unavailable, wait_until

KINDS = {"cut": 4, "crash": 3, "controller kill": 2, "server kill": 1}
FAULTS_PER_TRIAL = 20
LOST_AFTER_S = 4  # cuts last up to 20 s, so some go unnoticed, some are re-attached and some lose their jobs


def project(folder: Path, server: Server, testbed: Testbed) -> Sandbox:
    sandbox = Sandbox(folder, server).on(testbed, lost_after_s=LOST_AFTER_S, give_up_after_s=300)
    sandbox.config["census"] |= {"sizes": [12, 24, 48, 96, 192], "looks": [100, 200, 400, 800]}
    sandbox.config["promotion"]["check"] = "grep gain=2.4 policy.txt"
    sandbox.candidate(1, gain=2.4)
    sandbox.candidate(2, gain=9, held=60)
    for number in range(3, 43):
        sandbox.candidate(number)
    return sandbox


def disturbed_trial(sandbox: Sandbox, testbed: Testbed, dice: random.Random, done: Counter[str]) -> Outcome:
    sandbox.hook("sleep 0.7")
    command, left = sandbox.start("trial", "--json"), FAULTS_PER_TRIAL
    repairs: dict[str, tuple[float, Callable[[str], None]]] = {}
    due = time.monotonic() + 4
    while command.process.poll() is None:
        time.sleep(0.05)
        now = time.monotonic()
        for host in [host for host, (at, _) in repairs.items() if at <= now]:
            repairs.pop(host)[1](host)
        sound = [host for host in testbed.hosts if host not in repairs]
        if now < due or not left or not sound:
            continue
        (kind,) = dice.choices(list(KINDS), list(KINDS.values()))
        host, due = dice.choice(sound), now + dice.uniform(1, 6)
        if kind == "cut":
            testbed.cut(host)
            repairs[host] = now + dice.uniform(1, 20), testbed.heal
        elif kind == "crash":
            testbed.crash(host)
            repairs[host] = now + dice.uniform(0, 15), testbed.boot
        elif kind == "controller kill":
            command.kill()
            command = sandbox.start("trial", "--json")
        elif sandbox.server.running:
            with sandbox.server_away():
                pass
        else:
            continue
        done[kind] += 1
        left -= 1
    for host, (_, repair) in repairs.items():
        repair(host)
    return command.finish(None)


def answer(result: dict) -> tuple:
    return result["families"], result["census"], result["promotion"] and result["promotion"]["id"]


def problems(outcome: Outcome, expected: dict, sandbox: Sandbox, testbed: Testbed) -> list[str]:
    if outcome.code:
        return [f"exit {outcome.code}: {outcome.stderr}"]
    found = []
    if answer(outcome.json) != answer(expected):
        found.append("another answer")
    if outcome.json["jobs"]["failed"]:
        found.append("a failed job")
    if (again := jobs_run_twice_without_a_loss(sandbox)) > 0:
        found.append(f"{again} jobs ran twice without a loss")
    try:
        wait_until(lambda: not any(map(testbed.processes, testbed.hosts)), "the hosts to be idle", 60)
    except (AssertionError, TimeoutError):
        found.append(f"stray processes: {[testbed.processes(host) for host in testbed.hosts]}")
    return found


def jobs_run_twice_without_a_loss(sandbox: Sandbox) -> int:
    """Attempts that started a command, by the evaluator's own trace, and that were neither collected nor lost."""
    ledger, started = sandbox.ledger, Counter(call for call in sandbox.calls() if call.kind != "build")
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
        "--faults", type=int, default=100, help="keep starting trials until there were this many"
    )
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if reason := unavailable():
        sys.exit(reason)
    isolate()
    dice, done, bad, trials = random.Random(arguments.seed), Counter(), 0, 0
    with tempfile.TemporaryDirectory() as scratch, Testbed(Path(scratch, "testbed"), 4) as testbed:
        server = Server(Path(scratch, "home"))
        sandbox = project(Path(scratch, "0"), server, testbed)
        try:
            expected = sandbox.json("trial")
            print(
                "undisturbed:", {key: expected["census"][key] for key in ("verdict", "effect", "evaluations")}
            )
            while done.total() < arguments.faults:
                trials += 1
                testbed.reset()
                sandbox, started = project(Path(scratch, str(trials)), server, testbed), time.monotonic()
                outcome = disturbed_trial(sandbox, testbed, dice, done)
                found = problems(outcome, expected, sandbox, testbed)
                bad += bool(found)
                print(
                    f"trial {trials}: {time.monotonic() - started:.0f} s, {done.total()} faults so far, "
                    f"jobs {outcome.json.get('jobs')}: {'; '.join(found) or 'the same answer'}",
                    flush=True,
                )
        finally:
            sandbox.close()
            server.stop()
    print(f"{trials - bad} of {trials} trials were right, under {dict(done)}")
    return int(bad > 0)


if __name__ == "__main__":
    sys.exit(main())
