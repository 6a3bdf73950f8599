"""What Prefect shows of a run: its flow runs, task runs, retries, events and artifacts."""

from tests.support.reports import (
    FAILING_HOOK,
    Page,
    add_hostile_field,
    check_failed_census,
    check_hostile_trial,
)
from tests.support.scenarios import CENSUS, held_at, job
from tests.support.testbed import wait_until


def tries(sandbox):
    """How often each completed task run of the latest flow run was started, by name."""
    runs = sandbox.api.task_runs(sandbox.api.flow_runs()[-1])
    return {run["name"]: run["run_count"] for run in runs if run["state_type"] == "COMPLETED"}


def test_each_job_is_a_task_run_that_its_hosts_limit_admits_and_a_host_loss_retries(
    testbed, sandbox, undisturbed
):
    sandbox.on(testbed, ["h1", "h2"], lost_after_s=1).field()
    command, gate = held_at(sandbox, CENSUS, "trial")
    command.until(lambda: len(sandbox.trace.calls("census")) == 4, "a job in every lane")
    assert sandbox.api.slots_taken(testbed) == [2, 2]
    testbed.crash("h2")
    gate.unlink()
    result = command.finish().json
    assert (result["census"], result["jobs"]["failed"], result["jobs"]["requeued"]) == (undisturbed, 0, 2)

    (flow_run,) = sandbox.api.flow_runs()
    steps = {"build", "families", "census", "promotion"}
    wait_until(lambda: len(tries(sandbox)) == result["jobs"]["done"] + len(steps), "a task run for each job")
    assert steps < tries(sandbox).keys() and [count for count in tries(sandbox).values() if count > 1] == [
        2,
        2,
    ]
    assert "FAILED" not in {run["state_type"] for run in sandbox.api.task_runs(flow_run)}
    assert (flow_run["state_type"], sandbox.api.slots_taken(testbed)) == ("COMPLETED", [0, 0])
    assert [sandbox.api.limit(testbed.address(host))["limit"] for host in ("h1", "h2")] == [2, 2]
    (lost,) = sandbox.api.announced("seatrial.host.lost")
    assert lost["resource"]["prefect.resource.name"] == "h2"


def test_training_is_one_task_run_that_only_a_lost_trainer_retries_and_it_shows_its_curves(sandbox, weights):
    hook = "if (name, batch) in (('rollout', 1), ('update', 6)) and once(name): os._exit(9)"
    assert sandbox.trains(options={"hook": hook}).json("train")["train"]["weights_sha256"] == weights
    assert (sandbox.world / "rollout").exists()
    wait_until(lambda: "train" in tries(sandbox), "the task run")
    runs = sandbox.api.task_runs(sandbox.api.flow_runs()[0])
    assert [run["run_count"] for run in runs if run["name"] == "train"] == [2]
    shown = sandbox.api.artifacts()
    assert (
        shown["progress"]["data"] == 100 and "data:image/png;base64,iVBOR" in shown["training-curves"]["data"]
    )


def test_a_gates_workload_is_one_task_run_that_a_lost_node_retries(testbed, sandbox, libraries):
    sandbox.on(testbed, ["h1", "h2"]).gates(libraries, prove_swap=False)
    gate = sandbox.gate(when='[ "$node" = h1 ]')
    command = sandbox.start("gate", "run")
    command.until(sandbox.trace.passes, "the first pass")
    testbed.crash("h1")
    testbed.boot("h1")
    command.finish()
    wait_until(lambda: tries(sandbox), "the task run")
    assert list(tries(sandbox).values()) == [2] and gate.exists()


def test_a_searchs_rounds_are_subflows_and_a_retired_one_does_not_end_it(sandbox):
    sandbox.config["search"] = {"propose": 'echo "id=$SEATRIAL_ROUND gain=8" >"$SEATRIAL_OUT/better"'}
    command, _ = held_at(sandbox, '[ "$id" = 1 ]', "search", "--rounds", 2)
    sandbox.write("policy.txt", "id=9 gain=24\n")
    sandbox.commit("Land one by hand")
    assert "Round 1 is retired" in command.finish().stderr
    search, *rounds = sandbox.api.flow_runs()
    assert [run["state_type"] for run in (search, *rounds)] == ["COMPLETED", "CANCELLED", "COMPLETED"]
    assert {run["parent_task_run_id"] for run in rounds} <= {
        run["id"] for run in sandbox.api.task_runs(search)
    }


def test_a_named_job_takes_more_items_than_prefect_takes_as_parameters(sandbox):
    job(sandbox, "true")
    items = [str(number).zfill(30_000) for number in range(20)]
    sandbox.run("run", "work", "--items", sandbox.write("list.txt", "\n".join(items)))
    assert len(sandbox.ledger.items.of_run(sandbox.ledger.runs.latest(1)[0].id)) == len(items)


def test_a_trials_report_reaches_prefect_with_names_and_logs_as_text(sandbox):
    winner = add_hostile_field(sandbox)
    sandbox.run("trial")
    (promotion,), shown = sandbox.ledger.promotions.all(), sandbox.api.artifacts()
    assert shown["progress"]["data"] == 100
    check_hostile_trial(Page.of_markdown(shown["report"]["data"]), winner, promotion)


def test_a_failed_runs_last_lines_and_its_event_reach_prefect(sandbox):
    sandbox.candidate(1)
    sandbox.hook(f'[ "$kind" = build ] || {{ {FAILING_HOOK}; }}')
    sandbox.run("census", code=3)
    shown = sandbox.api.artifacts()
    assert shown["progress"]["description"].startswith("Stopped")
    check_failed_census(Page.of_markdown(shown["report"]["data"]))
    assert "the last words" in sandbox.api.announced("seatrial.breaker.tripped")[0]["payload"]["message"]
    mine = {"logs": {"flow_run_id": {"any_": [sandbox.api.flow_runs()[-1]["id"]]}}}
    wait_until(
        lambda: any(
            "1100\nthe last words" in line["message"] for line in sandbox.api.request("/logs/filter", mine)
        ),
        "the lines in the flow run's log",
    )


def test_the_rollback_after_a_failed_proof_is_announced(sandbox):
    sandbox.field(0)
    sandbox.config["promotion"]["mode"] = "auto"
    sandbox.hook(
        f'[ "$id" != 1 ] || [ ! -e "{sandbox.root}/.git/ORIG_HEAD" ] || gain=-5'
    )  # once it has landed
    promotion = sandbox.json("trial", SEATRIAL_PROMOTION__PROOF_SEEDS="60")["promotion"]
    (event,) = sandbox.api.announced("seatrial.promotion.rolled-back")
    assert (promotion["state"], event["resource"]["prefect.resource.name"]) == (
        "rolled-back",
        promotion["id"],
    )


def test_the_demo_stops_a_candidate_at_a_floor_and_prepares_a_winner(unforked):
    sandbox = unforked
    folder = sandbox.world / "a demo"
    outcome = sandbox.run("demo", "--folder", folder)
    assert " under " in outcome.stdout and "95% interval" in outcome.stdout
    assert sandbox.server.url in outcome.stderr and "% done" in outcome.stderr
    with sandbox.without_prefect():
        (promotion,) = sandbox.json("--project", folder, "promotions")["promotions"]
    assert f"seatrial approve {promotion['id']}" in outcome.stdout
