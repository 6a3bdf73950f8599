"""Fast-forwards a branch by one commit, and updates the working tree that has it checked out."""

from seatrial.git.repository import Repository, git


def fast_forward(repository: Repository, ref: str, base: str, commit: str, lock: int) -> None:
    """Move `ref` from `base` to `commit`. Raise GitFailed, and change nothing, if a commit or edit would be lost."""
    if (folder := repository.checkout_of(ref)) is None:
        # Unlike update-ref, fetch refuses a branch that is being rebased or bisected.
        options = ("--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--no-recurse-submodules", ".")
        git(repository.top, "fetch", *options, f"{commit}:refs/heads/{ref}", keep=lock)
    else:
        _stage_merged_files(Repository(folder), base, commit)
        options = ("--ff-only", "--no-autostash", "--no-overwrite-ignore", "--no-squash", "--quiet")
        git(folder, "merge", *options, commit, keep=lock)


def _stage_merged_files(checkout: Repository, base: str, commit: str) -> None:
    """Stage the files that an interrupted merge already wrote, which git would otherwise take for local edits."""
    staged = set(checkout.run("diff", "--cached", "--name-only", "-z").split("\0"))
    for path in (set(checkout.uncommitted()) - staged) & set(checkout.changed(base, commit)):
        if checkout.maybe("hash-object", "--", path) == checkout.object_at(commit, path):
            checkout.run("add", "--all", "--", f":(literal){path}")
