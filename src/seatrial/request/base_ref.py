"""Chooses the ref that candidates are compared with, where a detached checkout or a pull request leaves that open."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from seatrial.config.project import Project
from seatrial.config.rendering import as_override
from seatrial.errors import BadInput
from seatrial.git.repository import Repository

# GitHub's and GitLab's names for the branch that a pull request would be merged into.
_TARGETS = ("GITHUB_BASE_REF", "CI_MERGE_REQUEST_TARGET_BRANCH_NAME")


def base_ref(project: Project, named: Sequence[Path | str], branches: Sequence[str]) -> str | None:
    """Return the target of the pull request that is checked out, if any. Raise BadInput if the base is in doubt."""
    ref = project.settings.project.ref
    repository = Repository(project.root)
    branch = repository.current_branch()
    target = _target(branch)
    if target and not (ref and _is_overridden(project)):
        _refuse_other_base(repository, ref or target, target)
        return ref or target
    if not (ref or branch) and (branches or _names_the_incumbent(project, named)):
        raise BadInput(
            "HEAD is detached and project.ref is not set, so nothing says what to compare with.",
            f"Set project.ref to that branch or commit, as with `{_usual_setting(repository)}`.",
        )
    if branch and not ref and _is_own_base(project, repository, named, branches):
        raise BadInput(
            f"project.ref is not set, so {branch} would be compared with itself.",
            f"Set project.ref to the branch where it would land, as with `{_usual_setting(repository)}`.",
        )
    return None


def is_checkout_on_trial(project: Project, named: Sequence[Path | str]) -> bool:
    """Return whether the files may be those of a checked-out change, which must not bring its own rules."""
    branch = Repository(project.root).current_branch()
    return bool(not branch or _target(branch) or _names_the_incumbent(project, named))


def _target(branch: str | None) -> str | None:
    is_pull_request = branch in (None, os.environ.get("GITHUB_HEAD_REF"))
    return next(filter(None, map(os.environ.get, _TARGETS)), None) if is_pull_request else None


def _is_own_base(
    project: Project, repository: Repository, named: Sequence[Path | str], branches: Sequence[str]
) -> bool:
    """Return whether a candidate is just what is checked out. It would be `identical`, which passes a check."""
    head = repository.commit_of("HEAD")
    if any(not repository.tip(name) and repository.commit_of(name) == head for name in branches):
        return True
    census, incumbent = project.settings.census, project.settings.project.incumbent
    if not (census and census.margin and incumbent and _names_the_incumbent(project, named)):
        return False
    return not repository.changes(repository.prefix, [f":(literal){incumbent}"])


def _usual_setting(repository: Repository) -> str:
    default = repository.maybe("symbolic-ref", "--short", "refs/remotes/origin/HEAD") or "main"
    return _setting(default.removeprefix("origin/"))


def _is_overridden(project: Project) -> bool:
    is_typed = any(each.partition("=")[0] == "project.ref" for each in project.overrides)
    return is_typed or bool(os.environ.get("SEATRIAL_PROJECT__REF"))


def _names_the_incumbent(project: Project, named: Sequence[Path | str]) -> bool:
    incumbent = project.settings.project.incumbent
    paths = {(project.root / path).resolve() for path in named}
    return bool(incumbent and project.path(incumbent).resolve() in paths)


def _refuse_other_base(repository: Repository, ref: str, target: str) -> None:
    if ref not in (target, f"origin/{target}"):
        raise BadInput(
            f"This pull request goes into {target}, and project.ref is {ref}.",
            f"Say which to compare with: `{_setting(target)}` or `{_setting(ref)}`.",
        )
    local, fetched = repository.tip(ref), repository.commit_of(f"refs/remotes/origin/{ref}")
    if local and fetched and local != fetched:
        raise BadInput(
            f"This pull request goes into origin/{ref}, and the local branch {ref} is at another commit.",
            f"Run `{shlex.join(['git', 'branch', '--force', ref, f'origin/{ref}'])}` first.",
        )


def _setting(ref: str) -> str:
    return f"--set {shlex.quote(as_override('project.ref', ref))}"
