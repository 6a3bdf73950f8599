"""A run's results as tables, plots and lines."""

from collections.abc import Mapping, Sequence

from seatrial.census.breakdowns_view import describe_breakdowns, describe_comparison, losses
from seatrial.census.summed_losses import summed_losses_of
from seatrial.census.whole_set_view import describe_whole_set
from seatrial.display import wording
from seatrial.display.parts import Cell, Part, PathCell, Table, Tone
from seatrial.gate.view import describe_gate
from seatrial.model.candidate import Branch
from seatrial.model.census import CensusVerdict, Fault
from seatrial.model.families import FamilyVerdict, Share
from seatrial.model.jobs import BUILT
from seatrial.model.promotion import Promotion, PromotionState, Proof, best_first
from seatrial.model.results import CensusResult, FamiliesResult, FloorResult, Result, SearchResult
from seatrial.named_jobs.view import describe_named_job
from seatrial.report import plots
from seatrial.search.view import describe_tuning
from seatrial.timing.view import describe_timing

_MOST_FAMILY_COLUMNS = 7


def describe(result: Result) -> list[Part]:
    """Return a result as parts, which the terminal, the Prefect artifact and the HTML report all show."""
    parts: list[Part] = [searched(result.search)] if result.search else []
    attempt = result.census.confirmation if result.census else None
    doubt = attempt.answer.doubt if attempt and attempt.answer else None
    if result.promotion and result.is_measured_again:
        now = f"Promotion {result.promotion.id} has since been confirmed again, at {result.promotion.claimed:+.4g}."
        now += f" The figures below are from {result.commit[:7]}, and no longer count."
        parts.append(Cell(now, Tone.DOUBTFUL))
    elif found := result.census:
        parts.append(verdict(found, result.branches))
        parts += [Cell(doubt, Tone.DOUBTFUL)] if doubt else []
        parts += [Cell(f"Mean score: {said}.")] if (said := means(found)) else []
        parts += losses(found) if found.verdict.is_accepted else ()
        parts.append(Cell(""))
    parts += describe_timing(result.time or {}, result.incumbent or "")
    if result.hosts is not None:
        rows = [
            (name, Cell(state, Tone.GOOD if state == BUILT else Tone.BAD))
            for name, state in result.hosts.items()
        ]
        parts.append(Table(f"Build of {result.commit[:7]}", ("host", "state"), rows))
    parts += [Cell(wording.left_out(name, why), Tone.DOUBTFUL) for name, why in result.left_out.items()]
    if trained := result.train:
        last = "".join(f", {name} {value:.4g}" for name, value in trained.metrics.items())
        made = wording.count(len(trained.candidates), "candidate")
        parts.append(Cell(f"Trained {wording.count(trained.steps, 'step')}{last}. That made {made}.\n"))
        if seeds := ", ".join(map(str, trained.left_out_seeds)):
            parts.append(
                Cell(f"Seeds left out of training, since they always failed: {seeds}.\n", Tone.DOUBTFUL)
            )
    if result.families:
        finalist = result.census.finalist if result.census else None
        parts += [*plots.floors(result.families, finalist), families(result.families, finalist)]
        parts += _faults(
            {name: each.fault for name, each in result.families.candidates.items() if each.fault}
        )
    if found := result.census:
        parts += plots.narrowing(result.looks, found.rounds[0].means if found.rounds else ())
        parts += [*plots.screening(found), *screening(found), *_faults(found.faults)]
        parts += (
            describe_whole_set(found)
            if found.whole_set
            else describe_breakdowns(found.breakdowns, found.unit)
        )
        parts += [
            Cell(f"{name} is vetoed: {'; '.join(vetoes)}.", Tone.DOUBTFUL)
            for name, vetoes in found.vetoed.items()
            if name != found.finalist
        ]
        parts += [Cell(note) for note in found.notes if note != doubt]
        if found.confirmation and found.confirmation.answer:
            parts.append(plots.effect(found.confirmation.answer, whole_set=bool(found.whole_set)))
    if table := result.comparison:
        parts += [*describe_comparison(table), *_faults(table.faults), *map(Cell, table.notes)]
    parts += scoring_warnings(result)
    if result.search and result.search.tuning:
        parts += describe_tuning(result.search.tuning)
    if result.search and result.search.promotions:
        parts.append(promotions(result.search.promotions))
    if result.gate:
        parts += [*plots.gate_points(result.gate, leading=not result.promotion), *describe_gate(result.gate)]
    if result.named_job:
        parts += describe_named_job(result.named_job)
    jobs = result.jobs
    parts.append(Cell(f"Jobs: {jobs.done} done, {jobs.failed} failed, {jobs.requeued} requeued.", Tone.QUIET))
    return parts


def scoring_warnings(result: Result) -> list[Cell]:
    flagged = (branch for branch in result.branches.values() if branch.scoring_changes and not branch.file)
    return [Cell(wording.scoring_changes(branch), Tone.BAD) for branch in flagged]


def families(result: FamiliesResult, finalist: str | None = None) -> Table:
    floors = {share.family: share.floor for share in result.incumbent.shares if share.floor is not None}
    wide = len(floors) > _MOST_FAMILY_COLUMNS

    def row(name: Cell | str, floor_result: FloorResult) -> list[Cell | str]:
        tones = {FamilyVerdict.HOLDS: Tone.GOOD, FamilyVerdict.UNDER: Tone.BAD}
        verdict = Cell(floor_result.verdict, tones.get(floor_result.verdict, Tone.DOUBTFUL))
        shares = [share for share in floor_result.shares if share.floor is not None]
        if wide:
            notable = (s for s in shares if s.marginal or not s.holds)
            return [name, verdict, ", ".join(f"{s.family} {_share(s).text}" for s in notable)]
        return [name, verdict, *map(_share, shares)]

    rows = [
        row("(incumbent)", result.incumbent),
        *(row(PathCell(name), each) for name, each in result.candidates.items() if name != finalist),
    ]
    if finalist in result.candidates:
        name, _, *shares = row(PathCell(finalist, Tone.GOOD), own := result.candidates[finalist])
        rows.insert(0, [name, Cell(f"{own.verdict}: the finalist", Tone.GOOD), *shares])
    if not wide:
        rows.insert(
            0, [Cell(text, Tone.QUIET) for text in ("(floor)", "", *map(wording.percent, floors.values()))]
        )
    return Table(
        f"Families: {holding(result)}",
        ("candidate", "verdict", *(["under or near a floor"] if wide else floors)),
        rows,
        "! under the floor    ~ marginal: the 95% interval spans the floor",
    )


def holding(result: FamiliesResult) -> str:
    held = len(result.holding)
    verb = "holds" if 1 in (held, len(result.candidates)) else "hold"
    return f"{held} of {wording.count(len(result.candidates), 'candidate')} {verb} every floor"


def screening(result: CensusResult) -> list[Table]:
    rows = [
        (str(each.seeds), str(len(each.means)), str(len(each.kept)), PathCell(leader), f"{mean:.4g}")
        for each in result.rounds
        for leader, mean in list(each.means.items())[:1]
    ]
    headings = ("seeds", "candidates", "kept", "leader", f"its {wording.screening_figure(result)}")
    return [Table(f"Census: screening by {result.method}", headings, rows)] if rows else []


def verdict(result: CensusResult, branches: Mapping[str, Branch]) -> Cell:
    answer = result.confirmation and result.confirmation.answer
    if result.verdict is CensusVerdict.IDENTICAL:
        how = (
            f"scores as the incumbent does on every {result.unit}"
            if answer
            else wording.is_incumbent(branches.get(result.finalist or ""))
        )
        return Cell(f"{result.finalist} {how}.", Tone.DOUBTFUL)
    if not answer:
        return Cell("No candidate came through the census, so the incumbent stays.", Tone.DOUBTFUL)
    seeds = wording.seeds(
        answer.seeds, result.confirmation.used_before if result.confirmation else 0, result.unit
    )
    figures = f"{wording.gain(answer)} on {f'all {answer.seeds:,} items' if result.whole_set else seeds}"
    if result.verdict is CensusVerdict.VETOED:
        vetoes = "; ".join(result.breakdowns.vetoes)
        return Cell(f"{result.finalist} is vetoed: {vetoes}. Its effect is {figures}.", Tone.BAD)
    tone = Tone.GOOD if result.verdict.is_accepted else Tone.BAD if result.worse else Tone.DOUBTFUL
    name = f"The best, {result.finalist}," if result.had_rivals and tone is not Tone.GOOD else result.finalist
    return Cell(f"{name} {wording.standing(result.outcome, answer.margin)}: {figures}.", tone)


def means(result: CensusResult) -> str | None:
    if len(result.means) != 2:
        return None
    ours, theirs = result.means
    return (
        f"{ours:.4g} against the incumbent's {theirs:.4g}, where {wording.direction(result.lower_is_better)}"
    )


def promotions(found: Sequence[Promotion]) -> Part:
    if not found:
        return Cell("There are no promotions. `seatrial trial` prepares one when a candidate is better.")
    tones = {PromotionState.PREPARED: Tone.DOUBTFUL, PromotionState.LANDED: Tone.GOOD}
    rows = [
        (
            promotion.id,
            Cell(promotion.state, tones.get(promotion.state, Tone.QUIET)),
            PathCell(promotion.candidate),
            f"{promotion.claimed:+.4g}",
            _proved(promotion.proof),
            _decision(promotion),
        )
        for promotion in best_first(found)
    ]
    headings = ("id", "state", "candidate", "claimed", "proved (95% interval)", "when, who and why")
    has_stale = any(each.state is PromotionState.STALE for each in found)
    again = "`seatrial trial ID` measures a stale one again." if has_stale else ""
    notes = filter(None, (_totals(found), _summed_losses(found), again))
    return Table("Promotions", headings, rows, " ".join(notes))


def searched(found: SearchResult) -> Cell:
    spent = f"{wording.count(found.rounds, 'round')}, {wording.count(found.evaluations, 'evaluation')}"
    why = f"its budget of {found.stopped_by} allows no further round"
    if found.stopped_by == "proposer":
        why = f"the {'tuner' if found.tuning else 'proposer'} had nothing new"
    current = [each for each in found.promotions if each.state is not PromotionState.STALE]
    made = wording.count(len(current), "promotion")
    return Cell(f"The search made {made} in {spent} and {wording.duration(found.seconds)}. Then {why}.")


def _proved(proof: Proof | None) -> Cell:
    if proof is None or proof.answer is None:
        return Cell(wording.label(wording.proved(proof), 80) if proof else "", Tone.BAD)
    gain, again = proof.answer, ", items used before" if proof.used_before else ""
    tone = Tone.BAD if proof.shows_loss else Tone.GOOD if gain.low > 0 else Tone.DOUBTFUL
    return Cell(f"{gain.effect:+.4g} ({wording.span(gain.low, gain.high)}){again}", tone)


def _totals(found: Sequence[Promotion]) -> str:
    pairs = [
        (each.claimed or 0, proof.answer.effect)
        for each in found
        if each.state is PromotionState.LANDED
        and (proof := each.proof)
        and proof.answer
        and not proof.used_before
    ]
    if len(pairs) < 2:
        return ""
    claimed, proved = map(sum, zip(*pairs, strict=True))
    return (
        f"The {len(pairs)} landed ones with a proof claimed {claimed:+.4g} in all, and proved {proved:+.4g}."
    )


def _summed_losses(found: Sequence[Promotion]) -> str:
    current = [each for each in found if each.state in (PromotionState.PREPARED, PromotionState.LANDED)]
    current.sort(key=lambda each: each.prepared_at)
    summed = summed_losses_of(current[-1], found) if current else None
    return f"Promotion {current[-1].id}: {summed}" if summed else ""


def _decision(promotion: Promotion) -> str:
    last = promotion.rollback or promotion
    when, who = wording.when(last.decided_at or promotion.prepared_at), wording.person(last.decided_by)
    return ", ".join(filter(None, (when, who, last.note, promotion.override)))


def _share(share: Share) -> Cell:
    tone = Tone.BAD if not share.holds else Tone.DOUBTFUL if share.marginal else Tone.PLAIN
    marks = ("" if share.holds else "!") + ("~" if share.marginal else "")
    return Cell(wording.percent(share.share) + marks, tone)


def _faults(faults: Mapping[str, Fault]) -> list[Cell]:
    return [
        Cell(f"{name} is out: {fault.message} (`seatrial logs {fault.job}`; `--again` retries it)", Tone.BAD)
        for name, fault in faults.items()
    ]
