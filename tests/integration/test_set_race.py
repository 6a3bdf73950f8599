"""A whole set for fewer evaluations: the race, and the probe that finds a sampled model."""

import re
from collections import Counter

import pytest

from seatrial.config import keys
from seatrial.config.project import Project
from seatrial.model.census import LoadTime
from tests.integration.test_whole_set import loads, model, models  # noqa: F401
from tests.support.testbed import wait_until


@pytest.fixture
def field(models):  # noqa: F811
    """Model 1 wins, with items at the end of the list. The others are far behind."""
    model(models, 1, 150, 0, 200)
    for number in range(2, 7):
        model(models, number, 10, 60 + 10 * number)
    return models.on_one_lane()


def time_loads(sandbox, time):
    sandbox.run("status")
    sandbox.ledger.conditions.record_load_time(keys.load_time_key(Project.load(sandbox.root).census), time)


def scored(sandbox):
    counts = Counter()
    for _, number, count in loads(sandbox):
        counts[number] += count
    return counts


def test_a_race_scores_only_the_finalist_on_every_item_at_the_bar_of_all_six(field):
    time_loads(field, LoadTime(1, 0.05))
    found = field.json("trial")["census"]
    assert (found["verdict"], found["finalist"], found["fixed"]) == ("better", "candidates/m1", 150)
    assert scored(field) == {0: 500 + 2 * 20 + 50, 1: 500 + 50, **dict.fromkeys(range(2, 7), 40)}
    assert found["candidates"]["candidates/m1"]["level"] == pytest.approx(0.05 / 6)
    assert found["evaluations"] == 1200
    dropped = found["candidates"]["candidates/m2"]
    assert (dropped["partial"], dropped["items"], dropped["p"]) == (True, 40, None)

    cost = field.json("census", "--dry-run")["plan"]["cost"]
    assert (cost["evaluations"], cost["loads"], cost["stored"]) == (100, 2, 1200)
    assert "partial: 40 items" in field.run("census").stdout
    assert scored(field) == {0: 50, 1: 50}
    assert field.json("census", "candidates/m2")["census"]["broken"] == 80
    assert [count for _, number, count in loads(field) if number == 2] == [460, 50]


def test_a_resume_keeps_the_choice_although_loads_have_been_timed_again(field):
    time_loads(field, LoadTime(1, 0.05))
    field.hook('[ "$id" != 1 ] || [ "$count" -lt 400 ] || hold last')
    (held := field.world / "last").touch()
    running = field.start("census")
    wait_until(lambda: (field.world / "loads").exists() and " 1 460" in (field.world / "loads").read_text())
    running.kill()
    time_loads(field, LoadTime(1000, 0.05))
    held.unlink()
    assert field.json("census")["census"]["evaluations"] == 1200
    assert scored(field)[2] == 40


def test_the_first_census_times_the_incumbent_and_races_if_items_are_slow(field):
    field.hook('[ "$id" != 0 ] || [ "$count" != 500 ] || sleep 3')
    assert field.json("census")["census"]["candidates"]["candidates/m2"]["partial"]


def test_the_percentage_is_low_while_only_the_probe_has_ended(field):
    gate = field.gate(when='[ "$count" = 500 ]')
    running = field.start("census")
    running.says("% done")
    gate.unlink()
    assert int(re.findall(r"(\d+)% done", running.finish().stderr)[0]) <= 1


def test_the_last_look_has_every_item_with_no_race_too(field):
    run = field.json("census", "candidates/m1")["run"]
    assert [look.count for look in field.ledger.results.find(run).looks] == [500]


def test_the_plan_counts_the_blocks_of_a_guard_that_is_known_to_jitter(models):  # noqa: F811
    model(models, 1, 150, 0)
    models.config["census"]["command"] += ' | sed "s/}/, \\"latency\\": 1.$$}/"'
    models.config["census"]["guards"] = {"metrics": {"latency": {"margin": 5, "lower_is_better": True}}}
    assert "the values of latency repeat" in models.run("census", "--dry-run").stdout
    models.run("census")
    second = model(models, 2, 160, 0)
    cost, _ = models.json("census", second, "--dry-run")["plan"]["cost"], loads(models)
    models.run("census", second)
    assert 600 < scored(models).total() <= cost["evaluations"] and not cost["must_repeat"]


def test_a_sampled_model_is_found_before_its_full_pass(models):  # noqa: F811
    model(models, 1, 150, 0)
    models.hook("shift=0.$$")
    found = models.json("census")["census"]
    assert (found["unit"], scored(models)) == ("block", {0: 500 + 2 * 20, 1: 500})


def test_the_plan_of_a_whole_set_counts_what_the_ledger_lacks(models):  # noqa: F811
    model(models, 1, 45, 20)
    first = models.json("census", "--dry-run")["plan"]["cost"]
    assert (first["evaluations"], first["if_not_repeating"], first["seconds"]) == (1140, 1040, None)
    models.run("census")
    model(models, 2, 60, 20)
    cost, _ = models.json("census", "--dry-run")["plan"]["cost"], loads(models)
    models.run("census")
    assert (cost["evaluations"], cost["stored"], cost["loads"]) == (scored(models).total(), 1000, 3)
    assert cost["seconds"] is not None


@pytest.mark.parametrize("hook", ["", "gain=$gain.$$"], ids=["repeats", "noisy"])
def test_the_plan_on_seeds_bounds_a_census_that_the_ledger_answers(sandbox, hook):
    sandbox.on_one_lane().field(2)
    sandbox.hook(hook)

    def plan_and_spend(*flags):
        cost, before = (
            sandbox.json("census", "--dry-run", *flags)["plan"]["cost"],
            sandbox.trace.calls("census"),
        )
        sandbox.run("census", *flags)
        return cost, sum(len(call.seeds) for call in sandbox.trace.calls("census")[len(before) :])

    first, spent = plan_and_spend()
    assert spent <= first["if_not_repeating" if hook else "evaluations"] and not first["stored"]
    second, spent = plan_and_spend()
    assert spent <= second["evaluations"] < first["evaluations"] and second["seconds"]
    assert (second["repeats"], second["stored"] >= 236) == (not hook, True)
    third = sandbox.json("census", "--dry-run", "--again")["plan"]["cost"]
    assert third["stored"] == second["stored"] - 200
