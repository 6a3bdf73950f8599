"""The gate, and trials, on a real Slurm cluster of four nodes. Every test ends with an empty queue."""

import shutil

import pytest

from tests.support.libraries import NEW, OLD
from tests.support.scenarios import held_in_phase_2
from tests.support.testbed import wait_until


def workload(result, name="allreduce"):
    return result["gate"]["workloads"][name]


@pytest.mark.parametrize("login", ["local", "login"])
def test_a_sound_library_passes_in_one_exclusive_allocation_with_no_git(cluster, sandbox, libraries, login):
    sandbox.with_cluster(cluster, login).gates(libraries, nodes=4, passes=2)
    shutil.rmtree(sandbox.root / ".git")
    sandbox.config["project"] = {k: v for k, v in sandbox.config["project"].items() if k == "ssh_config"}
    found = workload(sandbox.json("gate", "run"))
    assert (found["verdict"], found["phases"], found["problems"], found["nodes"]) == (
        "pass",
        4,
        [],
        cluster.nodes,
    )
    assert found["swap_proved"] and found["versions"] == {"baseline": OLD, "candidate": NEW}
    assert found["points"]["large"]["effect"] == pytest.approx(0.01)
    assert "".join(arm[0] for node, _, arm, *_ in sandbox.trace.passes() if node == "n3") == "bbccccbb"
    (job,) = {row[-1] for row in sandbox.trace.passes()}
    assert "OverSubscribe=NO" in cluster.run("scontrol", "show", "job", job)
    (jobs,) = sandbox.world.glob("shared/hosts/*/jobs")
    assert not list(jobs.iterdir())


def test_each_workload_gets_its_own_verdict_and_slower_decides(cluster, sandbox, libraries):
    sandbox.with_cluster(cluster).gates(libraries, nodes=2)
    workloads = sandbox.config["gate"]["workloads"]
    sound = workloads.pop("allreduce")
    workloads["too large"] = sound | {"nodes": 9}
    workloads["broken"] = sound | {"command": "echo 'error: no such model' >&2; exit 7"}
    workloads["planted"] = sound | {"candidate": {"library": str(libraries.slow)}}
    result = sandbox.json("gate", "run", code=1)
    assert [found["verdict"] for found in result["gate"]["workloads"].values()] == [
        "invalid",
        "invalid",
        "slower",
    ]
    assert "never" in workload(result, "too large")["problems"][0]
    assert "exited 7: error: no such model" in workload(result, "broken")["problems"][0]
    points = workload(result, "planted")["points"]
    assert (points["large"]["verdict"], points["small"]["verdict"]) == ("slower", "pass")


@pytest.mark.parametrize("node_logs", [[], ["*.log"]], ids=["one output", "a log each"])
@pytest.mark.parametrize("fault", ["unset LD_PRELOAD", "exit 0"], ids=["the old library", "no log"])
def test_one_node_that_does_not_prove_the_swap_makes_it_invalid(
    cluster, sandbox, libraries, fault, node_logs
):
    sandbox.with_cluster(cluster).gates(libraries, nodes=4, node_logs=node_logs)
    sandbox.hook(f'[ "$node$SEATRIAL_PHASE" != n33 ] || {fault}')
    found = workload(sandbox.json("gate", "run", code=3))
    assert (found["verdict"], found["swap_proved"]) == ("invalid", False)
    assert found["problems"]
    assert all("phase 3 (candidate)" in problem and "n3" in problem for problem in found["problems"])


def test_a_node_that_dies_mid_phase_is_left_out_and_all_phases_start_again(cluster, sandbox, libraries):
    command, gate = held_in_phase_2(sandbox.with_cluster(cluster).gates(libraries, nodes=3))
    first_job, victim = sandbox.trace.passes()[0][-1], max(row[0] for row in sandbox.trace.passes())
    cluster.kill(victim)
    gate.unlink()
    result = command.finish().json
    assert workload(result)["verdict"] == "pass" and victim not in workload(result)["nodes"]
    assert {phase for _, phase, *_, job in sandbox.trace.passes() if job != first_job} == set("1234")
    assert (result["jobs"]["requeued"], result["jobs"]["failed"]) == (1, 0)


def test_the_preflight_leaves_out_a_node_with_a_wrong_name_and_exclude_is_heeded(cluster, sandbox, libraries):
    sandbox.with_cluster(cluster).gates(libraries, nodes=2, model_dir=str(sandbox.root))
    sandbox.config["clusters"]["ruby"]["exclude"] = "n[1]"
    cluster.unresolve("n2")
    found = workload(sandbox.json("gate", "run"))
    assert {row[0] for row in sandbox.trace.passes()} == set(found["nodes"]) == {"n3", "n4"}
    assert "n2 failed the preflight: its name resolves to 192.0.2.1" in found["notes"][0]

    found = workload(
        sandbox.json("gate", "run", "--set", "gate.workloads.allreduce.model_dir=/nowhere", code=3)
    )
    assert "cannot read /nowhere" in found["problems"][0]


def test_a_killed_controller_reattaches_to_its_allocation(cluster, sandbox, libraries):
    command, gate = held_in_phase_2(sandbox.with_cluster(cluster).gates(libraries, nodes=2))
    command.kill()
    gate.unlink()
    assert workload(sandbox.json("gate", "run"))["verdict"] == "pass"
    assert len(sandbox.trace.passes()) == len(set(sandbox.trace.passes())) == 8
    assert len({row[-1] for row in sandbox.trace.passes()}) == 1


def test_a_killed_gate_whose_script_has_changed_is_cancelled_and_not_resumed(cluster, sandbox, libraries):
    # With -K1, the first task to exit would have the others killed, and srun might give their status.
    sandbox.with_cluster(cluster).gates(libraries, nodes=4, command="srun sh workload.sh")
    command, gate = held_in_phase_2(sandbox)
    command.kill()
    gate.unlink()
    sandbox.write("workload.sh", "exit 5")
    outcome = sandbox.run("gate", "run", code=3)
    assert "Cancelling the interrupted run" in outcome.stderr and "exited 5" in outcome.stdout


def test_cancel_gives_back_the_allocation_of_a_killed_gate(cluster, sandbox, libraries):
    command, _ = held_in_phase_2(sandbox.with_cluster(cluster).gates(libraries, nodes=2))
    command.kill()
    (allocation,) = cluster.queue()
    assert allocation.endswith("RUNNING")
    assert len(sandbox.json("cancel")["cancelled"]) == 1
    wait_until(lambda: not cluster.queue(), "an empty queue")
    assert "JobState=CANCELLED" in cluster.run("scontrol", "show", "job", allocation.split()[0])


def test_a_trial_runs_on_slurm_lanes_through_preemption_and_a_dead_node(cluster, sandbox, undisturbed):
    sandbox.with_cluster(cluster).field()
    sandbox.config["hosts"] = {"ruby": {"cluster": "ruby", "lanes": 3}}
    gate = sandbox.gate()
    sandbox.hook('echo "$(uname -n) $SLURM_JOB_ID" >>"$WORLD/nodes"; [ "$kind" != census ] || hold gate')
    command = sandbox.start("trial", "--json")
    command.until(lambda: len(sandbox.trace.calls("census")) == 3)
    assert len([job for job in cluster.queue() if "RUNNING" in job]) == 3
    cluster.run("srun", "--partition=urgent", "--nodes=4", "--exclusive", "true")
    command.until(lambda: command.stderr.count("PREEMPTED") == 3 and len(sandbox.trace.calls("census")) >= 6)
    cluster.kill((sandbox.world / "nodes").read_text().split()[-2])
    command.says("NODE_FAIL")
    gate.unlink()
    result = command.finish().json
    assert (result["census"], result["promotion"]["state"], result["jobs"]["failed"]) == (
        undisturbed,
        "prepared",
        0,
    )
    assert len(sandbox.trace.calls("build")) == 1
