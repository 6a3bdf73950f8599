"""Copies of the builds that a series may need as baselines. Nothing changes a copy once it has its name."""

import json
import shutil
from collections.abc import Collection
from pathlib import Path

from seatrial.config.gate import ArmTable, WorkloadTable
from seatrial.config.project import Project
from seatrial.errors import BadInput
from seatrial.gate.plan import Arm, plan_arm
from seatrial.ledger.files import verified
from seatrial.system.files import sync_to_disk
from seatrial.system.scratch import scratch_folder


class KeptBuilds:
    """Each build is a folder, named by `Arm.content_id`. The caller holds the series' turn."""

    def __init__(self, project: Project, folder: Path) -> None:
        self._project, self.folder = project, folder

    def keep(self, arm: Arm, table: WorkloadTable) -> None:
        """Copy the arm's library, the files that it needs and its variables, whole or not at all."""
        assert arm.library
        if self.baseline(arm.content_id, table):
            return
        self.folder.mkdir(mode=0o700, exist_ok=True)
        copy = self.folder / arm.content_id
        shutil.rmtree(copy, ignore_errors=True)
        with scratch_folder(self.folder) as scratch:
            (scratch / "build/lib").mkdir(parents=True)
            for file in arm.files:
                assert file.content
                shutil.copy(verified(file.content), scratch / "build/lib" / file.name)
            keys = {"library": arm.library.name, "version": table.candidate.version, "env": dict(arm.env)}
            (scratch / "build/arm.json").write_text(json.dumps(keys))
            sync_to_disk(scratch / "build")
            (scratch / "build").rename(copy)
        sync_to_disk(copy)

    def baseline(self, build: str, table: WorkloadTable) -> Arm | None:
        """Return the build as a baseline, or None if its copy is gone or has changed."""
        try:
            keys = json.loads((self.folder / build / "arm.json").read_text())
            keys["library"] = str(self.folder / build / "lib" / keys["library"])
            stated = ArmTable(**{key: value for key, value in keys.items() if value})
            arm = plan_arm(self._project, "baseline", stated, table)
        except (FileNotFoundError, ValueError, BadInput):
            return None
        return arm if arm.content_id == build else None

    def prune(self, needed: Collection[str]) -> None:
        for folder in self.folder.glob("*"):
            if folder.name not in needed:
                shutil.rmtree(folder, ignore_errors=True)
