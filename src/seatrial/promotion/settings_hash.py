"""Hashes the settings that a promotion depends on. When they change, it must be measured or checked again."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto

from seatrial.config.project import Project
from seatrial.config.reading import read_settings
from seatrial.config.settings import Settings
from seatrial.errors import BadInput
from seatrial.git.repository import Repository
from seatrial.git.rules import with_rules_of_ref
from seatrial.git.source import Source
from seatrial.model.fingerprint import fingerprint
from seatrial.model.promotion import Promotion, SettingsHash

_NOT_RULES = {"needs", "parallel", "timeout_s", "batch", "sizes", "push", "mode", "proof_seeds"}


class RulesMatch(Enum):
    SAME = auto()
    OVERRIDDEN = auto()  # seatrial.toml is as it was, and the trial had set other rules
    EDITED = auto()


def settings_hash(project: Project, build: str) -> SettingsHash:
    evidence, preparation = _deciding(project.settings)
    written = _without_overrides(project)
    return SettingsHash(
        fingerprint(build, evidence, *project.item_list_hash),
        fingerprint(preparation),
        fingerprint(_deciding(written.settings), *written.item_list_hash) if written else "",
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
    return written is None or _deciding(written.settings) != _deciding(project.settings)


def _without_overrides(project: Project) -> Project | None:
    try:
        written = Project(
            project.root, read_settings(project.file, {}, (), project.rules), rules=project.rules
        )
        _ = written.item_set
    except BadInput:
        return None  # the overrides supply a key or a file that it lacks
    return written


def _deciding(settings: Settings) -> tuple[object, object]:
    """Return the settings that affect the evidence, and those that affect how the commit is prepared."""
    # Defaults are left out, so that a key which a later release adds changes no stored hash.
    tables = {
        name: {key: value for key, value in table.items() if key not in _NOT_RULES}
        for name, table in settings.model_dump(mode="json", exclude_defaults=True).items()
    }
    gated = [
        settings.gate.workloads[name].model_dump(exclude_defaults=True) for name in settings.promotion.gate
    ]
    tables["promotion"] = {**tables.get("promotion", {}), **({"gate": gated} if gated else {})}
    compared = settings.project.incumbent, settings.project.defaults
    evidence = [compared, *(tables.get(name, {}) for name in ("build", "families", "census"))]
    return evidence, tables["promotion"]
