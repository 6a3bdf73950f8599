"""The docs' commands parse, and their links lead somewhere. Their configs load in test_config.py."""

import re
import shlex

import pytest

from seatrial.cli import app, command_first
from tests.support.docs import TOP, examples

PAGES = [
    TOP / "README.md",
    *sorted(TOP.glob("docs/*.md")),
    *sorted(TOP.glob("src/seatrial/examples/*/README.md")),
]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(TOP)))
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{path}#{anchor}"


def test_the_learners_example_runs():
    names = {}
    exec(examples("docs/training.md", "python")[0], names)
    assert names["learner"].steps == 0


def test_every_command_line_parses():
    shown = r"^(?: {4}|\t)(?:.*\| )?(?:\w+=\S+ )?seatrial ([^\n>|]*)"
    lines = [line for page in PAGES for line in re.findall(shown, page.read_text(), re.MULTILINE)]
    assert len(lines) > 30
    for line in lines:
        # A synopsis stands for its shortest form.
        words = shlex.split(re.sub(r" \[[^]]*\]", "", line), comments=True)
        command, _, _ = app.parse_args(command_first(words), exit_on_error=False)
        assert command.__module__.startswith("seatrial.cli"), line
