"""A trial from candidate files to a prepared promotion."""

import os
from collections import Counter

import pytest

from seatrial.verdicts.seeds import CONFIRMATION
from tests.support.sandbox import QUICK


def full_census(sandbox):
    sandbox.in_full()
    for key in QUICK:
        del sandbox.config["census"][key]


def test_42_candidates_on_4_hosts_give_the_planted_winner_and_ref_moves_only_on_approve(testbed, sandbox):
    full_census(sandbox.on(testbed))
    winner = sandbox.candidate(1, gain=2.4)
    reckless = sandbox.candidate(2, gain=9, held=60)
    for number in range(3, 43):
        sandbox.candidate(number)
    gate = sandbox.gate(when='[ "$kind" = families ]')
    before = sandbox.git("rev-parse", "main")

    command = sandbox.start("trial", "--json")
    command.until(lambda: len(sandbox.trace.calls("families")) >= 8, "a job in every lane")
    gate.unlink()
    result = command.finish().json

    assert Counter(entry["verdict"] for entry in result["families"].values()) == {"holds": 41, "under": 1}
    assert result["families"][reckless]["verdict"] == "under"
    assert "2" not in {call.id for call in sandbox.trace.calls("census")}
    census = result["census"]
    assert (census["verdict"], census["finalist"]) == ("better", winner)
    assert census["low"] < 2.4 < census["high"]
    replays = sandbox.trace.replays()
    assert census["evaluations"] == sum(
        call.count for call in sandbox.trace.calls("census") if call not in replays
    )
    assert result["promotion"]["state"] == "prepared"
    assert result["jobs"]["failed"] == result["jobs"]["requeued"] == 0
    assert sandbox.trace.most_jobs_at_once() == dict.fromkeys(testbed.hosts, 2)
    assert sorted(call.host for call in sandbox.trace.calls("build")) == testbed.hosts
    assert not sandbox.trace.repeats()
    assert sandbox.git("rev-parse", "main") == before
    assert sandbox.git("status", "--porcelain") == ""

    for host in testbed.hosts:
        (jobs,) = testbed.home(host).glob(".cache/seatrial/hosts/*/jobs")
        assert not testbed.processes(host) and not list(jobs.iterdir())

    sandbox.run("approve", result["promotion"]["id"])
    assert sandbox.git("rev-parse", "main^") == before
    assert (sandbox.root / "policy.txt").read_text() == (sandbox.root / winner).read_text()


def test_with_only_null_candidates_nothing_is_prepared(testbed, sandbox):
    sandbox.on(testbed, lanes=1).in_full()
    for number in range(1, 9):
        sandbox.candidate(number)
    result = sandbox.json("trial")
    assert (result["census"]["verdict"], result["promotion"]) == ("not-shown", None)
    assert sandbox.git("branch", "--format=%(refname:short)") == "main"


def test_asking_again_only_replays_and_again_uses_fresh_seeds_and_a_higher_bar(sandbox):
    sandbox.in_full().field(1)
    first = sandbox.json("trial")
    measured = sandbox.trace.measured()

    second = sandbox.json("trial")
    assert sandbox.trace.measured() == measured
    assert (second["census"], second["promotion"]) == (first["census"], first["promotion"])

    third = sandbox.json("trial", "--again")
    fresh = sandbox.trace.measured()[len(measured) :]
    assert fresh and all(call.first in CONFIRMATION for call in fresh)
    assert not sandbox.trace.repeats()
    assert "attempt 2, alpha 0.000113" in sandbox.git("log", "-1", third["promotion"]["branch"])
    assert [promotion["state"] for promotion in sandbox.json("promotions")["promotions"]] == [
        "prepared",
        "stale",
    ]


def test_evidence_lasts_as_long_as_the_builds_inputs(sandbox):
    sandbox.field(1)
    sandbox.config["build"]["inputs"] = ["evaluate.*"]
    sandbox.run("census")
    measured = sandbox.trace.measured()

    sandbox.write("notes.md", "outside the inputs")
    sandbox.commit("Add notes")
    assert sandbox.json("census")["census"]["attempt"] == 1
    assert sandbox.trace.measured() == measured

    sandbox.write("evaluate.sh", (sandbox.root / "evaluate.sh").read_text() + "# changed\n")
    sandbox.commit("Change the evaluator")
    assert sandbox.json("census")["census"]["attempt"] == 2
    assert len(sandbox.trace.calls("build")) == 2


def test_screening_scores_outlive_the_incumbent_unless_a_script_reads_it(sandbox):
    def screened_again():
        before = len(sandbox.trace.measured("census"))
        sandbox.write("policy.txt", f"id=0 gain=0 # {before}\n")
        sandbox.commit("Change the incumbent")
        sandbox.run("census")
        return any(call.first not in CONFIRMATION for call in sandbox.trace.measured("census")[before:])

    sandbox.field(1)
    sandbox.config["build"]["inputs"] = ["*.sh"]
    sandbox.write("notes.md", "Outside the inputs, SEATRIAL_INCUMBENT may be named.")
    assert [screened_again(), screened_again()] == [True, False]
    sandbox.write("opponent.sh", 'cat "$SEATRIAL_INCUMBENT"')
    assert [screened_again(), screened_again()] == [True, True]


def test_another_project_on_other_lanes_gets_the_same_answer(sandbox, other):
    other.config["hosts"]["local"] = {"lanes": 3, "cores": 9}
    sandbox.field(), other.field()
    assert sandbox.json("census")["census"] == other.json("census")["census"]


def test_a_candidate_that_fails_where_the_incumbent_works_is_out_and_the_others_go_on(sandbox):
    crashes, wrong, late, hangs = (sandbox.candidate(number, gain=20 + number) for number in (11, 12, 13, 14))
    winner = sandbox.field(2)
    sandbox.config["census"]["timeout_s"] = 3
    sandbox.hook(
        """case $kind$id in
        census11) echo "the weights are corrupt" >&2; exit 255 ;;
        census12) SEATRIAL_SEEDS=$(printf "%s\\n" $SEATRIAL_SEEDS | grep -vx 536870913 | xargs) ;;
        census13) ! confirming || exit 1 ;;
        census14) sleep 600 ;;
        esac"""
    )
    result = sandbox.json("trial")
    errors = result["census"]["errors"]
    assert (result["census"]["finalist"], result["promotion"]["state"]) == (winner, "prepared")
    assert set(errors) == {crashes, wrong, late, hangs}
    assert "exited 255: the weights are corrupt" in errors[crashes]["error"]
    assert "seed" in errors[wrong]["error"] and "timeout_s" in errors[hangs]["error"]
    assert result["jobs"]["requeued"] == result["jobs"]["failed"] == 0
    assert "the weights are corrupt" in sandbox.run("logs", errors[crashes]["job"]).stdout

    measured = sandbox.trace.measured()
    assert sandbox.json("trial")["census"] == result["census"]
    assert sandbox.trace.measured() == measured


def test_families_exits_1_for_a_miss_records_intervals_and_runs_a_batch_side_by_side(sandbox):
    holds, under, broken = sandbox.candidate(1, held=76), sandbox.candidate(2, held=50), sandbox.candidate(3)
    sandbox.config["hosts"]["local"] = {"lanes": 1, "cores": 3}
    sandbox.config["families"]["command"] += "; exit 1"  # as a test runner does on a miss
    gate = sandbox.gate()
    sandbox.hook('[ "$id" = 0 ] || [ "$id" = - ] || hold gate; [ "$id" != 3 ] || exit 1')

    command = sandbox.start("families", "--json")
    command.until(lambda: {call.id for call in sandbox.trace.running("families")} == {"1", "2", "3"})
    assert len({call.attempt for call in sandbox.trace.running("families")}) == 1
    gate.unlink()
    result = command.finish(1).json

    assert [result["families"][name]["verdict"] for name in (holds, under, broken)] == [
        "holds",
        "under",
        "error",
    ]
    duel = result["families"][holds]["shares"]["duel"]
    assert duel["low"] < 0.75 < duel["share"] < duel["high"] and duel["marginal"]
    assert result["incumbent"]["shares"]["duel"]["held"] == 90
    assert result["jobs"]["failed"] == 0


def test_the_fixed_method_and_a_command_that_prints_differences_where_lower_is_better(sandbox):
    sandbox.candidate(1, gain=3)
    winner = sandbox.candidate(2, gain=-3)
    sandbox.config["census"] |= {"method": "fixed", "differences": True, "lower_is_better": True}
    sandbox.hook('[ "$kind" != census ] || grep -q id=0 "$SEATRIAL_INCUMBENT" || exit 1')
    census = sandbox.json("census")["census"]
    assert (census["verdict"], census["finalist"], census["seeds"]) == ("better", winner, 800)
    assert census["low"] < 3 < census["high"]
    assert census["evaluations"] == 2 * 55 + 800


def test_awkward_names_twins_folders_and_noise_give_the_ordinary_result(testbed, sandbox):
    sandbox.on(testbed, ["h1"])
    sandbox.config["hosts"]["h1"]["work_dir"] = "~/a \"work' $(dir)"
    sandbox.config["project"]["candidates"] = ["candidates/*/*"]
    winner = 'candidates/gen64/it\'s "é" $(touch pwned) `x` [red]\\n;'
    sandbox.write(f"{winner}/values", "id=1 gain=8")
    twins = [sandbox.candidate(2, name=f"candidates/{folder}/best") for folder in ("gen53", "copy")]
    namesake = sandbox.candidate(3, held=10, name="candidates/gen64/best")
    sandbox.hook("""printf 'loss \\377\\376 {not json}\\r50%%\\r\\n{"step": 1}\\n'""")
    sandbox.save()
    config = sandbox.root / "seatrial.toml"
    config.write_bytes(b"\xef\xbb\xbf" + config.read_bytes().replace(b"\n", b"\r\n"))
    sandbox.config = None

    result = sandbox.json("trial")

    verdicts = {name: entry["verdict"] for name, entry in result["families"].items()}
    assert verdicts == {winner: "holds", twins[0]: "holds", twins[1]: "holds", namesake: "under"}
    assert not sandbox.trace.repeats()
    assert winner in sandbox.run("approve", result["promotion"]["id"]).stdout
    assert (sandbox.root / "policy.txt" / "values").read_text() == "id=1 gain=8"
    assert not [*sandbox.root.rglob("pwned"), *testbed.home("h1").rglob("pwned")]


def test_a_copy_of_the_incumbent_is_identical(sandbox):
    copy = sandbox.write("candidates/copy.txt", (sandbox.root / "policy.txt").read_text())
    result = sandbox.json("trial", copy)
    assert (result["census"]["verdict"], result["promotion"]) == ("identical", None)


def test_a_host_takes_work_while_another_still_builds_and_only_if_its_tags_fit(testbed, sandbox):
    sandbox.on(testbed, ["h1", "h2", "h3"]).field()
    sandbox.config["hosts"]["h1"]["tags"] = sandbox.config["hosts"]["h2"]["tags"] = ["gpu"]
    sandbox.config["census"]["needs"] = ["gpu"]
    sandbox.gate(when='[ "$kind$SEATRIAL_HOST" = buildh2 ]')
    assert sandbox.json("census")["census"]["verdict"] == "better"
    assert {call.host for call in sandbox.trace.calls("census")} == {"h1"}
    assert not testbed.processes("h2")


def test_an_unknown_host_key_is_refused_with_its_cure(testbed, sandbox):
    config = sandbox.world / "ssh_config"
    config.write_text(f"UserKnownHostsFile {os.devnull}\nInclude {testbed.ssh_config}\n")
    sandbox.on(testbed, ["h1"], ssh_config=str(config))
    error = sandbox.json("build", code=3)["error"]
    assert "h1" in error and "host key" in error and "SHA256:" in error
    assert not sandbox.trace.calls()


@pytest.mark.parametrize("words", [["census"], ["census", "--seeds", 8], ["families"]], ids=str)
def test_a_question_that_was_answered_gets_the_same_answer_after_replays_alone(sandbox, words):
    sandbox.field(1)
    first, calls = sandbox.json(*words), sandbox.trace.measured()
    assert {**sandbox.json(*words), "run": None, "jobs": None} == {**first, "run": None, "jobs": None}
    assert sandbox.trace.measured() == calls


def test_a_question_whose_scores_have_gone_from_the_ledger_is_measured_again(sandbox):
    sandbox.field(1)
    first, calls = sandbox.json("census", "--seeds", 8), len(sandbox.trace.calls("census"))
    sandbox.ledger.database.execute("DELETE FROM scores")
    assert sandbox.json("census", "--seeds", 8)["comparison"] == first["comparison"]
    assert len(sandbox.trace.calls("census")) > calls
    assert [run["state"] for run in sandbox.json("runs")["runs"]] == ["done", "done"]
