"""Deployments, with a real worker."""

import json
import os
import shlex
import signal
import subprocess
import sys
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from seatrial.ledger import read
from seatrial.ledger.frames import QUERIES
from seatrial.scheduler.sharing import BACKGROUND
from tests.support.docs import TOP, examples
from tests.support.scenarios import CENSUS, files_with
from tests.support.testbed import wait_until


def worker_pid(sandbox):
    return json.loads((sandbox.root / ".seatrial/worker.json").read_text())["pid"]


def script(sandbox, text, *words):
    """Run a user's own Python against the tests' server."""
    env = {**sandbox.env, **sandbox.server.client_env()}
    done = subprocess.run(
        [sys.executable, "-c", text, *words], cwd=sandbox.root, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def miss(sandbox, flow, first_day, last_day):
    """Have Prefect schedule the runs of some past days, as an outage leaves them. Gives their ids."""
    now, deployment = datetime.now(UTC), sandbox.api.deployments()[flow]["id"]
    first, last = ((now - timedelta(days)).isoformat() for days in (first_day, last_day))
    sandbox.api.request(
        f"/deployments/{deployment}/schedule", {"min_runs": 9, "start_time": first, "end_time": last}
    )
    due = {"deployment_id": {"any_": [deployment]}, "expected_start_time": {"after_": first, "before_": last}}
    found = sandbox.api.request("/flow_runs/filter", {"flow_runs": due, "sort": "EXPECTED_START_TIME_ASC"})
    return [run["id"] for run in found]


@pytest.fixture
def webhook():
    posts = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            posts.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/", posts
        server.shutdown()


def test_up_is_safe_to_repeat_and_down_undoes_it(sandbox, other, libraries):
    sandbox.trains().gates(libraries, schedule="nightly")
    workloads = sandbox.config["gate"]["workloads"]
    workloads["long"] = workloads["allreduce"] | {"schedule": "weekly"}
    sandbox.config["project"]["name"] = other.config["project"]["name"] = "sea $tanks"
    sandbox.config["schedules"] = {"nightly": "22:15", "timezone": "Asia/Tokyo"}
    first = sandbox.json("up", "--systemd")
    assert first["url"] == sandbox.server.url
    assert first["deployments"] == {
        "trial/sea $tanks": {},
        "train/sea $tanks": {},
        "gate/sea $tanks": {"nightly": "15 22 * * 0-5 (Asia/Tokyo)", "weekly": "0 2 * * 6 (Asia/Tokyo)"},
    }
    found, pid = sandbox.api.deployments(), worker_pid(sandbox)
    assert sorted(each["parameters"]["schedule"] for each in found["gate"]["schedules"]) == [
        "nightly",
        "weekly",
    ]
    for deployment in found.values():
        fields = deployment["parameter_openapi_schema"]["properties"]
        assert "project" in fields and "overrides" not in fields
        assert all(field["description"] and field["type"] for field in fields.values())
    assert str(sandbox.root) in other.json("up", code=2)["error"]

    # The unit repeats it, on the branch of that day.
    sandbox.git("switch", "--create", "experiment")
    (unit,) = sandbox.world.glob(".config/systemd/user/default.target.wants/*")
    keys = dict(line.split("=", 1) for line in unit.read_text().splitlines() if "=" in line)
    env = dict(pair.split("=", 1) for pair in shlex.split(keys["Environment"]))
    env["PYTHONPATH"] = os.environ.get("PYTHONPATH", "")
    subprocess.run(shlex.split(keys["ExecStart"]), env=env, check=True)
    again = sandbox.api.deployments()
    assert (worker_pid(sandbox), again["trial"]["parameters"]["ref"]) == (pid, "main")
    assert [each["version"] for each in again.values()] == [each["version"] for each in found.values()]

    (sandbox.root / "seatrial.toml").write_text("broken =")
    sandbox.config = None
    sandbox.down()
    assert (sandbox.api.deployments(), sandbox.server.users(), unit.exists()) == ({}, [], False)


def test_cron_fires_a_trial_that_notifies_people_and_sees_an_approval_on_the_command_line(sandbox, webhook):
    winner, (url, posts) = sandbox.field(0), webhook
    sandbox.config["project"]["name"] = "tanks"
    sandbox.run("up")
    script(sandbox, examples("docs/operations.md", "python")[0], url)
    # A sixth field is the second. Should this one be missed, the next minute's comes.
    sandbox.config["schedules"] = {"trial": f"* * * * * {(datetime.now(UTC).second + 12) % 60}"}
    sandbox.run("up")
    wait_until(sandbox.ledger.approvals.all, "a scheduled trial", 180)
    (form,) = sandbox.ledger.approvals.all()
    sandbox.api.reaches(form.flow_run, "Suspended")
    assert sandbox.api.request(f"/flow_runs/{form.flow_run}", method="GET")["auto_scheduled"]
    wait_until(sandbox.ledger.runs.dead_flow_runs, "its process to end")
    wait_until(lambda: posts, "the webhook", 90)
    assert winner in json.loads(posts[0])["text"]

    sandbox.run("approve", form.promotion, "--note", "by hand")
    assert sandbox.api.reaches(form.flow_run, "Landed", "Prepared")["type"] == "COMPLETED"


def test_after_a_power_cut_a_run_resumes_and_missed_ones_collapse_without_overlap(sandbox, undisturbed):
    sandbox.field()
    now = datetime.now(UTC)
    sandbox.config["schedules"] = {"trial": f"{now - timedelta(hours=3):%H:%M}", "timezone": "UTC"}
    sandbox.run("up")

    gate = sandbox.gate(when=CENSUS)
    *missed, latest = miss(sandbox, "trial", 4, 1)
    wait_until(lambda: len(sandbox.trace.calls("census")) == 2, "the latest missed run", 120)
    assert {notice["priority"] for notice in sandbox.api.notices()} == {BACKGROUND}
    assert ["missed" in sandbox.api.reaches(run, "Skipped")["message"] for run in missed] == [True, True]
    (overlapping,) = miss(sandbox, "trial", 1, 0)
    assert "still going" in sandbox.api.reaches(overlapping, "Skipped")["message"]

    (run,) = sandbox.ledger.runs.unfinished()
    for pid in (worker_pid(sandbox), run.pid):
        os.kill(pid, signal.SIGKILL)
    wait_until(lambda: latest in sandbox.ledger.runs.dead_flow_runs() and not sandbox.server.users())
    gate.unlink()
    assert "no schedule fires" in sandbox.run("status").stdout
    sandbox.run("up")
    assert sandbox.json("status")["worker"] == "up"
    sandbox.api.reaches(latest, "Suspended")
    wait_until(lambda: latest in sandbox.ledger.runs.dead_flow_runs(), "its process to end")
    assert (read("censuses", sandbox.root).effect.tolist(), sandbox.trace.repeats()) == (
        [undisturbed["effect"]],
        set(),
    )

    answer = {"decision": "approve", "name": "Night shift"}
    sandbox.api.request(f"/flow_runs/{latest}/resume", {"run_input": answer})
    assert "Night shift" in sandbox.api.reaches(latest, "Landed")["message"]
    assert "gain=8" in sandbox.git("show", "main:policy.txt")


def test_a_run_has_its_branchs_rules_and_a_rejection_on_its_form_stands_before_a_worker_has_come(sandbox):
    sandbox.field(0)
    sandbox.save()
    sandbox.git("add", "--force", "seatrial.toml")
    sandbox.commit("Add the rules")
    sandbox.run("up")
    sandbox.git("switch", "--create", "experiment")
    sandbox.config["families"]["floors"]["duel"] = 0.99  # which the candidate misses
    sandbox.save()
    sandbox.commit("Raise a floor")
    sandbox.api.reaches(run := sandbox.api.deploy("trial"), "Suspended")
    wait_until(sandbox.ledger.runs.dead_flow_runs, "its process to end")
    os.kill(worker_pid(sandbox), signal.SIGKILL)
    sandbox.api.request(
        f"/flow_runs/{run}/resume", {"run_input": {"decision": "reject", "name": "Night shift"}}
    )
    assert (
        "rejected by Night shift"
        in sandbox.json("approve", sandbox.ledger.approvals.of(run).promotion, code=3)["error"]
    )
    sandbox.down()
    sandbox.api.reaches(run, "Rejected")


def test_a_search_a_named_job_and_a_nightly_gate_run_from_their_deployments(sandbox, libraries):
    sandbox.gates(libraries, schedule="nightly", candidate={"library": str(libraries.slow)})
    sandbox.config["search"] = {"propose": 'echo "id=1 gain=8" >"$SEATRIAL_OUT/better"'}
    sandbox.config["promotion"]["mode"] = "auto"
    sandbox.config["jobs"] = {
        "fail": {
            "command": 'echo "error: no $SEATRIAL_ITEM for $HF_TOKEN" >&2; exit 1',
            "secrets": ["HF_TOKEN"],
        },
        "upload": {"command": "true", "secrets": ["UPLOAD_KEY"]},
    }
    sandbox.config["schedules"] = {
        "nightly": f"{(datetime.now(UTC) - timedelta(hours=3)):%M %H} * * *",
        "timezone": "UTC",
    }
    sandbox.run("up", "--systemd", HF_TOKEN="hf_of_the_worker")

    (nightly,) = miss(sandbox, "gate", 1, 0)
    assert sandbox.api.reaches(nightly, "Slower")["type"] == "FAILED"
    assert "large: -10.0%" in sandbox.api.announced("seatrial.gate.slower")[0]["payload"]["message"]
    assert (
        "1 promotion" in sandbox.api.reaches(sandbox.api.deploy("search", rounds=1), "Completed")["message"]
    )
    assert sandbox.git("show", "main:policy.txt") == "id=1 gain=8"

    failed = sandbox.api.deploy("run", job="fail", items=["map"])
    assert sandbox.api.reaches(failed, "Failed")["message"] == "fail: 1 of 1 item failed."
    sandbox.wait_for_exit(failed)
    logged = str(sandbox.api.request("/logs/filter", {"logs": {"flow_run_id": {"any_": [failed]}}}))
    assert "error: no map for ***" in logged and "Traceback" not in logged
    refusal = sandbox.api.reaches(sandbox.api.deploy("run", job="upload"), "Failed")["message"]
    assert "UPLOAD_KEY of [jobs.upload] is not set" in refusal and "`seatrial up`" in refusal
    assert files_with("hf_of_the_worker", sandbox.root, sandbox.world, sandbox.server.home) == []


def test_a_waiting_form_outlives_a_typo_in_the_config_and_ends_when_the_project_is_renamed(sandbox):
    sandbox.field(0)
    sandbox.run("up")
    sandbox.api.reaches(run := sandbox.api.deploy("trial"), "Suspended")
    wait_until(sandbox.ledger.runs.dead_flow_runs, "its process to end")
    (sandbox.root / "seatrial.toml").write_text("broken =")
    sandbox.api.request(
        f"/flow_runs/{run}/resume", {"run_input": {"decision": "approve", "name": "Day shift"}}
    )
    wait_until(lambda: sandbox.ledger.approvals.of(run).asked % 1000, "the refusal", 90)
    sandbox.api.reaches(run, "Suspended")

    sandbox.config["project"]["name"] = "renamed"
    assert list(sandbox.json("up")["deployments"]) == ["trial/renamed"]
    assert "seatrial approve" in sandbox.api.reaches(run, "Prepared")["message"]


PUBLIC_FLOWS = """
from seatrial.flows import build, census, families, gate, run, search

results = [
    build.build(".", ref="main"),
    families.families(".", ["candidates/c01.txt"]),
    census.census(".", seeds=12, against="candidates/c02.txt"),
    run.run(".", "echo", ["a"], "more.txt"),
    gate.gate(".", aa=True),
    search.search(".", rounds=1),
]
assert census.census(".", ["candidates/c02.txt"], margin=5).census.verdict == "not-worse"
_, floors, table, items, verdicts, searched = (each.as_json() for each in results)
assert list(floors["families"]) == ["candidates/c01.txt"]
assert (table["comparison"]["against"], table["comparison"]["seeds"]) == ("candidates/c02.txt", 12)
assert [each["item"] for each in items["items"]] == ["a", "b"]
assert verdicts["gate"] and searched["search"]["rounds"] == 1
"""


def test_public_flows_make_their_requests_from_their_parameters(sandbox, libraries):
    sandbox.field(1)
    sandbox.gates(libraries, method="pair").config["jobs"] = {"echo": {"command": "true"}}
    sandbox.write("more.txt", "b\n")
    sandbox.save()
    sandbox.server.wait_until_ready()
    script(sandbox, PUBLIC_FLOWS)


def test_flows_and_dataframes_work_in_a_users_own_flow(sandbox):
    winner = sandbox.field(1)
    sandbox.save()
    sandbox.server.wait_until_ready()
    printed = script(sandbox, examples("docs/api.md", "python")[0]).splitlines()
    assert printed[0] == f"prepared: {winner}" and printed[2].startswith(winner)
    listed = (TOP / "docs/api.md").read_text().partition("## The ledger")[2]
    rows = [line.split("|") for line in listed.splitlines() if line.startswith("|")]
    documented = {row[1].strip(" `"): [name.strip(" `") for name in row[3].split(",")] for row in rows[2:]}
    assert documented == {table: list(read(table, sandbox.root).columns) for table in QUERIES}
