"""Keeps the controller's copy of one trainer's SEATRIAL_OUT, which every trainer of a training adds to."""

import itertools
import os
from collections.abc import Iterable
from pathlib import Path

from seatrial.system.masking import texts_to_mask

_SNIFFED_BYTES = 8192


class OutMirror:
    def __init__(self, folder: Path, secrets: Iterable[str]) -> None:
        self._folder, self._secrets = folder, [os.fsencode(text) for text in texts_to_mask(secrets)]
        self._is_text: dict[Path, bool] = {}

    def write(self, name: str, start: int, piece: bytes) -> None:
        if Path(name).is_absolute() or ".." in Path(name).parts:
            return
        file = self._folder / name
        if file not in self._is_text and file.exists():  # an earlier trainer's
            earlier = (file.with_name(f"{file.name}.{number}") for number in itertools.count(1))
            file.rename(next(each for each in earlier if not each.exists()))
        if start == 0:
            self._is_text[file] = b"\0" not in piece[:_SNIFFED_BYTES]
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
        with file.open("r+b") as stream:
            # A secret may span two pieces. Its mask has its length, so that later pieces still fit.
            before = min(start, len(self._secrets[0])) if self._secrets and self._is_text[file] else 0
            stream.seek(start - before)
            piece = stream.read(before) + piece
            for secret in self._secrets if self._is_text[file] else ():
                piece = piece.replace(secret, b"*" * len(secret))
            stream.seek(start - before)
            stream.write(piece)
            stream.truncate()
