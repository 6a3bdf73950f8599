"""Training on real worker processes."""

import hashlib
import json
import shlex
import statistics
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.support.scenarios import HOLD_STEP_7, held_training
from tests.support.testbed import wait_until

FIRST, STAGGER = "initial_dispatch_first_stagger_s", "initial_dispatch_stagger_s"


def hosts_of(sandbox, role):
    return [call["host"] for call in sandbox.trace.toy_calls(role)]


@pytest.mark.parametrize(("first", "offsets"), [(2.0, [0, 2.0, 2.5]), (0, [0, 0.5, 1.0])])
def test_no_start_up_batch_is_early_on_the_real_loop(sandbox, first, offsets):
    keys = {FIRST: first, STAGGER: 0.5, "steps": 3, "options": {"hook": "if name == 'update': hold()"}}
    (sandbox.world / "gate").touch()
    command = sandbox.trains(**keys).start("train", "--json")
    command.until(
        lambda: len(sandbox.trace.toy_calls("rollout")) == 9, "all three batches, with the first step held"
    )
    (sandbox.world / "gate").unlink()
    result = command.finish().json["train"]
    assert result["steps"] == len(sandbox.trace.toy_calls("update")) == 3
    assert all(went >= due for went, due in zip(result["dispatched_s"], offsets, strict=True))
    opened = min(call["at"] for call in sandbox.trace.toy_calls("Rollout"))  # no later than batch 0
    assert all(call["at"] >= opened + offsets[call["batch"]] for call in sandbox.trace.toy_calls("rollout"))


@pytest.mark.parametrize("crashed", [None, "a worker's host", "the trainer's host"])
def test_a_reproducible_run_gives_one_hash_on_ssh_hosts_whatever_crashes(testbed, sandbox, weights, crashed):
    hook = "if batch == 8 and name == 'rollout' or batch == 6 and name == 'update': hold()"
    sandbox.on(testbed, lanes=1).trains(options={"hook": hook}, sandbox_wait_initial=True)
    command, gate = held_training(
        sandbox, ready=lambda: [c["batch"] for c in sandbox.trace.toy_calls("rollout")].count(8) == 3
    )
    assert sorted(hosts_of(sandbox, "Trainer") + hosts_of(sandbox, "Rollout")) == testbed.hosts
    if crashed:
        testbed.crash(hosts_of(sandbox, "Trainer" if "trainer" in crashed else "Rollout")[0])
    gate.unlink()
    result = command.finish().json
    assert (result["train"]["weights_sha256"], result["jobs"]["failed"]) == (weights, 0)
    resumed = crashed == "the trainer's host"
    assert [call["version"] for call in sandbox.trace.toy_calls("restore")] == [4] * resumed
    assert not any(testbed.processes(host) for host in testbed.hosts if testbed.running(host))


def test_a_killed_controller_takes_its_workers_with_it_and_resumes_from_the_checkpoint(
    testbed, sandbox, weights
):
    command, gate = held_training(sandbox.on(testbed, ["h1", "h2"]).trains(options={"hook": HOLD_STEP_7}))
    command.kill()
    wait_until(lambda: not testbed.processes("h1") + testbed.processes("h2"), "the workers to exit")
    gate.unlink()
    assert sandbox.json("train")["train"]["weights_sha256"] == weights
    assert [call["batch"] for call in sandbox.trace.toy_calls("update")] == [*range(7), *range(4, 12)]
    (checkpoint,) = sandbox.root.glob(".seatrial/training/*/checkpoint-*")
    assert sorted(path.name for path in checkpoint.glob("weights-*")) == [
        "weights-10",
        "weights-11",
        "weights-12",
    ]

    sandbox.run("train")  # finished, so it starts anew
    assert len(sandbox.trace.toy_calls("update")) == 15 + 12


def test_workers_exit_when_the_controller_goes_silent(testbed, sandbox):
    sandbox.on(testbed, ["h1"], lost_after_s=1).trains(options={"hook": HOLD_STEP_7})
    command, _ = held_training(sandbox)
    # A request that the cut meets on its way, such as this clean-up, leaves a shell that waits for sshd's keepalive.
    command.until(lambda: not sandbox.ledger.jobs.leftovers(), "the build's job to be cleared")
    testbed.cut("h1")
    wait_until(lambda: not testbed.processes("h1"), "the workers to exit")
    testbed.heal("h1")


@pytest.mark.parametrize(
    "fault",
    ["os._exit(9)", "time.sleep(600)", "os.kill(pid, 19)"],
    ids=["dies", "hangs", "stops"],
)
def test_a_dead_or_hung_workers_request_goes_to_another_and_it_is_replaced(sandbox, weights, fault):
    hook = f"if name == 'rollout' and batch == 3 and once(): {fault}\n{HOLD_STEP_7}"
    # A worker has hung once it is idle for this long, and another has answered its request.
    sandbox.trains(options={"hook": hook}).config["project"]["lost_after_s"] = 5
    sandbox.env["TEST_HUNG_FACTOR"] = "1"
    command, gate = held_training(sandbox, ready=lambda: len(sandbox.trace.toy_calls("Rollout")) == 4)
    gate.unlink()
    assert command.finish().json["train"]["weights_sha256"] == weights
    assert len(sandbox.trace.toy_calls("Rollout")) == 4
    # One that was killed along with its parent stays listed until init has reaped it.
    pids = [call["pid"] for call in sandbox.trace.toy_calls("Rollout")]
    wait_until(lambda: not any(map(psutil.pid_exists, pids)), "every worker to be gone")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"options": {"hook": "if batch == 2 and name == 'rollout': 1 / 0"}}, "in rollout\n"),
        (
            {"options": {"hook": "if batch == 2 and name == 'rollout': os._exit(9)"}},
            "5 workers were lost on seeds 1",
        ),
        ({"options": {"hook": "if batch == 2 and name == 'update': os._exit(9)"}}, "5 trainers were lost"),
        ({"rollout": "toy:Missing"}, "has no attribute 'Missing'"),
        ({"python": "no/such/python"}, "no/such/python: not found"),
    ],
    ids=["an exception", "a deadly seed", "a deadly update", "no class", "no python"],
)
def test_what_can_never_work_stops_the_run_with_its_cause(sandbox, keys, message):
    outcome = sandbox.trains(**keys).start("train", "--json")
    assert outcome.process.wait(120) == 3
    assert message in outcome.stderr


def test_an_update_with_a_non_finite_metric_is_never_published(sandbox):
    hook = "if name == 'update' and batch == 5: hold(); self.reward = float('nan')"
    gate = sandbox.trains(options={"hook": hook}, reproducible=False, candidate_every=1).gate(when="false")
    command = sandbox.start("train", "--json")
    command.until(
        lambda: any(call["version"] == 5 for call in sandbox.trace.toy_calls("load")),
        "a worker to load step 5",
    )
    gate.unlink()
    assert "Step 6 reported reward = nan" in command.finish(3).json["error"]
    assert max(call["version"] for call in sandbox.trace.toy_calls("load")) == 5
    assert (
        max(path.name for path in sandbox.root.glob(".seatrial/training/*/candidates/*")) == "step-000005.txt"
    )


def test_a_class_that_prints_or_reads_its_input_harms_nothing(sandbox, weights):
    hook = "print('said by', name); os.write(1, b'\\0\\0\\0\\1'); os.system('echo child; cat')"
    result = sandbox.trains(options={"hook": hook}, candidate_every=5).json("train")["train"]
    assert [Path(path).name for path in result["candidates"]] == [f"step-0000{n:02}.txt" for n in (5, 10, 12)]
    assert hashlib.sha256((sandbox.root / result["candidates"][-1]).read_bytes()).hexdigest() == weights
    (trainer,) = (job["id"] for job in sandbox.json("logs")["jobs"] if job["name"] == "trainer")
    assert "said by update" in sandbox.run("logs", trainer).stdout


def test_sandbox_wait_initial_holds_batch_0_for_the_slowest_worker(sandbox):
    (sandbox.world / "gate").touch()
    hook = "if name == 'Rollout' and once(): (self.world / f'held-{pid}').touch(); hold()"
    command = sandbox.trains(sandbox_wait_initial=True, options={"hook": hook}).start("train")
    command.until(lambda: any(sandbox.world.glob("held-*")), "a worker to be held")
    command.until(lambda: len(sandbox.trace.toy_calls("Rollout")) == 3 and sandbox.trace.toy_calls("Trainer"))
    # The loop has gone round several times once it has replaced a worker.
    pids = (call["pid"] for call in sandbox.trace.toy_calls("Rollout"))
    psutil.Process(next(pid for pid in pids if not (sandbox.world / f"held-{pid}").exists())).kill()
    command.until(lambda: len(sandbox.trace.toy_calls("Rollout")) == 4, "a worker to be replaced")
    assert not sandbox.trace.toy_calls("rollout")
    (sandbox.world / "gate").unlink()
    command.finish()
    assert len(sandbox.trace.toy_calls("rollout")) == 12 * 3


def test_too_few_lanes_is_a_clear_error(sandbox):
    sandbox.trains()
    assert "Set lanes = 4" in sandbox.json("train", "--set", "hosts.local.lanes=1", code=2)["error"]
    overrides = ("--set", "hosts.local.lanes=2", "--set", "train.sandbox_wait_initial=true")
    assert "waits for 3 workers" in sandbox.json("train", *overrides, code=2)["error"]
    assert "trainer_needs" in sandbox.json("train", "--set", "train.trainer_needs=gpu", code=2)["error"]


def test_trial_with_train_goes_from_nothing_to_a_promotion_and_a_resume_does_not_train_again(sandbox):
    gate = sandbox.trains(trainer="toy:Exporter", candidate_every=4).gate(when='[ "$kind" = census ]')
    command = sandbox.start("trial", "--train")
    command.until(lambda: sandbox.trace.calls("census"))
    command.kill()
    gate.unlink()
    result = sandbox.json("trial", "--train")
    assert len(sandbox.trace.toy_calls("update")) == 12 and not sandbox.trace.repeats()
    assert list(result["families"]) == result["train"]["candidates"]
    assert result["promotion"]["candidate"].endswith("step-000012")
    assert "gain=6" in sandbox.git("show", f"{result['promotion']['branch']}:policy.txt/values")


def test_the_worker_needs_only_the_standard_library(sandbox):
    python = sandbox.world / "bare"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", python], check=True)
    hook = "import importlib.util as u; assert u.find_spec('seatrial.rl.grpo') and not u.find_spec('numpy')"
    assert (
        sandbox.trains(python=str(python / "bin/python"), options={"hook": hook}).json("train")["train"][
            "steps"
        ]
        == 12
    )


def test_the_learner_takes_cartpole_to_a_mean_return_of_475_on_100_fresh_episodes(sandbox):
    folder = sandbox.world / "cartpole"
    small_census = ("--set", "census.sizes=[10]", "--set", "census.looks=[40]")
    result = sandbox.json("demo", "cartpole", "--folder", folder, *small_census)
    assert result["promotion"]["state"] == "prepared"
    fresh = " ".join(map(str, range(2**32, 2**32 + 100)))
    env = {**sandbox.env, "SEATRIAL_CANDIDATE": result["train"]["candidates"][-1], "SEATRIAL_SEEDS": fresh}
    lines = subprocess.check_output(
        [sys.executable, "evaluate.py", "census"], cwd=folder, env=env
    ).splitlines()
    assert len(lines) == 100 and statistics.mean(json.loads(line)["score"] for line in lines) >= 475


def test_a_commit_does_not_silently_abandon_a_checkpoint(sandbox, weights):
    command, gate = held_training(sandbox.trains(options={"hook": HOLD_STEP_7}))
    sandbox.run("cancel")
    assert "goes on from the checkpoint after step 4" in command.finish(3).stderr
    (training,) = (path.name for path in sandbox.root.glob(".seatrial/training/*"))
    sandbox.write("notes.md", "")
    sandbox.commit("Add notes")
    sandbox.start("train").says(f"seatrial train --resume {training}")
    sandbox.run("cancel")
    gate.unlink()
    assert sandbox.json("train", "--resume", training)["train"]["weights_sha256"] == weights
    assert [call["version"] for call in sandbox.trace.toy_calls("restore")] == [4]


RECIPE = {
    STAGGER: 75,
    FIRST: 175,
    "max_staleness": 2,
    "rollout_priority_scheduling": True,
    "sandbox_wait_initial": False,
}


@pytest.mark.parametrize(
    ("variables", "offsets"),
    [
        ({}, [0, 175, 250]),
        ({STAGGER: "60", FIRST: "200"}, [0, 200, 260]),
        ({FIRST: ""}, [0, 175, 250]),
        ({FIRST: "0"}, [0, 75, 150]),
    ],
)
def test_a_dry_run_starts_nothing_and_its_command_line_parses_back(sandbox, variables, offsets):
    env = {f"SEATRIAL_TRAIN__{key.upper()}": value for key, value in variables.items()}
    printed = sandbox.trains(**RECIPE).json("train", "--dry-run", **env)
    assert printed["start_up_s"] == offsets
    assert printed["settings"].items() >= {k: v for k, v in RECIPE.items() if k not in variables}.items()
    assert sandbox.run("train", "--dry-run", **env).stdout == printed["command"] + "\n"

    del sandbox.config["train"]
    assert sandbox.json(*shlex.split(printed["command"])[1:], "--dry-run") == printed
    assert not (sandbox.root / ".seatrial").exists()
