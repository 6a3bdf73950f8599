"""Hashes the settings that a promotion depends on. When they change, it must be measured or checked again."""

from seatrial.config.project import Project
from seatrial.config.reading import read_settings
from seatrial.config.settings import Settings
from seatrial.errors import BadInput
from seatrial.model.fingerprint import fingerprint
from seatrial.model.promotion import SettingsHash

_PLACEMENT = {"needs", "parallel", "timeout_s", "batch", "sizes", "push", "mode", "proof_seeds"}


def settings_hash(project: Project, build: str) -> SettingsHash:
    evidence, preparation = _deciding(project.settings)
    return SettingsHash(fingerprint(build, evidence), fingerprint(preparation), as_written(project))


def as_written(project: Project) -> str:
    """Hash the settings in seatrial.toml without overrides, so that `approve` needs none that the trial had."""
    try:
        return fingerprint(_deciding(read_settings(project.file, {}, ())))
    except BadInput:
        return ""


def _deciding(settings: Settings) -> tuple[object, object]:
    """Return the settings that affect the evidence, and those that affect how the commit is prepared."""
    # Defaults are left out, so that a key which a later release adds changes no stored hash.
    tables = {
        name: {key: value for key, value in table.items() if key not in _PLACEMENT}
        for name, table in settings.model_dump(mode="json", exclude_defaults=True).items()
    }
    gated = [
        settings.gate.workloads[name].model_dump(exclude_defaults=True) for name in settings.promotion.gate
    ]
    tables["promotion"] = {**tables.get("promotion", {}), **({"gate": gated} if gated else {})}
    compared = settings.project.incumbent, settings.project.defaults
    evidence = [compared, *(tables.get(name, {}) for name in ("build", "families", "census"))]
    return evidence, tables["promotion"]
