"""A run's standing in words and as JSON, the same wherever it is shown."""

from collections.abc import Mapping
from dataclasses import dataclass

from seatrial.display import wording
from seatrial.model.json_forms import Json, picked
from seatrial.model.look import Standing


@dataclass(frozen=True)
class StandingView:
    """`short` has the candidates' names as they are shown."""

    standing: Standing
    short: Mapping[str, str]

    @property
    def time_left(self) -> str:
        own = self.standing
        return "" if own.eta_s is None else f"about {wording.duration(own.eta_s)} left in {own.stage}"

    @property
    def lead(self) -> str:
        """Who leads, by how much and against whom."""
        if (look := self.standing.look) is None:
            return ""
        leader, runner_up = (self.short.get(name or "", name) for name in (look.leader, look.runner_up))
        span = "" if look.low is None or look.high is None else f" ({look.low:+.3g} to {look.high:+.3g})"
        who = f"{leader} leads {look.contenders} candidates, at" if look.contenders > 1 else f"{leader} is at"
        against = f"the runner-up, {runner_up}," if runner_up else "the incumbent"
        rows = wording.count(look.count, look.unit)
        return f"So far, not a verdict: {who} {look.effect:+.3g}{span} against {against} on {rows}."

    @property
    def brief(self) -> str:
        """The same for a run's name in Prefect, which is all that its first screen shows."""
        own, look = self.standing, self.standing.look
        said = f"{own.percent}%" + ("" if own.eta_s is None else f", {wording.duration(own.eta_s)} left")
        if look is None:
            return said
        leader = self.short.get(look.leader, look.leader)
        against = "runner-up" if look.runner_up else "incumbent"
        return wording.one_line(f"{said}. So far {leader} {look.effect:+.3g} vs {against}")

    def __str__(self) -> str:
        so_far = ", ".join(filter(None, (f"{self.standing.percent}% done", self.time_left)))
        step = self.standing.step and f" ({self.standing.step})"
        return wording.one_line(f"{so_far}{step}. {self.lead}".strip())

    def as_json(self) -> Json:
        look = self.standing.look
        return {
            **picked(look, "leader", "effect", "low", "high", "count"),
            "against": look and (look.runner_up or "incumbent"),
            **picked(self.standing, "eta_s", "percent", "stage", "step"),
            "summary": str(self),
        }
