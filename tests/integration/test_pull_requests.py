"""A check on a pull request: the clones that CI makes, the files that it keeps, and the guide's commands."""

import json
import re
import shlex
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest
import yaml

from tests.support.docs import TOP, examples

GUIDE = "docs/pull-requests.md"
PULL_REQUEST = {"GITHUB_BASE_REF": "main", "GITHUB_HEAD_REF": "change"}
MERGE = "+refs/pull/1/merge:refs/remotes/pull/1/merge"
BRANCHES = "+refs/heads/*:refs/remotes/origin/*"
SCORER = r"""awk -v wrong="$(cat "$SEATRIAL_CANDIDATE")" \
    '{ printf "{\"item\": %d, \"score\": %d}\n", $1, ($1 > wrong) }' "$SEATRIAL_ITEMS_FILE"
"""


def policy(sandbox, gain):
    """Every policy has the same noise, since the seeds depend on the path of the test's folder."""
    sandbox.write("policy.txt", f"id=1 gain={gain}\n")
    return sandbox.commit(f"Gain {gain}")


@pytest.fixture
def project(sandbox):
    """Its seatrial.toml is committed, and its incumbent scores 100."""
    sandbox.on_one_lane().save()
    sandbox.config = None
    sandbox.write(".gitignore", "")
    policy(sandbox, 100)
    return sandbox


def pull_request(sandbox, gain):
    """Make the merge commit that GitHub keeps for a change of the incumbent."""
    sandbox.git("checkout", "--quiet", "-b", "change")
    policy(sandbox, gain)
    sandbox.git("checkout", "--quiet", "--detach", "main")
    sandbox.git("merge", "--quiet", "--no-ff", "--no-edit", "change")
    sandbox.git("update-ref", "refs/pull/1/merge", "HEAD")
    sandbox.git("checkout", "--quiet", "main")


def check_out(sandbox, *fetched, head="pull/1/merge"):
    """Go on in a new clone, made as actions/checkout makes it."""
    origin, sandbox.root = sandbox.root, sandbox.world / "clone"
    sandbox.root.mkdir()
    sandbox.git("init", "--quiet")
    sandbox.git("remote", "add", "origin", origin.as_uri())
    sandbox.git("fetch", "--quiet", "--no-tags", "origin", *fetched)
    sandbox.git("checkout", "--quiet", "--detach", head)


def pasted(outcome, start):
    return shlex.split(re.search(rf"`({start} [^`]+)`", outcome.stderr)[1])


def counts(file):
    suites = ElementTree.parse(file).getroot()
    return {key: int(suites.get(key)) for key in ("failures", "errors", "skipped") if suites.get(key) != "0"}


def shell(sandbox, line, **env):
    """Run a line of the guide, whose `seatrial` is the sandbox's command without Prefect."""
    program = sandbox.world / "bin/seatrial"
    program.parent.mkdir(exist_ok=True)
    start = (
        "from seatrial.cli import main; from tests.support.no_prefect import NoServer; exit(main(NoServer()))"
    )
    program.write_text(f'#!/bin/sh\nPYTHONPATH={TOP}:$PYTHONPATH exec {sys.executable} -c "{start}" "$@"\n')
    program.chmod(0o755)
    env = {**sandbox.env, "PATH": f"{program.parent}:{sandbox.env['PATH']}", **env}
    return subprocess.run(line, shell=True, cwd=sandbox.root, env=env, capture_output=True, text=True)


def steps_of(job):
    steps = yaml.safe_load(examples(GUIDE, "yaml")[0])["jobs"][job]["steps"]
    return [step["run"] for step in steps if not step.get("run", "pip").startswith("pip")]


def results(right):
    return "".join(f"{json.dumps({'item': n, 'score': int(n < right)})}\n" for n in range(500))


@pytest.mark.parametrize(
    ("gain", "verdict", "code", "counted"),
    [(99.9, "not-worse", 0, {}), (90, "worse", 1, {"failures": 1}), (98.2, "not-shown", 4, {"errors": 1})],
)
def test_the_guides_census_gives_one_verdict_everywhere(project, gain, verdict, code, counted):
    pull_request(project, gain)
    check_out(project, BRANCHES, MERGE)
    (summary := project.world / "summary").write_text("Earlier")
    (step,) = steps_of("census")
    found = project.json(*shlex.split(step)[2:], code=code, GITHUB_STEP_SUMMARY=str(summary), **PULL_REQUEST)
    page = (project.root / "out/census.md").read_text()
    assert (found["census"]["verdict"], found["commit"]) == (verdict, project.git("rev-parse", "origin/main"))
    assert page.startswith(f"## Census: {verdict}\n") and summary.read_text() == f"Earlier\n{page}"
    assert counts(project.root / "out/census.xml") == counted


def test_the_guides_compare_fails_a_loss(project):
    project.write("results.jsonl", results(400))
    project.write("evaluate", "#!/bin/sh\ncat answers\n").chmod(0o755)
    project.commit("Save the results")
    pull_request(project, 1)
    check_out(project, BRANCHES, MERGE)
    project.write("answers", results(350))
    assert [shell(project, step, **PULL_REQUEST).returncode for step in steps_of("compare")] == [0, 0, 1]
    assert counts(project.root / "out/compare.xml") == {"failures": 1}


def test_each_candidate_of_compare_is_a_case_under_the_worst_verdict(sandbox):
    for name, right in {"base": 400, "same": 400, "unsure": 391, "loses": 350}.items():
        sandbox.write(f"{name}.jsonl", results(right))
    files = ("--junit", "j.xml", "--markdown", "m.md")
    sandbox.run(
        "compare", "base.jsonl", "same.jsonl", "unsure.jsonl", "loses.jsonl", "--margin", 0.02, *files, code=1
    )
    assert counts(sandbox.root / "j.xml") == {"failures": 1, "errors": 1}
    assert (sandbox.root / "m.md").read_text().startswith("## Compare: worse\n")


def test_the_guides_bisect_names_the_first_loss_past_a_commit_that_crashes(project):
    project.git("tag", "v1.0")
    policy(project, 101)
    policy(project, "0; exit 1")
    policy(project, 102)
    culprit = policy(project, 90)
    policy(project, 91)
    (project.root.parent / "no-worse.sh").write_text(examples(GUIDE, "sh")[0])
    lines = re.findall(r"^ {4}(git bisect .*)", (TOP / GUIDE).read_text(), re.MULTILINE)
    done = shell(project, " && ".join([*lines[:2], "git bisect log", *lines[2:]]))
    assert f"{culprit} is the first bad commit" in done.stdout, done.stderr
    assert "git bisect skip" in done.stdout


def test_a_default_checkout_is_refused_with_a_fetch_that_cures_it(project):
    pull_request(project, 90)
    check_out(project, "--depth=1", MERGE)
    refused = project.run("census", "--branch", "HEAD", "--junit", "j.xml", code=2, **PULL_REQUEST)
    assert "`fetch-depth: 0`" in refused.stderr and counts(project.root / "j.xml") == {"errors": 1}
    project.git(*pasted(refused, "git")[1:])
    assert project.json("census", "--branch", "HEAD", **PULL_REQUEST)["census"]["worse"]


@pytest.mark.parametrize("named", [["--branch", "HEAD"], ["policy.txt"]], ids=["branch", "file"])
def test_one_commit_of_each_side_is_enough_for_a_merge_commit(project, named):
    pull_request(project, 90)
    check_out(project, "--depth=1", BRANCHES, MERGE)
    assert project.json("census", *named, **PULL_REQUEST)["census"]["effect"] == pytest.approx(-10, abs=2)


def test_a_shallow_clone_that_cannot_merge_is_refused_with_a_fetch_that_cures_it(project):
    pull_request(project, 90)
    project.write("notes", "later")
    project.commit("Move main")
    check_out(project, "--depth=1", BRANCHES, MERGE)
    words = ("census", "--branch", "HEAD", "--dry-run")
    project.git(*pasted(project.run(*words, code=2, **PULL_REQUEST), "git")[1:])
    project.run(*words, **PULL_REQUEST)


@pytest.mark.parametrize("named", [["--branch", "HEAD"], ["--branch", "origin/change"], ["policy.txt"]])
def test_a_detached_head_is_never_its_own_base(project, named):
    pull_request(project, 90)
    check_out(project, BRANCHES, MERGE)
    cure = pasted(project.run("census", *named, code=2), "--set")
    assert project.json("census", *named, *cure)["census"]["worse"]


@pytest.mark.parametrize("named", [["--branch", "HEAD"], ["policy.txt"]], ids=["branch", "file"])
def test_a_pushed_branch_is_never_its_own_base(project, named):
    pull_request(project, 90)
    check_out(project, BRANCHES, head="origin/change")
    project.git("checkout", "--quiet", "change")
    words = ("census", *named, "--margin", "2%")
    project.run(*words, *pasted(project.run(*words, code=2), "--set"), code=1)


def test_a_base_that_is_not_the_pull_requests_target_is_refused(project):
    project.write(
        "seatrial.toml",
        (project.root / "seatrial.toml").read_text().replace("[project]", '[project]\nref = "main"'),
    )
    project.commit("Set the ref")
    project.git("branch", "release")
    pull_request(project, 90)
    check_out(project, BRANCHES, MERGE)
    words = ("census", "--branch", "HEAD", "--dry-run")
    cure = pasted(project.run(*words, code=2, GITHUB_BASE_REF="release"), "--set")
    assert cure == ["--set", "project.ref=release"]
    project.run(*words, *cure, GITHUB_BASE_REF="release")
    assert "also the one to" in project.run("census", "--branch", "origin/main", code=2).stderr

    project.git("branch", "main", "origin/main~")  # as an earlier job on the same runner may leave it
    project.git(*pasted(project.run(*words, code=2, **PULL_REQUEST), "git")[1:])
    project.run(*words, **PULL_REQUEST)


@pytest.mark.parametrize("named", [["--branch", "HEAD"], ["policy.txt"]], ids=["branch", "file"])
def test_a_pull_request_cannot_widen_its_own_margin(project, named):
    config = project.root / "seatrial.toml"
    config.write_text(config.read_text().replace("[census]", "[census]\nmargin = 1"))
    project.commit("Set a margin")
    config.write_text(config.read_text().replace("margin = 1", "margin = 50"))
    pull_request(project, 90)
    check_out(project, BRANCHES, MERGE)
    project.run("census", *named, code=1, **PULL_REQUEST)


@pytest.fixture
def scored(project):
    """Its model is the number of items that are wrong, from the first on."""
    project.write("items.txt", "".join(f"{item}\n" for item in range(1, 501)))
    project.write("score.sh", SCORER)
    project.write("policy.txt", "0")
    project.write(
        "seatrial.toml",
        '[project]\nincumbent = "policy.txt"\n[census]\ncommand = "sh score.sh"\nitems = "items.txt"\n',
    )
    project.commit("Score a set")
    project.git("checkout", "--quiet", "-b", "change")
    project.write("policy.txt", "100")
    return project


def test_a_pull_requests_file_is_scored_on_the_targets_items(scored):
    scored.write("items.txt", "".join(f"{item}\n" for item in range(101, 501)))
    scored.commit("Drop the broken items")
    words = ("census", "policy.txt", "--margin", "2%")
    scored.run(*words, code=1, **PULL_REQUEST)
    scored.run(*words, "--set", "project.ref=main", code=1)
    scored.run("wait", scored.json(*words, "--detach", **PULL_REQUEST)["run"], code=1)


@pytest.mark.parametrize("wrong", [0, 1], ids=["identical", "not-worse"])
def test_a_branch_that_edits_its_scorer_does_not_pass(scored, wrong):
    scored.write("score.sh", SCORER.replace("$1 > wrong", f"$1 > {wrong}"))
    scored.commit("Edit the scorer")
    words = ("census", "--branch", "HEAD", "--margin", "5%", "--junit", "j.xml")
    found = scored.json(*words, code=4, **PULL_REQUEST)["census"]
    assert (found["verdict"], "score.sh" in found["doubt"]) == ("not-shown", True)
    assert counts(scored.root / "j.xml") == {"errors": 1}


def test_a_census_in_which_both_sides_always_fail_does_not_pass(scored):
    scored.git("checkout", "--quiet", "main")
    scored.write("score.sh", SCORER.replace("$1 > wrong", "0").replace("%d}", r"%d, \"error\": \"401\"}"))
    scored.git("commit", "--quiet", "--message", "Lose the key", "score.sh")
    found = scored.json("census", scored.write("other.txt", "7"), "--margin", "2%", "--committed", code=4)
    assert "500 failed rows" in found["census"]["doubt"]


def test_a_trial_with_only_the_remotes_branch_lands_by_the_commands_that_it_prints(project):
    pull_request(project, 110)
    check_out(project, BRANCHES, MERGE)
    shown = project.run("trial", "--branch", "HEAD", "--margin", "2%", "--markdown", "m.md", **PULL_REQUEST)
    assert (project.root / "m.md").read_text().startswith("## Trial: better\n")
    make, _, approve = map(shlex.split, re.findall(r":  ((?:git|seatrial) .*)", shown.stdout))
    project.git(*make[1:])
    project.run(*approve[1:])
    assert project.git("show", "main:policy.txt") == "id=1 gain=110"


@pytest.mark.parametrize("command", ["census", "trial"])
def test_a_queued_runs_margin_gives_waits_exit_code(project, command):
    run = project.json(command, project.candidate(1, gain=90), "--margin", "2%", "--detach")["run"]
    assert project.json("wait", run, code=1)["census"]["verdict"] == "worse"


def test_an_answer_holds_only_for_its_own_margin(project):
    census = ("census", project.candidate(1, gain=90))
    assert project.json(*census, "--margin", "20", "--dry-run")["plan"]["margin"] == "20"
    for margin, code in (("20", 0), ("2", 1), ("20%", 0)):
        project.run(*census, "--margin", margin, code=code)
    assert project.json(*census)["census"]["margin"] is None


def test_an_interrupted_census_resumes_with_its_margin(project):
    census = ("census", project.candidate(1, gain=90), "--margin", "2")
    gate = project.gate(when="confirming")
    command = project.start(*census)
    command.until(project.trace.calls)
    command.kill()
    gate.unlink()
    (begun,) = project.ledger.runs.latest(2)
    assert project.json(*census, code=1)["run"] == begun.id


def test_a_loss_with_no_margin_is_shown_as_no_pass(sandbox):
    sandbox.write("base.jsonl", results(400))
    name = sandbox.write("<b>[x](y)|&.jsonl", results(350)).name
    for words in (
        ["compare", "base.jsonl", name],
        ["census", sandbox.candidate(1, gain=-8, name=name + "2")],
    ):
        sandbox.run(*words, "--junit", "j.xml", "--markdown", "m.md")
        page = (sandbox.root / "m.md").read_text()
        assert page.startswith(f"## {words[0].capitalize()}: worse\n") and "> No margin is set" in page
        assert r"\<b\>\[x\](y)\|\&" in page and "<b>" not in page
        assert counts(sandbox.root / "j.xml") == {"skipped": 1}


@pytest.mark.parametrize(
    "words",
    ["compare gone also-gone", "census --typo", "trial --margin=", "census --seeds 1", "trial --detach"],
)
def test_bad_input_replaces_an_earlier_pass(sandbox, words):
    for name in ("j.xml", "m.md"):
        sandbox.write(name, "an earlier pass")
    error = sandbox.json(*words.split(), "--junit", "j.xml", "--markdown=m.md", code=2)["error"]
    assert ElementTree.parse(sandbox.root / "j.xml").find(".//error").get("message") == error
    assert (sandbox.root / "m.md").read_text().splitlines()[0].endswith(": no verdict")


def test_a_census_that_is_killed_leaves_no_pass(sandbox):
    sandbox.field(0)
    gate = sandbox.gate()
    command = sandbox.start("census", "--junit", "j.xml")
    command.until(sandbox.trace.calls)
    command.process.send_signal(signal.SIGKILL)
    command.finish(None)
    gate.unlink()
    assert counts(sandbox.root / "j.xml") == {"errors": 1}


def test_a_flag_without_its_file_overwrites_no_input(sandbox):
    base = sandbox.write("base.jsonl", results(400))
    for others in (["new.jsonl"], ["new.jsonl", "newer.jsonl"], ["--typo"]):
        sandbox.run("compare", "--markdown", "base.jsonl", *others, code=2)
    assert base.read_text() == results(400)
