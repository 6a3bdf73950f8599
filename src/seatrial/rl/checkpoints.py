"""Stores a training's checkpoints and candidates on the controller, so that they survive a lost trainer."""

import json
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from seatrial.errors import Unfinished
from seatrial.ledger.ledger import Ledger
from seatrial.model.training import TrainingStep
from seatrial.rl.weights import StoredWeights, Weights, sha256_of
from seatrial.system.files import sync_to_disk, unpack

TarOf = Callable[[StoredWeights], Path]


class CheckpointStore:
    """A checkpoint has a state for each rank, and for each version `weights-N`, or `weights-N.tar` with its `.json`."""

    def __init__(self, ledger: Ledger, training: str, suffix: str) -> None:
        self.id = training
        self._trainings, self._suffix = ledger.trainings, suffix
        self._folder = ledger.folder / "training" / training
        self.spool, self.out = self._folder / "incoming", self._folder / "out"
        shutil.rmtree(self.spool, ignore_errors=True)
        self.spool.mkdir(parents=True)
        self.out.mkdir(exist_ok=True)
        (self._folder / "candidates").mkdir(exist_ok=True)

    @property
    def trained(self) -> int:
        """Steps in the last checkpoint."""
        return self._trainings.checkpoint(self.id)

    def state(self, rank: int) -> Path:
        """Return what the rank's `save` wrote at the last checkpoint, as a tar."""
        file = self._checkpoint(self.trained) / _state_name(rank)
        if not file.exists():
            raise Unfinished(
                f"The checkpoint {file} is gone. Restore it, or remove {self._folder} to start anew."
            )
        return file

    def steps(self) -> list[TrainingStep]:
        return self._trainings.steps(self.id)

    def weights(self) -> dict[int, Weights]:
        """Return the weights that the last checkpoint keeps, by version."""
        if self.trained:
            self.state(0)  # refuses if the checkpoint is gone
        files = (file for file in self._checkpoint(self.trained).glob("weights-*") if file.suffix != ".tar")
        return {int(file.stem.removeprefix("weights-")): _read(file) for file in files}

    def tar_of(self, version: int) -> Path:
        return self._checkpoint(self.trained) / f"weights-{version}.tar"

    def weights_sha256(self) -> str:
        return sha256_of(self.weights()[self.trained])

    def save_checkpoint(
        self,
        states: Sequence[Path],
        weights: Mapping[int, Weights],
        steps: Sequence[TrainingStep],
        tar_of: TarOf,
    ) -> None:
        """Write a checkpoint, and then record it in the ledger, which makes it count."""
        folder = self._checkpoint(steps[-1].step)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for rank, state in enumerate(states):
            state.replace(folder / _state_name(rank))
        for version, each in weights.items():
            if isinstance(each, bytes):
                (folder / f"weights-{version}").write_bytes(each)
            else:
                (folder / f"weights-{version}.tar").hardlink_to(tar_of(each))
                (folder / f"weights-{version}.json").write_text(json.dumps(asdict(each)))
        sync_to_disk(folder)
        self._trainings.advance(self.id, steps)

    def remove_other_checkpoints(self) -> None:
        for old in set(self._folder.glob("checkpoint-*")) - {self._checkpoint(self.trained)}:
            shutil.rmtree(old.rename(self.spool / "old-checkpoint"))  # so that none is ever left in part

    def go_back(self) -> None:
        """Give up the last checkpoint for the one before it, if that is still there."""
        steps = (int(each.name.removeprefix("checkpoint-")) for each in self._folder.glob("checkpoint-*"))
        if before := max((step for step in steps if step < self.trained), default=0):
            self._trainings.go_back(self.id, before)
            self.remove_other_checkpoints()

    def save_candidate(self, step: int, content: Weights | Path, tar_of: TarOf) -> None:
        """Save a candidate from the weights, or from a tar of the folder that the trainer exported."""
        draft = self.spool / "candidate"
        shutil.rmtree(draft, ignore_errors=True)
        if isinstance(content, bytes):
            draft.mkdir()
            (made := draft / "weights").write_bytes(content)
        else:
            with (content if isinstance(content, Path) else tar_of(content)).open("rb") as stream:
                unpack(stream, draft)
            made = draft if isinstance(content, Path) else draft / "tree" / content.name
        if isinstance(content, Path):
            content.unlink()
        suffix = self._suffix or (made.suffix if isinstance(content, StoredWeights) else "")
        path = self._folder / "candidates" / f"step-{step:06}{'' if made.is_dir() else suffix}"
        shutil.rmtree(path, ignore_errors=True)  # made once before, by steps that were then lost
        sync_to_disk(made.replace(path))

    def save_score(self, step: int, score: float) -> None:
        self._trainings.add_score(self.id, step, score)

    def candidates(self) -> dict[int, Path]:
        """Return them by step, less any from steps that were lost."""
        found = {
            int(path.name.partition(".")[0][5:]): path
            for path in sorted(self._folder.glob("candidates/step-*"))
        }
        return {step: path for step, path in found.items() if step <= self.trained}

    def _checkpoint(self, step: int) -> Path:
        return self._folder / f"checkpoint-{step}"


def _state_name(rank: int) -> str:
    return f"state-{rank}.tar" if rank else "state.tar"


def _read(file: Path) -> Weights:
    return StoredWeights(**json.loads(file.read_text())) if file.suffix else file.read_bytes()
