"""A command is resolved once, however it is run."""

import shutil

import pytest


def watch_git(sandbox):
    """Put a git on PATH that writes down its arguments, and return that file."""
    calls, wrapper = sandbox.world / "git-calls", sandbox.world / "bin" / "git"
    wrapper.parent.mkdir()
    wrapper.write_text(f'#!/bin/sh\necho "$*" >> "{calls}"\nexec "{shutil.which("git")}" "$@"\n')
    wrapper.chmod(0o755)
    sandbox.env["PATH"] = f"{wrapper.parent}:{sandbox.env['PATH']}"
    return calls


def lookups_of_the_incumbent(calls):
    return sum(
        "ls-tree" in line and line.endswith(":(literal)policy.txt") for line in calls.read_text().splitlines()
    )


@pytest.mark.parametrize("command", ["trial", "census", "families"])
def test_a_command_resolves_its_input_as_often_as_its_dry_run(sandbox, command):
    sandbox.candidate(1, gain=-8)
    calls = watch_git(sandbox)
    sandbox.run(command, "--dry-run")
    once = lookups_of_the_incumbent(calls)
    calls.unlink()
    sandbox.run(command)
    assert lookups_of_the_incumbent(calls) == once > 0
