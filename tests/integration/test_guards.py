"""Groups and further metrics, fixed test sets, and measuring without a verdict."""

import pytest

# Every third seed is in the group "night", where a file loses its `dark`. Its `gain` is also its latency.
GROUPED = """sh evaluate.sh census | { dark=0; . "$SEATRIAL_CANDIDATE"; awk -F'[:,}]' -v dark=$dark -v gain=$gain '{
    night = $2 % 3 == 0
    printf "{\\"seed\\": %s, \\"score\\": %f, \\"group\\": \\"%s\\", \\"ms\\": %f, \\"host\\": \\"x\\"}\\n",
        $2, $4 - night * dark, night ? "night" : "day", gain }'; }"""


def test_a_loss_in_one_group_is_reported_and_vetoes_only_beyond_its_margin(sandbox):
    sandbox.write("candidates/bright.txt", "id=1 gain=12 dark=18\n")
    sandbox.config["census"] |= {"command": GROUPED, "guards": {"group_margin": 1}}
    result = sandbox.json("trial")
    census = result["census"]
    assert (census["verdict"], result["promotion"], census["metrics"]["ms"]["change"]) == ("vetoed", None, 12)
    assert {name: group["vetoes"] for name, group in census["groups"].items()} == {
        "day": False,
        "night": True,
    }
    assert census["groups"]["night"]["effect"] == pytest.approx(-6, abs=3) and "night" in census["vetoes"][0]

    calls = len(sandbox.trace.measured())
    shown = sandbox.run("trial", "--set", "census.guards.group_margin=9").stdout
    assert "is prepared" in shown and "margin 9" in shown and len(sandbox.trace.measured()) == calls
    assert "night: -" in sandbox.git("log", "-1", sandbox.ledger.promotions.all()[0].branch)


def test_a_guard_with_no_direction_is_refused_until_it_has_one(sandbox):
    sandbox.write("candidates/bright.txt", "id=1 gain=12\n")
    sandbox.config["census"] |= {"command": GROUPED, "guards": {"metrics": {"ms": {"margin": 1}}}}
    assert "`lower_is_better = true`" in sandbox.run("census", code=2).stderr
    outcome = sandbox.run("census", "--json", "--set", "census.guards.metrics.ms.lower_is_better=true")
    assert outcome.json["census"]["verdict"] == "vetoed"


def test_a_fixed_test_set_is_split_once_and_its_use_is_counted(sandbox):
    sandbox.field(2)
    sandbox.config["census"] |= {"items": 100}
    assert sandbox.json("census")["census"]["used_before"] == 0
    nulls = {seed for call in sandbox.trace.calls("census") if call.id in "23" for seed in call.seeds}
    held_out = {seed for call in sandbox.trace.calls("census") if call.id == "0" for seed in call.seeds}
    assert (nulls, held_out) == (set(range(20)), set(range(20, 100)))
    promotion = sandbox.json("trial", sandbox.candidate(7, gain=9))["promotion"]
    assert "80 paired items from 20 of 100, which were used 1 time before" in sandbox.git(
        "log", promotion["branch"]
    )
    assert "kept for confirmations" in sandbox.json("census", "--seeds", 21, code=2)["error"]


def test_a_table_sets_every_candidate_against_the_incumbent_or_a_file(sandbox):
    winner, broken = sandbox.field(1), sandbox.candidate(66)
    sandbox.hook('[ "$id" != 66 ] || exit 1')
    result = sandbox.json("census", "--seeds", 60)
    table = result["comparison"]
    assert (result["census"], table["against"], list(table["errors"])) == (None, "policy.txt", [broken])
    (first, best), (other, null) = table["candidates"].items()
    assert first == winner and best["low"] < 8 < best["high"] and null["low"] < 0 < null["high"]

    shown = sandbox.run("census", other, "--seeds", 60, "--against", winner).stdout
    assert f"{null['effect'] - best['effect']:+.4g}" in shown
    assert sandbox.ledger.evidence.recent_noise(1) == []
