"""The numbers that search.tune finds, and the files that it writes."""

from types import SimpleNamespace

import pytest

from seatrial.config.settings import SearchTable
from seatrial.request.number_file import NumberFile
from seatrial.request.weights import Weight, _tuned

TOML = '''# 1 isn't tuned
when = 1979-05-27T07:32:00Z
text = """a = 1"""
hex = 0x10
[2]
3 = @ # 4
[[layer]]
sizes = [1_000, { k = '5' }]
'''


@pytest.mark.parametrize(
    ("suffix", "text", "names", "name"),
    [
        (".json", '\ufeff{"a1":1.50,"b":{"s":"2 \\" 3","c":[1e3, @]}}', ["a1", "b.c.0", "b.c.1"], "b.c.1"),
        ("", "[1, @]\r\n", ["0", "1"], "1"),
        (".toml", TOML, ["2.3", "layer.0.sizes.0"], "2.3"),
        (".txt", "\ufeffa\t@ # 2\r\n# b 3\r\n\r\nc = .50\r\nd: +4\r\nname x", ["a", "c", "d"], "a"),
    ],
)
def test_only_the_changed_numbers_characters_change(suffix, text, names, name):
    file = NumberFile(text.replace("@", "-7"), suffix)
    values = {number.name: number.value for number in file.numbers}
    assert list(values) == names and values[name] == -7
    assert file.with_values(values | {name: 12}) == text.replace("@", "12")


@pytest.mark.parametrize(
    ("printed", "values", "defaults", "suffix", "written"),
    [
        ("a 1\nb 2\n", {"a": 1, "b": 3}, "# none", ".weights", "# none\nb 3\n"),
        ("a = 1\nb = 2\n", {"b": 3}, "", ".weights", "b = 3\n"),
        ("a 1\nb 2\n", {"b": 3}, "{}", ".json", '{"b": 3}\n'),
        ('{"a": {"b": [1, 2], "c": 3}, "d": 4}', {"a.b.1": 5}, "{}", ".json", '{"a": {"b": [1, 5]}}\n'),
        ("[a]\nb = 1\nc = 2\n", {"a.c": 2.5}, "", ".toml", '"a" = {"c" = 2.5}\n'),
    ],
)
def test_overrides_have_only_what_differs(printed, values, defaults, suffix, written):
    assert NumberFile(printed).as_overrides(values, defaults, suffix) == written


def weights_of(text, **ranges):
    project = SimpleNamespace(search=SearchTable(tune=ranges))
    return {each.name: each for each in _tuned(project, NumberFile(text).numbers, "")}


def test_a_weight_is_an_integer_if_it_and_its_bounds_are():
    found = weights_of("a 1\nb 1\nc 1.0\n", a=[0, 9], b=[0.0, 9.0], c=[0, 9])
    assert [repr(each.at(0.4)) for each in found.values()] == ["4", "3.6", "3.6"]


def test_the_most_exact_pattern_gives_the_range():
    found = weights_of(
        '{"ab": 1, "ac": 1, "b": [1]}', **{"ab": [0, 2], "a*": [0, 3], "*": [0, 4], "b": [0, 5]}
    )
    assert {name: each.high for name, each in found.items()} == {"ab": 2, "ac": 3, "b.0": 5}


def test_a_range_over_orders_of_magnitude_is_on_a_log_scale():
    assert Weight("rate", 1e-6, 1e-2, is_integer=False, value=1e-3).at(0.5) == 1e-4


def test_a_small_number_is_written_so_that_yaml_reads_a_number():
    assert NumberFile("rate: 0.001\n", ".yaml").with_values({"rate": 5e-05}) == "rate: 5.0e-05\n"
