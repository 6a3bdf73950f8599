"""The Prefect UI, in headless Chromium."""

import shutil

import httpx
import pytest
from playwright.sync_api import sync_playwright

from seatrial.deployments.server.bundled import Server
from tests.support.requirements import require
from tests.support.sandbox import Sandbox
from tests.support.testbed import wait_until


@pytest.fixture
def page():
    require(None if (chromium := shutil.which("chromium")) else "chromium is not installed")
    with sync_playwright() as playwright:
        # With WebGL, Prefect's graph of a run is drawn in software, which takes as much CPU as the rest of the page.
        flags = ["--disable-gpu", "--disable-3d-apis"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        page = browser.new_page(reduced_motion="reduce", device_scale_factor=0.5)  # fewer pixels to draw
        page.set_default_timeout(90_000)
        yield page


@pytest.fixture
def watched(tmp_path):
    """A project with a new server, whose Python processes all note whom they contact."""
    sandbox = Sandbox(tmp_path, Server(tmp_path / "home"), "tanks")
    sandbox.env["CONTACTS"] = str(sandbox.world / "contacts")  # see support/startup/
    yield sandbox
    sandbox.close()
    sandbox.server.stop()


def send(page, button, path):
    """Click, and return the server's answer. Then leave the page, which keeps a core busy."""
    with page.expect_response(lambda response: response.url.endswith(path)) as answered:
        button.click()
    assert answered.value.ok, answered.value.text()
    answer = answered.value.json()
    page.goto("about:blank")
    return answer


def start_a_trial(page, sandbox):
    page.goto(
        f"{sandbox.server.url}/v2/deployments/deployment/{sandbox.api.deployments()['trial']['id']}/run"
    )
    page.get_by_text("Train first, and add the checkpoints").wait_for()
    return send(page, page.get_by_role("button", name="Submit"), "/create_flow_run")["id"]


def choose(page, sandbox, run, action):
    page.goto(f"{sandbox.server.url}/v2/runs/flow-run/{run}")
    page.get_by_role("button", name="Open menu").first.click()
    page.get_by_role("menuitem", name=action).click()
    return page.locator("[role=dialog], [role=alertdialog]")


def approve(page, sandbox, run, *, rebase):
    form = choose(page, sandbox, run, "Resume")
    for text in ("Move on", "Answering with Rebase switched on") if rebase else ("c01.txt is better",):
        form.get_by_text(text).first.wait_for()
    form.get_by_role("button", name="Select Decision").click()
    page.get_by_role("option", name="approve").click()
    form.get_by_role("textbox", name="Name").fill("Day shift")
    form.get_by_role("textbox", name="Note").fill("<b>good</b>")
    if rebase:
        form.get_by_role("switch").click()
    send(page, form.get_by_role("button", name="Resume"), "/resume")


@pytest.mark.timeout(1200)  # it waits for a worker five times, and a browser beside other tests is slow
def test_a_person_starts_cancels_reads_and_approves_a_trial_and_nothing_calls_out(watched, testbed, page):
    sandbox, requested = watched.on(testbed, ["h1", "h2"]), set()
    sandbox.field()
    url = sandbox.json("up")["url"]
    assert httpx.post(f"{url}/api/deployments/filter", trust_env=False).status_code == 401
    page.on("request", lambda request: requested.add(httpx.URL(request.url[:200]).host))
    page.goto(f"{url}/v2/deployments")
    page.fill("input[type=password]", sandbox.server.login_file.read_text().strip())
    page.keyboard.press("Enter")
    page.get_by_role("link", name="tanks").first.wait_for()

    gate = sandbox.gate(when='[ "$kind" = census ]')
    run = start_a_trial(page, sandbox)
    wait_until(lambda: len(sandbox.trace.calls("census")) == 4, "jobs on both hosts", 120)
    send(page, choose(page, sandbox, run, "Cancel").get_by_role("button").last, "/set_state")
    sandbox.api.reaches(run, "Cancelled")
    wait_until(lambda: not testbed.processes("h1") + testbed.processes("h2"), "the jobs to stop")
    assert not sandbox.trace.calls("census", edge="end")

    gate.unlink()
    run = start_a_trial(page, sandbox)
    sandbox.api.reaches(run, "Suspended")
    page.goto(f"{url}/v2/runs/flow-run/{run}?tab=Artifacts")
    page.get_by_role("tabpanel").get_by_role("link", name="report").first.click()
    page.get_by_text("is better than the incumbent").first.wait_for()

    sandbox.write("notes.md", "")
    sandbox.commit("Move on")
    approve(page, sandbox, run, rebase=False)
    wait_until(
        lambda: "refused" in sandbox.api.request(f"/flow_runs/{run}", method="GET")["name"],
        "the refusal",
        120,
    )
    sandbox.api.reaches(run, "Suspended")
    assert "c01.txt +" in sandbox.api.request(f"/flow_runs/{run}", method="GET")["name"]
    approve(page, sandbox, run, rebase=True)
    sandbox.api.reaches(run, "Landed")
    reports = sandbox.api.request(
        "/artifacts/filter", {"artifacts": {"flow_run_id": {"any_": [run]}, "key": {"any_": ["report"]}}}
    )
    assert "has landed on main" in reports[0]["data"] and "waits" not in reports[0]["data"]
    (promotion,) = sandbox.json("promotions")["promotions"]
    assert (promotion["decided_by"], promotion["note"]) == ("Day shift", "<b>good</b>")
    assert sandbox.git("rev-parse", "main") == promotion["commit"]

    sandbox.run("down")
    assert not sandbox.server.running
    processes, names = zip(
        *map(str.split, (sandbox.world / "contacts").read_text().splitlines()), strict=True
    )
    assert {"seatrial", "seatrial.deployments.worker", "prefect.engine"} <= set(processes)
    assert set(names) == {"127.0.0.1", *(str(testbed.address(host)) for host in ("h1", "h2"))}
    assert requested <= {"127.0.0.1", ""}
