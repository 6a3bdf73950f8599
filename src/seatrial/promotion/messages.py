"""The message of a promotion's commit. It must let a reader judge the change without the ledger."""

from collections.abc import Iterator, Sequence

from seatrial.display import wording
from seatrial.model.census import Breakdown
from seatrial.model.promotion import Promotion
from seatrial.model.results import CensusResult, FamiliesResult
from seatrial.promotion.settings_hash import overrides_rules
from seatrial.scheduler.spec import RunSpec
from seatrial.verdicts.error_budget import SEEDS_PATIENCE, share_of


def evidence(spec: RunSpec, floors: FamiliesResult | None, found: CensusResult) -> str:
    """Return the part of the commit message that lists the measurements."""
    assert found.finalist and found.confirmation and found.confirmation.answer
    answer, table = found.confirmation.answer, spec.project.census
    lines = [
        f"Effect: {wording.gain(answer)}, standard error {answer.stderr:.3g}"
        + (", where a lower score is a gain" if table.lower_is_better else ""),
        *([f"Verdict: {found.verdict}, with a margin of {table.margin}"] if table.margin else []),
        *([f"Score: {table.formula}"] if table.formula else []),
        *_method(spec, found),
    ]
    if found.rounds:
        rounds = ", ".join(f"{len(round_.means)} on {round_.seeds}" for round_ in found.rounds)
        lines.append(f"Screened (candidates on seeds): {rounds}")
    lines += found.notes
    if branch := spec.candidates[found.finalist].branch:
        lines.append(f"Merges {branch.name} at {branch.tip}")
        lines += [wording.scoring_changes(branch)] if branch.scoring_changes else []
    if overrides_rules(spec.project):
        keys = ", ".join(each.partition("=")[0] for each in spec.project.overrides) or "SEATRIAL_ variables"
        lines.append(f"Its rules are not those of seatrial.toml. Overridden: {keys}")
    sections = {"Effect by group": found.breakdowns.groups, "Change in metrics": found.breakdowns.metrics}
    for title, breakdowns in sections.items():
        if breakdowns:
            lines += ["", f"{title}:", *(_breakdown_line(name, each) for name, each in breakdowns.items())]
    if floors:
        lines += ["", "Families:", *_families(floors, found.finalist)]
    lines += [
        "",
        f"Candidate: {spec.candidates[found.finalist].id}",
        f"Incumbent: {spec.incumbent_hash or spec.baseline.id}",
        f"Measured at: {spec.source.commit}",
    ]
    return "\n".join(map(wording.one_line, lines))


def _method(spec: RunSpec, found: CensusResult) -> Iterator[str]:
    """Yield what the finalist was measured on, and how it was judged."""
    assert found.confirmation and found.confirmation.answer
    attempt, seeds, table = found.confirmation, found.confirmation.answer.seeds, spec.project.census
    items, spent = spec.project.item_set, wording.count(found.evaluations, "evaluation")
    listed = f" in {table.items} ({items.hash[:12]})" if items and items.is_named else ""
    if found.whole_set:
        changes = found.whole_set.changes
        yield f"Measured on all {seeds} items{listed}: {len(changes.fixed)} fixed, {len(changes.broken)} broken"
        yield f"Census: whole-set, alpha {table.alpha:.3g}, {spent}"
        return
    if items:
        used = wording.count(attempt.used_before, "time")
        part = f"{seeds} paired items from {attempt.seeds.start} of {len(items)}{listed}"
        yield f"Confirmed on {part}, which were used {used} before"
    else:
        yield f"Confirmed on {seeds} fresh paired seeds from {attempt.seeds.start}"
    share = share_of(spec.ledger.evidence.count_questions(spec.incumbent_hash, attempt.id), SEEDS_PATIENCE)
    level = f", alpha {table.alpha * share / attempt.attempt**2:.3g}" if found.method == "halving" else ""
    yield f"Census: {found.method}, attempt {attempt.attempt}{level}, {spent}"


def commit_message(promotion: Promotion, checks: Sequence[str]) -> str:
    parts = [
        wording.one_line(f"Promote {promotion.candidate}"),
        promotion.evidence,
        "\n".join(map(wording.one_line, checks)),
        f"Seatrial-Promotion: {promotion.id}",
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def rollback_message(promotion: Promotion, note: str | None) -> str:
    parts = [
        f"Roll back {promotion.candidate}",
        f"This reverts commit {promotion.landed_commit}.",
        note or "",
        f"Seatrial-Rollback: {promotion.id}",
    ]
    return "\n\n".join(map(wording.one_line, filter(None, parts))) + "\n"


def _breakdown_line(name: str, breakdown: Breakdown) -> str:
    span = f" ({wording.span(breakdown.low, breakdown.high)})" if breakdown.has_interval else ""
    margin = "" if breakdown.margin is None else f", margin {breakdown.margin:g}"
    return f"  {name}: {breakdown.effect:+.4g}{span} on {breakdown.seeds}{margin}"


def with_gate(message: str, lines: Sequence[str]) -> str:
    """Return the commit message with these gate lines in place of any earlier ones."""
    *body, trailer = (part for part in message.split("\n\n") if not part.startswith("Gate "))
    return "\n\n".join([*body, "\n".join(map(wording.one_line, lines)), trailer])


def _families(floors: FamiliesResult, finalist: str) -> Iterator[str]:
    before = {share.family: wording.percent(share.share) for share in floors.incumbent.shares}
    for share in floors.candidates[finalist].shares:
        if share.floor is not None:
            yield (
                f"  {share.family}: {share.held}/{share.runs} = {wording.percent(share.share)} "
                f"({wording.interval(share)}), floor {wording.percent(share.floor)}, "
                f"incumbent {before[share.family]}{', marginal' if share.marginal else ''}"
            )
