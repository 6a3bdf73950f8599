"""Every name that the user docs show exists, and so does every name that they showed in an earlier release."""

import ast
import inspect
import pkgutil
import re
import subprocess
import tomllib
from typing import get_args

import pytest
from pydantic import BaseModel

from seatrial.cli import app
from seatrial.config.settings import Settings
from tests.support.docs import TOP, commands, flags_of

RELEASES = ["dd27653"]
PAGE = r"README\.md|docs/(?!architecture)[\w-]+\.md|src/seatrial/examples/\w+/README\.md"
SBATCH_FLAGS = {"--array", "--clusters", "--exclude", "--export", "--job-name", "--nodes", "--time", "--wait"}
OTHER_PROGRAMS_FLAGS = {
    "--ntasks-per-gpu",
    "--cpus-per-gpu",
    "--oversubscribe",
    *SBATCH_FLAGS,
    "--api-key",
    "--log_samples",
    "--privileged",
    "--samples",
}


def git(*words):
    return subprocess.run(["git", *words], cwd=TOP, capture_output=True, text=True, check=True).stdout


@pytest.fixture(params=["today", *RELEASES])
def docs(request):
    """The text of all the user docs."""
    if request.param == "today":
        pages = [TOP / "README.md", *TOP.glob("docs/*.md"), *TOP.glob("src/seatrial/examples/*/README.md")]
        return "\n".join(page.read_text() for page in pages if re.fullmatch(PAGE, str(page.relative_to(TOP))))
    try:
        paths = git("ls-tree", "-r", "--name-only", request.param).splitlines()
    except subprocess.CalledProcessError:
        pytest.skip("this clone lacks the release's commit")
    return "\n".join(git("show", f"{request.param}:{path}") for path in paths if re.fullmatch(PAGE, path))


def code_in(text):
    return re.findall(r"(?<!`)`([^`\n]+)`", text)


def tables(docs, header):
    """Yield the section's heading and the cells of each row, for the tables whose header starts like this."""
    heading = ""
    for block in docs.split("\n\n"):
        heading = block if block.startswith("#") else heading
        for row in block.splitlines()[2:] if block.startswith(header) else ():
            yield heading, re.split(r"(?<!\\)\|", row)[1:-1]


def test_every_command_exists_with_the_flags_that_it_is_shown_with(docs):
    known = dict(commands())
    lines = re.findall(
        r"(?:`|^ {4}|^\t)(?:\$ )?(?:\w+=\S+ )?seatrial ([a-z][^`\n|>#&;]*)", docs, re.MULTILINE
    )
    lines += [line for _, row in tables(docs, "| Command | What it does") for line in code_in(row[0])]
    assert len(lines) > 100
    for line in lines:
        words = re.match(r"[a-z ]*", line)[0].split()
        has_subcommands = any(name.startswith(f"{words[0]} ") for name in known)
        command = " ".join(words[: 2 if has_subcommands else 1])
        assert command in known, line
        if known[command].default_command:
            flags = re.findall(r"(?<=[ \[])--[\w-]+", line.partition(" -- ")[0])
            assert set(flags) <= {*flags_of(known[command]), "--help"}, line


def test_every_flag_that_is_shown_alone_exists(docs):
    shown = {
        flag for code in code_in(docs) if code.startswith("--") for flag in re.findall(r"--[\w-]+", code)
    }
    known = {flag for _, command in commands() for flag in flags_of(command)}
    assert len(shown) > 20 and shown - known - {*app.help_flags, *app.version_flags} <= OTHER_PROGRAMS_FLAGS


def models_in(kind):
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return [kind]
    return [model for each in get_args(kind) for model in models_in(each)]


def keys_under(kind):
    """The keys of a table, and of all the tables inside it."""
    fields = [field for model in models_in(kind) for field in model.model_fields.items()]
    return {key for name, field in fields for key in (name, *keys_under(field.annotation))}


def test_every_config_key_exists(docs):
    known = {name: keys_under(field.annotation) for name, field in Settings.model_fields.items()}
    shown = [
        (re.findall(r"\[(\w+)", heading) or list(known), key)
        for header in ("| Key | Default", "| Setting | Default", "| Key | Exists when")
        for heading, row in tables(docs, header)
        for key in code_in(row[0])
    ]
    assert len(shown) > 80
    for among, key in shown:
        assert any(re.findall(r"\w+", key)[-1] in known[table] for table in among), key
    dotted = rf"({'|'.join(known)})(?:\.\w+)*\.(?!(?:py|sh|log|toml|json|csv|jsonl|txt)\b)([a-z_]+)(?: ?=.*)?"
    for code in code_in(docs):
        if found := re.fullmatch(dotted, code):
            assert found[2] in known[found[1]], code
    for example in re.findall(r"```toml\n(.*?)```", docs, re.DOTALL):
        for table, keys in tomllib.loads(example).items():
            assert {key for key, value in keys.items() if not isinstance(value, dict)} <= known[table], (
                example
            )


def test_every_variable_is_in_the_source(docs):
    folders = ("src", "flows", "tasks", "deployments")
    files = [file for each in folders for file in (TOP / each).rglob("*") if file.suffix in (".py", ".sh")]
    source = "".join(file.read_text() for file in files if "examples" not in file.relative_to(TOP).parts)
    shown = {name for name in re.findall(r"\bSEATRIAL_\w+", docs) if "__" not in name}
    assert len(shown) > 20 and shown - set(re.findall(r"\bSEATRIAL_\w+", source)) == set()


def assert_takes(function, shown):
    """The shown parameters come first and in that order, so that a call by position means the same."""
    arguments = ast.parse(f"def _({shown}): ...").body[0].args
    real = list(inspect.signature(getattr(function, "fn", function)).parameters)
    assert real[: len(arguments.args)] == [each.arg for each in arguments.args], function
    assert {each.arg for each in arguments.kwonlyargs} <= set(real), function


def test_every_python_name_exists_with_its_parameters(docs):
    for name in re.findall(r"`(seatrial\.(?:flows|errors|ledger|rl)\b[\w.]*\w)", docs):
        pkgutil.resolve_name(name)
    for line in re.findall(r"^(?:from|import) seatrial\b.*", docs, re.MULTILINE):
        exec(line, {})
    signatures = re.findall(r"`(seatrial\.[\w.]+)\((.*?)\)`", docs)
    for _, row in tables(docs, "| Import | Parameters after `project`"):
        signatures.append((code_in(row[0])[0], f"project, {code_in(row[1])[0]}"))
    for _, row in tables(docs, "| Name | What it is"):
        for code in code_in(row[0]):
            name, _, parameters = code.removesuffix(")").partition("(")
            if name == "update":
                pkgutil.resolve_name("seatrial.rl.grpo.Learner.update")
            else:
                signatures.append((f"seatrial.rl.grpo.{name}", parameters))
    assert len(signatures) > 15
    for name, parameters in signatures:
        assert_takes(pkgutil.resolve_name(name), parameters)
