"""Keeps the controller's copy of one trainer's SEATRIAL_OUT, which every trainer of a training adds to."""

import itertools
from pathlib import Path

from seatrial.masking import SNIFFED_BYTES, Masker


class OutMirror:
    def __init__(self, folder: Path) -> None:
        self._folder, self._masker = folder, Masker()
        self._is_text: dict[Path, bool] = {}

    def write(self, name: str, start: int, piece: bytes) -> None:
        if Path(name).is_absolute() or ".." in Path(name).parts:
            return
        file = self._folder / name
        if file not in self._is_text and file.exists():  # an earlier trainer's
            earlier = (file.with_name(f"{file.name}.{number}") for number in itertools.count(1))
            file.rename(next(each for each in earlier if not each.exists()))
        if start == 0:
            self._is_text[file] = b"\0" not in piece[:SNIFFED_BYTES]
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
        with file.open("r+b") as stream:
            # A secret may span two pieces. Its mask has its length, so that later pieces still fit.
            before = min(start, self._masker.reach) if self._is_text[file] else 0
            stream.seek(start - before)
            piece = stream.read(before) + piece
            stream.seek(start - before)
            stream.write(self._masker.mask(piece, keep_length=True) if self._is_text[file] else piece)
            stream.truncate()
