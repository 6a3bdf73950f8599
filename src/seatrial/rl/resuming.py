"""Chooses the earlier training that a run goes on with, or says why there is none."""

import logging

from seatrial.config import keys
from seatrial.config.project import FILE_NAME
from seatrial.display import wording
from seatrial.errors import BadInput, SeatrialError
from seatrial.git.repository import GitFailed
from seatrial.git.source import Source
from seatrial.ledger.runs import RunState
from seatrial.ledger.trainings import Training
from seatrial.model.fingerprint import fingerprint
from seatrial.scheduler.run import Run
from seatrial.scheduler.spec import RunSpec

log = logging.getLogger(__name__)

# The settings that may change under --resume, for example to cure a lack of memory.
_MAY_CHANGE = ("train.request_size", "train.env", "train.python")


def setting_hashes(spec: RunSpec) -> dict[str, str]:
    """Return a hash of each thing that shapes the result. The values themselves may hold tokens."""
    found = {"the incumbent": spec.incumbent_hash}
    for name, value in keys.training_settings(spec.project.train).items():
        inner = (
            {f"{name}.{key}": each for key, each in value.items()}
            if isinstance(value, dict)
            else {name: value}
        )
        found |= {f"train.{key}": fingerprint(each)[:12] for key, each in inner.items() if key != "steps"}
    return found


def earlier_training(run: Run, resume: str | None) -> Training | None:
    """Return the earlier training to resume, or None. One from another build is resumed only if `resume` names it."""
    # A training cannot resume if its folder was removed, as by `git clean`.
    folder, spec = run.ledger.folder / "training", run.spec
    known = [each for each in run.ledger.trainings.all(run.id) if (folder / each.id).exists()]
    if resume:
        if not (named := next((each for each in known if each.id == resume), None)):
            ids = wording.some([each.id for each in known]) or "none"
            raise BadInput(f"There is no training {resume}. This project has {ids}.")
        if obstacle := _obstacle(spec, named, _MAY_CHANGE):
            raise BadInput(f"Training {resume} cannot go on, because {obstacle}. Its checkpoint is kept.")
        return named
    unfinished = [each for each in known if _is_open(run, each)]
    fitting = [each for each in unfinished if not _obstacle(spec, each)]
    if same := next((each for each in fitting if _has_same_code(run, each)), None):
        return same
    if reason := _why_anew(spec, fitting, known[:1]):
        log.warning("Training starts anew, because %s", reason)
    return None


def _is_open(run: Run, training: Training) -> bool:
    """Return whether the training is unfinished. A complete one still counts while its trial may come back for it."""
    is_short = training.checkpoint < run.project.train.steps
    if training.run == run.id or run.joined or training.state in (RunState.FAILED, RunState.CANCELLED):
        return True
    return is_short or (training.state != RunState.DONE and training.checkpoint < training.steps)


def _obstacle(spec: RunSpec, training: Training, allowed: tuple[str, ...] = ()) -> str | None:
    if spec.training_key_at(training.steps) != training.key:
        ours, theirs = setting_hashes(spec), training.settings
        changed = (
            [name for name in {**theirs, **ours} if ours.get(name) != theirs.get(name)] if theirs else []
        )
        if not changed:
            return "the incumbent or a setting of [train] other than steps has changed"
        if refused := [name for name in changed if not name.startswith(allowed)]:
            return f"{wording.some(refused, 6)} has changed"
    if training.checkpoint > spec.project.train.steps:
        return (
            f"train.steps is {spec.project.train.steps}, and its checkpoint already has {training.checkpoint}"
        )
    return None


def _has_same_code(run: Run, training: Training) -> bool:
    """Return whether the training ran the same code. A commit that changes only seatrial.toml does not count."""
    source, commit = run.spec.source, training.commit
    if training.build == source.build.identity:
        return True
    try:
        then = Source(run.project, source.repository, source.ref, commit)
        changed = source.repository.run("diff", "--name-only", "-z", "--no-relative", commit, source.commit)
    except (GitFailed, SeatrialError):
        return False
    config = source.repository.locate(FILE_NAME)
    return then.build.identity == training.build and set(changed.split("\0")) <= {config, ""}


def _why_anew(spec: RunSpec, fitting: list[Training], latest: list[Training]) -> str | None:
    """Return why no earlier checkpoint is used, if the user may have expected one to be."""
    if saved := next((each for each in fitting if each.checkpoint), None):
        return (
            f"the build has changed since training {saved.id} saved step {saved.checkpoint}. "
            f"To go on from there instead, cancel this and run `seatrial train --resume {saved.id}`."
        )
    for each in latest:
        is_unfinished = each.checkpoint < each.steps or each.steps != spec.project.train.steps
        if each.checkpoint and is_unfinished and (why := _obstacle(spec, each)):
            return f"{why}. Training {each.id} keeps its checkpoint of step {each.checkpoint}."
    return None
