"""Decides a night of `baseline = "last-pass"`: what to measure, against which kept build, or that nothing is new."""

from collections.abc import Callable
from dataclasses import replace

from seatrial.gate.drift import may_be_past
from seatrial.gate.named_files import named_contents
from seatrial.gate.plan import WorkloadPlan
from seatrial.gate.series import Series
from seatrial.gate.series_drift import reset_command
from seatrial.gate.series_entries import Entry
from seatrial.model.gate import Blame, GateVerdict, WorkloadResult


class Night:
    """One workload's turn in a series. `known` is its outcome, if that needs no nodes."""

    def __init__(self, plan: WorkloadPlan, series: Series, run: str | None = None) -> None:
        self._series, self._standing = series, series.standing(plan.name)
        self._last = self._standing.entries[-1] if self._standing.entries else None
        kept = self._standing.baseline
        baseline = series.builds.baseline(kept, plan.table) if kept else None
        if not baseline and not self._last:  # a reset starts again without a build that was lost
            kept = None
        table = plan.table
        texts = [table.command, table.setup or "", *table.env.values()]
        self._named = named_contents(series.project.root, texts)
        # The baseline itself runs again, to see that it is still sound and reaches its floors.
        self._is_recheck = kept == plan.candidate.content_id and self._named != self._standing.named
        if self._is_recheck:
            kept = None
        if kept:
            self.plan = replace(plan, baseline=baseline or plan.baseline)
        else:
            self.plan = replace(plan, table=table.model_copy(update={"method": "pair"}), is_first=True)
        self.known = self._known(run, kept, is_intact=bool(baseline))

    def entry(self, entry: Entry, measure: Callable[[WorkloadPlan], WorkloadResult]) -> Entry:
        """Keep the candidate, and return its entry. Measure it against the first build if it may have drifted."""
        plan, outcome, table = self.plan, entry.outcome, self.plan.table
        assert outcome
        # A recheck has no baseline. With the same one on both sides, the sum would start again.
        builds = [None if self._is_recheck else plan.baseline.content_id, plan.candidate.content_id]
        if self._is_recheck:
            note = "It ran again, since a file that the workload names has changed. Only `floors` can judge that."
            outcome = replace(outcome, notes=[*outcome.notes, note])
        entry = replace(entry, builds=builds, outcome=outcome, plan_key=plan.key, named=self._named)
        if outcome.verdict is not GateVerdict.INVALID or entry.is_held_back:
            self._series.builds.keep(plan.candidate, table)
        first = self._standing.first
        if outcome.verdict is not GateVerdict.PASS or plan.is_first or not first or first in entry.builds:
            return entry
        if not (self._standing.has_drifted or self._may_have_drifted(entry)):
            return entry
        if not (baseline := self._series.builds.baseline(first, table)):
            return replace(entry, direct=self._lost(first))
        wide = table.model_copy(update={"threshold": table.drift_limit, "floors": {}})
        return replace(
            entry, direct=measure(replace(plan, name=direct_name(plan), baseline=baseline, table=wide))
        )

    def _may_have_drifted(self, entry: Entry) -> bool:
        assert entry.outcome
        limit, points = self.plan.table.drift_limit, entry.outcome.points
        return any(
            may_be_past(steps, limit, lower_is_better=points[point].lower_is_better)
            for point, steps in self._series.steps(entry).items()
        )

    def _known(self, run: str | None, kept: str | None, *, is_intact: bool) -> WorkloadResult | None:
        plan, last = self.plan, self._last
        if last and last.run == run:  # it was killed after it had recorded this workload
            return last.outcome
        if not kept:
            return None
        if not is_intact:
            return self._lost(kept)
        if kept == plan.candidate.content_id:
            note = "Nothing is new: the candidate is the baseline that the series keeps. No nodes were taken."
            return WorkloadResult(GateVerdict.PASS, "", notes=[note])
        for failed in (each.outcome for each in self._standing.entries if each.plan_key == plan.key):
            if failed and _is_final(failed):
                note = (
                    "Nothing is new: this build has failed with these settings before, so no nodes were taken. "
                    'If the cause lay elsewhere and is mended, add `BUILD = "2"` to the candidate\'s env.'
                )
                return replace(
                    failed, method="", phases=0, nodes=[], slurm_job=None, notes=[note, *failed.notes]
                )
        return None

    def _lost(self, build: str) -> WorkloadResult:
        problem = (
            f"the kept build {self._series.builds.folder / build} is gone or has changed, or a file that its env "
            "names has. If such a file is no part of the build, move its variable to the workload's env. "
            f"Restore it, or start again with {reset_command(self._series.name)}"
        )
        return WorkloadResult(GateVerdict.INVALID, "", problems=[problem], blame=Blame.BASELINE)


def direct_name(plan: WorkloadPlan) -> str:
    """Return the name under which the workload is measured against the series' first build."""
    return f"{plan.name}.since-first"


def as_first_night(outcome: WorkloadResult) -> WorkloadResult:
    """Both arms were the candidate. So a difference between them is noise, and a fault in either is its own."""
    if outcome.verdict not in (GateVerdict.PASS, GateVerdict.SLOWER):
        return replace(outcome, blame=Blame.CANDIDATE) if outcome.blame == Blame.BASELINE else outcome
    note = (
        "There was no other build, so nothing was compared. The candidate ran soundly, and is the baseline."
    )
    return replace(outcome, verdict=GateVerdict.PASS, points={}, blame=None, notes=[note, *outcome.notes])


def _is_final(outcome: WorkloadResult) -> bool:
    """Return whether the build itself failed. Running it again could only let it pass by luck."""
    is_builds_fault = outcome.blame in (Blame.CANDIDATE, Blame.SERIES)
    return is_builds_fault and outcome.verdict is not GateVerdict.INCONCLUSIVE
