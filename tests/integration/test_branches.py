"""Code branches on trial. The evaluator reads the build's own `values`, whose gain is the sum of the files a and b."""

import subprocess

import pytest

from tests.support.testbed import wait_until

VALUES = "a=$(head -1 a) b=$(head -1 b); id=$((a * 20 + b)) gain=$((gain + a + b))\n"


def branch(sandbox, name, start="main", **files):
    sandbox.git("checkout", "--quiet", "-B", name, start)
    for file, text in files.items():
        sandbox.write(file, f"{text}\n")
    tip = sandbox.commit(f"Try {name}")
    sandbox.git("checkout", "--quiet", "main")
    return tip


@pytest.fixture
def code(sandbox):
    for name, text in {"values": VALUES, "a": "0\n", "b": "0\n"}.items():
        sandbox.write(name, text)
    sandbox.commit("Add the program")
    sandbox.config["project"] = {}
    return sandbox.on_one_lane()


def prepared(sandbox, name):
    return sandbox.json("trial", "--branch", name)["promotion"]["id"]


def states(sandbox):
    return [each["state"] for each in sandbox.json("promotions")["promotions"]]


def test_what_is_measured_and_lands_is_the_merge_with_its_commits_and_evidence(code):
    tip = branch(code, "smart", a=8)
    branch(code, "idle", notes="none")
    code.write("b", "3\n")
    base = code.commit("Move main")
    code.hook(
        'echo "$(cat "$SEATRIAL_INCUMBENT/a") $(cat "$SEATRIAL_CANDIDATE/a") $(cat a b | xargs)" >>"$WORLD/seen"'
    )

    found = code.json("trial", "--branch", "smart", "--branch", "idle")
    assert (found["census"]["verdict"], found["census"]["finalist"]) == ("better", "smart")
    assert found["census"]["effect"] == pytest.approx(8, abs=1.5)
    seen = {line for line in (code.world / "seen").read_text().splitlines() if not line.startswith(" ")}
    assert seen == {"0 0 0 3", "0 8 8 3"}

    landed = code.json("approve", "smart", SEATRIAL_PROMOTION__PROOF_SEEDS="40")["promotion"]
    assert landed["proof"]["low"] > 3
    assert code.git("log", "-1", "--format=%P").split() == [base, tip]
    assert "Effect: +" in code.git("log", "-1", "--format=%B")
    assert code.git("branch", "--format=%(refname:short)").split() == ["idle", "main", "smart"]
    code.run("rollback", landed["id"][:5])
    assert code.git("diff", base) == ""


def test_a_conflict_is_refused_by_file_before_anything_starts(code):
    branch(code, "smart", a=8, b=1)
    code.write("a", "2\n")
    code.commit("Move main")
    assert "smart conflicts with main in a. " in code.run("trial", "--branch", "smart", code=2).stderr
    assert "no branch or commit smrat" in code.run("trial", "--branch", "smrat", code=2).stderr
    assert "also the one to compare with" in code.run("trial", "--branch", "main", code=2).stderr
    assert not code.trace.calls()


def test_a_branch_that_does_not_build_or_crashes_is_its_own_error_and_no_hosts_fault(code, testbed):
    code.on(testbed, ["h1", "h2"])
    for name, files in {
        "good": {"a": 8},
        "unbuilt": {"a": 9, "typo": 1},
        "crashes": {"a": 9, "bug": 1},
    }.items():
        branch(code, name, **files)
    code.hook(
        '[ ! -e typo ] || { echo "a.c:1: error: typo" >&2; exit 1; }; [ "$kind" != census ] || [ ! -e bug ] || exit 7'
    )
    ran = code.run("trial", "--json", *(f"--branch={name}" for name in ("good", "unbuilt", "crashes")))
    assert "error: typo" in ran.json["families"]["unbuilt"]["error"]
    assert list(ran.json["census"]["errors"]) == ["crashes"]
    assert ran.json["promotion"]["candidate"] == "good"
    assert "set aside" not in ran.stderr
    assert list(code.json("census", "--branch", "unbuilt")["census"]["errors"]) == ["unbuilt"]


def test_a_host_that_alone_cannot_build_a_branch_is_set_aside(code, testbed):
    code.on(testbed, ["h1", "h2"])
    branch(code, "smart", a=8, new=1)
    code.hook('[ ! -e new ] || [ "$SEATRIAL_HOST" = h1 ] || exit 1')
    assert code.json("census", "--branch", "smart")["census"]["verdict"] == "better"
    assert {call.host for call in code.trace.calls("census")} == {"h1"}


def test_the_rules_are_the_refs_and_a_branch_that_changes_them_is_flagged_and_waits_for_a_person(code):
    code.config["project"]["ref"], code.config["promotion"]["mode"] = "main", "auto"
    code.save()
    code.write(".gitignore", "")
    code.commit("Track the config")
    rules, script = ((code.root / name).read_text() for name in ("seatrial.toml", "evaluate.sh"))
    code.config = None
    branch(
        code,
        "sly",
        a=8,
        **{"seatrial.toml": rules.replace("0.75", "0.99"), "evaluate.sh": script + "# edited"},
    )
    code.git("checkout", "--quiet", "sly")

    found = code.json("trial", "--branch", "sly")
    assert found["families"]["sly"]["shares"]["duel"]["floor"] == 0.75
    assert found["branches"]["sly"]["scoring_changes"] == ["evaluate.sh", "seatrial.toml"]
    assert found["promotion"]["state"] == "prepared"
    assert "sly changes how it is judged: evaluate.sh" in code.git("log", "-1", found["promotion"]["branch"])
    assert "sly changes how it is judged" in code.run("show", found["run"]).stdout
    assert "its own scoring in evaluate.sh" in code.run("approve", "sly", code=3).stderr
    assert code.json("approve", "sly", "--override", "read it")["promotion"]["override"].endswith("read it")


def test_after_one_lands_the_next_is_confirmed_on_top_or_goes_stale(code):
    branch(code, "first", a=8)
    branch(code, "second", b=6)
    branch(code, "clash", a=5)
    branch(code, "redundant", values=VALUES + "[ $a -gt 0 ] || gain=8")
    ids = {name: prepared(code, name) for name in ("first", "second", "clash", "redundant")}
    code.run("approve", ids["first"])
    assert f"approve {ids['second']} --rebase" in code.run("status").stdout
    code.run("approve", ids["second"], code=3)
    code.git("branch", "--force", "second", "clash")  # what was approved lands, and not what the name is now

    assert code.json("approve", ids["second"], "--rebase")["census"]["effect"] == pytest.approx(6, abs=1.5)
    assert [(code.root / name).read_text() for name in "ab"] == ["8\n", "6\n"]
    refusal = code.run("approve", ids["clash"], "--rebase", code=3).stderr
    assert "conflicts with main in a. Merge main into the branch" in refusal
    assert "not shown to be better" in code.run("approve", ids["redundant"], "--rebase", code=3).stderr
    assert states(code) == ["landed", "landed", "stale", "stale"]
    assert not code.git("branch", "--list", "seatrial/*")


def test_a_rejected_branch_stays_out_when_the_ref_moves_and_it_is_rebased(code):
    branch(code, "smart", a=8)
    code.run("reject", prepared(code, "smart"))
    code.write("b", "1\n")
    code.commit("Move main")
    branch(code, "renamed", a=8)
    ran = code.run("trial", "--branch", "smart", "--branch", "renamed", "--json")
    assert ran.json["promotion"] is None and ran.stderr.count("rejected it") == 2


@pytest.mark.parametrize("defaults", [False, True])
def test_a_file_beside_a_branch_is_measured_on_both_builds_and_they_land_together(sandbox, defaults):
    sandbox.hook("[ ! -e feature ] || gain=$((gain + ${weight:-0}))")
    sandbox.write("candidates/on.txt", "id=1 weight=8\n")
    if defaults:
        sandbox.write("empty.txt", "id=0\n")
        sandbox.commit("Add defaults")
        sandbox.config["project"]["defaults"] = "empty.txt"
        sandbox.config["promotion"]["apply"] = 'cp "$SEATRIAL_CANDIDATE" empty.txt'
    branch(sandbox, "smart", feature=1)
    found = sandbox.json("trial", "--branch", "smart", "candidates/on.txt")
    assert set(found["families"]) == {"smart", "candidates/on.txt", "smart+candidates/on.txt"}
    assert found["census"]["finalist"] == "smart+candidates/on.txt"
    landed = sandbox.json("approve", found["run"], SEATRIAL_PROMOTION__PROOF_SEEDS="40")["promotion"]
    assert landed["proof"]["low"] > 3
    assert (sandbox.root / "feature").exists()
    assert "weight=8" in (sandbox.root / ("empty.txt" if defaults else "policy.txt")).read_text()


def test_a_branch_that_one_build_would_play_against_itself_is_refused(sandbox):
    branch(sandbox, "smart", feature=1)
    refused = sandbox.run("census", "--branch", "smart", "--set", "census.differences=true", code=2)
    assert "one build plays both sides" in refused.stderr


@pytest.mark.parametrize("how", ["squashed", "rebased", "file"])
def test_a_promotion_that_lands_by_pull_request_is_known_by_its_content(code, how):
    code.write("a", "0\n" + "".join(f"line {number}\n" for number in range(9)))
    code.commit("Lengthen a")
    lines = (code.root / "a").read_text()
    if how == "file":
        code.config["project"]["incumbent"] = "policy.txt"
        name = code.json("trial", code.candidate(1, gain=8))["promotion"]["id"]
    else:
        branch(code, "smart", a=lines.replace("0", "8", 1).strip())
        branch(code, "smart", "smart", notes="more")
        name = prepared(code, "smart")
    code.write("a", lines + "a later line\n")
    before = code.commit("Move main")
    if how == "rebased":
        code.git("cherry-pick", "smart~1", "smart")
    else:
        code.git("merge", "--squash", f"seatrial/{name}")
        code.commit("Squashed")
    head = code.git("rev-parse", "HEAD")

    landed = code.json("approve", name, SEATRIAL_PROMOTION__PROOF_SEEDS="40")["promotion"]
    assert (landed["state"], landed["landed_as"]) == ("landed", head) and landed["proof"]["low"] > 3
    code.git("reflog", "expire", "--expire=now", "--all")
    code.git("gc", "--quiet", "--prune=now")
    code.run("rollback", name)
    assert code.git("diff", before) == ""


def test_half_of_a_branch_on_the_ref_is_no_landing(code):
    branch(code, "smart", a=8, b=1)
    prepared(code, "smart")
    code.write("b", "1\n")
    code.commit("Take half")
    assert states(code) == ["prepared"]


def test_promotions_and_rollbacks_are_signed_if_git_is_set_to(code):
    key = code.world / "key"
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    branch(code, "smart", a=8)
    for name, value in {
        "commit.gpgsign": "yes",
        "gpg.format": "ssh",
        "user.signingkey": f"{key}.gone",
    }.items():
        code.git("config", name, value)
    assert "cannot be signed" in code.run("trial", "--branch", "smart", code=3).stderr
    code.git("config", "user.signingkey", key)
    code.run("approve", name := prepared(code, "smart"))
    code.run("rollback", name)
    assert all("\ngpgsig " in code.git("cat-file", "commit", each) for each in ("HEAD", "HEAD~"))


def test_doctor_and_a_dry_run_need_no_incumbent(code):
    branch(code, "smart", a=8)
    assert code.json("trial", "--branch", "smart", "--dry-run")["plan"]["candidates"] == ["smart"]
    checks = {each["name"]: each for each in code.json("doctor")["checks"]}
    assert checks["candidates"]["state"] == "ok"
    assert "--branch" in checks["candidates"]["detail"]
    assert code.trace.calls("census")


def collect(sandbox):
    sandbox.git("reflog", "expire", "--expire=now", "--all")
    sandbox.git("gc", "--quiet", "--prune=now")


def test_a_queued_branch_outlives_its_deletion_and_git_gc(code):
    branch(code, "smart", a=8)
    run = code.json("trial", "--branch", "smart", "--detach")["run"]
    code.git("branch", "-D", "smart")
    collect(code)
    assert code.json("wait", run)["promotion"]["state"] == "prepared"
    assert code.git("for-each-ref", "refs/seatrial/runs") == ""


def test_a_running_trial_of_a_merge_outlives_git_gc(code):
    branch(code, "smart", a=8)
    code.write("b", "1\n")
    code.commit("Move main")
    gate = code.gate()
    running = code.start("trial", "--branch", "smart", "--json")
    wait_until(code.trace.calls)
    collect(code)
    gate.unlink()
    assert running.finish().json["promotion"]["state"] == "prepared"
    assert code.git("for-each-ref", "refs/seatrial/runs") == ""


def test_a_cancelled_run_lets_go_of_its_objects(code):
    branch(code, "smart", a=8)
    code.run("trial", "--branch", "smart", "--detach")
    code.run("cancel")
    assert code.git("for-each-ref", "refs/seatrial") == ""


def test_a_rejection_bars_the_same_line_only_in_the_same_place(code):
    lines = [code.git("show", "main:values"), *(f": {number}" for number in range(9))]

    def with_line(at):
        return "\n".join([*lines[:at], "gain=8", *lines[at:]])

    code.write("values", "\n".join(lines) + "\n")
    code.commit("Lengthen the program")
    for name, at in {"early": 2, "late": 8, "middle": 5}.items():
        branch(code, name, values=with_line(at))
    early, late = prepared(code, "early"), prepared(code, "late")
    code.run("reject", early)
    assert states(code) == ["prepared", "rejected"]
    code.run("reject", late)
    code.git("branch", "-D", "early", "late")
    collect(code)

    lines.insert(0, "# moved")
    code.write("values", "\n".join(lines) + "\n")
    code.commit("Move main")
    branch(code, "early-again", values=with_line(3))
    ran = code.run("trial", "--branch", "early-again", "--branch", "middle", "--json")
    assert ran.json["promotion"]["candidate"] == "middle" and "early-again is left out" in ran.stderr


def test_an_edit_beside_a_rejected_line_does_not_bar_it_elsewhere(code):
    lines = [code.git("show", "main:values"), *(f": {number}" for number in range(9))]
    code.write("values", "\n".join([*lines, ""]))
    code.commit("Lengthen the program")
    branch(code, "early", values="\n".join([*lines[:2], "gain=8", *lines[2:]]))
    code.run("reject", prepared(code, "early"))
    lines[1] += " # edited"
    code.write("values", "\n".join([*lines, ""]))
    code.commit("Edit the line beside it")
    branch(code, "late", values="\n".join([*lines, "gain=8"]))
    assert code.json("trial", "--branch", "late")["promotion"]["candidate"] == "late"


@pytest.mark.parametrize(
    ("file", "exit_code"),
    [("here.py", 3), ("src/code.py", 0), ("tests/new.py", 0), ("src/score.py", 3), ("tools/real", 3)],
)
def test_only_a_change_of_the_scoring_needs_an_override(code, file, exit_code):
    for name in ("here.py", "src/code.py", "src/score.py", "tests/old.py", "tools/real"):
        code.write(name, "")
    (code.root / "link").symlink_to("tools/real")
    code.commit("Add tools")
    code.config["census"]["command"] = (
        "PYTHONPATH=src : -m score link $HERE/here.py; " + code.config["census"]["command"]
    )
    code.config["promotion"]["check"] = "ls tests"
    branch(code, "smart", a=8, **{file: "changed"})
    ran = code.run("trial", "--branch", "smart")
    assert ("--override" in ran.stdout) == bool(exit_code)
    code.run("approve", "smart", code=exit_code)


def test_a_branch_may_change_the_incumbent_that_the_check_names(code):
    code.config |= {"project": {"incumbent": "policy.txt"}, "promotion": {"check": "grep gain=8 policy.txt"}}
    branch(code, "smart", **{"policy.txt": "id=1 gain=8"})
    assert code.json("approve", prepared(code, "smart"))["promotion"]["state"] == "landed"


def test_an_older_commit_is_compared_as_it_is_and_its_trial_says_how_to_go_back(code):
    code.write("a", "8\n")
    code.commit("Good")
    code.git("tag", "v1")
    code.write("a", "0\n")
    code.commit("Bad")
    assert code.json("census", "--branch", "v1")["census"]["verdict"] == "better"

    advice = code.json("trial", "--branch", "v1", code=2)["error"].rpartition("--branch ")[2]
    back = subprocess.check_output(f"echo {advice}", shell=True, cwd=code.root, env=code.env, text=True)
    code.run("approve", prepared(code, back.strip()))
    assert (code.root / "a").read_text() == "8\n"


def test_branches_that_change_nothing_or_equal_each_other_are_named(code):
    branch(code, "squashed", b=1)
    code.write("b", "1\n")
    code.commit("The same change")
    assert "squashed changes nothing" in code.run("census", "--branch", "squashed").stdout

    branch(code, "one", a=8)
    branch(code, "two", a=8)
    said = code.run("census", "--branch", "one", "--branch", "two", "--branch", "squashed").stderr
    assert "one, two are the same candidate" in said and "squashed changes nothing" in said
    code.config["build"]["inputs"] = ["evaluate.sh"]
    assert "one changes only files outside build.inputs" in code.run("census", "--branch", "one").stdout
