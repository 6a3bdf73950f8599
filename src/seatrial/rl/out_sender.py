"""On the trainer's host: sends what is new in SEATRIAL_OUT, as the trainer writes it. Python 3.8."""

from __future__ import annotations

import os
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Callable, NamedTuple

from seatrial.rl.frames import Frame

_PIECE = 1 << 20
_COMPARED = 1024  # bytes at each end of what was sent, by which a file that only grew is known


class _Sent(NamedTuple):
    stamp: tuple[int, int]  # the file's size and time then
    size: int
    ends: bytes


class OutSender:
    def __init__(self, folder: Path, send: Callable[[Frame], None]) -> None:
        self._folder, self._send = folder, send
        self._sent: dict[Path, _Sent] = {}
        self._lock = threading.Lock()

    def send_forever(self, pause_s: float) -> None:
        while True:
            time.sleep(0.01 if self.send_some() else pause_s)

    def send_some(self) -> bool:
        """Send a piece of each file that has changed, and return whether any has more."""
        has_more = False
        with self._lock:
            for folder, _, names in os.walk(self._folder):
                for file in (Path(folder, name) for name in names):
                    with suppress(OSError):
                        has_more |= file.is_file() and not file.is_symlink() and self._send_piece(file)
        return has_more

    def _send_piece(self, file: Path) -> bool:
        about, sent = file.stat(), self._sent.get(file)
        stamp = about.st_size, about.st_mtime_ns
        if sent and sent.stamp == stamp and sent.size == about.st_size:
            return False
        with file.open("rb") as stream:
            number, start = stream.fileno(), 0
            if (
                sent
                and (stamp == sent.stamp or stamp[0] > sent.stamp[0])
                and _ends(number, sent.size) == sent.ends
            ):
                start = sent.size
            piece = os.pread(number, min(_PIECE, about.st_size - start), start)
            self._sent[file] = _Sent(stamp, start + len(piece), _ends(number, start + len(piece)))
        self._send(Frame("out", [piece], name=str(file.relative_to(self._folder)), start=start))
        return bool(piece) and start + len(piece) < about.st_size


def _ends(descriptor: int, size: int) -> bytes:
    count = min(size, _COMPARED)
    return os.pread(descriptor, count, 0) + os.pread(descriptor, count, size - count)
