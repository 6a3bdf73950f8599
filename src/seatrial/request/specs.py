"""Turns a command's arguments into a `RunSpec`. Everything that can be wrong with the input is found here."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.config.project import Project
from seatrial.config.rendering import as_override
from seatrial.config.secrets import require_secrets
from seatrial.errors import BadInput
from seatrial.gate.plan import plan_promotion_gate
from seatrial.git.rules import with_rules_of_ref
from seatrial.git.source import Source
from seatrial.hosts.factory import check_hosts
from seatrial.ledger.files import keep_copy
from seatrial.ledger.ledger import Ledger
from seatrial.model.limits import MOST_SEEDS
from seatrial.model.request import Pins
from seatrial.promotion.destination import without_unlandable
from seatrial.promotion.promoter import Promoter
from seatrial.request.base_ref import base_ref, is_checkout_on_trial
from seatrial.request.branches import with_branches
from seatrial.request.candidates import Candidates, also_on_holder, find_candidates, local_paths
from seatrial.request.settling import LocalDisk
from seatrial.rl.needs import refuse_too_few_lanes
from seatrial.scheduler.spec import RunKind, RunSpec, tables_run_by
from seatrial.verdicts.rule import EARLY_SIZES

_PROMOTING = (RunKind.TRIAL, RunKind.REBASE, RunKind.ROUND)
_WITH_CANDIDATES = (RunKind.FAMILIES, RunKind.CENSUS, RunKind.TRIAL)


def make_spec(
    kind: RunKind,
    project: Project,
    named: Sequence[Path | str] = (),
    ref: str | None = None,
    *,
    train: bool = False,
    branches: Sequence[str] = (),
    commit: str | None = None,
    pins: Pins | None = None,
    scratch: Ledger | None = None,
) -> RunSpec:
    """Check the input, and pin it to hashes. With a `scratch` ledger, nothing is written outside its folder."""
    train = train or kind is RunKind.TRAIN
    if kind in _WITH_CANDIDATES and not (ref or pins):
        ref = base_ref(project, named, branches)
    if branches or (kind in _WITH_CANDIDATES and is_checkout_on_trial(project, named)):
        project = with_rules_of_ref(project, ref)
    if pins:
        commit, ref = pins.commit, pins.ref
    takes_files = bool(named or train or not branches)
    if missing := missing_keys(kind, project, takes_files=takes_files):
        listed = named or train or branches or project.settings.project.candidates
        if kind in _WITH_CANDIDATES and not listed:
            missing.append("project.candidates is not set. Set it, or name candidates on the command line.")
        raise project.mistake("\n  ".join(missing))
    require_secrets(project.settings, tables_run_by(kind, project.settings, train=train))
    if train:
        refuse_too_few_lanes(project)
    source = Source.of(project, commit or ref)
    source.ref = ref or source.ref
    check_hosts(project)
    if kind in (RunKind.TRIAL, RunKind.ROUND):
        require_branch(project, source)
    watched = () if kind is RunKind.BUILD else watched_paths(project, source)
    ledger, found = scratch or Ledger(project.state_dir), Candidates()
    if kind in (RunKind.CENSUS, RunKind.TRIAL) and not scratch:
        # What has landed or was rolled back decides what may be reused.
        Promoter(project, ledger).promotions()
    if kind in _WITH_CANDIDATES and (named or not branches):
        required = not train and not branches
        found = find_candidates(
            project, named, ledger.folder, required=required, dry=bool(scratch), pins=pins
        )
    contents = tuple(
        also_on_holder(source.content(path, ledger.folder), found.contents.values()) for path in watched
    )
    if kind in _PROMOTING and contents:
        plan_promotion_gate(project, source.build, contents[0], contents[0])
    spec = RunSpec(kind, project, ledger, source, {}, watched, contents, train, left_out=found.left_out)
    spec = spec.with_files(found.contents)
    if kind is RunKind.TRIAL and spec.candidates:
        spec = without_unlandable(spec)
        if not (spec.candidates or train or branches):
            causes = "".join(f"\n  {name}: {why}." for name, why in spec.left_out.items())
            raise BadInput(f"No candidate could land as it is.{causes}")
    if branches and kind in _WITH_CANDIDATES:
        return with_branches(spec, branches, pins.branches if pins else {})
    return spec


def with_paths(spec: RunSpec, paths: Sequence[Path]) -> RunSpec:
    """Return the spec with these files or folders as its candidates. The command that wrote them has ended."""
    named = local_paths(spec.project, paths, required=False) if paths else {}
    exclude = spec.project.settings.project.exclude
    for path in named.values():
        LocalDisk(exclude).listing(path)  # refuses one that is over the limits
    return spec.with_files(
        {name: keep_copy(path, spec.ledger.folder, exclude) for name, path in named.items()}
    )


def score_table_spec(spec: RunSpec, seeds: int, against: Path | str | None, pins: Pins | None) -> RunSpec:
    """Return the spec for `census --seeds`. With 0 seeds, it takes as many as screening ends with."""
    table = spec.project.census
    room = len(CensusEvaluator(spec, ()).screening) if table.items else MOST_SEEDS
    seeds = seeds or (room if table.is_whole_set else min(room, (table.sizes or EARLY_SIZES)[-1]))
    if not 2 <= seeds <= room:
        why = " The other items are kept for confirmations." if table.items and not table.is_whole_set else ""
        raise BadInput(f"--seeds cannot be {seeds}. Give 2 to {room:,}.{why}")
    if against is None:
        return replace(spec, seeds=seeds)
    if not spec.watched:
        raise BadInput(
            "--against names a file, and this project has no incumbent file. Set project.ref instead."
        )
    dry = spec.ledger.folder != spec.project.state_dir
    found = find_candidates(
        spec.project, [against], spec.ledger.folder, required=True, dry=dry, pins=pins
    ).contents
    if len(found) > 1:
        raise BadInput(f"--against takes one file or folder, and {against} matches {len(found)}.")
    ((name, stand_in),) = found.items()
    return replace(spec, seeds=seeds, against=name, watched_contents=(stand_in,))


def missing_keys(kind: RunKind, project: Project, *, takes_files: bool = True) -> list[str]:
    """Return a message for every setting that the command needs and the config lacks, so one edit can fix them all."""
    if kind in (RunKind.BUILD, RunKind.TRAIN, RunKind.RUN):
        return []
    table, missing = project.settings.project, []
    try:
        _ = project.families if kind is RunKind.FAMILIES else (project.census, project.item_set)
    except BadInput as error:
        missing.append(error.cause)
    if kind is RunKind.ROUND and not (project.search.tune or project.search.propose or project.has_intake):
        missing.append(
            "a search has nothing to measure. Set search.tune, search.propose or project.candidates."
        )
    if takes_files and not table.incumbent and not table.defaults:
        missing.append(
            "project.incumbent is missing. Set it to the tracked file or folder in use today, or give --branch."
        )
    if takes_files and kind in _PROMOTING and table.defaults and not project.settings.promotion.apply:
        missing.append(
            "project.defaults needs promotion.apply. Add a command that writes a candidate's values into the source."
        )
    return missing


def require_branch(project: Project, source: Source) -> None:
    repository, ref = source.repository, source.ref
    if repository.tip(ref) or (not repository.commit_of(ref) and repository.remote_branch(ref)):
        return
    name = ref.partition("/")[2] if repository.commit_of(f"refs/remotes/{ref}") else "main"
    raise project.mistake(
        f"promotions land on a branch, and {ref} is none. "
        f"Set project.ref, as with `--set {shlex.quote(as_override('project.ref', name))}`."
    )


def watched_paths(project: Project, source: Source) -> tuple[str, ...]:
    table = project.settings.project
    keys = {"project.defaults": table.defaults, "project.incumbent": table.incumbent}
    return tuple(source.tracked(key, path) for key, path in keys.items() if path)
