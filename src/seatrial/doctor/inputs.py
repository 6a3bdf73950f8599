"""The checks that need no host. They try a real run's validations one by one, so that all failures show at once."""

from dataclasses import replace
from pathlib import Path

from seatrial.config.project import Project
from seatrial.config.secrets import (
    all_secrets,
    describe_missing,
    describe_unmasked,
    missing_secrets,
    secrets_by_table,
)
from seatrial.config.settings import Settings
from seatrial.display.wording import count
from seatrial.doctor.checks import CheckResults
from seatrial.gate.plan import plan_gate, time_warning
from seatrial.git.source import Source
from seatrial.ledger.files import hash_in_place, keep_copy
from seatrial.ledger.ledger import Ledger, disk_warning
from seatrial.model.content import Content
from seatrial.model.request import Arguments
from seatrial.request.candidates import local_paths, names_on_hosts
from seatrial.request.dry_run import lacking_tags
from seatrial.request.edits import refuse_edits
from seatrial.request.settling import LocalDisk
from seatrial.request.specs import missing_keys, require_branch, watched_paths
from seatrial.request.weights import find_weights
from seatrial.rl.needs import refuse_too_few_lanes
from seatrial.scheduler.spec import RunKind, RunSpec


def builds(project: Project) -> bool:
    """Return whether the project builds commits, and so needs git. A project that only gates does not."""
    return _measures(project) or bool(
        project.settings.train or project.settings.jobs or project.settings.build.command
    )


def has_files(settings: Settings) -> bool:
    """Return whether the project's candidates are files. If not, it compares branches, and needs no incumbent."""
    table = settings.project
    return bool(table.incumbent or table.defaults or table.candidates or settings.train or settings.search)


def check_config(project: Project, checks: CheckResults) -> None:
    settings = project.settings
    missing = []
    if _measures(project):
        kind = RunKind.FAMILIES if settings.families and not settings.census else RunKind.TRIAL
        missing = missing_keys(kind, project, takes_files=has_files(settings))
    for message in missing:
        checks.fail("config", message)
    if not missing:
        checks.ok("config", str(project.file))
    if warning := disk_warning(project.state_dir):
        checks.warn("ledger", warning)
    for name in ("build", "families", "census", "promotion", *(f"jobs.{job}" for job in settings.jobs)):
        if lack := lacking_tags(project, name):
            checks.fail("tags", lack)
    if settings.train:
        with checks.catching("train"):
            refuse_too_few_lanes(project)
            checks.ok("train", "there are lanes for the trainer and a worker")


def check_secrets(project: Project, checks: CheckResults) -> None:
    settings = project.settings
    missing = missing_secrets(settings, secrets_by_table(settings))
    for name in sorted(all_secrets(settings)):
        if name in missing:
            checks.fail("secrets", describe_missing({name: missing[name]}))
        elif warning := describe_unmasked(name):
            checks.warn("secrets", warning)
        else:
            checks.ok("secrets", f"{name} is set")


def check_repository(project: Project, checks: CheckResults, *, committed: bool) -> RunSpec | None:
    """Check git, the incumbent and the candidates. Return a run spec with one candidate, or None if none builds."""
    source, ledger, watched = None, None, None
    with checks.catching("git"):
        source = Source.of(project)
        checks.ok("git", f"{source.ref} at {source.commit[:7]}")
    if source and project.settings.census:
        with checks.catching("ref"):
            require_branch(project, source)
    if source:
        with checks.catching("incumbent"):
            if watched := watched_paths(project, source):
                checks.ok("incumbent", f"{watched[-1]} is committed")
    candidates = _candidates(project, checks) if _measures(project) else {}
    if source is None:
        return None
    with checks.catching("state folder"):
        ledger = Ledger(project.state_dir)
    if ledger is None:
        return None
    spec = RunSpec(RunKind.DOCTOR, project, ledger, source)
    with checks.catching("incumbent"):
        contents = tuple(source.content(path) for path in watched or ())
        spec = replace(spec, watched=watched or (), watched_contents=contents)
    if project.search.tune and spec.watched:
        with checks.catching("search"):
            checks.ok("search", f"search.tune matches {count(len(find_weights(spec).tuned), 'number')}")
    with checks.catching("working tree"):
        refuse_edits(replace(spec, trains=bool(project.settings.train)), Arguments(committed=committed))
        checks.ok(
            "working tree", "it is not looked at" if committed else "all that would be built is committed"
        )
    return _with_a_candidate(spec, candidates, checks) if spec.watched else spec


def check_gate(project: Project, checks: CheckResults) -> None:
    for name in project.settings.gate.workloads:
        with checks.catching(f"gate {name}"):
            # In a trial, a workload has the baseline's library in both arms.
            (plan,) = plan_gate(project, [name], None, aa=name in project.settings.promotion.gate)
            arms = f"{plan.candidate.label} against {plan.baseline.label}"
            checks.ok(
                f"gate {name}", f"{arms} on {count(plan.table.nodes, 'node')}; its command is not tried"
            )
            if warning := time_warning(plan, None):
                checks.warn(f"gate {name}", warning)


def _measures(project: Project) -> bool:
    """Return whether the project has, or has yet to be given, a command that measures candidates."""
    settings = project.settings
    has_other_work = settings.train or settings.jobs or settings.gate.workloads
    return bool(settings.census or settings.families or not has_other_work)


def _candidates(project: Project, checks: CheckResults) -> dict[str, Content]:
    candidates: dict[str, Content] = {}
    paths: dict[str, Path] | None = None
    on_hosts, exclude = list[str](), project.settings.project.exclude
    with checks.catching("candidates"):
        on_hosts = names_on_hosts(project)
        paths = local_paths(project, (), required=False)
    for name, path in (paths or {}).items():
        with checks.catching("candidates"):
            LocalDisk(exclude).listing(path)  # refuses one that is over the limits
            candidates[name] = hash_in_place(path, exclude)
    if candidates or on_hosts:
        checks.ok("candidates", f"{len(candidates) + len(on_hosts):,} found")
    elif paths == {} and project.settings.train:
        checks.ok("candidates", "none yet; `seatrial trial --train` makes some")
    elif paths == {} and project.settings.census and not has_files(project.settings):
        checks.ok("candidates", "name branches with --branch, or set project.incumbent to compare files")
    elif paths == {} and not project.search.tune:
        patterns = list(project.settings.project.candidates)
        cause = f"{patterns} matches nothing" if patterns else "project.candidates is not set"
        cure = "Set project.candidates to match your files, or name them when you run a trial."
        checks.warn("candidates", cause, cure)
    return candidates


def _with_a_candidate(spec: RunSpec, candidates: dict[str, Content], checks: CheckResults) -> RunSpec:
    name = next((name for name, each in candidates.items() if each.hash != spec.baseline.id), None)
    if name:
        with checks.catching("candidates"):
            exclude = spec.project.settings.project.exclude
            return spec.with_files({name: keep_copy(candidates[name].path, spec.ledger.folder, exclude)})
    elif candidates:
        cure = "Add one that differs from it."
        checks.warn("candidates", "each is a copy of the incumbent", cure)
    return spec
