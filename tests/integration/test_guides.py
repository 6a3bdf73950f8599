"""Each guide's commands run in order, in an empty folder, and print the output that it shows.

They run as far as its first section. The pull request's and the gate's workflows have tests of their own.
"""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.docs import TOP
from tests.support.sandbox import GIT_CONFIG

STEP = re.compile(
    r"^`(?P<file>[\w./]+)`[^\n]*:\n\n```\w+\n(?P<content>.*?)```|```text\n(?P<output>.*?)```|^ {4}(?P<line>[^\n]+)",
    re.MULTILINE | re.DOTALL,
)
VARYING = r"\b[0-9a-f]{8,}\b|\d+ phases"  # ids, and a count that noise may raise


def follow(sandbox, page, code=0, varying=VARYING):
    """Write the files that the page shows, and run its commands. Those of seatrial must exit with `code`."""
    del sandbox.env["TEST_REPLAYED_SCORES"]
    sandbox.env["PATH"] = f"{Path(sys.executable).parent}:{sandbox.env['PATH']}"  # as in a user's venv
    (sandbox.world / ".gitconfig").write_text(GIT_CONFIG)
    sandbox.config, sandbox.root = None, sandbox.world / "empty"
    sandbox.root.mkdir()
    printed, shown = "", []
    for step in STEP.finditer((TOP / "docs" / page).read_text().partition("\n## ")[0]):
        if step["file"]:
            sandbox.write(step["file"], step["content"])
        elif step["output"]:
            shown += step["output"].splitlines()
        else:
            printed += run(sandbox, step["line"], code)
    assert shown
    for line in shown:
        assert steady(line, varying) in steady(printed, varying), printed


def run(sandbox, line, code):
    program, *words = shlex.split(line, comments=True)
    if program == "seatrial":
        return sandbox.run(*words, code=code).stdout
    if program == "cd":
        sandbox.root /= words[0]
        return ""
    return subprocess.check_output(line, shell=True, cwd=sandbox.root, env=sandbox.env, text=True)


def steady(text, varying):
    """Without what differs from run to run, or the width of the terminal."""
    return " ".join(re.sub(varying, "_", text).split())


def test_time_a_branch(sandbox):
    follow(sandbox, "time.md", varying=r"[\d.,]+( m?s\b)?")


def test_compare_result_files(sandbox):
    follow(sandbox, "compare.md")


def test_pick_a_checkpoint(sandbox):
    follow(sandbox, "checkpoints.md")
    assert (sandbox.root / "model.txt").read_text() == "340\n"
    refusal = sandbox.run("approve", "checkpoints/step-100.txt", code=2).stderr
    assert "`seatrial show checkpoints/step-100.txt` says why" in refusal


def test_test_a_branch(sandbox, libraries):  # that fixture requires a C compiler
    follow(sandbox, "branches.md")
    assert [each.state for each in sandbox.ledger.promotions.all()] == ["landed", "landed"]


def test_check_a_pull_request(sandbox):
    follow(sandbox, "pull-requests.md")


def test_tune_weights(sandbox):
    follow(sandbox, "tuning.md", varying=r"\d[\d.]*")  # the tuner's path depends on the size of its jobs
    (promotion,) = sandbox.ledger.promotions.all()
    tuned = json.loads(sandbox.git("show", f"seatrial/{promotion.id}:weights.json"))
    assert tuned == {"speed": pytest.approx(6, abs=1.5), "angle": pytest.approx(45, abs=15)}


def test_train_a_policy(sandbox):
    follow(sandbox, "train.md")


def test_gate_a_library(sandbox):
    follow(sandbox, "gate.md", code=1)


def test_run_a_command_on_the_fleet(sandbox):
    follow(sandbox, "jobs.md")
