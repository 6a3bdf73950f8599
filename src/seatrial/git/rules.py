"""Reads a project's rules from the seatrial.toml that a branch has committed."""

from dataclasses import replace

from seatrial.config.project import FILE_NAME, Project
from seatrial.config.reading import Committed
from seatrial.git.repository import Repository


def with_rules_of(project: Project, branch: str | None) -> Project:
    """Return the project with the branch's commands and rules, or as it is if the branch has no seatrial.toml."""
    repository = Repository(project.root)
    branch = branch or project.settings.project.ref or "HEAD"
    commit = repository.commit_of_ref(branch)

    def committed(path: str) -> str | None:
        return commit and repository.maybe("cat-file", "blob", f"{commit}:{repository.locate(path)}")

    if not (text := committed(FILE_NAME)):
        return project
    loaded = Project.load(project.root, project.overrides, Committed(branch, text))
    items = loaded.settings.census and loaded.settings.census.items
    listed = committed(items) if isinstance(items, str) else None
    return replace(loaded, rules=Committed(branch, text, listed), pace=project.pace)


def with_rules_of_ref(project: Project, ref: str | None) -> Project:
    """Return the project with the rules of the branch where promotions land, if another is checked out."""
    ref = ref or project.settings.project.ref
    is_elsewhere = ref and not project.rules and Repository(project.root).current_branch() != ref
    return with_rules_of(project, ref) if is_elsewhere else project
