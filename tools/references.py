"""Writes docs/config.md from the keys' docstrings, and docs/commands.md from the commands' help: `./dev docs`."""

import ast
import inspect
import json
import textwrap
from collections import Counter
from itertools import pairwise
from typing import Literal, get_args, get_origin

from seatrial.cli import app
from seatrial.config import census, gate, schedules, settings, values
from tests.support.docs import TOP, commands

GENERATED = "<!-- `./dev docs` writes this page from the source. -->"

KEYS_OPENING = """# Keys of seatrial.toml

Relative paths start at the file's folder, and an unknown key is an error.
[Your project](project.md) explains the terms.
A variable `SEATRIAL_<TABLE>__<KEY>` overrides the file, and `--set` overrides both. An empty value counts as unset.

    SEATRIAL_CENSUS__METHOD=fixed seatrial trial --set hosts.h1.lanes=4 --set 'census.needs=["gpu"]'
"""
SHARED_TABLES = (values.EnvTable, values.CommandTable)
SECTIONS = {
    "[project]": [settings.ProjectTable],
    "[hosts.ALIAS]": [settings.HostTable],
    "[clusters.NAME]": [gate.ClusterTable],
    "Shared keys": SHARED_TABLES,
    "[build]": [settings.BuildTable],
    "[families] and [census]": [census.EvaluatorTable],
    "[families]": [census.FamiliesTable],
    "[census]": [census.CensusTable],
    "[census.fields]": [census.FieldsTable],
    "[census.guards]": [census.GuardsTable],
    "[census.guards.metrics.NAME]": [census.MetricGuard],
    "[promotion]": [settings.PromotionTable],
    "[search]": [settings.SearchTable],
    "[jobs.NAME]": [settings.JobTable],
    "[train]": [settings.TrainTable],
    "[gate], or one workload": [gate.ComparingTable],
    "[gate] only": [gate.GateTable],
    "[gate.baseline] and [gate.candidate]": [gate.ArmTable],
    "[gate.workloads.NAME]": [gate.WorkloadTable],
    "[schedules]": [schedules.SchedulesTable],
}

COMMANDS_OPENING = """# Commands

Results go to stdout, and progress to stderr. A flag that would have no effect is an error.
[JSON and Python](api.md) has the exit codes and the output of `--json`.
Commands take `--json`, and those that read a project take `--project` and `--set`, which the lines below leave out.
"""
USUAL_FLAGS = ("--project", "--set", "--json")  # which would only lengthen each synopsis


def tables_in(kind):
    if isinstance(kind, type) and issubclass(kind, values.ConfigTable):
        return [kind]
    return [table for each in get_args(kind) for table in tables_in(each)]


def descriptions(table):
    """Return the docstring under each key that the class itself declares. pydantic would read them at each start."""
    body = ast.parse(textwrap.dedent(inspect.getsource(table))).body[0].body
    return {
        key.target.id: " ".join(after.value.value.split())
        for key, after in pairwise(body)
        if isinstance(key, ast.AnnAssign) and isinstance(after, ast.Expr)
    }


def default_of(field):
    if field.is_required():
        return "required"
    is_empty = field.default_factory or field.default in (None, (), "", gate.ArmTable())
    return "" if is_empty else f"`{json.dumps(field.default)}`"


def key_rows(table):
    """Yield a row for each key. A docstring that ends in "Default: ..." gives that column."""
    described, listed = descriptions(table), [each for tables in SECTIONS.values() for each in tables]
    for key in (key for key in inspect.get_annotations(table) if key in table.model_fields):
        field = table.model_fields[key]
        inner = tables_in(field.annotation)
        if key in described:
            meaning, _, default = described[key].partition(" Default: ")
            yield f"| `{key}` | {default.removesuffix('.') or default_of(field)} | {meaning} |"
        elif not inner:
            raise ValueError(f"{table.__name__}.{key} has no description. Put a docstring under it.")
        if any(each not in listed for each in inner):
            raise ValueError(f"The table of {table.__name__}.{key} has no section. Add it to SECTIONS.")


def keys_page():
    list(key_rows(settings.Settings))  # which checks that each table has a section
    parts = [GENERATED, KEYS_OPENING.strip()]
    for heading, tables in SECTIONS.items():
        parts.append(f"## {heading}")
        if tables[0].__base__ in SHARED_TABLES and tables is not SHARED_TABLES:
            shared = ", ".join(f"`{key}`" for key in tables[0].__base__.model_fields)
            parts.append(f"[Shared keys](#shared-keys): {shared}.")
        rows = [row for table in tables for row in key_rows(table)]
        parts.append("\n".join(["| Key | Default | Meaning |", "|---|---|---|", *rows]))
    return "\n\n".join(parts) + "\n"


def arguments_of(words, command):
    found = command.assemble_argument_collection() if command.default_command else ()
    shown = [each for each in found if each.parse and each.show and each.name != "*"]
    if bare := [each.name for each in shown if not each.parameter.help]:
        raise ValueError(f"{bare[0]} of `seatrial {words}` has no description. Give its Parameter a help.")
    return shown


def choices_of(kind):
    if get_origin(kind) is Literal:
        return get_args(kind)
    return [choice for each in get_args(kind) for choice in choices_of(each)]


def in_synopsis(argument):
    if argument.field_info.kind is inspect.Parameter.VAR_POSITIONAL:
        return f"[{argument.name}...]"
    if argument.name.startswith("-") and not argument.is_flag():
        return f"[{argument.name}=X]"
    return argument.name if argument.required else f"[{argument.name}]"


def described(argument):
    choices = ", ".join(f"`{each}`" for each in choices_of(argument.hint))
    names = ", ".join(f"`{name}`" for name in argument.parameter.name)
    return f"- {names}{f' ({choices})' if choices else ''}: {argument.parameter.help}"


def commands_page():
    runnable = {words: command for words, command in commands() if words and command.default_command}
    arguments = {words: arguments_of(words, command) for words, command in runnable.items()}
    uses = Counter(described(argument) for each in arguments.values() for argument in each)
    shared = [line for line, count in uses.items() if count > 1]
    parts = [GENERATED, COMMANDS_OPENING.strip(), "## Shared arguments", "\n".join(shared)]
    last_group = None
    for words in sorted(runnable, key=lambda words: group_of(words).sort_key):
        if (group := group_of(words)) is not last_group:
            parts.append(f"## {group.name}")
            last_group = group
        synopsis = [in_synopsis(each) for each in arguments[words] if each.name not in USUAL_FLAGS]
        own = [line for line in map(described, arguments[words]) if line not in shared]
        parts += [
            " ".join(["    seatrial", words, *synopsis]),
            inspect.cleandoc(runnable[words].help),
            "\n".join(own),
        ]
    return "\n\n".join(filter(None, parts)) + "\n"


def group_of(words):
    return app[words.split()[0]].group[0]


PAGES = {"docs/config.md": keys_page, "docs/commands.md": commands_page}

if __name__ == "__main__":
    for path, page in PAGES.items():
        (TOP / path).write_text(page())
