"""Large weights, and the ways in which trained steps could be lost."""

import pytest

from seatrial.ledger import read
from tests.support.scenarios import HOLD_STEP_7, held_training


def restores(sandbox):
    return [call["version"] for call in sandbox.trace.toy_calls("restore")]


@pytest.mark.parametrize(
    "options", [{}, {"folder": True}, {"shared": True}], ids=["a file", "a folder", "shared"]
)
def test_weights_that_are_a_path_reach_each_host_once_and_resume(testbed, sandbox, weights, options):
    sandbox.on(testbed, ["h1", "h2"]).trains(
        trainer="toy:FileTrainer", options={"hook": HOLD_STEP_7, **options}
    )
    sandbox.config["hosts"]["h1"]["tags"], sandbox.config["hosts"]["h2"]["tags"] = ["trains"], ["plays"]
    sandbox.config["train"] |= {"trainer_needs": "trains", "rollout_needs": "plays"}
    command, gate = held_training(sandbox)
    paths = {(call["host"], call["path"]) for call in sandbox.trace.toy_calls("path")}
    assert {host for host, _ in paths} == {"h2"} and len(paths) <= 7
    assert all(
        len(list(testbed.home(host).glob(".cache/seatrial/weights/*/*"))) <= 6 for host in ("h1", "h2")
    )
    command.kill()
    gate.unlink()
    result = sandbox.json("train")["train"]
    last = sandbox.root / result["candidates"][-1]
    assert (
        restores(sandbox) == [4]
        and "gain=6" in (last / "values" if options.get("folder") else last).read_text()
    )
    assert options.get("folder") or result["weights_sha256"] == weights
    assert not any(list(testbed.home(host).glob(".cache/seatrial/weights/*")) for host in ("h1", "h2"))


def test_large_bytes_travel_as_a_file_and_are_loaded_as_bytes(sandbox):
    result = sandbox.trains(steps=2, options={"padding": 5 << 20}).json("train")["train"]
    assert (sandbox.root / result["candidates"][-1]).stat().st_size > 5 << 20 and not sandbox.trace.toy_calls(
        "path"
    )


def test_steps_may_be_raised_or_lowered_and_a_finished_training_is_extended(sandbox, weights):
    command, gate = held_training(sandbox.trains(steps=100, options={"hook": HOLD_STEP_7}))
    sandbox.run("cancel")
    command.finish(3)
    gate.unlink()
    lowered = sandbox.json("train", "--set", "train.steps=4")["train"]
    assert [name[-15:] for name in lowered["candidates"]] == ["step-000004.txt"]
    sandbox.config["train"]["steps"] = 12
    sandbox.save()
    sandbox.git("add", "--force", "seatrial.toml")
    sandbox.commit("Train for longer")
    raised = sandbox.json("train")["train"]
    assert (raised["id"], raised["weights_sha256"], restores(sandbox)) == (lowered["id"], weights, [4, 4])

    resume = ("train", "--resume", raised["id"], "--set")
    assert "train.options.rate has changed" in sandbox.json(*resume, "train.options.rate=2", code=2)["error"]
    assert (
        "train.steps is 2, and its checkpoint already has 12"
        in sandbox.run("train", "--set", "train.steps=2").stderr
    )
    assert (sandbox.root / f".seatrial/training/{raised['id']}/checkpoint-12/state.tar").exists()


def test_a_rollout_that_raises_once_is_asked_again(sandbox, weights):
    sandbox.trains(
        options={"hook": "if name in ('load', 'rollout') and self.version == 2 and once(name): 1 / 0"}
    )
    outcome = sandbox.run("train", "--json")
    assert (
        outcome.json["train"]["weights_sha256"] == weights and outcome.stderr.count("ZeroDivisionError") == 2
    )


def test_an_error_that_repeats_stops_the_run_and_every_trained_step_is_kept(sandbox, weights):
    hook = "if name == 'rollout' and batch == 6 and (self.world / 'broken').exists(): hold(); 1 / 0"
    (sandbox.world / "broken").touch()
    (sandbox.world / "gate").touch()
    command = sandbox.trains(options={"hook": hook}, workers=1).start("train")
    command.until(lambda: len(sandbox.trace.toy_calls("update")) == 6)
    (sandbox.world / "gate").unlink()
    assert command.process.wait(120) == 3 and "in rollout\n" in command.stderr
    (sandbox.world / "broken").unlink()
    assert (sandbox.json("train")["train"]["weights_sha256"], restores(sandbox)) == (weights, [6])


def test_the_trainers_output_comes_back_during_the_run_masked_and_survives_a_kill(sandbox):
    write = "os.system(f'echo {batch} $SEATRIAL_TRAINING $KEY >>$SEATRIAL_OUT/log')"
    sandbox.env["KEY"] = "very-secret"
    sandbox.trains(options={"hook": f"if name == 'update': {write}\n{HOLD_STEP_7}"}, secrets=["KEY"])
    command, gate = held_training(sandbox)
    (folder,) = sandbox.root.glob(".seatrial/training/*")
    command.until(
        lambda: (folder / "out/log").exists() and f"6 {folder.name} ***" in (folder / "out/log").read_text()
    )
    command.kill()
    gate.unlink()
    sandbox.run("train")
    steps = [
        [int(line.split()[0]) for line in (folder / "out" / name).read_text().splitlines()]
        for name in ("log.1", "log")
    ]
    assert steps == [[*range(7)], [*range(4, 12)]]


def test_a_side_metric_that_is_nan_is_a_warning(sandbox):
    outcome = sandbox.trains(options={"hook": "self.more = {'reward_when_right': float('nan')}"}).run(
        "train", "--json"
    )
    assert (
        outcome.json["train"]["metrics"] == {"reward": 12}
        and outcome.stderr.count("reward_when_right = nan") == 1
    )


def test_one_long_episode_kills_no_worker(sandbox, weights):
    sandbox.trains(options={"hook": "if name == 'rollout' and batch == 3: hold()"}).config["project"][
        "lost_after_s"
    ] = 3
    (sandbox.world / "gate").touch()
    command = sandbox.start("train", "--json")
    command.says("is slow on seeds")
    (sandbox.world / "gate").unlink()
    result = command.finish().json
    assert (result["train"]["weights_sha256"], result["jobs"]["requeued"]) == (weights, 0)


def test_a_worker_takes_several_requests_at_once_and_scores_the_checkpoints(sandbox, weights):
    sandbox.trains(rollout="toy:BatchingRollout", workers=1, options={"hook": "if name == 'rollout': hold()"})
    (sandbox.world / "gate").touch()
    command = sandbox.start("train", "--json")
    command.until(lambda: len(sandbox.trace.toy_calls("rollout")) == 3, "three requests at once")
    (sandbox.world / "gate").unlink()
    assert command.finish().json["train"]["weights_sha256"] == weights
    scores = read("training", sandbox.root).query("metric == 'held_out_score'")
    assert dict(zip(scores.step, scores.value, strict=True)) == {4: 0.04, 8: 0.08, 12: 0.12}


def test_timeout_s_is_named_when_it_ends_a_request(sandbox):
    sandbox.trains(timeout_s=3, options={"hook": "if name == 'rollout': time.sleep(600)"})
    sandbox.start("train").says("it ran past train.timeout_s")


def test_a_checkpoint_whose_next_step_is_not_finite_gives_way_to_the_one_before(sandbox, weights):
    hook = "if name == 'update' and batch == 8 and once(): self.reward = float('nan')"
    assert (
        "The last checkpoint has 4 steps"
        in sandbox.trains(options={"hook": hook}).run("train", code=3).stderr
    )
    assert sandbox.json("train")["train"]["weights_sha256"] == weights
    assert [call["version"] for call in sandbox.trace.toy_calls("restore")] == [4]


def test_resume_by_name_goes_on_with_smaller_requests(sandbox):
    first = sandbox.trains(steps=4).json("train")["train"]
    sandbox.config["train"] |= {"steps": 8, "request_size": 1}
    assert sandbox.json("train", "--resume", first["id"])["train"]["id"] == first["id"]
    assert [call["version"] for call in sandbox.trace.toy_calls("restore")] == [4]
