"""Runs that are held at a known point, for the tests of more than one level."""

import subprocess

CENSUS = '[ "$kind" = census ]'
HOLD_STEP_7 = "if name == 'update' and batch == 6: hold()"
TRACE = 'echo "$SEATRIAL_HOST $SEATRIAL_ITEM" >>"$WORLD/items"\n'
HOLD = 'hold() { while [ -e "$WORLD/$1" ]; do sleep 0.05; done; }\n'


def held_at(sandbox, when, *words):
    """A command whose jobs wait, at the first calls for which `when` holds, until the gate is removed."""
    gate, held = sandbox.gate(), sandbox.world / "held"
    held.unlink(missing_ok=True)
    sandbox.hook(f'if {when}; then touch "$WORLD/held"; hold gate; fi')
    command = sandbox.start(*words, "--json")
    command.until(held.exists, "a job to be held")
    return command, gate


def held_training(sandbox, *words, ready=lambda: True):
    """A training that waits in its seventh update, three steps after a checkpoint."""
    (sandbox.world / "gate").touch()
    command = sandbox.start(*words or ["train"], "--json")
    command.until(lambda: len(sandbox.trace.toy_calls("update")) >= 7 and ready(), "the seventh update")
    command.until(lambda: sandbox.ledger.trainings.all("")[0].checkpoint == 4, "the checkpoint's record")
    return command, sandbox.world / "gate"


def held_in_phase_2(sandbox):
    gate = sandbox.gate(when='[ "$SEATRIAL_PHASE" = 2 ]')
    command = sandbox.start("gate", "run", "--json")
    command.until(
        lambda: sum(phase == "2" for _, phase, *_ in sandbox.trace.passes()) >= 2, "the second phase"
    )
    return command, gate


def long_run(sandbox, candidates=80):
    """Families, one candidate a job, each of which takes a moment until the gate is removed."""
    for number in range(1, candidates + 1):
        sandbox.candidate(number)
    sandbox.config["families"]["batch"] = 1
    (sandbox.world / "gate").touch()
    sandbox.hook('[ "$kind" = build ] || [ ! -e "$WORLD/gate" ] || sleep 1')
    return sandbox.start("families", "--json"), sandbox.world / "gate"


def works_without(command, sandbox, idle, busy):
    """Once `idle` has finished what it had, `busy` gets three more jobs while `idle` gets none."""
    started = len(sandbox.trace.calls(host=busy))
    command.until(
        lambda: len(sandbox.trace.calls(host=busy)) >= started + 2, f"any job on its way to {idle} to start"
    )
    command.until(lambda: not sandbox.trace.running(host=idle), f"{idle} to finish")
    before = {host: len(sandbox.trace.calls(host=host)) for host in (idle, busy)}
    command.until(lambda: len(sandbox.trace.calls(host=busy)) >= before[busy] + 3)
    return len(sandbox.trace.calls(host=idle)) == before[idle]


def gets_work(command, sandbox, host):
    before = len(sandbox.trace.calls("families", host))
    command.until(lambda: len(sandbox.trace.calls("families", host)) > before, f"a job on {host}")


def job(sandbox, command, **table):
    """A project with nothing but the job `work`, whose every start is traced."""
    (sandbox.world / "items").touch()
    for name in ("build", "families", "census"):
        sandbox.config.pop(name, None)
    sandbox.config["project"].pop("incumbent", None)
    env = {"WORLD": str(sandbox.world), **table.pop("env", {})}
    sandbox.config["jobs"] = {"work": {"command": TRACE + HOLD + command, "env": env, **table}}


def started(sandbox, host=None):
    lines = (line.partition(" ") for line in (sandbox.world / "items").read_text().split("\n")[:-1])
    return [item for there, _, item in lines if host in (None, there)]


def gate(sandbox, name="gate"):
    (sandbox.world / name).touch()
    return sandbox.world / name


def files_with(text, *folders):
    """The files in these folders that hold the text. A file may vanish meanwhile."""
    found = subprocess.run(
        ["grep", "-rlsF", "-D", "skip", "--", text, *folders], capture_output=True, text=True
    )
    return found.stdout.splitlines()
