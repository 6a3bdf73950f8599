"""The standing search."""

import csv

import psutil
import pytest

from seatrial.ledger import read

# Each round has two files like the incumbent, one that was in round 1, and one that is 8 better up to a peak of 24.
CLIMB = """. "$SEATRIAL_INCUMBENT"; n=$SEATRIAL_ROUND; cd "$SEATRIAL_OUT"; cp "$SEATRIAL_EVIDENCE" "$WORLD/evidence-$n"
echo "$n" >>"$WORLD/proposed"; echo "id=${n}1 gain=$gain" >a; echo "id=${n}2 gain=$gain" >b; echo "id=11 gain=0" >old
[ "$gain" -ge 24 ] || echo "id=${n}3 gain=$((gain + 8))" >up"""


@pytest.fixture
def climbing(sandbox):
    sandbox.config["search"] = {"propose": CLIMB, "env": {"WORLD": str(sandbox.world)}}
    sandbox.config["build"]["inputs"] = ["evaluate.sh"]
    return sandbox.on_one_lane()


def evidence(sandbox, round_):
    with (sandbox.world / f"evidence-{round_}").open() as file:
        return list(csv.DictReader(file))


def confirming(sandbox, candidate):
    return [call for call in sandbox.trace.calls("census") if call.id == candidate and call.first >= 2**30]


def test_it_climbs_through_three_automatic_promotions_across_a_kill(climbing):
    sandbox, proving = climbing, {"SEATRIAL_PROMOTION__PROOF_SEEDS": "40"}
    sandbox.config["promotion"]["mode"] = "auto"
    gate = sandbox.gate(when='confirming && [ "$id" = 23 ]')
    command = sandbox.start("search", "--rounds", 4, **proving)
    command.until(lambda: confirming(sandbox, "23"), "the second round's confirmation", 180)
    command.kill()
    # A commit outside the build's inputs throws nothing away.
    sandbox.write("notes.txt", "x")
    sandbox.commit("Add notes")
    gate.unlink()

    found = sandbox.json("search", "--rounds", 4, **proving)["search"]
    assert (found["rounds"], found["stopped_by"]) == (4, "rounds")
    assert [(each["state"], each["proof"]["low"] > 5) for each in found["promotions"]] == [
        ("landed", True)
    ] * 3
    assert sandbox.git("show", "main:policy.txt") == "id=33 gain=24"
    assert (sandbox.world / "proposed").read_text().split() == ["1", "2", "3", "4"]
    assert {repeat for repeat in sandbox.trace.repeats() if repeat[0] == "census"} == set()
    assert found["evaluations"] == sum(
        call.count or 1 for call in sandbox.trace.calls() if call.kind != "build"
    )
    assert len(sandbox.trace.calls("build")) == 1

    told = {row["candidate"].split("/", 2)[2]: row for row in evidence(sandbox, 4)}
    assert [told["round-3/up"][key] for key in ("verdict", "promotion", "current")] == [
        "better",
        "landed",
        "0",
    ]
    assert (
        float(told["round-3/old"]["effect"]) == pytest.approx(-16, abs=4)
        and told["round-3/old"]["seeds"] == "12"
    )
    assert "round-1/old" not in told  # the same content as round-1/a


def test_after_git_clean_and_a_restore_the_round_is_proposed_again_and_its_run_resumes(climbing):
    sandbox = climbing
    gate = sandbox.gate(when='confirming && [ "$id" = 13 ]')
    command = sandbox.start("search", "--rounds", 1)
    command.until(lambda: confirming(sandbox, "13"), "the confirmation")
    sandbox.git("clean", "-xfd", ".seatrial")
    said = command.finish(3).stderr
    assert "was removed during the run" in said and "tries again" not in said
    gate.unlink()
    sandbox.run("ledger", "restore")

    found = sandbox.json("search", "--rounds", 1)
    assert found["promotion"]["candidate"] == ".seatrial/search/round-1/up"
    assert (sandbox.world / "proposed").read_text().split() == ["1", "1"]
    assert sandbox.trace.repeats() == set()


def test_it_retires_a_stale_round_skips_what_it_measured_and_is_told_of_imports(climbing):
    sandbox = climbing
    sandbox.write("past.csv", "candidate,effect,stderr,seeds\nfrom before,9.5,0.1,400\n")
    sandbox.run("ledger", "import", "past.csv")
    gate = sandbox.gate(when='[ "$id" = 13 ]')
    # Once, in the third round, it leaves a link that leads nowhere.
    sandbox.config["search"]["propose"] += '\n[ $n != 3 ] || ! mkdir "$WORLD/slipped" || ln -s nowhere best'
    command = sandbox.start("search", "--json", "--rounds", 3)
    command.until(lambda: any(call.id == "13" for call in sandbox.trace.calls()), "the first round")
    assert "already running" in sandbox.json("search", code=3)["error"]
    sandbox.write("policy.txt", "id=9 gain=24\n")
    sandbox.commit("Land one by hand")
    outcome = command.finish()
    assert (
        "Round 1 is retired" in outcome.stderr
        and gate.exists()
        and outcome.json["search"]["promotions"] == []
    )
    assert sandbox.ledger.jobs.leftovers() == [] and "The search tries again" in outcome.stderr
    names = read("findings", sandbox.root).candidate.str.removeprefix(".seatrial/search/round-")
    assert sorted(names) == ["2/a", "2/b", "2/old", "3/a", "3/b"]
    assert [(row["source"], row["candidate"]) for row in evidence(sandbox, 2)] == [
        ("imported", "from before")
    ]


def test_cancel_ends_it_and_a_failing_proposer_is_named(sandbox):
    sandbox.config["search"] = {"propose": f'cd "{sandbox.world}"; echo $$ >new; mv new pid; exec sleep 600'}
    command = sandbox.start("search")
    command.until((sandbox.world / "pid").exists, "the proposer")
    sandbox.run("cancel")
    assert "cancelled" in command.finish(3).stderr
    assert not psutil.pid_exists(int((sandbox.world / "pid").read_text()))
    failed = sandbox.json("search", "--set", "search.propose=echo 'ImportError: optuna' >&2; false", code=3)
    assert "search.propose exited 1: ImportError: optuna" in failed["error"]
