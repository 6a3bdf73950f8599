"""One version of the weights: a few bytes in memory, or a description of files."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from seatrial.rl.frames import Frame


@dataclass(frozen=True)
class StoredWeights:
    """`folder/tree/name` on the trainer's host. `source` is the trainer's own path, or empty if it gave bytes."""

    sha256: str
    name: str
    folder: str
    source: str
    sums: str  # as sha256sum prints them

    @property
    def key(self) -> str:
        return Path(self.folder).name


Weights = bytes | StoredWeights


def weights_in(frame: Frame) -> Weights:
    return frame.blobs[0] if frame.blobs else StoredWeights(**frame.fields["stored"])


def sha256_of(weights: Weights) -> str:
    return hashlib.sha256(weights).hexdigest() if isinstance(weights, bytes) else weights.sha256
