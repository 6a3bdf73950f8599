"""Stores a training's checkpoints and candidates on the controller, so that they survive a lost trainer."""

import hashlib
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from seatrial.errors import Unfinished
from seatrial.ledger.ledger import Ledger
from seatrial.model.training import TrainingStep
from seatrial.system.files import sync_to_disk, unpack


class CheckpointStore:
    def __init__(self, ledger: Ledger, training: str, suffix: str) -> None:
        self.id = training
        self._trainings, self._suffix = ledger.trainings, suffix
        self._folder = ledger.folder / "training" / training
        self.spool = self._folder / "incoming"
        shutil.rmtree(self.spool, ignore_errors=True)
        self.spool.mkdir(parents=True)
        (self._folder / "candidates").mkdir(exist_ok=True)

    @property
    def trained(self) -> int:
        """Steps in the last checkpoint."""
        return self._trainings.checkpoint(self.id)

    @property
    def state(self) -> Path:
        """What the trainer's `save` wrote at the last checkpoint, as a tar."""
        return self._checkpoint(self.trained) / "state.tar"

    def steps(self) -> list[TrainingStep]:
        return self._trainings.steps(self.id)

    def weights(self) -> dict[int, bytes]:
        """Return the weights that the last checkpoint keeps, by version."""
        if self.trained and not self.state.exists():
            raise Unfinished(
                f"The checkpoint {self.state} is gone. Restore it, or change a setting to start anew."
            )
        files = self._checkpoint(self.trained).glob("weights-*")
        return {int(file.name.removeprefix("weights-")): file.read_bytes() for file in files}

    def weights_sha256(self) -> str:
        with (self._checkpoint(self.trained) / f"weights-{self.trained}").open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def save_checkpoint(
        self, state: Path, weights: Mapping[int, bytes], steps: Sequence[TrainingStep]
    ) -> None:
        """Write a checkpoint, record it in the ledger, which makes it count, and only then remove the previous one."""
        folder = self._checkpoint(steps[-1].step)
        folder.mkdir(exist_ok=True)
        state.replace(folder / "state.tar")
        for version, data in weights.items():
            (folder / f"weights-{version}").write_bytes(data)
        sync_to_disk(folder)
        self._trainings.advance(self.id, steps)
        for old in set(self._folder.glob("checkpoint-*")) - {folder}:
            shutil.rmtree(old)

    def save_candidate(self, step: int, content: bytes | Path) -> None:
        """Save a candidate from the weights, or from a tar of the folder that the trainer exported."""
        draft, name = self.spool / "candidate", f"step-{step:06}"
        if isinstance(content, bytes):
            draft.write_bytes(content)
            name += self._suffix
        else:
            with content.open("rb") as stream:
                unpack(stream, draft)
            content.unlink()
        path = self._folder / "candidates" / name
        shutil.rmtree(path, ignore_errors=True)  # made once before, by steps that were then lost
        sync_to_disk(draft.replace(path))

    def candidates(self) -> list[Path]:
        return sorted(self._folder.glob("candidates/step-*"))

    def _checkpoint(self, step: int) -> Path:
        return self._folder / f"checkpoint-{step}"
