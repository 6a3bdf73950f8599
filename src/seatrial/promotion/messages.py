"""The message of a promotion's commit. It must let a reader judge the change without the ledger."""

from collections.abc import Iterator, Sequence
from textwrap import indent

from seatrial.formats import wording
from seatrial.model.census import Breakdown
from seatrial.model.promotion import Promotion
from seatrial.model.results import CensusResult, FamiliesResult
from seatrial.scheduler.spec import RunSpec


def evidence(spec: RunSpec, floors: FamiliesResult | None, found: CensusResult) -> str:
    assert found.finalist and found.confirmation and found.confirmation.answer
    block, answer, table = found.confirmation, found.confirmation.answer, spec.project.census
    level = f", alpha {table.alpha / block.attempt**2:.3g}" if found.method == "halving" else ""
    lines = [
        f"Effect: {wording.gain(answer)}, standard error {answer.stderr:.3g}"
        + (", where a lower score is a gain" if table.lower_is_better else ""),
        f"Confirmed on {answer.seeds} paired items from {block.seeds.start} of {table.items}, "
        f"which were used {wording.count(block.used_before, 'time')} before"
        if table.items
        else f"Confirmed on {answer.seeds} fresh paired seeds from {block.seeds.start}",
        f"Census: {found.method}, attempt {block.attempt}{level}, {wording.count(found.evaluations, 'evaluation')}",
    ]
    if found.rounds:
        rounds = ", ".join(f"{len(round_.means)} on {round_.seeds}" for round_ in found.rounds)
        lines.append(f"Screened (candidates on seeds): {rounds}")
    for title, breakdowns in (
        ("Effect by group", found.breakdowns.groups),
        ("Change in metrics", found.breakdowns.metrics),
    ):
        lines += (
            ["", f"{title}:", *(_side(name, side) for name, side in breakdowns.items())] if breakdowns else []
        )
    if floors:
        lines += ["", "Families:", *_families(floors, found.finalist)]
    lines += [
        "",
        f"Candidate: {spec.candidates[found.finalist].id}",
        f"Incumbent: {spec.incumbent_hash}",
        f"Measured at: {spec.source.commit}",
    ]
    return "\n".join(map(wording.one_line, lines))


def commit_message(promotion: Promotion, proofs: Sequence[str]) -> str:
    parts = [
        wording.one_line(f"Promote {promotion.candidate}"),
        promotion.evidence,
        "\n".join(map(wording.one_line, proofs)),
        f"Seatrial-Promotion: {promotion.id}",
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def rollback_message(promotion: Promotion, note: str | None) -> str:
    parts = [
        f"Roll back {promotion.candidate}",
        f"This reverts commit {promotion.commit_id}.",
        note or "",
        f"Seatrial-Rollback: {promotion.id}",
    ]
    return "\n\n".join(map(wording.one_line, filter(None, parts))) + "\n"


def _side(name: str, side: Breakdown) -> str:
    span = "" if side.low is None or side.high is None else f" ({wording.span(side.low, side.high)})"
    margin = "" if side.margin is None else f", margin {side.margin:g}"
    return f"  {name}: {side.mean:+.4g}{span} on {side.seeds}{margin}"


def with_gate(message: str, lines: Sequence[str]) -> str:
    *body, trailer = (part for part in message.split("\n\n") if not part.startswith("Gate "))
    return "\n\n".join([*body, "\n".join(map(wording.one_line, lines)), trailer])


def for_the_form(promotion: Promotion, message: str, refusal: str) -> str:
    """Markdown. What holds users' text is indented, which makes it a block of plain text."""
    said = [part for part in message.split("\n\n") if not part.startswith(("Candidate: ", "Seatrial-"))]
    refused = ["**The last answer could not be carried out.**", indent(wording.printable(refusal), "    ")]
    return "\n\n".join(
        [
            *refused * bool(refusal),
            f"**Promotion {promotion.id}** waits for your decision. The run's artifacts have the whole report.",
            indent(wording.printable("\n\n".join(said)), "    "),
        ]
    )


def _families(floors: FamiliesResult, finalist: str) -> Iterator[str]:
    before = {share.family: wording.percent(share.share) for share in floors.incumbent.shares}
    for share in floors.candidates[finalist].shares:
        if share.floor is not None:
            yield (
                f"  {share.family}: {share.held}/{share.runs} = {wording.percent(share.share)} "
                f"({wording.interval(share)}), floor {wording.percent(share.floor)}, "
                f"incumbent {before[share.family]}{', marginal' * share.marginal}"
            )
