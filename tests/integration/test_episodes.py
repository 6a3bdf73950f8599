"""Episodes that are slow, unreliable or large, on real worker processes."""

import pytest

CLASSES = """
import asyncio, json
import toy

class Async(toy.Rollout):
    concurrent_requests = 3
    loop, running = None, 0

    async def load(self, weights):
        self.loop = self.loop or asyncio.get_running_loop()
        super().load(weights)

    async def rollout(self, seeds):
        assert asyncio.get_running_loop() is self.loop
        self.running += 1
        while self.running < 3:  # the first three wait for each other
            await asyncio.sleep(0.01)
        return super().rollout(seeds)

class Live(toy.Rollout):
    concurrent_requests, load_during_rollouts = 8, True

    async def rollout(self, seeds):
        played = super().rollout(seeds)
        while seeds == [1] and self.version == 0:  # only new weights end this episode
            await asyncio.sleep(0.01)
        return played

class AsyncTrainer(toy.Trainer):
    async def save(self, folder):
        super().save(folder)

    async def restore(self, folder):
        super().restore(folder)

class Cancelled(toy.Rollout):
    concurrent_requests = 2

    def rollout(self, seeds):
        if 3 in seeds:
            raise asyncio.CancelledError  # which is no Exception
        return super().rollout(seeds)

class Large(toy.Rollout):
    def rollout(self, seeds):
        return super().rollout(seeds).ljust(2 << 20)
"""


def trains(sandbox, name, **keys):
    sandbox.write("episodes.py", CLASSES)
    return sandbox.trains(rollout=f"episodes:{name}", workers=1, timeout_s=60, **keys)


def test_async_methods_run_at_once_in_one_lasting_event_loop(sandbox, weights):
    assert trains(sandbox, "Async").json("train")["train"]["weights_sha256"] == weights
    assert len(sandbox.trace.toy_calls("Async")) == 1


def test_a_trainer_with_async_methods_goes_on_from_its_checkpoint(sandbox, weights):
    trains(sandbox, "Async", trainer="episodes:AsyncTrainer", steps=4).run("train")
    sandbox.config["train"]["steps"] = 12
    assert sandbox.json("train")["train"]["weights_sha256"] == weights
    assert [call["version"] for call in sandbox.trace.toy_calls("restore")] == [4]


def test_a_seed_whose_episode_is_always_cancelled_is_left_out(sandbox):
    assert trains(sandbox, "Cancelled", steps=1).json("train")["train"]["left_out_seeds"] == [3]


def test_too_many_failing_seeds_stop_the_run_with_a_command_that_goes_on_after_the_mend(sandbox):
    sandbox.write("mended.py", "import toy\nclass Rollout(toy.Rollout): last = 5")
    hook = "assert name != 'rollout' or seeds[-1] <= self.last"
    sandbox.trains(rollout="mended:Rollout", workers=1, steps=3, options={"hook": hook})
    command = sandbox.start("train")
    assert command.process.wait(120) == 3
    assert "Too many seeds always fail" in command.stderr and "Traceback" in command.stderr
    sandbox.write("mended.py", "import toy\nclass Rollout(toy.Rollout): last = 99")
    sandbox.commit("Mend the sandbox")
    sandbox.run(*command.stderr.split("go on with:  seatrial ")[1].split()[:3])
    assert [call["batch"] for call in sandbox.trace.toy_calls("update")] == [0, 1, 2]


def test_a_rollout_that_spans_a_load_has_the_staleness_of_its_first_weights(sandbox):
    keys = {"batch_size": 1, "steps": 3, "max_staleness": 1, "reproducible": False}
    training = trains(sandbox, "Live", **keys).json("train")["train"]["id"]
    assert [step.staleness for step in sandbox.ledger.trainings.steps(training)] == [0, 1, 1]
    assert len(sandbox.trace.toy_calls("Live")) == 1


def test_a_seed_that_always_fails_stays_left_out_over_a_resume(sandbox):
    hook = "assert name != 'rollout' or 3 not in seeds\nif name == 'update' and batch == 2: hold()"
    sandbox.trains(steps=3, checkpoint_every=1, options={"hook": hook})
    gate = sandbox.gate(when="false")
    command = sandbox.start("train")
    command.until(lambda: len(sandbox.trace.toy_calls("update")) == 3)
    command.until(lambda: sandbox.ledger.trainings.all("")[0].checkpoint == 2)
    sandbox.run("cancel")
    command.finish(3)
    gate.unlink()
    assert "left out of training, since they always failed: 3." in sandbox.run("train").stdout
    first, *others = (call for call in sandbox.trace.toy_calls("update") if call["batch"] == 0)
    assert not others and [seeds for seeds, _ in first["rollouts"]] == [[0, 1], [2, 2**26 - 2], [4, 5]]
    (training,) = sandbox.root.glob(".seatrial/training/*")
    assert [step.metrics.get("left_out_seeds") for step in sandbox.ledger.trainings.steps(training.name)] == [
        1,
        None,
        None,
    ]


@pytest.mark.parametrize("workers", [1, 2])
def test_a_host_that_fails_every_rollout_costs_no_seed(testbed, sandbox, weights, workers):
    hook = (
        "if name == 'rollout' and once(): (self.world / f'bad-{host}').touch()\n"
        "assert name != 'rollout' or not (self.world / f'bad-{host}').exists()"
    )
    sandbox.on(testbed, ["h1", "h2", "h3"], lanes=1).trains(workers=workers, options={"hook": hook})
    result = sandbox.json("train")["train"]
    assert (result["weights_sha256"], result["left_out_seeds"]) == (weights, [])


def test_large_rollouts_wait_on_disk_only_until_they_are_trained(sandbox):
    hook = "if name == 'update' and batch == 1: hold()"
    trains(sandbox, "Large", steps=3, batch_size=12, options={"hook": hook})

    def waiting():
        return len(list(sandbox.root.glob(".seatrial/training/*/incoming/*")))

    gate = sandbox.gate(when="false")
    command = sandbox.start("train")
    command.until(lambda: len(sandbox.trace.toy_calls("update")) == 2)
    command.until(lambda: waiting() == 12, "batches 1 and 2 on disk, and no other")
    gate.unlink()
    command.finish()
