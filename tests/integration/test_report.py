"""What a run shows: on the terminal, in Prefect's artifacts, and in the HTML report."""

import base64
import sqlite3
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

from markdown_it import MarkdownIt

from seatrial.model.jobs import AttemptState
from tests.support.testbed import wait_until

HOSTILE = "<script>a|b`c` [red]$x$ *d* ![e](f) &lt;"
LOG = f"```\n</pre># {HOSTILE}"
# A result as format 1 stored it, and with keys that a later release might add.
STORED = Path(__file__).parents[1] / "support" / "stored_result.json"


class Page(HTMLParser):
    """What a browser would make of it."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.texts, self.addresses, self.pictures = set(), [], [], {}
        self.feed(html)

    @staticmethod
    def of_report(sandbox, *words):
        return Page(Path(sandbox.json("report", *words)["path"]).read_text())

    @staticmethod
    def of_markdown(text):
        return Page(MarkdownIt("commonmark").enable("table").render(text))

    def handle_starttag(self, tag, attrs):
        named = dict(attrs)
        self.tags.add(tag)
        self.addresses += [named[key] for key in ("src", "href") if key in named]
        if tag == "img":
            self.pictures[named["alt"]] = base64.b64decode(named["src"].partition(",")[2])

    def handle_data(self, data):
        self.texts.append(data)

    def __contains__(self, words):
        return any(words in text for text in self.texts)

    def labels(self, title):
        return set(ElementTree.fromstring(self.pictures[title]).itertext())


def artifacts(sandbox):
    mine = {"flow_run_id": {"any_": [sandbox.flow_runs()[-1]["id"]]}}
    return {found["key"]: found for found in sandbox.api("/artifacts/filter", {"artifacts": mine})}


def test_a_trial_can_be_approved_from_its_report_and_names_and_logs_stay_text(sandbox):
    winner = sandbox.candidate(1, gain=8, held=78, name=f"candidates/{HOSTILE}")
    sandbox.candidate(2)
    sandbox.candidate(3)
    (sandbox.world / "log").write_text(f"{LOG}\x1b]0;title\x07\n")
    sandbox.config["families"]["floors"]["$x$ <b>"] = 0.5
    sandbox.hook(
        'if [ $id = 3 ]; then cat "$WORLD/log" >&2; exit 1; fi\n'
        """[ $kind != families ] || echo '{"family": "$x$ <b>", "held": 9, "runs": 9}'"""
    )

    said = sandbox.run("trial").stdout

    assert f"{winner} is better" in said and "\x1b" not in said
    (promotion,) = sandbox.ledger.promotions.all()
    shown = artifacts(sandbox)
    assert shown["progress"]["data"] == 100
    page = Page.of_report(sandbox)
    for each in (page, Page.of_markdown(shown["report"]["data"])):
        assert winner in each.texts and LOG in each and "\x1b" not in each
        assert "script" not in each.tags
        assert all(address.startswith("data:") for address in each.addresses)
        assert set(each.pictures) == {
            "Confirmed effect",
            "Families against floors",
            "Screening rounds",
            "Lanes",
        }
        assert f"seatrial approve {promotion.id}" in each and f"seatrial reject {promotion.id}" in each
        assert "spans the floor in duel" in each and "1 candidate failed to run" in each
    assert "$x$ <b>" in page.labels("Families against floors")

    sandbox.run("approve", promotion.id)
    landed = Page.of_report(sandbox, "--output", sandbox.world / "landed.html")
    assert "has landed on main, approved by Tester" in landed and "seatrial approve" not in landed


def test_a_failed_run_shows_its_jobs_last_lines_in_prefect_and_in_the_report(sandbox):
    sandbox.candidate(1)
    sandbox.hook("seq 1000 1100 >&2; echo the last words >&2; exit 7")

    sandbox.run("census", code=3)

    shown = artifacts(sandbox)
    assert shown["progress"]["description"].startswith("Stopped")
    for page in (Page.of_markdown(shown["report"]["data"]), Page.of_report(sandbox)):
        assert "This census run failed." in page
        assert "1099\n1100\nthe last words" in page and "1000\n" not in page
    mine = {"logs": {"flow_run_id": {"any_": [sandbox.flow_runs()[-1]["id"]]}}}
    wait_until(
        lambda: any("1100\nthe last words" in line["message"] for line in sandbox.api("/logs/filter", mine)),
        "the lines in the flow run's log",
    )


def test_an_empty_ledger_has_a_report_and_a_wrong_run_or_file_is_refused(sandbox):
    assert "Nothing has run yet." in Page.of_report(sandbox)
    assert "There is no run nope" in sandbox.json("report", "nope", code=2)["error"]
    assert "cannot be written" in sandbox.json("report", "--output", sandbox.world, code=2)["error"]


def test_an_interrupted_run_shows_its_host_losses_without_prefect(sandbox):
    ledger = sandbox.ledger
    ledger.runs.begin("cut", "trial", "question", "commit", {})
    attempt = ledger.jobs.begin_attempt(ledger.jobs.add("cut", "step", "families 1 of 1").id, "h1", "~", 1)
    ledger.events.begin_absence("cut", "h1", attempt.started_at, "no route")
    ledger.jobs.end_attempt(attempt, AttemptState.LOST, "h1 rebooted")

    done = sandbox.run("report", "--json", PYTHONPROFILEIMPORTTIME="1")

    assert "jinja2" in done.stderr and " prefect" not in done.stderr
    page = Page(Path(done.json["path"]).read_text())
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
