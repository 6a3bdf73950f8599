"""A trainer of several ranks, on real processes."""

import json
import runpy
import shutil
from pathlib import Path

import psutil
import pytest

from tests.support import toy
from tests.support.testbed import wait_until

TWO_RANKS = {"trainer": "toy:Rank", "trainer_ranks": 2, "request_size": 1, "workers": 1, "steps": 6}


def test_each_rank_gets_an_equal_share_of_the_batch_and_one_place_to_meet(sandbox):
    result = sandbox.trains(**TWO_RANKS).json("train")["train"]
    shares = {
        call["rank"]: [seeds for seeds, _ in call["rollouts"]]
        for call in sandbox.trace.toy_calls("update")
        if call["batch"] == 1
    }
    assert shares == {0: [[6], [7], [8]], 1: [[9], [10], [11]]}
    first, second = sorted(call["place"] for call in sandbox.trace.toy_calls("Rank"))
    assert (first[:3], second) == (["0", "2", "127.0.0.1"], ["1", *first[1:]])
    assert result["metrics"]["rank"] == 0.5


@pytest.mark.parametrize(
    "fault", ["os._exit(9)", "os.kill(pid, 19)", "1 / 0"], ids=["dies", "hangs", "raises"]
)
def test_a_lost_rank_restarts_the_group_each_from_its_own_shard(sandbox, fault):
    hook = f"if batch == 5 and name == 'update' and rank == 1 and once(): {fault}"
    sandbox.trains(**TWO_RANKS, options={"hook": hook}).config["project"]["lost_after_s"] = 5
    sandbox.env["TEST_HUNG_FACTOR"] = "1"
    assert sandbox.json("train")["train"]["steps"] == 6
    shards = sandbox.trace.toy_calls("shard")
    assert sorted((call["rank"], call["common"]) for call in shards) == [(0, "4"), (1, "4")]
    assert shards[0]["digest"] != shards[1]["digest"]
    pids = [call["pid"] for call in sandbox.trace.toy_calls("Rank")]
    wait_until(lambda: not any(map(psutil.pid_exists, pids)), "every rank to be gone")


def test_a_rank_that_raises_the_same_again_stops_the_run_with_the_traceback(sandbox):
    hook = "if name == 'update': 1 / 0 if rank else time.sleep(600)"
    command = sandbox.trains(**TWO_RANKS, options={"hook": hook}).start("train")
    assert command.process.wait(120) == 3
    assert "ZeroDivisionError" in command.stderr and len(sandbox.trace.toy_calls("Rank")) == 4


@pytest.mark.parametrize(
    ("keys", "cure"),
    [({"request_size": 2}, "Set batch_size = 8"), ({"trainer_ranks": 6}, "Set lanes = 7")],
)
def test_ranks_without_equal_shares_or_lanes_are_refused_before_anything_runs(sandbox, keys, cure):
    assert cure in sandbox.trains(**TWO_RANKS | keys).run("train", code=2).stderr
    assert not sandbox.trace.toy_calls("Rank")


def test_ranks_on_slurm_nodes_restart_from_their_checkpoint(cluster, sandbox):
    hook = "if batch == 5 and name == 'update' and rank == 1 and once(): os._exit(9)"
    options = {"padding": 200_000, "hook": hook}
    sandbox.trains(**TWO_RANKS, trainer_needs=["node"], options=options).with_cluster(cluster)
    sandbox.config["hosts"]["ruby"] = {"cluster": "ruby", "lanes": 2, "tags": ["node"]}
    assert sandbox.json("train")["train"]["steps"] == 6
    assert [call["host"] for call in sandbox.trace.toy_calls("shard")] == ["ruby", "ruby"]


def test_a_jax_trainer_on_two_hosts_survives_a_crash_with_the_weights_of_an_undisturbed_run(
    testbed, sandbox, monkeypatch
):
    module = shutil.copy(Path(toy.__file__).with_name("jax_trainer.py"), sandbox.root)
    keys = {
        "trainer": "jax_trainer:Trainer",
        "options": {"hook": "if batch == 5 and name == 'update': hold()"},
    }
    sandbox.on(testbed, lanes=1).trains(**TWO_RANKS | keys)
    (sandbox.world / "gate").touch()
    command = sandbox.start("train", "--json")
    command.until(lambda: len(sandbox.trace.toy_calls("update")) == 12, "both ranks' sixth update")
    command.until(lambda: sandbox.ledger.trainings.all("")[0].checkpoint == 4, "the checkpoint's record")
    hosts = {call["rank"]: call["host"] for call in sandbox.trace.toy_calls("update")}
    assert hosts[0] != hosts[1]
    testbed.crash(hosts[1])
    (sandbox.world / "gate").unlink()
    result = command.finish().json["train"]
    assert [call["version"] for call in sandbox.trace.toy_calls("restore")] == [4, 4]
    assert not any(testbed.processes(host) for host in testbed.hosts if testbed.running(host))

    testbed.boot(hosts[1])
    undisturbed = sandbox.json("train")["train"]
    assert undisturbed["id"] != result["id"] and len(sandbox.trace.toy_calls("restore")) == 2
    assert undisturbed["weights_sha256"] == result["weights_sha256"]

    monkeypatch.syspath_prepend(Path(toy.__file__).parent)
    alone = runpy.run_path(module)
    learner = alone["learner"]()
    for step in range(6):
        metrics = learner.update(alone["batch_of"](range(6 * step, 6 * step + 6)))
    _, weights = json.loads((sandbox.root / result["candidates"][0]).read_text()[1:])
    assert weights == pytest.approx(learner.params["w"].tolist(), abs=1e-6)
    assert result["metrics"] == pytest.approx(metrics, abs=1e-6)
