"""Figures and names as text, the same wherever they are shown."""

import math
import re
import time
from collections.abc import Iterator, Mapping, Sequence

from seatrial.model.candidate import Branch
from seatrial.model.census import CensusVerdict, ErrorBudget, Sampling
from seatrial.model.effect import Effect
from seatrial.model.families import Share
from seatrial.model.promotion import Proof
from seatrial.model.results import CensusResult
from seatrial.model.whole_set import SetReach
from seatrial.verdicts.betting import rarest_loss_seen

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: object) -> str:
    """Replace control characters, so that a name or a log cannot send commands to the terminal."""
    return _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", str(text))


def one_line(text: str) -> str:
    return printable(" ".join(text.splitlines()))


def label(name: str, most: int = 28) -> str:
    """Shorten a name for a plot. Names tend to differ at their ends, so the middle is cut."""
    name = one_line(name)
    if len(name) <= most:
        return name
    return f"{name[: most // 2 - 1]}\N{HORIZONTAL ELLIPSIS}{name[-most // 2 :]}"


def some(names: Sequence[str], most: int = 3) -> str:
    """List the first `most` names, and say how many more there are."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def duration(seconds: float) -> str:
    if seconds >= 3 * 3600:
        return f"{seconds / 3600:.1f} h"
    return f"{seconds:.0f} s" if seconds < 120 else f"{seconds / 60:.0f} min"


def when(moment: float, form: str = "%Y-%m-%d %H:%M") -> str:
    return time.strftime(form, time.localtime(moment))


def person(author: str | None) -> str:
    """Return a git author's name without the address."""
    return (author or "").partition(" <")[0]


def size(count: int) -> str:
    for unit, name in ((10**9, "GB"), (10**6, "MB"), (10**3, "kB")):
        if count >= unit:
            return f"{count / unit:,.1f} {name}"
    return f"{count} bytes"


def left_out(name: str, why: str) -> str:
    return f"{name} is left for the next run: {why}."


def percent(share: float) -> str:
    return f"{100 * share:.1f}".removesuffix(".0") + "%"


def interval(share: Share) -> str:
    return f"{percent(share.low)} to {percent(share.high)}"


def gain(answer: Effect) -> str:
    relative = f", or {answer.percent:+,.{1 if abs(answer.percent) >= 1 else 2}f}%" if answer.percent else ""
    return f"{answer.effect:+.4g} ({interval_name(answer)} {span(answer.low, answer.high)}){relative}"


def standing(verdict: CensusVerdict, margin: float | None) -> str:
    """Say how a candidate compares with the incumbent. Its name goes before this."""
    within = f"the margin of {margin or 0:.3g}"
    phrases = {
        CensusVerdict.BETTER: "is better than the incumbent",
        CensusVerdict.NOT_WORSE: f"is not worse than the incumbent by {within}",
        CensusVerdict.WORSE: "is worse than the incumbent" + (f", beyond {within}" if margin else ""),
    }
    return phrases.get(verdict, f"was not shown to be {f'within {within}' if margin else 'better'}")


def interval_name(answer: Effect) -> str:
    if answer.confidence is None:
        return "interval"
    places = max(0, 1 - math.floor(math.log10(100 * (1 - answer.confidence)) + 1e-9))
    return f"{100 * answer.confidence:.{places}f}".removesuffix(".0") + "% interval"


def error_budget(budget: ErrorBudget) -> str:
    return (
        f"All questions against this incumbent share a {100 * budget.bound:.2g}% bound on a false gain, "
        f"counted in this ledger. After {count(budget.questions, 'question')}, {100 * budget.left:.2g}% is left."
    )


def direction(lower_is_better: bool) -> str:
    return f"{'lower' if lower_is_better else 'higher'} is better"


def span(low: float, high: float) -> str:
    return f"{low:+.4g} to {high:+.4g}"


def seeds(number: int, used_before: int, unit: str = "seed") -> str:
    if used_before:
        return f"{number} held-out items that were used {count(used_before, 'time')} before"
    return f"{number} fresh {unit}s"


def proved(proof: Proof) -> str:
    if proof.answer:
        return f"{gain(proof.answer)} on {seeds(proof.answer.seeds, proof.used_before)}"
    return f"it failed: {proof.error}" if proof.error else "not finished"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def by_host(gains: Mapping[str, float]) -> str:
    return ", ".join(f"{host} {gain:+.3g}" for host, gain in gains.items())


def disagreement(gains: Mapping[str, float]) -> str:
    return f"The hosts disagree about the gain, and no majority settles it: {by_host(gains)}."


def sampling_notes(sampling: Sampling) -> Iterator[str]:
    """Yield a sentence on whether scores repeat and what the unit was, and one for each host that disagreed."""
    conditions, unit = sampling.conditions, sampling.unit
    mismatch = conditions.mismatch or next(iter(conditions.jitters.values()), None)
    if sampling.period:
        yield f"The scores recur with a period of {sampling.period}, and each place in it is one observation."
    elif sampling.clusters:
        yield f"The unit is the cluster: {count(sampling.clusters, 'cluster')} of {count(sampling.seeds, unit)}."
    elif sampling.blocks is not None:
        yield (
            f"Scores do not repeat ({mismatch}), so the unit is a block, with both sides back to back "
            f"on one host: {count(sampling.blocks, 'block')}."
        )
    elif conditions.repeats:
        yield f"Scores repeat when they are replayed, so the unit is the {unit}: {count(sampling.seeds, unit)}."
    else:
        yield f"These scores have not been replayed, and the unit is the {unit}: {count(sampling.seeds, unit)}."
    if sampling.blocks is None:
        yield from (jitter(*each) for each in conditions.jitters.items())
    for host, finding in conditions.left_out.items():
        yield f"{host} disagrees with the other hosts, and is left out: {finding}. `--again` tries it again."
    if sampling.disagreement:
        yield disagreement(sampling.disagreement)


def jitter(metric: str, mismatch: str) -> str:
    return (
        f"The guarded metric {metric} does not repeat ({mismatch}), so a finalist that passes is measured for it "
        "in blocks, with both sides back to back on one host."
    )


def out_of_date(what: str, mismatch: str) -> str:
    return (
        f"The stored {what} no longer hold: {mismatch}. Something outside git may have changed, such as data, "
        "a package or a variable. Measuring afresh."
    )


def reruns(calls: int) -> str:
    return (
        f"The finalist timed out in {count(calls, 'call')}, which ran again. "
        "The figures leave out the first tries."
    )


def failed_calls(counts: Sequence[int], unit: str) -> str:
    """`counts` has the finalist's, and the incumbent's if that has calls of its own."""
    sides = f" for the finalist and {counts[1]:,} for the incumbent" if len(counts) > 1 else ""
    return f"A call failed at {count(counts[0], unit)}{sides}. The figures are from later tries."


def could_have_missed(number: int, unit: str, *, can_set_range: bool = False) -> str:
    rarest = percent(rarest_loss_seen(number))
    cure = " Set census.score_range to test for that." if can_set_range else ""
    return f"{count(number, unit)} could have missed a large loss on up to {rarest} of {unit}s.{cure}"


def set_can_show(reach: SetReach, items: int) -> str:
    """Say what gain a whole set can show."""
    what = "a candidate that loses nothing passes a margin" if reach.is_margin else "a true gain"
    what += f" of {reach.gain:.2g}{'' if reach.is_margin else ' is shown'}"
    said = f"On {count(items, 'item')}, {what} {percent(reach.power)} of the time"
    if reach.sd is not None:
        return f"{said}, if differences have a standard deviation of {reach.sd:.2g} as they had before."
    return (
        f"{said}, if scores are right or wrong and {percent(reach.changed)} of them change. "
        f"For other scores, it is {reach.in_deviations:.2g} standard deviations of an item's difference."
    )


def screening_figure(result: CensusResult) -> str:
    """Return what the means of a census's screening rounds are."""
    return "mean less the incumbent's" if result.sampling and result.sampling.blocks is not None else "mean"


def is_incumbent(branch: Branch | None) -> str:
    """Say why a candidate is the incumbent. Its name goes before this."""
    if branch is None:
        return "has the incumbent's content"
    if branch.changes_nothing:
        return "changes nothing: the ref already has all that it brings"
    return "changes only files outside build.inputs, so its build is the ref's"


def scoring_changes(branch: Branch) -> str:
    return (
        f"{branch.name} changes how it is judged: {some(branch.scoring_changes, 10)}. It ran its own scripts under the "
        "ref's seatrial.toml, so read those changes before you trust its scores."
    )
