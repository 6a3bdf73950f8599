"""A flow run's name, state and report stay true, however it ends and whatever becomes of its promotion."""

from tests.support.testbed import wait_until


def page(sandbox, run):
    """Return the end of the run's name, its state, and the heading of its report."""
    found = sandbox.api.request(f"/flow_runs/{run}", method="GET")
    mine = {"flow_run_id": {"any_": [run]}, "key": {"any_": ["report"]}}
    reports = sandbox.api.request("/artifacts/filter", {"artifacts": mine})
    heading = reports[0]["data"].splitlines()[0] if reports else ""
    return found["name"].rpartition(": ")[2], found["state_name"], heading


def suspended_trial(sandbox):
    sandbox.api.reaches(run := sandbox.api.deploy("trial"), "Suspended")
    sandbox.wait_for_exit(run)
    return run


def test_a_run_that_no_longer_asks_says_so_and_follows_its_promotion(sandbox):
    sandbox.on_one_lane().field(0)
    sandbox.run("up")
    superseded, cancelled = suspended_trial(sandbox), suspended_trial(sandbox)
    assert page(sandbox, cancelled)[:2] == ("Resume to decide", "Suspended")
    sandbox.api.request(f"/flow_runs/{cancelled}/set_state", {"state": {"type": "CANCELLING"}})
    wait_until(lambda: not sandbox.ledger.approvals.all(), "the worker to see the cancel")
    closed = suspended_trial(sandbox)
    sandbox.down()
    runs = (superseded, cancelled, closed)
    assert [page(sandbox, run)[:2] for run in runs] == [
        ("superseded", "Prepared"),
        ("cancelled", "Cancelled"),
        ("closed", "Prepared"),
    ]
    assert all("is still prepared" in page(sandbox, run)[2] for run in runs)

    (promotion,) = sandbox.ledger.promotions.all()
    sandbox.run("approve", promotion.id)
    assert page(sandbox, closed)[:2] == ("landed", "Landed")
    sandbox.run("rollback", promotion.id)
    assert [page(sandbox, run)[1] for run in runs] == ["Rolled-back", "Cancelled", "Rolled-back"]
    assert all("was rolled back" in page(sandbox, run)[2] for run in runs)


def test_a_run_with_no_winner_is_named_and_one_that_judged_nothing_is_no_success(sandbox):
    sandbox.on_one_lane().field(0)
    promotion = sandbox.json("trial")["promotion"]
    sandbox.run("reject", promotion["id"])
    sandbox.run("trial")
    sandbox.run("trial", sandbox.candidate(2))
    assert [page(sandbox, run["id"])[:2] for run in sandbox.api.flow_runs()] == [
        ("rejected", "Completed"),
        ("nothing judged", "Left-out"),
        ("not-shown", "Completed"),
    ]


def test_a_paused_schedule_stays_paused_through_down_and_a_change_of_its_time(sandbox):
    def schedule():
        return sandbox.api.deployments()["trial"]["schedules"][0]

    sandbox.config["schedules"] = {"trial": "0 0 1 1 *"}
    sandbox.run("up")
    path = f"/deployments/{schedule()['deployment_id']}/schedules/{schedule()['id']}"
    sandbox.api.request(path, {"active": False}, method="PATCH")
    sandbox.down()
    sandbox.config["schedules"] = {"trial": "0 0 2 1 *"}
    assert "was paused in the UI" in sandbox.run("up").stdout
    assert (schedule()["active"], schedule()["schedule"]["cron"]) == (False, "0 0 2 1 *")
