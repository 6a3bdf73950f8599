"""Turns code branches into candidates: each is merged with the ref, and has a build of its own."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from seatrial.config.project import FILE_NAME, Project
from seatrial.errors import BadInput
from seatrial.formats import wording
from seatrial.git.checkout import checkout
from seatrial.git.merging import Conflict, change_hash, merged_tree
from seatrial.git.source import Source
from seatrial.model.candidate import Branch, Candidate
from seatrial.model.content import Content
from seatrial.scheduler.spec import RunKind, RunSpec

_WORD = re.compile(r"[\w.+@/-]+")


def with_branches(spec: RunSpec, names: Sequence[str]) -> RunSpec:
    """Return the spec with the branches among its candidates, alone and with each of the files that it has."""
    _refuse_unsupported(spec)
    candidates = dict(spec.candidates)
    for name, tip in _tips(spec, names).items():
        alone = branch_candidate(spec, name, tip)
        if name in candidates:
            raise BadInput(f"{name} names both a branch and a file. Give the branch as refs/heads/{name}.")
        candidates[name] = alone
        for path, file in spec.candidates.items() if alone.has_own_build else ():
            both = with_file(alone, path, file.file)
            candidates[f"{name}+{path}"] = both
    return replace(spec, candidates=candidates)


def branch_candidate(spec: RunSpec, name: str, tip: str) -> Candidate:
    """Return what would land: the commit `tip` merged with the spec's. Raises Conflict."""
    project, source, repository = spec.project, spec.source, spec.source.repository
    try:
        tree = merged_tree(repository, source.commit, tip)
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
    changed = repository.changed(source.commit, tree)
    scoring = _scoring_paths(project, source)
    flagged = tuple(path for path in changed if any(f"{path}/".startswith(f"{each}/") for each in scoring))
    branch = Branch(name, tip, tree, change_hash(repository, source.commit, tree), flagged)
    return Candidate(merged.build, content, branch, merged.build.key != source.build.key)


def with_file(candidate: Candidate, path: str, file: Content) -> Candidate:
    assert candidate.branch
    return replace(candidate, content=file, branch=replace(candidate.branch, file=path, file_hash=file.hash))


def _tips(spec: RunSpec, names: Sequence[str]) -> Mapping[str, str]:
    repository, ref, tips = spec.source.repository, spec.source.ref, {}
    pinned = spec.project.pins.branches if spec.project.pins else {}
    for name in names:
        if name == ref:
            raise BadInput(
                f"The branch {name} is also the one to compare with. "
                "Set project.ref to the branch where it would land, or check that one out."
            )
        if (tip := pinned.get(name) or repository.tip(name) or repository.commit_of(name)) is None:
            remote = repository.run(
                "for-each-ref", "--format=%(refname:short)", f"refs/remotes/*/{name}"
            ).split()
            advice = f"Did you mean {remote[0]}?" if remote else "Check its name, or fetch it."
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


def _scoring_paths(project: Project, source: Source) -> set[str]:
    """Return seatrial.toml, what the judging commands name, and the shell scripts that their scripts name."""
    settings, repository = project.settings, source.repository
    tables = [table for table in (settings.families, settings.census) if table]
    texts = [text for table in tables for text in (table.command, *table.env.values())]
    texts += [settings.promotion.check or "", str(settings.census.items if settings.census else "")]
    files = set(repository.run("ls-tree", "-r", "-t", "-z", "--name-only", source.commit).split("\0"))
    found = {path for text in texts for path in _paths_in(text, repository.prefix)} & files
    unread = [path for path in found if path.endswith(".sh")]
    while unread:
        script = unread.pop()
        text = repository.maybe("cat-file", "blob", f"{source.commit}:{script}") or ""
        named = {*_paths_in(text, repository.prefix), *_paths_in(text, posixpath.dirname(script))}
        unread += (more := [path for path in named & files - found if path.endswith(".sh")])
        found.update(more)
    return {repository.locate(FILE_NAME), *found} - {repository.prefix.rstrip("/")}


def _paths_in(command: str, folder: str) -> Iterator[str]:
    """Yield each path that a word of the command could stand for, as with `make` or `python -m tools.score`."""
    for word in _WORD.findall(command):
        module = word.replace(".", "/")
        for each in (word.lstrip("/"), f"{module}.py", *(["Makefile"] if word == "make" else [])):
            yield posixpath.normpath(posixpath.join(folder, each.lstrip("/")))
