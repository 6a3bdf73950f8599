"""The schedules that a project asks for."""

from typing import Any

from prefect.client.schemas.schedules import CronSchedule
from tzlocal import get_localzone_name

from seatrial.config.project import Project

_USUAL_TIME = "0 2"


def schedules_of(project: Project) -> dict[str, list[dict[str, Any]]]:
    """Return the project's schedules by flow name. A gate's schedule exists once a workload names it."""
    table, workloads = project.settings.schedules, project.settings.gate.workloads.values()
    found: dict[str, list[dict[str, Any]]] = {"trial": [], "gate": []}
    if table.trial:
        _ = project.census
        found["trial"].append(_schedule(project, "trial", table.trial))
    for name, cron in (("nightly", table.nightly), ("weekly", table.weekly)):
        if any(workload.schedule == name for workload in workloads):
            schedule = _schedule(project, name, cron or f"{_USUAL_TIME} * * {table.usual_days[name]}")
            found["gate"].append({**schedule, "parameters": {"schedule": name}})
    return found


def unused_schedules(project: Project) -> list[str]:
    """Return the gate schedules that are set, but that no workload names."""
    named = {workload.schedule for workload in project.settings.gate.workloads.values()}
    return [
        name
        for name in ("nightly", "weekly")
        if getattr(project.settings.schedules, name) and name not in named
    ]


def _schedule(project: Project, name: str, cron: str) -> dict[str, Any]:
    zone = project.settings.schedules.timezone or get_localzone_name() or "UTC"
    try:
        schedule = CronSchedule(cron=cron, timezone=zone)
    except ValueError:
        raise project.mistake(
            f'Prefect cannot read schedules.{name}, "{cron}" in the zone {zone}. '
            "A cron line has minute, hour, day, month and weekday."
        ) from None
    return {"slug": name, "active": True, "schedule": schedule.model_dump(mode="json")}
