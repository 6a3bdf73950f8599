"""The frames that the controller and a process on a host exchange. Like the worker, it keeps to Python 3.8.

A frame is a 4-byte length, a JSON header of that length, and then the blobs whose sizes the header lists.
"""

from __future__ import annotations

import json
import struct
import tempfile
from pathlib import Path
from typing import Any, Callable, Iterator, Sequence

GREETING = b"seatrial worker 1\n"  # whatever comes before it is start-up noise
_LENGTH = struct.Struct(">I")
_CHUNK = 1 << 20


class Frame:
    """`file` is sent after the blobs, in pieces, since a checkpoint may be larger than memory."""

    def __init__(
        self, kind: str, blobs: Sequence[bytes] = (), file: Path | None = None, **fields: Any
    ) -> None:
        self.kind, self.blobs, self.file, self.fields = kind, blobs, file, fields

    def send(self, write: Callable[[bytes], object]) -> None:
        sizes = {"blobs": [len(blob) for blob in self.blobs], "file": self.file and self.file.stat().st_size}
        header = json.dumps({"kind": self.kind, "fields": self.fields, **sizes}).encode()
        pieces = [_LENGTH.pack(len(header)), header, *self.blobs]
        # One write for a small frame is one packet; a large one is not worth copying.
        for piece in [b"".join(pieces)] if sum(map(len, pieces)) < _CHUNK else pieces:
            write(piece)
        if self.file:
            with self.file.open("rb") as source:
                for piece in iter(lambda: source.read(_CHUNK), b""):
                    write(piece)

    @staticmethod
    def receive(read: Callable[[int], bytes], spool: Path) -> Frame:
        """Raises EOFError unless all of it arrives. Its file, if it has one, is left in the folder `spool`."""

        def pieces(size: int) -> Iterator[bytes]:
            while size:
                piece = read(min(size, _CHUNK))
                if not piece:
                    raise EOFError
                size -= len(piece)
                yield piece

        (length,) = _LENGTH.unpack(b"".join(pieces(_LENGTH.size)))
        header = json.loads(b"".join(pieces(length)))
        frame = Frame(
            header["kind"], [b"".join(pieces(size)) for size in header["blobs"]], **header["fields"]
        )
        if header["file"] is not None:
            with tempfile.NamedTemporaryFile(dir=spool, delete=False) as file:
                file.writelines(pieces(header["file"]))
            frame.file = Path(file.name)
        return frame
