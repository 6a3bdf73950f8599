"""The frames that the controller and a process on a host exchange. Like the worker, it keeps to Python 3.8.

A frame is a 4-byte length, a JSON header of that length, and then the blobs whose sizes the header lists.
"""

from __future__ import annotations

import json
import math
import struct
import tempfile
import weakref
from pathlib import Path
from typing import Any, Callable, Iterable, Iterator, Sequence

GREETING = b"seatrial worker 1\n"  # whatever comes before it is start-up noise
_LENGTH = struct.Struct(">I")
_CHUNK = 1 << 20


class SpooledBlob:
    """A blob that waits on disk, and is sent on in pieces. Its file lasts as long as this object."""

    def __init__(self, path: Path) -> None:
        self.path = path
        weakref.finalize(self, path.unlink, missing_ok=True)

    def __len__(self) -> int:
        return self.path.stat().st_size


class Frame:
    """`file` is sent after the blobs, in pieces, since a checkpoint may be larger than memory."""

    def __init__(
        self, kind: str, blobs: Sequence[bytes | SpooledBlob] = (), file: Path | None = None, **fields: Any
    ) -> None:
        self.kind, self.file, self.fields = kind, file, fields
        self.blobs: Sequence[Any] = blobs  # only bytes, unless its sender or receiver chose to spool

    def send(self, write: Callable[[bytes], object]) -> None:
        sizes = {"blobs": [len(blob) for blob in self.blobs], "file": self.file and self.file.stat().st_size}
        header = json.dumps({"kind": self.kind, "fields": self.fields, **sizes}).encode()
        parts = [_LENGTH.pack(len(header)), header, *self.blobs]
        pieces = (piece for part in parts for piece in _pieces_of(part))
        # One write for a small frame is one packet; a large one is not worth copying.
        for piece in [b"".join(pieces)] if sum(map(len, parts)) < _CHUNK else pieces:
            write(piece)
        for piece in _read(self.file) if self.file else ():
            write(piece)

    @staticmethod
    def receive(read: Callable[[int], bytes], spool: Path, most_held: float = math.inf) -> Frame:
        """Raises EOFError unless all of it arrives. Its file, and blobs over `most_held` bytes, go to `spool`."""

        def pieces(size: int) -> Iterator[bytes]:
            while size:
                piece = read(min(size, _CHUNK))
                if not piece:
                    raise EOFError
                size -= len(piece)
                yield piece

        def blob(size: int) -> bytes | SpooledBlob:
            return SpooledBlob(_write(pieces(size), spool)) if size > most_held else b"".join(pieces(size))

        (length,) = _LENGTH.unpack(b"".join(pieces(_LENGTH.size)))
        header = json.loads(b"".join(pieces(length)))
        frame = Frame(header["kind"], [blob(size) for size in header["blobs"]], **header["fields"])
        if header["file"] is not None:
            frame.file = _write(pieces(header["file"]), spool)
        return frame


def _pieces_of(blob: bytes | SpooledBlob) -> Iterable[bytes]:
    return _read(blob.path) if isinstance(blob, SpooledBlob) else [blob]


def _read(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from iter(lambda: file.read(_CHUNK), b"")


def _write(pieces: Iterable[bytes], folder: Path) -> Path:
    with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
        try:
            file.writelines(pieces)
        except BaseException:
            Path(file.name).unlink()
            raise
    return Path(file.name)
