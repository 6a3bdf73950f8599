"""What a workload's earlier gates add to this one: the phases of the same builds, and the usual noise."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from seatrial.config import keys
from seatrial.display.wording import count, some
from seatrial.gate.ab_test import GateComparison, Past
from seatrial.gate.plan import WorkloadPlan
from seatrial.model.fingerprint import fingerprint
from seatrial.model.gate import GateVerdict, WorkloadResult, overall

_RECENT = 10  # gates whose noise counts


class Reruns:
    """`versions` are the arms' banners. `earlier` are the workload's outcomes, oldest first."""

    def __init__(
        self, plan: WorkloadPlan, versions: Mapping[str, str], earlier: Sequence[WorkloadResult]
    ) -> None:
        self.settings_key = keys.measurement_key(plan.table)
        self.builds_key = _builds_key(plan, versions)
        alike = [
            each
            for each in earlier
            if each.settings_key == self.settings_key and each.values and each.verdict != GateVerdict.INVALID
        ]
        self._pooled: list[WorkloadResult] = []
        for each in alike if plan.purpose != "noise" else ():
            if each.builds_key == self.builds_key:
                # A pass lends nothing to a later gate, where a file that no key covers may have changed.
                has_passed = all(point.verdict is GateVerdict.PASS for point in each.points.values())
                self._pooled = [] if has_passed else [*self._pooled, each]
        others = [each for each in alike if each.runs == 1 and each not in self._pooled][-_RECENT:]
        self.past = Past([each.values for each in self._pooled], [each.points for each in others])
        self._slower = {
            name
            for each in self._pooled
            for name, point in each.points.items()
            if point.verdict is GateVerdict.SLOWER
        }

    def keep_slower(self, found: GateComparison) -> GateComparison:
        """A point that was slower stays so, or enough reruns would pass it."""
        if not self._slower:
            return found
        points = {
            name: replace(point, verdict=GateVerdict.SLOWER) if name in self._slower else point
            for name, point in found.points.items()
        }
        return replace(found, verdict=overall([found.verdict, GateVerdict.SLOWER]), points=points)

    def notes(self) -> Iterator[str]:
        if phases := sum(len(each.values) for each in self._pooled if each.method == "abba"):
            runs = count(len(self._pooled), "earlier run")
            yield f"The figures include {phases} phases from {runs} of the same builds and settings."
        if self._slower:
            yield (
                f"An earlier run of these builds was slower at {some(sorted(self._slower))}, and a rerun cannot undo "
                'that. If the candidate or the cluster was mended since, add `BUILD = "2"` to the candidate\'s env.'
            )


def _builds_key(plan: WorkloadPlan, versions: Mapping[str, str]) -> str:
    arms = plan.baseline, plan.candidate
    rest = [(dict(arm.env), arm.candidate and arm.candidate.hash) for arm in arms]
    return fingerprint(plan.build_ids(versions), dict(versions), rest, plan.code)
