"""Reading seatrial.toml."""

import re
from pathlib import Path

import pytest

from seatrial.config.reading import read_settings
from seatrial.errors import BadInput

TOP = Path(__file__).parents[2]
CONFIG = '[hosts.Big-1]\nlanes = 2\n[census]\ncommand = """\nplay\n"""\n'


def read(tmp_path, text, environ=None, overrides=(), encoding="utf-8"):
    (tmp_path / "seatrial.toml").write_bytes(text.encode(encoding))
    return read_settings(tmp_path / "seatrial.toml", environ or {}, overrides)


def test_a_bom_and_crlf_change_nothing(tmp_path):
    assert read(tmp_path, CONFIG.replace("\n", "\r\n"), encoding="utf-8-sig") == read(tmp_path, CONFIG)


def test_set_beats_the_environment_which_beats_the_file_and_empty_is_unset(tmp_path):
    def lanes(variable, *overrides):
        return (
            read(tmp_path, CONFIG, {"SEATRIAL_HOSTS__BIG_1__LANES": variable}, overrides).hosts["Big-1"].lanes
        )

    assert [lanes(""), lanes("3"), lanes("3", "hosts.Big-1.lanes=4"), lanes("3", "hosts.Big-1.lanes=")] == [
        2,
        3,
        4,
        3,
    ]


def test_an_override_of_text_stays_as_it_was_typed(tmp_path):
    overrides = ["census.command=true", "census.version=1.10", "census.sizes=[4, 8]", "census.env.A=a=b"]
    census = read(tmp_path, CONFIG, overrides=overrides).census
    assert (census.command, census.version, census.sizes, census.env) == (
        "true",
        "1.10",
        (4, 8),
        {"A": "a=b"},
    )


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ('[famlies]\ncommand = "x"', "Did you mean families?"),
        ('[census]\ncomand = "x"', "Did you mean command?"),
        ('incumbent = "x"', "It belongs under [project]"),
        ("[hosts.gpu.example]", '[hosts."gpu.example"]'),
        ('hosts = ["a", "b"]', "[hosts.ALIAS]"),
        ("[hosts.a]\nlanes = 0", "hosts.a.lanes cannot be 0"),
        ("[project]\nname = \N{LEFT DOUBLE QUOTATION MARK}x", "line 2"),
        ('[schedules]\ntrial = "0 2 30 2 *"', "would never come"),
        ('[schedules]\ntimezone = "Berlin"', "Europe/Berlin"),
        ('[families]\ncommand = "x"', "families.floors is missing"),
        ('[census]\ncommand = "x"\npattern = "(?P<seed>.)"', "(?P<score>...)"),
        ('[census]\ncommand = "x"\nfields.score = "evalLoss"', "Set lower_is_better to true or false"),
        ('[census]\ncommand = "x"\nlooks = [200, 100]', "rising"),
        ('[jobs.a]\ncommand = "x"\nenv.KEY = "1"\nsecrets = ["KEY"]', "KEY is in both env and secrets"),
        ('[gate]\nsecrets = "KEY"\nworkloads.a = {command = "x", candidate.env.KEY = "1"}', "KEY is in both"),
        ('[build]\nsecrets = ["KEY"]', "secrets and no command"),
        ('[promotion]\nsecrets = ["KEY=1"]', "and not their values"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_cure(tmp_path, text, cure):
    with pytest.raises(BadInput, match=f"seatrial.toml.*{re.escape(cure)}"):
        read(tmp_path, text)


@pytest.mark.parametrize("stated", ["true", "false"])
def test_a_score_named_like_a_cost_takes_either_stated_direction(tmp_path, stated):
    text = f'[census]\ncommand = "x"\nfields.score = "distance"\nlower_is_better = {stated}'
    assert read(tmp_path, text).census.lower_is_better == (stated == "true")


def test_a_mistake_in_the_environment_names_the_variable(tmp_path):
    with pytest.raises(BadInput, match=r"SEATRIAL_CENSUS__ALHPA.*alpha"):
        read(tmp_path, CONFIG, {"SEATRIAL_CENSUS__ALHPA": "0.1"})


def test_every_config_in_the_docs_loads(tmp_path):
    pages = [TOP / "README.md", *TOP.glob("docs/*.md")]
    examples = [
        text for page in pages for text in re.findall(r"```toml\n(.*?)```", page.read_text(), re.DOTALL)
    ]
    assert examples
    for text in examples:
        read(tmp_path, text)
