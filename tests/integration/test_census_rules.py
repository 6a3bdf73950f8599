"""The rules around a census's verdict: its range, time-outs, overrides, and what it says."""

import pytest

from seatrial.config.project import Project
from seatrial.git.rules import with_rules_of


def test_a_finalist_whose_whole_interval_is_a_loss_is_called_worse(sandbox):
    loser = sandbox.candidate(1, gain=-8)
    assert f"{loser} is worse than the incumbent" in sandbox.run("census").stdout
    found = sandbox.json("census")["census"]
    assert (found["verdict"], found["worse"]) == ("not-shown", True)


def test_within_a_wide_range_a_gain_needs_more_seeds_and_a_score_outside_it_is_an_error(sandbox):
    sandbox.candidate(1, gain=8)
    wide, narrow = (
        sandbox.json("census", "--set", f"census.score_range=[{-x}, {x}]")["census"] for x in (500, 25)
    )
    assert wide["verdict"] == "not-shown" and "could cancel this gain" in wide["doubt"]
    assert narrow["verdict"] == "better" and "could have missed" not in str(narrow["notes"])
    error = sandbox.json("census", "--set", "census.score_range=[0, 100]", code=2)["error"]
    assert "census.score_range is [0, 100], and seed" in error
    assert (
        "lowest possible score"
        in sandbox.json("census", "--set", "census.score_range=[9, 1]", code=2)["error"]
    )


def test_a_call_that_times_out_is_split_and_changes_no_figure(sandbox, other):
    for each in (sandbox, other):
        each.config["census"] |= {"looks": [16]}
        each.candidate(1, gain=8)
    sandbox.hook("if [ $id = 1 ] && [ $SEATRIAL_SEED_COUNT -gt 2 ]; then sleep 600; fi")
    assert sandbox.json("census", "--set", "census.timeout_s=3")["census"] == other.json("census")["census"]
    assert any(call.id == "1" and call.count > 2 for call in sandbox.trace.calls("census"))


def test_a_candidate_that_hangs_on_one_seed_alone_is_out(sandbox):
    sandbox.config["census"] |= {"looks": [8], "timeout_s": 3}
    sandbox.hook("if [ $id = 7 ]; then sleep 600; fi")
    hung = sandbox.candidate(7)
    assert "ran past timeout_s" in sandbox.json("census", hung)["census"]["errors"][hung]["error"]
    assert {call.count for call in sandbox.trace.calls("census") if call.id == "7"} == {2, 1}


def test_a_mistyped_floor_names_the_families_that_were_printed_and_sets_no_host_aside(sandbox):
    sandbox.config["families"]["floors"] = {"dual": 0.75}
    sandbox.field()
    said = sandbox.run("trial", code=2).stderr
    assert "families.floors has dual" in said and "It printed duel, calm. Did you mean duel?" in said
    assert "set aside" not in said and "chmod" not in said


def test_exploring_with_other_settings_leaves_a_waiting_promotion_as_it_is(sandbox):
    sandbox.candidate(1, gain=8)
    promotion = sandbox.json("trial")["promotion"]["id"]
    assert sandbox.json("census", "--set", "census.min_gain=50")["census"]["verdict"] == "not-shown"
    assert sandbox.json("approve", promotion)["promotion"]["state"] == "landed"


@pytest.mark.parametrize("setting", ["families.floors.duel=0.7", "census.alpha=0.4", "promotion.check=true"])
def test_a_promotion_from_overridden_rules_needs_the_same_override_again(sandbox, setting):
    sandbox.candidate(1, gain=8, held=72 if "floors" in setting else 90)
    hint = sandbox.run("trial", "--set", setting).stdout
    (promotion,) = sandbox.ledger.promotions.all()
    assert (
        f"seatrial approve {promotion.id} --set {setting}" in hint
        and setting.split("=")[0] in promotion.evidence
    )
    assert "give the same `--set` again" in sandbox.json("approve", promotion.id, code=3)["error"]
    landed = sandbox.json("approve", promotion.id, "--set", setting)["promotion"]
    assert (landed["state"], landed["override"]) == ("landed", None)


def test_a_reason_lands_a_promotion_from_overridden_rules_and_is_kept(sandbox):
    sandbox.candidate(1, gain=8, held=72)
    promotion = sandbox.json("trial", SEATRIAL_FAMILIES__FLOORS__DUEL="0.7")["promotion"]["id"]
    sandbox.run("approve", promotion, code=3)
    landed = sandbox.json("approve", promotion, "--override", "duel is retired")["promotion"]
    assert landed["override"] == "its rules are not those of seatrial.toml: duel is retired"


def test_settings_that_only_place_the_work_need_no_override(sandbox):
    sandbox.candidate(1, gain=8)
    promotion = sandbox.json("trial", "--set", "hosts.local.lanes=1", "--set", "census.timeout_s=99")[
        "promotion"
    ]
    assert sandbox.json("approve", promotion["id"])["promotion"]["state"] == "landed"


def test_a_branchs_rules_replace_the_files_and_the_hosts_stay_the_files(sandbox):
    sandbox.save()
    assert with_rules_of(Project.load(sandbox.root), "main").rules is None  # nothing is committed yet
    sandbox.git("add", "--force", "seatrial.toml")
    sandbox.commit("Track the config")
    sandbox.config["families"]["floors"], sandbox.config["hosts"]["local"]["lanes"] = {"duel": 0.1}, 7
    sandbox.config["promotion"]["mode"] = "auto"
    sandbox.save()
    project = with_rules_of(Project.load(sandbox.root), "main")
    assert (project.families.floors, project.settings.promotion.mode) == ({"duel": 0.75}, "approve")
    assert project.hosts["local"].lanes == 7
