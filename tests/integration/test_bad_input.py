"""Bad input gets exit 2 and one message with the cure, and nothing is started."""

import shutil
import sqlite3

import pytest

from seatrial.deployments.server.bundled import Server
from tests.support.sandbox import Sandbox


@pytest.fixture
def sandbox(tmp_path):
    sandbox = Sandbox(tmp_path, Server(tmp_path / "home"), prefect=False)
    sandbox.field(1)
    yield sandbox
    assert not sandbox.server.home.exists() and not sandbox.trace.calls()


def refused(sandbox, *words):
    outcome = sandbox.run(*words, "--json", code=2)
    assert outcome.stderr == f"seatrial: {outcome.json['error']}\n"
    return outcome.stderr


@pytest.mark.parametrize(
    ("override", "named"),
    [
        ("census.comand=x", ["census.comand", "Did you mean command?"]),
        ("families.floors.duel=80", ["families.floors.duel", "write 0.80"]),
        ("project.candidates=nowhere/*", ["seatrial.toml", "no candidates", "nowhere/*"]),
        ("project.incumbent=candidates/c01.txt", ["project.incumbent", "not committed"]),
        ("project.ref=mian", ["project.ref", "mian"]),
        ("project.ssh_config=nothing", None),
        ("project.defaults=policy.txt", ["promotion.apply"]),
        ("build.inputs=src", ["build.inputs", "src", "matches nothing"]),
    ],
)
def test_a_wrong_setting_is_named(sandbox, override, named):
    sandbox.config["hosts"] = {"h1": {}} if named is None else {}
    message = refused(sandbox, "trial", "--set", override)
    assert all(part in message for part in named or ["project.ssh_config", "no such file"]), message


def test_an_unknown_flag_command_candidate_or_promotion_is_named(sandbox):
    assert "--agian" in refused(sandbox, "trial", "--agian")
    assert "trail" in refused(sandbox, "trail")
    assert "missing.txt does not exist" in refused(sandbox, "trial", "missing.txt")
    assert "no promotion 123" in refused(sandbox, "approve", "123")
    assert "no host h9" in refused(sandbox, "hosts", "pause", "h9")


def test_a_folder_that_is_no_repository_or_no_project_is_named(sandbox):
    shutil.rmtree(sandbox.root / ".git")
    assert "git init" in refused(sandbox, "trial")
    assert "no seatrial.toml" in refused(sandbox, "trial", "--project", sandbox.world)


def test_a_ledger_of_a_newer_format_is_left_alone(sandbox):
    sandbox.run("status")
    with sqlite3.connect(sandbox.root / ".seatrial/ledger.db") as database:
        database.execute("PRAGMA user_version = 999")
    assert "Upgrade seatrial" in refused(sandbox, "trial")


def test_an_incumbent_that_is_a_link_is_refused(sandbox):
    (sandbox.root / "link").symlink_to(sandbox.root / "policy.txt")
    sandbox.commit("Add a link")
    assert "is a link to" in refused(sandbox, "trial", "--set", "project.incumbent=link")


def test_a_folder_of_the_users_is_not_taken_as_the_state_folder(sandbox):
    assert "holds other files" in refused(sandbox, "status", "--set", "project.state_dir=candidates")
    assert not (sandbox.root / "candidates/.gitignore").exists()


def test_what_is_over_a_limit_is_refused_before_it_is_read(sandbox):
    with sandbox.write("candidates/huge", "").open("w") as file:
        file.truncate(101 * 10**9)
    assert "over a candidate's limit of 100 GB" in sandbox.json("trial", code=2)["error"]
    for number in range(10_000):
        sandbox.write(f"candidates/{number}", "")
    assert "candidates, and the limit is 10,000" in sandbox.json("trial", code=2)["error"]
