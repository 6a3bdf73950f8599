"""The lanes that a training takes."""

from seatrial.config.project import Project
from seatrial.scheduler.lanes import Need, place_together


def needs_of(project: Project, builds: frozenset[str] = frozenset()) -> tuple[Need, Need]:
    """Return what each of the trainer's lanes needs, and what each rollout worker's does."""
    table, built = project.train, project.settings.build.needs
    trainer, worker = (frozenset((*built, *tags)) for tags in (table.trainer_needs, table.rollout_needs))
    return Need(trainer, builds, on_machine=table.trainer_ranks == 1), Need(worker, builds, on_machine=True)


def refuse_too_few_lanes(project: Project) -> None:
    table, lanes = project.train, {name: host.lanes for name, host in project.hosts.items()}
    for_trainer, for_workers = (
        list(project.hosts_with(need.tags, on_machine=need.on_machine)) for need in needs_of(project)
    )
    for key, hosts in (("trainer_needs", for_trainer), ("rollout_needs", for_workers)):
        if not hosts:
            raise project.mistake(
                f"no ssh or local host has the tags that train.{key} and build.needs ask for. Add one."
            )
    ranks, first = table.trainer_ranks, for_trainer[0]
    if not place_together(for_trainer, ranks, for_workers, lanes):
        trainer = "the trainer" if ranks == 1 else f"{ranks} trainer ranks"
        raise project.mistake(
            f"training needs {ranks + 1} lanes at once, for {trainer} and a worker, and {first} has only "
            f"{lanes[first]}. Set lanes = {table.workers + ranks} under [hosts.{first}], or add a host."
        )
    elsewhere = sum(lanes[name] for name in for_trainer if name not in for_workers)
    room = sum(lanes[name] for name in for_workers) - max(0, ranks - elsewhere)
    if table.sandbox_wait_initial and room < table.workers:
        raise project.mistake(
            f"train.sandbox_wait_initial waits for {table.workers} workers, and the hosts have lanes for {room} "
            "beside the trainer. Add lanes, or lower train.workers."
        )
