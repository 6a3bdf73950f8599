"""A systemd user unit that runs `seatrial up` when the machine starts. To stop, the unit runs this module."""

import os
import re
import sys
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

import platformdirs

from seatrial.config.project import Project
from seatrial.config.rendering import as_override
from seatrial.config.secrets import all_secrets, refuse_to_store
from seatrial.deployments.worker_process import Worker
from seatrial.errors import BadInput
from seatrial.model.fingerprint import fingerprint

_KEPT = re.compile(r"PATH|SSH_AUTH_SOCK|SEATRIAL_.*|PREFECT_API_.*")


def write(project: Project, ref: str, environ: Mapping[str, str]) -> Path:
    """Write the unit, enable it as `systemctl --user enable` would, and return its path."""
    refuse_to_store(
        (f"{name}={environ[name]}" for name in environ if name.startswith("SEATRIAL_") and "__" in name),
        "the unit",
    )
    remove(project)
    sets = [*project.overrides, *([as_override("project.ref", ref)] if ref else [])]
    python = [sys.executable, "-P", "-m"]
    words = [*python, "seatrial", "up", "--project", str(project.root)]
    words += [word for override in dict.fromkeys(sets) for word in ("--set", override)]
    kept = [name for name in environ if _KEPT.fullmatch(name) and name not in all_secrets(project.settings)]
    template = (files(__package__) / "seatrial.service").read_text()
    text = template.format(
        name=_quoted(project.name),
        command=_command(words),
        stop=_command([*python, "seatrial.deployments.unit", str(project.root), str(project.state_dir)]),
        environment=" ".join(_quoted(f"{name}={environ[name]}") for name in kept),
    )
    plain = re.sub(r"[^A-Za-z0-9_-]+", "-", project.name)
    unit = _folder() / f"seatrial-{plain}-{_root_hash(project)}.service"
    link = _folder() / "default.target.wants" / unit.name
    link.parent.mkdir(parents=True, exist_ok=True)
    if unit.exists():
        raise BadInput(f"{unit} is there, and is not as seatrial wrote it. Move it away first.")
    link.unlink(missing_ok=True)
    unit.touch(0o600)  # it may hold a server's password
    unit.write_text(text)
    link.symlink_to(unit)
    return unit


def remove(project: Project) -> None:
    for unit in _folder().glob(f"seatrial-*-{_root_hash(project)}.service"):
        if unit.read_bytes().startswith(b"# Written by `seatrial up --systemd`"):
            (_folder() / "default.target.wants" / unit.name).unlink(missing_ok=True)
            unit.unlink()


def _folder() -> Path:
    return platformdirs.user_config_path("systemd") / "user"


def _root_hash(project: Project) -> str:
    return fingerprint(os.fspath(project.root))[:6]


def _command(words: list[str]) -> str:
    return " ".join(map(_quoted, words)).replace("$", "$$")


def _quoted(text: str) -> str:
    return '"' + re.sub(r'[\\"]', r"\\\g<0>", text).replace("\n", r"\n").replace("%", "%%") + '"'


if __name__ == "__main__":
    Worker(Project.load_anyway(Path(sys.argv[1])), Path(sys.argv[2])).stop_with_runs()
