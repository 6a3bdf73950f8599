"""The [schedules] table."""

import re
from datetime import datetime
from typing import ClassVar
from zoneinfo import ZoneInfo

from pydantic import ValidationInfo, field_validator

from seatrial.config.values import ConfigTable, Text


class SchedulesTable(ConfigTable):
    usual_days: ClassVar = {"trial": "*", "nightly": "0-5", "weekly": "6"}

    trial: Text | None = None
    """When a trial runs: a time such as `"02:30"`, or a cron line."""
    nightly: Text | None = None
    """When the gate's nightly workloads run. A time means Sunday to Friday. Default: 02:00."""
    weekly: Text | None = None
    """When its weekly ones run. A time means Saturday. Default: 02:00."""
    timezone: Text | None = None
    """Such as `"Europe/Berlin"`. Default: this machine's."""

    @field_validator("trial", "nightly", "weekly", mode="before")
    @classmethod
    def _as_cron(cls, value: object, about: ValidationInfo) -> str:
        from cronsim import CronSim, CronSimError

        text = " ".join(str(value).split())
        if time := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)(:00)?", text):
            return f"{int(time[2])} {int(time[1])} * * {cls.usual_days[about.field_name or '']}"
        try:
            CronSim(" ".join(text.split()[:5]), datetime.now())  # Prefect takes a sixth field for the second
        except CronSimError as error:
            cure = 'Write a time, such as "02:30", or a cron line, such as "30 2 * * *"'
            raise ValueError(f"{text!r} would never come ({str(error).lower()}). {cure}") from None
        return text

    @field_validator("timezone")
    @classmethod
    def _is_a_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise ValueError(f'{name!r} is no time zone. Name one as in "Europe/Berlin" or "UTC"') from None
        return name
