"""`--detach`, `wait`, `runs` and `show`. With no worker here, `wait` runs the queued flow itself."""

from contextlib import suppress

import psutil
import pytest

from seatrial.ledger import read
from tests.support.scenarios import files_with, job
from tests.support.testbed import wait_until


def test_a_queued_run_measures_the_commit_files_and_settings_that_it_was_given(sandbox):
    winner = sandbox.field(2)
    commit = sandbox.git("rev-parse", "HEAD")
    run = sandbox.json("trial", "--detach", "--set", "census.looks=[40,80]", SEATRIAL_CENSUS__ALPHA="0.001")[
        "run"
    ]
    assert not sandbox.trace.calls()
    assert [(each["id"], each["state"]) for each in sandbox.json("status")["runs"]] == [(run, "queued")]

    sandbox.candidate(1, gain=-8)
    late = sandbox.candidate(9, gain=50)
    sandbox.write("evaluate.sh", "exit 1\n")
    sandbox.commit("Break it")
    sandbox.config["families"]["floors"]["duel"] = 1.0
    found = sandbox.json("wait", run[:5], SEATRIAL_CENSUS__MIN_GAIN="100")
    assert (found["run"], found["commit"], found["census"]["finalist"]) == (run, commit, winner)
    assert (found["census"]["verdict"], found["census"]["seeds"]) == ("better", 80)
    assert late not in found["families"]
    assert "alpha 0.001" in sandbox.git("log", "-1", found["promotion"]["branch"])
    assert sandbox.json("wait", run) == found


@pytest.mark.parametrize(
    ("words", "code", "said"),
    [
        (["families"], 1, "0 of 1 candidate holds every floor"),
        (["run", "bad", "x"], 3, "1 of 1 item failed"),
        (["families", "--set", "families.floors.dual=0.5"], 2, "did not report it"),
        (["build"], 0, "built"),
    ],
)
def test_wait_prints_and_exits_as_the_command_would_have(sandbox, words, code, said):
    sandbox.candidate(1, held=10)
    sandbox.config["jobs"] = {"bad": {"command": "exit 4"}}
    waited = sandbox.run("wait", sandbox.run(*words, "--detach").stdout.strip(), code=code)
    assert said in waited.stdout + waited.stderr


def test_bad_input_is_refused_at_once_and_a_cancelled_run_never_starts(sandbox):
    sandbox.run("trial", "--detach", "missing", code=2)
    sandbox.field(1)
    run = sandbox.json("census", "--detach")["run"]
    assert sandbox.json("cancel", run[:6])["cancelled"] == [run]
    assert "cancelled" in sandbox.json("wait", run, code=3)["error"]
    assert [each["state"] for each in sandbox.json("runs")["runs"]] == ["cancelled"]
    assert not sandbox.trace.calls()


def test_a_queued_run_whose_process_is_killed_resumes_under_its_id(sandbox, undisturbed):
    sandbox.field()
    gate = sandbox.gate(when="confirming")
    run = sandbox.json("census", "--detach")["run"]
    first = sandbox.start("wait", run)
    first.until(lambda: any(call.first >= 2**30 for call in sandbox.trace.calls("census")))
    first.kill()
    gate.unlink()
    found = sandbox.json("wait", run)
    assert (found["run"], found["census"]) == (run, undisturbed)
    assert not sandbox.trace.repeats()


def test_a_queued_run_is_one_row_from_queued_to_done(sandbox):
    def rows():
        return [tuple(row) for row in sandbox.ledger.query("SELECT id, state FROM runs")]

    run = sandbox.json("build", "--detach")["run"]
    assert rows() == [(run, "queued")] and read("runs", sandbox.root).empty
    sandbox.run("wait", run)
    assert rows() == [(run, "done")] and list(read("runs", sandbox.root).run) == [run]


def kill_while_confirming(sandbox, *words):
    gate = sandbox.gate(when="confirming")
    command = sandbox.start(*words)
    command.until(lambda: any(call.first >= 2**30 for call in sandbox.trace.calls("census")))
    command.kill()
    return gate


def test_a_queued_command_resumes_the_run_that_was_killed_in_the_foreground(sandbox, undisturbed):
    sandbox.field()
    kill_while_confirming(sandbox, "census").unlink()
    run = sandbox.json("census", "--detach")["run"]
    assert sandbox.json("wait", run)["census"] == undisturbed
    assert not sandbox.trace.repeats()
    listed = sandbox.json("runs")["runs"]
    assert [(each["id"], each["state"], each["verdict"]) for each in listed] == [(run, "done", "better")]
    assert sandbox.json("logs", run)["jobs"]


def test_cancel_ends_the_jobs_of_a_queued_run_whose_process_was_killed(sandbox):
    sandbox.field(1)
    run = sandbox.json("census", "--detach")["run"]
    kill_while_confirming(sandbox, "wait", run)
    assert sandbox.json("cancel", run)["cancelled"] == [run]
    assert "cancelled" in sandbox.json("wait", run, code=3)["error"]
    assert not sandbox.ledger.jobs.running() and not sandbox.ledger.runs.unfinished()


def test_runs_gives_each_verdict_and_a_sweep_whose_item_failed_is_not_done(sandbox):
    sandbox.config["jobs"] = {"bad": {"command": "exit 4"}}
    promotion = sandbox.json("trial", sandbox.candidate(1, gain=8))["promotion"]["id"]
    sweep = sandbox.json("run", "bad", "x", code=3)["run"]
    sandbox.run("census", "--detach")
    runs = sandbox.json("runs")["runs"]
    assert [(each["command"], each["state"], each["verdict"], each["failures"]) for each in runs] == [
        ("seatrial census", "queued", None, 0),
        ("seatrial run bad x", "failed", None, 1),
        ("seatrial trial candidates/c01.txt", "done", "better", 0),
    ]
    assert runs[2]["promotion"]["id"] == promotion and runs[2]["seconds"] > 0
    assert sandbox.json("runs", "--limit", "2")["runs"] == runs[:2]
    assert any(job["state"] == "failed" for job in sandbox.json("logs", sweep)["jobs"])
    assert runs[2]["id"] in sandbox.json("report", promotion[:6])["path"]


def test_show_tells_a_candidates_story_and_a_stale_promotion_says_how_to_measure_it_again(sandbox):
    winner, weak = sandbox.field(1), sandbox.candidate(7, gain=20, held=10)
    promotion = sandbox.json("trial")["promotion"]
    story = sandbox.json("show", f"./{winner}")
    assert [(each["floors"], each["verdict"]) for each in story["measurements"]] == [("holds", "better")]
    assert story["next"] == [
        f"{winner} ({promotion['claimed']:+.4g}) waits for `seatrial approve {promotion['id']}`."
    ]
    assert "under a floor" in sandbox.run("show", weak).stdout
    assert "screened-out" in sandbox.run("show", "candidates/c02.txt").stdout
    table = sandbox.json("census", "--seeds", "12")["comparison"]["candidates"]
    assert (table[weak]["under_floors"], table[winner]["under_floors"]) == (["duel"], [])
    assert "under in duel" in sandbox.run("census", "--against", winner, "--seeds", "12", "--again").stdout

    sandbox.write("policy.txt", "id=0 gain=1\n")
    sandbox.commit("Change the incumbent")
    for words in (["status"], ["show", promotion["id"][:5]]):
        said = sandbox.run(*words).stdout
        assert "is stale: the incumbent changed" in said and f"`seatrial trial {promotion['id']}`" in said
        assert "seatrial approve" not in said
    assert not sandbox.git("branch", "--list", promotion["branch"])
    sandbox.run("show", "nothing", code=2)


def test_a_named_job_runs_once_for_each_candidate(sandbox, testbed):
    sandbox.on(testbed, ["h1"])
    sandbox.config["jobs"] = {"clip": {"command": 'cat "$SEATRIAL_CANDIDATE" > "$SEATRIAL_OUT/clip"'}}
    names = [sandbox.candidate(number) for number in (1, 2)]
    items = sandbox.json("run", "clip", "--candidates", *names)["items"]
    assert {each["item"]: (sandbox.root / each["out"] / "clip").read_text() for each in items} == {
        name: (sandbox.root / name).read_text() for name in names
    }
    sandbox.run("run", "clip", "x", "--candidates", *names, code=2)


def test_a_named_job_fails_only_the_checkpoint_that_changes_under_it(sandbox):
    kept, edited = (sandbox.world / name for name in ("kept", "edited"))
    for file in (kept, edited):
        file.write_text(file.name)
    sandbox.config["jobs"] = {
        "read": {"command": f'! grep -q edited "$SEATRIAL_CANDIDATE" || echo more >> {edited}'}
    }
    items = sandbox.json("run", "read", "--candidates", "local:edited", "local:kept", code=3)["items"]
    assert [each["state"] for each in items] == ["failed", "done"]


def test_a_search_with_no_proposer_measures_each_new_file_once(sandbox):
    sandbox.config["jobs"] = {
        "make": {"command": 'echo "id=5 gain=0" > "$SEATRIAL_OUT/made"', "candidates": ["made"]}
    }
    sandbox.config["promotion"]["mode"] = "auto"
    sandbox.candidate(2)
    search = sandbox.start("search", "--rounds", "3", "--json")
    for number, arrive in enumerate(
        (lambda: sandbox.run("run", "make"), lambda: sandbox.candidate(1, gain=8)), 1
    ):
        wait_until(lambda count=number: search.stderr.count("Waiting for new") == count, "an idle search")
        arrive()
    assert [each["state"] for each in search.finish().json["search"]["promotions"]] == ["landed"]
    assert [call.id for call in sandbox.trace.measured("families") if call.id != "0"] == ["2", "5", "1"]


def test_an_idle_search_ends_when_its_ledger_is_removed(sandbox):
    search = sandbox.start("search")
    search.says("Waiting for new")
    (sandbox.root / ".seatrial/ledger.db").unlink()
    assert "was removed during the run" in search.finish(3).stderr


def test_the_proposer_is_told_the_family_shares(sandbox):
    del sandbox.config["project"]["candidates"]
    propose = 'cp "$SEATRIAL_EVIDENCE" seen.csv; echo "id=$SEATRIAL_ROUND held=60" > "$SEATRIAL_OUT/c"'
    sandbox.config["search"] = {"propose": propose}
    sandbox.run("search", "--rounds", "2")
    header, row = (sandbox.root / "seen.csv").read_text().splitlines()
    assert header.endswith(",share_calm,share_duel") and row.endswith(",0.99,0.6")


TOKEN = "made-up-4f9a1c7e22b0"
OWN = {"SPLIT": "test", "SETTING": f"{TOKEN} 100%0D\r\n", "EMPTY": "", "SSH_AUTH_SOCK": "/first"}


def queue_with(sandbox, **variables):
    job(sandbox, 'printf "%s|" "$SPLIT" "$SETTING" "${EMPTY-unset}" "${OTHER-unset}" >"$WORLD/seen"')
    return sandbox.json("run", "work", "--detach", **variables)["run"]


def saw_its_own_variables(sandbox):
    return (sandbox.world / "seen").read_bytes().decode() == f"test|{OWN['SETTING']}||unset|"


def holder_of(sandbox, run):
    return psutil.Process(int(sandbox.ledger.queue.holder_file(run).read_text()))


def wait_for_end(holder):
    def has_ended():
        with suppress(psutil.NoSuchProcess):
            return holder.status() == psutil.STATUS_ZOMBIE
        return True

    wait_until(has_ended, "the holder's end")


def lose_variables(sandbox, run):
    (holder := holder_of(sandbox, run)).kill()
    wait_for_end(holder)


def test_a_queued_run_has_its_callers_variables_and_no_others(sandbox):
    holder = holder_of(sandbox, run := queue_with(sandbox, **OWN))
    assert not files_with(TOKEN, sandbox.root, sandbox.world)
    sandbox.run("wait", run, SPLIT="val", SETTING="another", OTHER="1")
    assert saw_its_own_variables(sandbox) and not files_with(TOKEN, sandbox.root)
    wait_for_end(holder)


def test_lost_variables_come_back_from_a_later_login_with_the_same_values(sandbox):
    lose_variables(sandbox, run := queue_with(sandbox, **OWN))
    sandbox.run("wait", run, SETTING=OWN["SETTING"], SPLIT="val", OTHER="1", SSH_AUTH_SOCK="/second")
    assert saw_its_own_variables(sandbox)


def test_a_run_waits_while_a_lost_value_differs(sandbox):
    lose_variables(sandbox, run := queue_with(sandbox, **OWN))
    assert "values of SETTING." in sandbox.json("wait", run, code=2, SETTING="another")["error"]
    assert "variables" in str(sandbox.json("status")["runs"][0]["waiting_for"])
    assert not (sandbox.world / "seen").exists()
    sandbox.run("wait", run, **OWN)
    assert saw_its_own_variables(sandbox)


@pytest.mark.parametrize("name", ["TERM_WEIGHTS", "SSH_TARGET", "WINDOW"])
def test_a_setting_that_is_named_like_a_logins_variable_must_match_too(sandbox, name):
    lose_variables(sandbox, run := queue_with(sandbox, **{name: "first-value"}))
    assert name in sandbox.json("wait", run, code=2, **{name: "second-value"})["error"]


def test_a_short_secret_is_not_stored(sandbox):
    job(sandbox, "true", secrets=["WORD"])
    sandbox.run("run", "work", "--detach", WORD="zqxjkvw", DB_PASS="wvkjxqz")
    assert not files_with("zqxjkvw", sandbox.root) and not files_with("wvkjxqz", sandbox.root)


def test_a_run_that_an_earlier_release_queued_takes_the_workers_variables(sandbox):
    lose_variables(sandbox, run := queue_with(sandbox, SPLIT="test"))
    sandbox.ledger.database.execute("UPDATE requests SET request = json_remove(request, '$.digests')")
    sandbox.run("wait", run, **OWN | {"SPLIT": "val"})
    assert saw_its_own_variables(sandbox)
