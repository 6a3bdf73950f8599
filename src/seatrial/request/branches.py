"""Turns code branches into candidates: each has a build of its own, merged with the ref unless it is older."""

import logging
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import replace

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.git.checkout import checkout
from seatrial.git.merging import Conflict, change_hash, descends_from, merged_tree
from seatrial.git.source import Source
from seatrial.model.candidate import Branch, Candidate
from seatrial.model.content import Content
from seatrial.request.scoring_files import judging_changes
from seatrial.scheduler.spec import RunKind, RunSpec

log = logging.getLogger(__name__)


def with_branches(spec: RunSpec, names: Sequence[str], pinned: Mapping[str, str]) -> RunSpec:
    """Return the spec with the branches among its candidates, alone and with each of the files that it has."""
    _refuse_unsupported(spec)
    candidates = dict(spec.candidates)
    for name, tip in _tips(spec, names, pinned).items():
        is_older = tip != spec.commit and descends_from(spec.source.repository, spec.commit, tip)
        if is_older and spec.kind is RunKind.TRIAL:
            raise _nothing_to_land(name, spec.source.ref)
        if is_older:
            log.info(
                "%s is already part of %s, so it is measured as it is, with no merge.", name, spec.source.ref
            )
        alone = branch_candidate(spec, name, tip, as_it_is=is_older)
        if name in candidates:
            raise BadInput(f"{name} names both a branch and a file. Give the branch as refs/heads/{name}.")
        candidates[name] = alone
        for path, file in spec.candidates.items() if alone.has_own_build else ():
            both = with_file(alone, path, file.file)
            candidates[f"{name}+{path}"] = both
    return replace(spec, candidates=candidates)


def branch_candidate(spec: RunSpec, name: str, tip: str, *, as_it_is: bool = False) -> Candidate:
    """Return the commit `tip`, `as_it_is` or else merged with the spec's as it would land. Raises Conflict."""
    project, source, repository = spec.project, spec.source, spec.source.repository
    try:
        tree = repository.tree_of(tip) if as_it_is else merged_tree(repository, source.commit, tip)
    except Conflict as conflict:
        raise Conflict(
            f"The branch {name} conflicts with {source.ref} in {wording.some(conflict.paths, 20)}. "
            f"Merge {source.ref} into it, or rebase it, and try again.",
            paths=conflict.paths,
        ) from None
    except BadInput as error:
        raise BadInput(f"The branch {name} cannot be merged with {source.ref}. {error}") from None
    with checkout(repository, tree) as copy:
        copy.refuse_what_is_missing()
    merged = Source(project, repository, name, tree)
    content = None
    if spec.watched:
        table = project.settings.project
        key = "project.defaults" if table.defaults else "project.incumbent"
        content = merged.content(
            merged.tracked(key, table.defaults or table.incumbent or ""), spec.ledger.folder
        )
    flagged, only_by_folder = judging_changes(project, source, tree)
    change = change_hash(repository, source.commit, tree)
    branch = Branch(name, tip, tree, change, flagged, only_by_folder=only_by_folder)
    return Candidate(merged.build, content, branch, merged.build.key != source.build.key)


def with_file(candidate: Candidate, path: str, file: Content) -> Candidate:
    assert candidate.branch
    return replace(candidate, content=file, branch=replace(candidate.branch, file=path, file_hash=file.hash))


def _nothing_to_land(name: str, ref: str) -> BadInput:
    older, newer = shlex.quote(name), shlex.quote(ref)
    return BadInput(
        f"{name} is already part of {ref}, so merging it would land nothing.\n"
        f"  To compare it as it is:  seatrial census --branch {older}\n"
        f"  To try going back to it:  seatrial trial --branch "
        f'"$(git commit-tree -p {newer} -m {shlex.quote(f"Go back to {name}")} {shlex.quote(f"{name}^{{tree}}")})"'
    )


def _tips(spec: RunSpec, names: Sequence[str], pinned: Mapping[str, str]) -> Mapping[str, str]:
    repository, ref, tips = spec.source.repository, spec.source.ref, {}
    for name in names:
        # Without a local branch, the ref stands for the remote's.
        if name == ref or (not repository.tip(ref) and name == repository.remote_branch(ref)):
            raise BadInput(
                f"The branch {name} is also the one to compare with. "
                "Name the branch where it would land, as with `--set project.ref=main --branch HEAD`."
            )
        if (tip := pinned.get(name) or repository.tip(name) or repository.commit_of(name)) is None:
            remote = repository.run(
                "for-each-ref", "--format=%(refname:short)", f"refs/remotes/*/{name}"
            ).split()
            advice = f"Check its name. `--branch HEAD` names what is checked out. {repository.how_to_fetch()}"
            advice = f"Did you mean {remote[0]}?" if remote else advice.strip()
            raise BadInput(f"Git knows no branch or commit {name}. {advice}")
        tips[name] = tip
    return tips


def _refuse_unsupported(spec: RunSpec) -> None:
    settings = spec.project.settings
    if spec.watched and spec.kind is not RunKind.FAMILIES and spec.project.census.differences:
        raise spec.project.mistake(
            "with census.differences and an incumbent file, one build plays both sides, so a branch's code would "
            "never meet that of the ref. Remove project.incumbent, and the command gets the two builds' folders."
        )
    if spec.kind is RunKind.TRIAL and settings.promotion.gate:
        raise spec.project.mistake(
            "promotion.gate compares two files on one build, and cannot judge a branch. Use `seatrial census --branch`."
        )
