"""What a run shows: on the terminal and in the HTML report."""

import sqlite3
from pathlib import Path

from seatrial.model.jobs import AttemptState
from tests.support.reports import (
    FAILING_HOOK,
    Page,
    add_hostile_field,
    check_failed_census,
    check_hostile_trial,
)

# A result as format 1 stored it, and with keys that a later release might add.
STORED = Path(__file__).parents[1] / "support" / "stored_result.json"


def test_a_trial_can_be_approved_from_its_report_and_names_and_logs_stay_text(sandbox):
    winner = add_hostile_field(sandbox)

    said = sandbox.run("trial").stdout

    assert f"{winner} is better" in said and "\x1b" not in said
    (promotion,) = sandbox.ledger.promotions.all()
    page = Page.of_report(sandbox)
    check_hostile_trial(page, winner, promotion)
    assert "$x$ <b>" in page.labels("Families against floors")

    sandbox.run("approve", promotion.id)
    landed = Page.of_report(sandbox, "--output", sandbox.world / "landed.html")
    assert "has landed on main, approved by Tester" in landed and "seatrial approve" not in landed


def test_a_failed_runs_report_shows_its_jobs_last_lines(sandbox):
    sandbox.candidate(1)
    sandbox.hook(FAILING_HOOK)
    sandbox.run("census", code=3)
    check_failed_census(Page.of_report(sandbox))


def test_an_empty_ledger_has_a_report_and_a_wrong_run_or_file_is_refused(sandbox):
    assert "Nothing has run yet." in Page.of_report(sandbox)
    assert "There is no run nope" in sandbox.json("report", "nope", code=2)["error"]
    assert "cannot be written" in sandbox.json("report", "--output", sandbox.world, code=2)["error"]


def test_an_interrupted_run_shows_its_host_losses(sandbox):
    ledger = sandbox.ledger
    ledger.runs.begin("cut", "trial", "question", "commit", {})
    attempt = ledger.jobs.begin_attempt(ledger.jobs.add("cut", "step", "families 1 of 1").id, "h1", "~", 1)
    ledger.events.begin_absence("cut", "h1", attempt.started_at, "no route")
    ledger.jobs.end_attempt(attempt, AttemptState.LOST, "h1 rebooted")

    page = Page.of_report(sandbox)

    assert "This trial run was interrupted." in page and "seatrial cancel cut" in page
    assert "no route" in page and "h1 rebooted" in page
    assert {"h1", "host away", "job lost"} <= page.labels("Lanes")


def test_a_result_that_another_release_stored_still_opens(sandbox):
    ledger = sandbox.ledger
    ledger.runs.begin("old", "trial", "question", "commit", {})
    ledger.runs.end("old", "done")
    with sqlite3.connect(ledger.folder / "ledger.db") as database:
        database.execute("INSERT INTO results VALUES ('old', ?)", [STORED.read_text()])

    result = ledger.results.find("old")

    assert result.census.confirmation.seeds == range(1000, 1100)
    ledger.results.save(result)
    assert ledger.results.find("old") == result
    page = Page.of_report(sandbox)
    assert "The best, a.txt, was not shown to be better" in page and "attempt 2" in page
    assert "1 MiB" in page.labels("Gate points")


def test_the_first_screen_names_the_winner_uniquely_and_has_every_reason_not_to_approve(sandbox):
    for number, folder in enumerate(("a", "b", "z"), 1):
        sandbox.candidate(number, gain=8 if folder == "z" else 0, name=f"candidates/{folder}/model.txt")
    sandbox.config["project"]["candidates"] = ["candidates/*/model.txt"]
    sandbox.hook(
        """[ $kind != census ] || { for s in $SEATRIAL_SEEDS; do
        if [ $((s * s % 997 % 5)) = 0 ]; then group=rare score=$((-gain / 4)); else group=usual score=$gain; fi
        rest='"group": "'$group'", "latency_ms": '$((10 + gain))
        echo '{"seed": '$s', "score": '$((score + s % 997))", $rest}"; done; exit; }"""
    )
    name = sandbox.json("trial")["promotion"]["id"]
    sandbox.write("notes.md", "")
    sandbox.commit("Move on")
    page = Page.of_report(sandbox)
    above = "".join(
        page.texts[: page.texts.index(f"seatrial approve {name} --rebase", page.texts.index("Approve"))]
    )
    for reason in (
        "z/model.txt is better than the incumbent overall",
        "loses in the group rare: -2",
        "from 10 to 18",
        "main has moved",
    ):
        assert reason in above
    assert "`" not in above
    assert page.texts[page.texts.index("holds: the finalist") - 2] == "candidates/z/model.txt"


def test_after_a_rebase_the_trials_report_leads_with_the_figures_that_landed(sandbox):
    sandbox.on_one_lane().field(0)
    trial = sandbox.json("trial")
    script = sandbox.root / "evaluate.sh"
    script.write_text(script.read_text().replace('-v gain="$gain"', '-v gain="$((gain * 3))"'))
    sandbox.commit("Score in other units")

    landed = sandbox.json("approve", trial["promotion"]["id"], "--rebase")["census"]["effect"]

    page, before = Page.of_report(sandbox, trial["run"]), trial["census"]["effect"]
    assert landed > 2 * before and "has landed" in page and "no longer count" in page
    assert page.texts[page.texts.index("Effect") + 1].startswith(f"{landed:+.4g}")
    assert f"{landed:+.4g}" in page.labels("Confirmed effect")
    assert "no longer count" in sandbox.run("show", trial["run"]).stdout
