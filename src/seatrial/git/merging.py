"""Merges commits without a working tree, and recognises a change after it was squashed or rebased."""

import re
from contextlib import suppress

from seatrial.errors import BadInput
from seatrial.git.repository import GitFailed, Repository, git, identity
from seatrial.model.fingerprint import fingerprint

_BAD_USAGE = 129
_MOST_COMMITS_SEARCHED = 30
# The parts of a patch that change when other lines of the file do.
_POSITIONS = re.compile(r"^@@ .*", re.MULTILINE)


class Conflict(BadInput):
    def __init__(self, *args: str, paths: tuple[str, ...] = ()) -> None:
        super().__init__(*args)
        self.paths = paths


def descends_from(repository: Repository, newer: str, older: str) -> bool:
    """Like `contains`, but also where a shallow clone hides the commit's parents, as of a pull request's merge."""
    if repository.contains(newer, older):
        return True
    header = (repository.maybe("cat-file", "commit", newer) or "").partition("\n\n")[0]
    return f"parent {older}" in header.splitlines()


def merged_tree(repository: Repository, ours: str, theirs: str) -> str:
    """Return the tree that merging two commits gives. Raises Conflict."""
    for older, newer in ((ours, theirs), (theirs, ours)):
        if descends_from(repository, newer, older):
            return repository.tree_of(newer)
    # Where one side's history is cut off, git would find no common ancestor, or one that is too old.
    if repository.is_shallow and repository.run("rev-list", "--max-parents=0", f"{ours}...{theirs}"):
        raise BadInput("This clone is shallow, and lacks the history for that.", repository.how_to_fetch())
    try:
        output = repository.run(
            "merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ours, theirs
        )
    except GitFailed as error:
        if paths := tuple(filter(None, error.stdout.split("\0")[1:])):
            raise Conflict(paths=paths) from None
        if error.status == _BAD_USAGE or "--write-tree" in str(error):
            raise BadInput("Merging it needs git 2.38 or newer. Upgrade git, or rebase the branch.") from None
        raise BadInput(str(error)) from None
    return output.rstrip("\0")


def change_hash(repository: Repository, before: str, after: str) -> str:
    """Return a hash of the lines that differ between two trees, whatever their place in their files."""
    options = ("--patch", "--unified=0", "--full-index", "--no-renames", "--no-textconv", "--no-ext-diff")
    patch = repository.run("diff-tree", *options, before, after)
    # A binary file has no lines, so it keeps its hashes.
    return fingerprint(re.sub(r"^index .*\n(?!Binary )", "", _POSITIONS.sub("@@", patch), flags=re.MULTILINE))


def is_same_change(repository: Repository, old_base: str, old_tip: str, base: str, tip: str) -> bool:
    """Return whether merging `tip` does to `base` what merging `old_tip` did to `old_base`, or git cannot tell."""

    def moved(change: str, since: str, onto: str) -> str:
        """Return the tree `onto`, with what changed between the commit `since` and the tree `change`."""
        commit = ("commit-tree", "-p", since, "-m", "Scratch")
        sides = (
            git(repository.top, *commit, f"{tree}^{{tree}}", env=identity(repository))
            for tree in (onto, change)
        )
        return merged_tree(repository, *sides)

    with suppress(BadInput, GitFailed):  # a conflict, or commits that are gone
        old, new = merged_tree(repository, old_base, old_tip), merged_tree(repository, base, tip)
        with suppress(BadInput):
            return new == (old if old_base == base else moved(old, old_base, base))
        # The ref has since changed lines beside the old change. One that is elsewhere still fits the old base.
        return old == moved(new, base, old_base)
    return True


def first_with_change(repository: Repository, base: str, commit: str, tip: str) -> str | None:
    """Return the first commit on the way from `base` to `tip` that has all that `commit` changed since `base`."""
    if tip == base or not (paths := set(repository.changed(base, commit))):
        return None
    asked = "".join(f":(literal){path}\n" for path in paths if "\n" not in path)
    search = ("rev-list", "--first-parent", "--reverse", "--stdin")
    touching = git(repository.top, *search, stdin=f"{base}..{tip}\n--\n{asked}").split()
    for each in dict.fromkeys([*touching[:_MOST_COMMITS_SEARCHED], *touching[-1:]]):
        if paths.isdisjoint(repository.changed(commit, each)):
            return each
        with suppress(BadInput):
            tree = repository.tree_of(each)
            if repository.contains(each, base) and merged_tree(repository, each, commit) == tree:
                return each
    return None
