"""Approves and rejects promotions. What has landed is always read from git, so every step may be repeated."""

import getpass
import logging
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace

from seatrial.census.summed_losses import summed_losses_of
from seatrial.config import keys
from seatrial.config.project import Project
from seatrial.display import wording
from seatrial.errors import Unfinished
from seatrial.git.fast_forward import fast_forward
from seatrial.git.repository import HOOK_OF, GitFailed, Repository
from seatrial.ledger.ledger import Ledger
from seatrial.model.census import CensusVerdict
from seatrial.model.promotion import Promotion, PromotionState, best_first
from seatrial.model.request import Arguments
from seatrial.promotion.advice import OVERRIDE, REBASE, stale
from seatrial.promotion.branch import amended_advice, clear_dead_branches, commit_to_branch, is_amended
from seatrial.promotion.messages import with_gate
from seatrial.promotion.read_back import NeedsCheck, refuse_if_links_changed, refuse_unless_measured
from seatrial.promotion.settings_hash import RulesMatch, match_rules, overrides_rules
from seatrial.promotion.states import has_landed, refresh, refresh_landed
from seatrial.system import locks

log = logging.getLogger(__name__)

_HOOK_WAIT_S = 10.0
_UNFINISHED = "not finished"


class NeedsRebase(Unfinished):
    """The ref or the config has changed, and the incumbent is as it was."""


class NeedsOverride(Unfinished):
    """The promotion lands only with a reason."""


class NeedsRebaseOrOverride(NeedsRebase, NeedsOverride):
    """Either lets the promotion land."""


class Promoter:
    """Changes the state of a project's promotions, under a lock that all of its processes share."""

    def __init__(self, project: Project, ledger: Ledger) -> None:
        self._project = project
        self._remote = project.settings.promotion.push
        self._repository = Repository(project.root)
        self._ledger, self._lock = ledger, ledger.lock_dir / "promotions"

    @contextmanager
    def locked(self) -> Iterator[int]:
        """Lock the promotions, bring their states up to date with git, and yield the lock's descriptor."""
        self._ledger.refuse_if_read_only()
        deadline = time.monotonic() + _HOOK_WAIT_S
        while self._is_in_a_hook:
            if time.monotonic() > deadline:
                raise Unfinished(
                    f"A git hook cannot change promotions while process {locks.holder_of(self._lock)} waits for it. "
                    "Start this command in the background, or after that one."
                )
            time.sleep(0.1)
        with locks.hold(self._lock) as lock:
            changes = self._ledger.database.changes
            try:
                refresh(self._repository, self._ledger)
                yield lock
                clear_dead_branches(self._repository, self._ledger)
            finally:
                if self._ledger.database.changes != changes:
                    self._ledger.back_up()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Like `locked`, for a block that changes nothing. It also works in a git hook, and in a read-only folder."""
        if self._is_in_a_hook:
            refresh_landed(self._repository, self._ledger)
        with nullcontext() if self._ledger.is_read_only or self._is_in_a_hook else self.locked():
            yield

    @property
    def _is_in_a_hook(self) -> bool:
        parent = os.environ.get(HOOK_OF)
        is_parents = parent and locks.holder_of(self._lock).startswith(f"{parent} ")
        return bool(is_parents) and locks.is_held(self._lock)

    def promotions(self) -> list[Promotion]:
        with self.reading():
            return best_first(self._ledger.promotions.all())

    def get(self, name: str) -> Promotion:
        with self.reading():
            return self._ledger.promotions.get(name)

    def unproved(self, again: str = "") -> list[Promotion]:
        """Return the landed promotions whose proof, or the rollback that it calls for, is not finished."""
        proving = self._project.settings.proof_seeds
        with self.locked():
            landed = self._ledger.promotions.in_state(PromotionState.LANDED)
        landed = [
            replace(each, proof=None) if each.id == again and not each.is_proved else each for each in landed
        ]
        return [each for each in landed if proving and (each.lacks_proof or self._needs_rollback(each))]

    def landable(self, ref: str) -> list[Promotion]:
        """Return the promotions that auto mode may land, the best first. None may while a rollback is due."""
        with self.locked():
            if any(map(self._needs_rollback, self._ledger.promotions.in_state(PromotionState.LANDED))):
                return []
            waiting = self._ledger.promotions.in_state(PromotionState.PREPARED)
        passed = [each for each in waiting if each.ref == ref and not self.unpassed_gates(each)]
        # A branch that changes how it is scored needs a person.
        passed = [each for each in passed if not (each.merges and each.merges.scoring_changes)]
        for each in tuple(passed):
            if summed := summed_losses_of(each, self._ledger.promotions.all()):
                log.warning("Promotion %s waits for a person. %s", each.id, summed)
                passed.remove(each)
        return best_first(passed)

    def _needs_rollback(self, promotion: Promotion) -> bool:
        shows_loss = promotion.proof and promotion.proof.shows_loss
        if self._project.settings.promotion.mode != "auto" or not shows_loss:
            return False
        at, ref = self._repository.object_at, f"refs/heads/{promotion.ref}"
        return all(at(ref, path) == at(promotion.commit_id, path) for path in promotion.watched)

    def better_than(self, weaker: Promotion) -> Promotion | None:
        """Return the best waiting promotion that takes this one's place, if there is one."""
        waiting = best_first(self._ledger.promotions.in_state(PromotionState.PREPARED))
        return next((each for each in waiting if self._replaces(each, weaker)), None)

    def retire_weaker(self, only_by: str | None = None) -> None:
        """Make each waiting promotion stale whose place a better one takes, unless someone has approved it."""
        with self.locked():
            approved = {each.approves for each in self._ledger.queue.unended()}
            for each in self._ledger.promotions.in_state(PromotionState.PREPARED):
                better = None if each.decided_by or each.id in approved else self.better_than(each)
                if better and only_by in (None, better.id):
                    why = f"promotion {better.id} took its place, with a gain of {better.claimed:+.4g}"
                    self._ledger.promotions.decide(each, PromotionState.STALE, None, why)

    def _replaces(self, better: Promotion, weaker: Promotion) -> bool:
        """Only one of the two can land, their gains compare, and the better one needs no override.

        Each gain is from fresh seeds against the same incumbent, so the larger is the likelier to be the best.
        One that is only not worse was wanted for something other than its gain, and stays.
        """
        if better.ref != weaker.ref or set(better.watched).isdisjoint(weaker.watched):
            return False
        if weaker.verdict is not CensusVerdict.BETTER:
            return False
        if (better.claimed or 0, -better.prepared_at) <= (weaker.claimed or 0, -weaker.prepared_at):
            return False
        needs_person = better.merges and better.merges.scoring_changes
        if needs_person or self.unpassed_gates(better) or is_amended(self._repository, better):
            return False
        # A gain on today's build also outranks a smaller one on an earlier build.
        return better.terms == weaker.terms or (
            better.base == self._repository.tip(better.ref)
            and not overrides_rules(self._project)
            and all(match_rules(self._project, each) is RulesMatch.SAME for each in (better, weaker))
        )

    def approve(self, given: Arguments, prepare_again: Callable[[], object]) -> Promotion:
        """Land the promotion, and push if that is configured. `prepare_again` runs the flow `rebase` for it."""
        try:
            promotion = self._land(given)
        except _mended_by_rebase(given):
            prepare_again()
            promotion = self._land(given)
        self.push(promotion)
        return promotion

    def refuse_if_hopeless(self, given: Arguments) -> None:
        """Raise what `approve` would raise before it does anything."""
        with self.locked(), suppress(*_mended_by_rebase(given)):
            self._check(self._ledger.promotions.get(given.promotion), given.override)

    def _land(self, given: Arguments) -> Promotion:
        """Fast-forward the ref to the promotion's commit, and record who decided."""
        with self.locked() as lock:
            promotion = self._ledger.promotions.get(given.promotion)
            override = self._check(promotion, given.override)
            if promotion.state is PromotionState.LANDED:
                return promotion
            by, note = given.by or self.person(), given.note
            refuse_if_links_changed(self._project, self._repository, self._ledger, promotion)
            refuse_unless_measured(self._project, self._repository, self._ledger, promotion)
            # The name goes in first, so that it survives a crash between git and the ledger.
            self._ledger.promotions.save(replace(promotion, override=override))
            self._ledger.promotions.decide(promotion, PromotionState.PREPARED, by, note)
            try:
                fast_forward(self._repository, promotion.ref, promotion.base, promotion.commit_id, lock)
            except GitFailed as error:
                if not has_landed(self._repository, promotion):
                    self._ledger.promotions.save(promotion)
                    raise Unfinished(f"Promotion {promotion.id} has not landed. {error}") from None
            return self._ledger.promotions.decide(promotion, PromotionState.LANDED, by, note)

    def reject(self, name: str, by: str | None, note: str | None) -> Promotion:
        with self.locked():
            promotion = self._ledger.promotions.get(name)
            if promotion.state in (PromotionState.REJECTED, PromotionState.ROLLED_BACK):
                return promotion
            if promotion.state is PromotionState.LANDED:
                raise Unfinished(
                    f"Promotion {name} has landed. `seatrial rollback {promotion.id}` undoes it."
                )
            by = by or self.person()
            return self._ledger.promotions.decide(promotion, PromotionState.REJECTED, by, note)

    def add_gate_evidence(self, name: str, lines: Sequence[str]) -> Promotion:
        """Commit the same tree again, with these lines in its message in place of an earlier gate's."""
        with self.locked():
            promotion = self._ledger.promotions.get(name)
            old = self._repository.run("cat-file", "commit", promotion.commit_id).partition("\n\n")[2] + "\n"
            message = with_gate(old, lines)
            if promotion.state is PromotionState.PREPARED and message != old:
                tree = self._repository.tree_of(promotion.commit_id)
                made = commit_to_branch(self._repository, tree, promotion, message)
                self._ledger.promotions.save(replace(promotion, commit_id=made))
        self.retire_weaker(only_by=promotion.id)
        return self._ledger.promotions.get(name)

    def unpassed_gates(self, promotion: Promotion) -> list[str]:
        """Return "NAME is VERDICT" for each workload that keeps the promotion from landing without an override."""
        verdicts = self._gate_verdicts(promotion)
        return [f"{name} is {verdict}" for name, verdict in verdicts.items() if verdict != "pass"]

    def has_failed_gate(self, promotion: Promotion) -> bool:
        """Return whether a workload has ended without a pass, so that a rebase alone does not land it."""
        return not set(self._gate_verdicts(promotion).values()) <= {_UNFINISHED, "pass"}

    def _gate_verdicts(self, promotion: Promotion) -> dict[str, str]:
        latest = self._ledger.gates.latest_for(promotion.confirmation)
        # Only an override lifts a gate: changed settings or a repeat that passes by luck do not.
        required = (*promotion.gate, *self._project.settings.promotion.gate)
        found = {name: verdict for name, (_, _, verdict) in latest.items()}
        verdicts = {name: found.get(name) or _UNFINISHED for name in required}
        verdicts |= dict.fromkeys(self._ledger.gates.ever_slower(promotion.confirmation), "slower")
        return verdicts

    def obstacles(self, promotion: Promotion) -> dict[str, str]:
        """Return what would make `approve` refuse, other than a gate, each with the flag that it then needs."""
        found = {}
        if self._repository.tip(promotion.ref) != promotion.base:
            found[f"{promotion.ref} has moved since this was measured."] = REBASE
        elif (match := match_rules(self._project, promotion)) in (RulesMatch.EDITED, RulesMatch.OVERRIDDEN):
            how = "has changed since" if match is RulesMatch.EDITED else "was overridden when"
            found[f"seatrial.toml {how} this was measured."] = REBASE
        if promotion.needs_override:
            scoring = f"{promotion.candidate} changes its own scoring, so it lands only with a reason."
            found[scoring] = OVERRIDE
        if is_amended(self._repository, promotion):
            found[f"The branch {promotion.branch} has commits that were not measured."] = ""
        return found

    def _check(self, promotion: Promotion, override: str | None) -> str | None:
        """Raise unless the promotion has landed or may land. Return the override to record, if it needs one."""
        name, tip = promotion.id, self._repository.tip(promotion.ref)
        match promotion.state:
            case PromotionState.LANDED if has_landed(self._repository, promotion):
                return None
            case PromotionState.LANDED:
                raise Unfinished(
                    f"Promotion {name} landed, but {promotion.ref} has been rewritten and no longer contains "
                    f"{promotion.landed_commit[:10]}. If the incumbent is the old one, run `seatrial trial` again."
                )
            case PromotionState.REJECTED:
                raise Unfinished(f"Promotion {name} was rejected by {promotion.decided_by}, and cannot land.")
            case PromotionState.ROLLED_BACK:
                raise Unfinished(f"Promotion {name} was rolled back, and cannot land again.")
            case PromotionState.STALE:
                raise Unfinished(stale(promotion, self.better_than(promotion)))
        if is_amended(self._repository, promotion):
            raise Unfinished(amended_advice(promotion))
        if tip is None:
            raise Unfinished(f"The branch {promotion.ref} is gone. Restore it, and approve again.")
        if tip != promotion.base:
            listing = ("log", "--max-count=20", "--format=  %m %h %s", f"{promotion.base}...{tip}")
            raise NeedsRebase(
                f"{promotion.ref} has moved since promotion {name} was prepared:\n{self._repository.run(*listing)}\n",
                f"`seatrial approve {name} --rebase` checks it again on top of them, and lands it.",
            )
        return self._needed_override(promotion, override)

    def _needed_override(self, promotion: Promotion, override: str | None) -> str | None:
        name, failed = promotion.id, self.unpassed_gates(promotion)
        match = match_rules(self._project, promotion)
        rebase = f"`seatrial approve {name} --rebase` checks it again under these, and lands it if it passes."
        if match is RulesMatch.EDITED:
            listed = (
                f", or {self._project.census.items} other items," if keys.item_list(self._project) else ""
            )
            raise NeedsRebase(
                f"seatrial.toml has other commands or rules{listed} than when promotion {name} was prepared.",
                rebase,
            )
        overridden = ["its rules are not those of seatrial.toml"] if match is RulesMatch.OVERRIDDEN else []
        edited = wording.some(promotion.merges.changes_to_override, 10) if promotion.merges else ""
        scoring = [f"it changes its own scoring in {edited}"] if promotion.needs_override else []
        if not (failed or overridden or scoring):
            return None
        if override and override.strip():
            return f"{', '.join([*failed, *overridden, *scoring])}: {override}"
        anyway = f"To land it anyway, say why: `seatrial approve {name}{OVERRIDE}`."
        if scoring:
            raise NeedsOverride(
                f"Promotion {name} has not landed: {scoring[0]}, so its gain may not be real.", anyway
            )
        gate = f"Promotion {name} has not passed its gate: {', '.join(failed)}. " if failed else ""
        if not overridden and not self.has_failed_gate(promotion):
            raise NeedsRebaseOrOverride(
                gate, f"`seatrial approve {name} --rebase` finishes the gate. {anyway}"
            )
        if not overridden:
            raise NeedsOverride(gate, anyway)
        raise NeedsRebaseOrOverride(
            f"{gate}Promotion {name} was prepared with `--set` or SEATRIAL_ variables, under other rules than those "
            "of seatrial.toml.",
            f'{rebase} To land it as it is, give the same `--set` again, or `--override "REASON"`.',
        )

    def push(self, promotion: Promotion) -> None:
        if self._remote:
            try:
                self._repository.run("push", "--", self._remote, f"refs/heads/{promotion.ref}")
            except GitFailed as error:
                raise Unfinished(
                    f"Promotion {promotion.id} is {promotion.state} here. Run the same command to push it.\n{error}"
                ) from None

    def person(self) -> str:
        return self._repository.person() or getpass.getuser()


def _mended_by_rebase(given: Arguments) -> tuple[type[Unfinished], ...]:
    return (NeedsCheck, NeedsRebase) if given.rebase else (NeedsCheck,)


def refreshed_promoter(project: Project, ledger: Ledger) -> Promoter | None:
    """Bring the promotions up to date with git. Return None if there are none: a gate needs no repository."""
    if not ledger.query("SELECT 1 FROM promotions LIMIT 1"):
        return None
    with (promoter := Promoter(project, ledger)).reading():
        return promoter
