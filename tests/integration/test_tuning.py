"""A search with search.tune."""

import re

import pytest

from seatrial.verdicts.seeds import TRAINING
from tests.support.hill import on_a_hill, played, true_gain
from tests.support.testbed import wait_until


def probes(sandbox):
    return [each for each in played(sandbox) if each[1] in TRAINING]


def test_a_killed_search_plays_no_probe_twice(sandbox):
    on_a_hill(sandbox, 3, 2, 0.3, sign=-1)
    command = sandbox.start("search", "--evaluations", 450)
    command.until(lambda: len(played(sandbox)) > 100, "some probes")
    command.kill()

    found = sandbox.json("search", "--evaluations", 450)["search"]
    assert len(probes(sandbox)) == found["tuning"]["evaluations"] < found["evaluations"] <= 450
    assert (found["rounds"], found["stopped_by"]) == (1, "evaluations")
    assert {each["name"] for each in found["tuning"]["weights"][:2]} == {"w0", "w1"}
    assert found["promotions"][0]["state"] == "prepared"
    assert not [*sandbox.world.glob("**/probe-*"), *sandbox.root.glob(".seatrial/**/probe-*")]


def test_a_search_that_is_resumed_in_its_last_trial_takes_a_larger_budget(sandbox):
    census = on_a_hill(sandbox, 2, 2, 0.3).config["census"]
    held, go = sandbox.world / "held", sandbox.world / "go"
    hold = f"case $SEATRIAL_CANDIDATE in */probe-*) ;; *) touch {held}; until [ -e {go} ]; do sleep 0.1; done ;; esac; "
    census["command"] = hold + census["command"]
    command = sandbox.start("search", "--evaluations", 200)
    command.until(held.exists, "the trial")
    command.kill()
    go.touch()
    assert sandbox.json("search", "--evaluations", 900)["search"]["rounds"] == 2


def test_it_goes_on_after_its_own_landing_but_starts_again_after_another(sandbox):
    on_a_hill(sandbox, 2, 2, 0.3).config["promotion"]["mode"] = "auto"
    first = sandbox.json("search", "--evaluations", 300)["search"]
    assert first["promotions"][0]["state"] == "landed"
    second = sandbox.json("search", "--evaluations", 40)["search"]["tuning"]
    assert second["evaluations"] > first["tuning"]["evaluations"]
    assert {each["start"] for each in second["weights"]} == {5}
    sandbox.write("policy.txt", "w0 1.0\nw1 1.0\n")
    sandbox.commit("Land one by hand")
    third = sandbox.json("search", "--evaluations", 40)["search"]["tuning"]
    assert {each["start"] for each in third["weights"]} == {1}


@pytest.mark.parametrize("wall", ["crash", "floor"])
def test_it_keeps_away_from_values_that_fail(sandbox, wall):
    on_a_hill(sandbox, 2, 2, 0.3, crash_over=5.8 if wall == "crash" else 10)
    if wall == "floor":
        share = 'NR == 1 { print "duel", ($2 > 5.8 ? 0 : 100), 100 }'
        pattern = r"(?P<family>\w+) (?P<held>\d+) (?P<runs>\d+)"
        command = f"""awk '{share}' "$SEATRIAL_CANDIDATE\""""
        sandbox.config["families"] = {"command": command, "pattern": pattern, "floors": {"duel": 0.75}}
    sandbox.config["promotion"]["mode"] = "auto"
    assert sandbox.json("search", "--evaluations", 1000)["search"]["rounds"] == 1
    landed = sandbox.git("show", "main:policy.txt")
    assert float(landed.split()[1]) <= 5.8 and true_gain(landed, 2) > 0


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("search.tune={speed=[0,1]}", "'speed', which matches no number in policy.txt"),
        ("search.tune={w1=[0,1]}", "w1 is 5.0 in policy.txt, outside the range [0, 1]"),
        ("search.tune={w1=[9,1]}", "its lowest value and then its highest"),
        ("search.values=true", "search.values needs project.defaults"),
    ],
)
def test_a_mistake_is_refused_before_anything_runs(sandbox, setting, cause):
    on_a_hill(sandbox, 2, 2, 1)
    for words in (["search"], ["search", "--dry-run"]):
        assert cause in sandbox.json(*words, "--set", setting, code=2)["error"]
    assert played(sandbox) == []


def test_doctor_names_a_pattern_that_matches_nothing(sandbox):
    on_a_hill(sandbox, 2, 2, 1).config["search"]["tune"] = {"speed": [0, 1]}
    assert "matches no number" in str(sandbox.json("doctor", code=None))


def test_with_defaults_it_starts_from_the_printed_values_and_writes_overrides(sandbox):
    on_a_hill(sandbox, 3, 2, 0.3)
    sandbox.write("empty.weights", "")
    sandbox.write(
        "merge.sh",
        """awk 'FILENAME != "policy.txt" { v[$1] = $2; next } { print $1, ($1 in v ? v[$1] : $2) }' "$1" policy.txt""",
    )
    sandbox.commit("Keep the values in the source")
    census = sandbox.config["census"]
    census["command"] = 'sh merge.sh "$SEATRIAL_CANDIDATE" | ' + census["command"].rpartition(" ")[0]
    sandbox.config["build"] = {}
    sandbox.config["project"]["defaults"] = "empty.weights"
    sandbox.config["promotion"]["apply"] = 'sh merge.sh "$SEATRIAL_CANDIDATE" >new && mv new policy.txt'
    sandbox.config["search"] = {"tune": {"w0": [0, 10]}, "values": "cat policy.txt"}
    assert sandbox.json("search", "--evaluations", 300)["promotion"]["state"] == "prepared"
    written = {file.read_text() for file in sandbox.root.glob(".seatrial/files/*/empty.weights")}
    assert {tuple(text.split()[::2]) for text in written} == {(), ("w0",)}


def test_it_stays_within_a_guard_that_the_peak_breaks(sandbox):
    census = on_a_hill(sandbox, 2, 2, 0.3).config["census"]
    cost = """$(awk 'NR == 1 { print $2 }' "$SEATRIAL_CANDIDATE")"""
    census["command"] += f""" | sed "s/}}/, \\"cost\\": {cost}}}/\""""
    census["guards"] = {"metrics": {"cost": {"margin": 0.8, "lower_is_better": True}}}
    found = sandbox.json("search", "--evaluations", 900)["search"]
    assert (found["rounds"], found["promotions"][0]["state"]) == (1, "prepared")


def test_it_tunes_a_formula_that_has_no_value_on_a_few_seeds(sandbox):
    census = on_a_hill(sandbox, 2, 2, 0.3).config["census"]
    rare = """{ n = $2 % 3 == 0; printf "{\\"seed\\": %d, \\"sum\\": %f, \\"n\\": %d}\\n", $2, n * $4, n }"""
    census["command"] += f" | tr -d ',}}' | awk '{rare}'"
    census["formula"] = "sum / n"
    assert sandbox.json("search", "--evaluations", 400)["promotion"]["state"] == "prepared"


def test_a_budget_is_kept_although_the_last_trial_fails_unless_the_plan_says_otherwise(sandbox):
    on_a_hill(sandbox, 2, 2, 0.3).config["census"]["guards"] = {"group_margin": 1}  # and no line has a group
    said = sandbox.run("search", "--dry-run", "--evaluations", 100).stdout
    enough = int(re.search(r"may overrun its 100 .* budget of (\d+)", said, re.DOTALL)[1])
    found = sandbox.json("search", "--evaluations", enough)["search"]
    assert not found["promotions"] and enough / 2 < len(played(sandbox)) == found["evaluations"] <= enough


def test_the_example_improves_its_autopilot(sandbox):
    small = ("--set", "search.evaluations=500")
    found = sandbox.json("demo", "tuning", "--folder", sandbox.world / "demo", *small)
    assert found["search"]["promotions"][0]["state"] == "landed"


def test_the_trial_does_not_wait_for_a_host_whose_probe_hangs(sandbox, testbed):
    census = on_a_hill(sandbox, 2, 2, 0.3).on(testbed, ["h1", "h2"], lanes=1).config["census"]
    hang = "case $SEATRIAL_HOST$SEATRIAL_CANDIDATE in h2*/probe-*) sleep 3000 ;; esac; "
    census["command"] = hang + census["command"]
    assert sandbox.json("search", "--evaluations", 400)["promotion"]["state"] == "prepared"
    wait_until(lambda: "sleep 3000" not in testbed.processes("h2"), "the probe's end")


def test_on_a_finite_set_it_tunes_on_no_item_that_confirms(sandbox):
    on_a_hill(sandbox, 2, 2, 0.3).config["census"]["items"] = 100
    assert sandbox.json("search", "--evaluations", 300)["promotion"]["state"] == "prepared"
    # Only the incumbent and the finalist get beyond the first fifth.
    assert len({weights for weights, seed in played(sandbox) if seed >= 20}) == 2
    whole = sandbox.json("search", "--set", "census.method=whole-set", code=2)
    assert "would tune on the items that judge it" in whole["error"]
