"""Reads a report as a browser would, and checks the two that both the HTML file and Prefect must show."""

import base64
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

from markdown_it import MarkdownIt

HOSTILE = "<script>a|b`c` [red]$x$ *d* ![e](f) &lt;"
LOG = f"```\n</pre># {HOSTILE}"
FAILING_HOOK = "seq 1000 1100 >&2; echo the last words >&2; exit 7"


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


def add_hostile_field(sandbox):
    """Add candidates whose names and logs are full of markup, and return the winner's name."""
    winner = sandbox.candidate(1, gain=8, held=78, name=f"candidates/{HOSTILE}")
    sandbox.candidate(2)
    sandbox.candidate(3)
    (sandbox.world / "log").write_text(f"{LOG}\x1b]0;title\x07\n")
    sandbox.config["families"]["floors"]["$x$ <b>"] = 0.5
    sandbox.hook(
        'if [ $id = 3 ]; then cat "$WORLD/log" >&2; exit 1; fi\n'
        """[ $kind != families ] || echo '{"family": "$x$ <b>", "held": 9, "runs": 9}'"""
    )
    return winner


def check_hostile_trial(page, winner, promotion):
    assert winner in page.texts and LOG in page and "\x1b" not in page
    assert "script" not in page.tags
    assert all(address.startswith("data:") for address in page.addresses)
    assert set(page.pictures) == {
        "Confirmed effect",
        "Families against floors",
        "The race, look by look",
        "Screening rounds",
        "Lanes",
    }
    assert f"seatrial approve {promotion.id}" in page and f"seatrial reject {promotion.id}" in page
    assert "spans the floor in duel" in page and "1 candidate failed to run" in page


def check_failed_census(page):
    assert "This census run failed." in page and "Host losses" not in page and "requeued" not in page
    assert "1099\n1100\nthe last words" in page and "1000\n" not in page
