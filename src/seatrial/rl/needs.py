"""The lanes that a training takes."""

from seatrial.config.project import Project
from seatrial.scheduler.lanes import Need, first_pair


def needs_of(project: Project, builds: frozenset[str] = frozenset()) -> tuple[Need, Need]:
    """Return what the trainer's lane needs, and what each rollout worker's does."""
    table, built = project.train, project.settings.build.needs
    trainer, worker = (frozenset((*built, *tags)) for tags in (table.trainer_needs, table.rollout_needs))
    return Need(trainer, builds, on_machine=True), Need(worker, builds, on_machine=True)


def refuse_too_few_lanes(project: Project) -> None:
    table, lanes = project.train, {name: host.lanes for name, host in project.hosts.items()}
    for_trainer, for_workers = (
        [name for name, host in project.hosts.items() if need.tags <= set(host.tags) and not host.cluster]
        for need in needs_of(project)
    )
    for key, hosts in (("trainer_needs", for_trainer), ("rollout_needs", for_workers)):
        if not hosts:
            raise project.mistake(
                f"no ssh or local host has the tags that train.{key} and build.needs ask for. Add one."
            )
    if not first_pair(for_trainer, for_workers, lanes):
        raise project.mistake(
            f"training needs 2 lanes at once, for the trainer and a worker, and {for_trainer[0]} has only one. "
            f"Set lanes = {table.workers + 1} under [hosts.{for_trainer[0]}], or add a host."
        )
    room = sum(lanes[name] for name in for_workers) - (set(for_trainer) <= set(for_workers))
    if table.sandbox_wait_initial and room < table.workers:
        raise project.mistake(
            f"train.sandbox_wait_initial waits for {table.workers} workers, and the hosts have lanes for {room} "
            "beside the trainer. Add lanes, or lower train.workers."
        )
