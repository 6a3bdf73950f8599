"""The docs' commands parse, and their links lead somewhere. Their configs load in test_config.py."""

import re
import shlex

import pytest

from seatrial.cli import app, command_first
from tests.support.docs import TOP, commands, examples, flags_of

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


def test_every_commands_help_has_an_example_of_that_command():
    for words, command in commands():
        example = shlex.split(command.help_epilogue.removeprefix("Example:  seatrial"))
        assert example[: len(words.split())] == words.split()
        assert app.parse_args(example, exit_on_error=False)[0].__module__.startswith("seatrial.cli")


def test_the_list_of_commands_has_every_command_and_the_docs_every_flag():
    listed = (TOP / "docs/commands.md").read_text()
    assert [words for words, _ in commands() if words and not re.search(rf"`{words}\b", listed)] == []
    documented = set(re.findall(r"--[\w-]+", "".join(page.read_text() for page in PAGES)))
    flags = {flag for _, command in commands() for flag in flags_of(command) if flag.startswith("--")}
    assert {flag for flag in flags - documented if not flag.startswith(("--no-", "--empty-"))} == set()
