"""Approves and rejects promotions. What has landed is always read from git, so every step may be repeated."""

import getpass
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from seatrial.config.project import Project
from seatrial.errors import Unfinished
from seatrial.git.fast_forward import fast_forward
from seatrial.git.repository import GitFailed, Repository
from seatrial.ledger.ledger import Ledger
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.promotion.messages import with_gate
from seatrial.promotion.settings_hash import RulesMatch, match_rules
from seatrial.system import locks


class NeedsRebase(Unfinished):
    """The ref or the config has changed, and the incumbent is as it was."""


class Promoter:
    """Changes the state of a project's promotions, under a lock that all of its processes share."""

    def __init__(self, project: Project, ledger: Ledger) -> None:
        self._project = project
        self._remote = project.settings.promotion.push
        self._repository = Repository(project.root)
        self._ledger = ledger

    @contextmanager
    def turn(self) -> Iterator[int]:
        """Lock the promotions, bring their states up to date with git, and yield the lock's descriptor."""
        with locks.hold(self._ledger.lock_dir / "promotions") as lock:
            for promotion in self._ledger.promotions.in_state(PromotionState.PREPARED):
                self._refresh(promotion)
            for promotion in self._ledger.promotions.begun_rollbacks():
                assert promotion.rollback
                done = self._repository.contains(f"refs/heads/{promotion.ref}", promotion.rollback.commit_id)
                self._ledger.promotions.end_rollback(promotion, done=done)
            yield lock

    def promotions(self) -> list[Promotion]:
        with self.turn():
            return self._ledger.promotions.all()

    def get(self, name: str) -> Promotion:
        with self.turn():
            return self._ledger.promotions.get(name)

    def unproved(self) -> list[Promotion]:
        """Return the landed promotions whose proof, or the rollback that it calls for, is not finished."""
        proving = self._project.settings.proof_seeds
        with self.turn():
            landed = self._ledger.promotions.in_state(PromotionState.LANDED)
        return [each for each in landed if proving and (each.lacks_proof or self._needs_rollback(each))]

    def landable(self, ref: str) -> list[Promotion]:
        """Return the promotions that auto mode may land, the best first. None may while a rollback is due."""
        with self.turn():
            if any(map(self._needs_rollback, self._ledger.promotions.in_state(PromotionState.LANDED))):
                return []
            waiting = self._ledger.promotions.in_state(PromotionState.PREPARED)
        passed = [each for each in waiting if each.ref == ref and not self.unpassed_gates(each)]
        return sorted(passed, key=lambda promotion: -(promotion.claimed or 0))

    def _needs_rollback(self, promotion: Promotion) -> bool:
        shows_loss = promotion.proof and promotion.proof.shows_loss
        if self._project.settings.promotion.mode != "auto" or not shows_loss:
            return False
        at, ref = self._repository.object_at, f"refs/heads/{promotion.ref}"
        return all(at(ref, path) == at(promotion.commit_id, path) for path in promotion.watched)

    def message(self, promotion: Promotion) -> str:
        return self._repository.run("cat-file", "commit", promotion.commit_id).partition("\n\n")[2] + "\n"

    def approve(self, name: str, by: str | None, note: str | None, override: str | None = None) -> Promotion:
        """Fast-forward the ref to the promotion's commit, record who decided, and push if that is configured."""
        with self.turn() as lock:
            promotion = self._ledger.promotions.get(name)
            if promotion.state is PromotionState.LANDED and not self._has_landed(promotion):
                raise Unfinished(
                    f"Promotion {name} landed, but {promotion.ref} has been rewritten and no longer contains "
                    f"{promotion.commit_id[:10]}. If the incumbent is the old one, run `seatrial trial` again."
                )
            if promotion.state is not PromotionState.LANDED:
                self._refuse_unless_prepared(promotion)
                self.refuse_if_amended(promotion)
                self._refuse_if_moved(promotion)
                # The name goes in first, so that it survives a crash between git and the ledger.
                by = by or self.person()
                override = self._needed_override(promotion, override)
                self._ledger.promotions.save(replace(promotion, override=override))
                self._ledger.promotions.decide(promotion, PromotionState.PREPARED, by, note)
                try:
                    self._fast_forward(promotion, lock)
                except Unfinished:
                    if not self._has_landed(promotion):
                        self._ledger.promotions.save(promotion)
                        raise
                promotion = self._ledger.promotions.decide(promotion, PromotionState.LANDED, by, note)
            if self._repository.tip(promotion.branch) == promotion.commit_id:
                self._repository.maybe("branch", "--delete", "--force", promotion.branch)
        self.push(promotion)
        return promotion

    def reject(self, name: str, by: str | None, note: str | None) -> Promotion:
        with self.turn():
            promotion = self._ledger.promotions.get(name)
            if promotion.state in (PromotionState.REJECTED, PromotionState.ROLLED_BACK):
                return promotion
            if promotion.state is PromotionState.LANDED:
                raise Unfinished(
                    f"Promotion {name} has landed. `seatrial rollback {promotion.id}` undoes it."
                )
            return self._ledger.promotions.decide(
                promotion, PromotionState.REJECTED, by or self.person(), note
            )

    def add_gate_evidence(self, name: str, lines: Sequence[str]) -> Promotion:
        """Commit the same tree again, with these lines in its message in place of an earlier gate's."""
        with self.turn():
            promotion = self._ledger.promotions.get(name)
            old = self.message(promotion)
            message = with_gate(old, lines)
            if promotion.state is PromotionState.PREPARED and message != old:
                self.refuse_if_amended(promotion)
                made = self._repository.commit(f"{promotion.commit_id}^{{tree}}", promotion.base, message)
                self._repository.run("update-ref", f"refs/heads/{promotion.branch}", made)
                self._ledger.promotions.save(replace(promotion, commit_id=made))
            return self._ledger.promotions.get(name)

    def unpassed_gates(self, promotion: Promotion) -> list[str]:
        """Return "NAME is VERDICT" for each workload that keeps the promotion from landing without an override."""
        latest = self._ledger.gates.latest_for(promotion.confirmation)
        # Only an override lifts a gate: changed settings or a repeat that passes by luck do not.
        required = (*promotion.gate, *self._project.settings.promotion.gate)
        found = {name: verdict for name, (_, _, verdict) in latest.items()}
        verdicts = {name: found.get(name) or "not finished" for name in required}
        verdicts |= dict.fromkeys(self._ledger.gates.ever_slower(promotion.confirmation), "slower")
        return [f"{name} is {verdict}" for name, verdict in verdicts.items() if verdict != "pass"]

    def refuse_if_amended(self, promotion: Promotion) -> None:
        if self._repository.tip(promotion.branch) not in (None, promotion.commit_id):
            raise Unfinished(
                f"The branch {promotion.branch} has commits that were not measured or checked. Keep them with "
                f"`git branch --move {promotion.branch} NAME`, run this again, and merge them afterwards."
            )

    def _refresh(self, promotion: Promotion) -> None:
        """Mark a prepared promotion landed or stale, if git or newer evidence shows that it is."""
        if self._has_landed(promotion):
            note = promotion.note if promotion.decided_by else "merged outside seatrial"
            self._ledger.promotions.decide(promotion, PromotionState.LANDED, promotion.decided_by, note)
        elif (tip := self._repository.tip(promotion.ref)) and (
            change := self._incumbent_change(promotion, tip)
        ):
            self._ledger.promotions.decide(promotion, PromotionState.STALE, None, change)
        elif barring := self._ledger.promotions.barred().get(promotion.file):
            why = f"its content was {barring.state} in promotion {barring.id}"
            self._ledger.promotions.decide(promotion, PromotionState.STALE, None, why)
        elif self._ledger.evidence.is_overturned(promotion.confirmation):
            why = "a later confirmation did not show its gain"
            self._ledger.promotions.decide(promotion, PromotionState.STALE, None, why)
        elif self._ledger.evidence.is_set_aside(promotion.confirmation):
            why = "its scores have since been found not to repeat, or a host to disagree"
            self._ledger.promotions.decide(promotion, PromotionState.STALE, None, why)

    def _has_landed(self, promotion: Promotion) -> bool:
        return self._repository.contains(f"refs/heads/{promotion.ref}", promotion.commit_id)

    def _incumbent_change(self, promotion: Promotion, tip: str) -> str | None:
        """Describe how the incumbent changed since the promotion's base, if it did. An undone change counts too."""
        paths = [f":(literal){path}" for path in promotion.watched]
        commits = self._repository.maybe("log", "--format=%h", f"{promotion.base}..{tip}", "--", *paths)
        # After an amend or a rebase, commits that only repeat the old history change nothing.
        if commits and self._repository.contains(tip, promotion.base):
            return f"the incumbent changed in {commits.split()[-1]}"
        at = self._repository.object_at
        if any(at(tip, path) != at(promotion.base, path) for path in promotion.watched):
            return f"the incumbent is another at {tip[:7]}"
        return None

    def _refuse_unless_prepared(self, promotion: Promotion) -> None:
        if promotion.state is PromotionState.REJECTED:
            raise Unfinished(
                f"Promotion {promotion.id} was rejected by {promotion.decided_by}, and cannot land."
            )
        if promotion.state is PromotionState.ROLLED_BACK:
            raise Unfinished(f"Promotion {promotion.id} was rolled back, and cannot land again.")
        if promotion.state is PromotionState.STALE:
            raise Unfinished(
                f"Promotion {promotion.id} is stale: {promotion.note}. Run `seatrial trial` again."
            )

    def _refuse_if_moved(self, promotion: Promotion) -> None:
        tip = self._repository.tip(promotion.ref)
        if tip is None:
            raise Unfinished(f"The branch {promotion.ref} is gone. Restore it, and approve again.")
        if tip != promotion.base:
            log = self._repository.run(
                "log", "--max-count=20", "--format=  %m %h %s", f"{promotion.base}...{tip}"
            )
            raise NeedsRebase(
                f"{promotion.ref} has moved since promotion {promotion.id} was prepared:\n{log}\n"
                f"`seatrial approve {promotion.id} --rebase` checks it again on top of them, and lands it."
            )

    def _needed_override(self, promotion: Promotion, override: str | None) -> str | None:
        """Return the override to record, if a gate or other rules call for one. Raise if it has no reason."""
        name, failed = promotion.id, self.unpassed_gates(promotion)
        match = match_rules(self._project, promotion)
        rebase = f"`seatrial approve {name} --rebase` checks it again under these, and lands it."
        if match is RulesMatch.EDITED:
            raise NeedsRebase(
                f"seatrial.toml has other commands or rules than when promotion {name} was prepared. {rebase}"
            )
        overridden = ["its rules are not those of seatrial.toml"] if match is RulesMatch.OVERRIDDEN else []
        if not failed and not overridden:
            return None
        if override and override.strip():
            return f"{', '.join([*failed, *overridden])}: {override}"
        gate = f"Promotion {name} has not passed its gate: {', '.join(failed)}. " if failed else ""
        if not overridden:
            raise Unfinished(
                f'{gate}To land it anyway, say why: `seatrial approve {name} --override "REASON"`.'
            )
        raise NeedsRebase(
            f"{gate}Promotion {name} was prepared with `--set` or SEATRIAL_ variables, under other rules than those "
            f'of seatrial.toml. {rebase} To land it as it is, give the same `--set` again, or `--override "REASON"`.'
        )

    def _fast_forward(self, promotion: Promotion, lock: int) -> None:
        try:
            fast_forward(self._repository, promotion.ref, promotion.base, promotion.commit_id, lock)
        except GitFailed as error:
            raise Unfinished(
                f"Promotion {promotion.id} has not landed, and {promotion.ref} is as it was. "
                f"Commit or stash any local edits that git names, and approve again.\n{error}"
            ) from None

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
