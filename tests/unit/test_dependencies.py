import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.docs import TOP

# `compression` is in the standard library from Python 3.14 on.
BUILT_IN = {*sys.stdlib_module_names, "compression", "_typeshed", "seatrial"}


def imported_packages():
    files = [
        file for folder in ("src", "flows", "tasks", "deployments") for file in (TOP / folder).rglob("*.py")
    ]
    for file in files:
        if file.parent.parent.name != "examples":  # projects of their own
            for node in ast.walk(ast.parse(file.read_text())):
                if isinstance(node, ast.Import):
                    yield from (alias.name.partition(".")[0] for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    yield node.module.partition(".")[0]


def test_every_library_that_we_import_is_declared_with_a_lower_bound():
    declared = map(
        Requirement, tomllib.loads((TOP / "pyproject.toml").read_text())["project"]["dependencies"]
    )
    bounded = {canonicalize_name(each.name) for each in declared if ">=" in str(each.specifier)}
    providers = {"backports": ["backports.zstd"], **packages_distributions()}
    imported = set(imported_packages()) - BUILT_IN
    assert {name for name in imported if not bounded & set(map(canonicalize_name, providers[name]))} == set()
