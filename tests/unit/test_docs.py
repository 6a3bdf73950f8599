"""The docs' commands parse, their links lead somewhere, and the references are current."""

import re
import shlex

import pytest
from cyclopts import App

from seatrial.cli import app, command_first
from seatrial.config.settings import Settings
from seatrial.config.values import ConfigTable
from tests.support.docs import TOP, commands, examples
from tools import references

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
    exec(examples("docs/train.md", "python")[-1], names)
    assert names["learner"].steps == 0


def test_every_command_line_parses():
    shown = r"^(?: {4}|\t)(?:.*\| )?(?:\w+=\S+ )?seatrial ([^\n>|]*)"
    written = [page for page in PAGES if page.name != "commands.md"]
    lines = [line for page in written for line in re.findall(shown, page.read_text(), re.MULTILINE)]
    assert len(lines) > 30
    for line in lines:
        words = shlex.split(line, comments=True)
        command, _, _ = app.parse_args(command_first(words), exit_on_error=False)
        assert command.__module__.startswith("seatrial.cli"), line


def test_every_commands_help_has_an_example_of_that_command():
    for words, command in commands():
        example = shlex.split(command.help_epilogue.removeprefix("Example:  seatrial"))
        assert example[: len(words.split())] == words.split()
        assert app.parse_args(example, exit_on_error=False)[0].__module__.startswith("seatrial.cli")


@pytest.mark.parametrize("path", references.PAGES)
def test_the_references_are_made_from_todays_source(path):
    assert (TOP / path).read_text() == references.PAGES[path](), "Run `./dev docs`."


def test_the_reference_has_a_row_for_every_key():
    listed = set(re.findall(r"^\| `(\w+)`", references.keys_page(), re.MULTILINE))
    tables = Settings.model_json_schema()["$defs"].values()
    keys = {key for table in tables for key in table.get("properties", ())}
    assert keys - listed == {"fields", "guards", "workloads"}  # each is a section


def test_a_key_with_no_description_is_refused():
    class Table(ConfigTable):
        bare: int = 0

    with pytest.raises(ValueError, match=r"Table\.bare has no description"):
        list(references.key_rows(Table))


def test_a_flag_with_no_description_is_refused():
    command = App(default_command=lambda *, bare=0: None)
    with pytest.raises(ValueError, match="--bare of `seatrial new` has no description"):
        references.arguments_of("new", command)


def test_the_readme_lists_every_page():
    linked = set(re.findall(r"\(docs/([\w-]+\.md)\)", (TOP / "README.md").read_text()))
    assert linked == {page.name for page in TOP.glob("docs/*.md")}
