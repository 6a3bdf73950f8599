"""A trainer or a rollout worker on a host, and the frames that it speaks on its stdin and stdout.

It runs on whatever Python the user's build provides, so it keeps to the standard library of 3.8.

A frame is a 4-byte length, a JSON header of that length, and then the blobs whose sizes the header lists.
"""

from __future__ import annotations

import importlib
import json
import os
import queue
import select
import struct
import sys
import tarfile
import tempfile
import threading
import time
import traceback
from pathlib import Path
from typing import Any, Callable, Iterator, Sequence

GREETING = b"seatrial worker 1\n"  # whatever comes before it is start-up noise
_LENGTH = struct.Struct(">I")
_CHUNK = 1 << 20
_LAST_WORDS_S = 2  # for the user's exit handlers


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


class _Role:
    """The user's object. Each method answers the frame of its name, one frame at a time."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._user: Any = None

    def start(self, frame: Frame) -> Frame:
        module, _, name = frame.fields["target"].partition(":")
        self._user = getattr(importlib.import_module(module), name)(frame.fields["options"])
        for method in frame.fields["methods"]:
            getattr(self._user, method)  # a missing `save` must not wait for the first checkpoint to be found
        return Frame("ready", exports=hasattr(self._user, "export"))

    def rollout(self, frame: Frame) -> Frame:
        # New weights come with a request, so they can never change in the middle of one.
        for weights in frame.blobs:
            self._user.load(weights)
        return Frame("rollout", [_bytes(self._user.rollout(list(range(*frame.fields["seeds"]))), "rollout")])

    def weights(self, frame: Frame) -> Frame:
        return Frame("weights", [_bytes(self._user.weights(), "weights")])

    def update(self, frame: Frame) -> Frame:
        metrics = {}
        for name, value in (self._user.update(list(frame.blobs)) or {}).items():
            try:
                metrics[str(name)] = float(value)
            except (TypeError, ValueError):
                raise TypeError(f"update() returned {name} = {value!r}, and a metric is one number") from None
        return Frame("updated", self.weights(frame).blobs, metrics=metrics)

    def save(self, frame: Frame) -> Frame:
        return Frame("saved", file=self._packed(self._user.save), **frame.fields)

    def export(self, frame: Frame) -> Frame:
        return Frame("exported", file=self._packed(self._user.export), **frame.fields)

    def restore(self, frame: Frame) -> Frame:
        assert frame.file
        with tarfile.open(frame.file) as tar:  # `_packed` made it, of plain files and folders
            tar.extraction_filter = getattr(tarfile, "data_filter", None)
            tar.extractall(self._scratch / "restored")  # it stays, since some frameworks read lazily
        frame.file.unlink()
        self._user.restore(self._scratch / "restored")
        return Frame("restored", self.weights(frame).blobs)

    def _packed(self, fill: Callable[[Path], None]) -> Path:
        with tempfile.TemporaryDirectory(dir=self._scratch) as folder:
            fill(Path(folder))
            with tarfile.open(self._scratch / "outgoing", "w", dereference=True) as tar:
                tar.add(folder, ".")
        return self._scratch / "outgoing"


def _bytes(value: object, method: str) -> bytes:
    if not isinstance(value, (bytes, bytearray, memoryview)):
        raise TypeError(f"{method}() must return bytes, not {type(value).__name__}")
    return bytes(value)


def _listen(source: int, silence_s: float, scratch: Path, inbox: queue.SimpleQueue[Frame | None]) -> None:
    """End the process when the controller hangs up or goes silent, even in the middle of the user's code."""

    def read(size: int) -> bytes:
        return os.read(source, size) if select.select([source], [], [], silence_s)[0] else b""

    try:
        while True:
            frame = Frame.receive(read, scratch)
            if frame.kind != "ping":
                inbox.put(frame)
    except (EOFError, ConnectionError):
        inbox.put(None)
        time.sleep(_LAST_WORDS_S)
        os._exit(0)
    except BaseException:
        traceback.print_exc()
        os._exit(1)


def main(silence_s: float) -> None:
    # The frames get descriptors of their own, so that no `print` or `input`, in any language, can touch them.
    source, sink = os.dup(0), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.path[:1] = [str(Path.cwd()), str(Path(__file__).parents[2])]  # the build, and `seatrial.rl.grpo`
    scratch = Path(os.environ["SEATRIAL_OUT"]).parents[2] / "scratch"
    scratch.mkdir()
    inbox: queue.SimpleQueue[Frame | None] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(source, silence_s, scratch, inbox), daemon=True).start()
    sink.write(b"\n" + GREETING)
    sink.flush()
    role = _Role(scratch)
    for frame in iter(inbox.get, None):
        try:
            answer = getattr(role, frame.kind)(frame)
        except (Exception, SystemExit):
            traceback.print_exc()
            answer = Frame("raised", traceback=traceback.format_exc())
        answer.send(sink.write)
        sink.flush()


if __name__ == "__main__":
    main(float(sys.argv[1]))
