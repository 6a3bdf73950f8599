"""Compares the settings that a promotion was earned under with today's. If they differ, it is measured again."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto

from seatrial.config import keys
from seatrial.config.project import Project
from seatrial.config.reading import read_settings
from seatrial.errors import BadInput
from seatrial.git.repository import Repository
from seatrial.git.rules import with_rules_of_ref
from seatrial.git.source import Source
from seatrial.model.promotion import Promotion, SettingsHash


class RulesMatch(Enum):
    SAME = auto()
    OVERRIDDEN = auto()  # seatrial.toml is as it was, and the trial had set other rules
    EDITED = auto()


def settings_hash(project: Project, build: str) -> SettingsHash:
    written = _without_overrides(project)
    return SettingsHash(
        *keys.promotion_keys(project, build), keys.written_rules_key(written) if written else ""
    )


def match_rules(project: Project, promotion: Promotion) -> RulesMatch:
    """Compare the promotion's rules with those of this command, and with those that are written for its ref."""
    repository = Repository(project.root)
    on_ref = with_rules_of_ref(project, promotion.ref)
    written = _without_overrides(on_ref)
    for each in filter(None, (on_ref if promotion.merges else project, written)):
        with suppress(BadInput):  # build.inputs may name what the promotion's commit lacks
            found = settings_hash(
                each, Source(each, repository, promotion.ref, promotion.base).build.identity
            )
            if replace(found, written=promotion.terms.written) == promotion.terms:
                return RulesMatch.SAME
    unedited = settings_hash(written or project, "").written == promotion.terms.written
    return RulesMatch.OVERRIDDEN if unedited else RulesMatch.EDITED


def overrides_rules(project: Project) -> bool:
    """Return whether `--set` or a variable gives the project other rules than seatrial.toml does."""
    written = _without_overrides(project)
    return written is None or keys.promotion_rules(written.settings) != keys.promotion_rules(project.settings)


def _without_overrides(project: Project) -> Project | None:
    try:
        written = Project(
            project.root, read_settings(project.file, {}, (), project.rules), rules=project.rules
        )
        _ = written.item_set
    except BadInput:
        return None  # the overrides supply a key or a file that it lacks
    return written
