"""A trainer or a rollout worker on a host. It answers the frames that arrive on its stdin.

It runs on whatever Python the user's build provides, so it keeps to the standard library of 3.8.
"""

from __future__ import annotations

import asyncio
import importlib
import inspect
import os
import queue
import select
import sys
import tarfile
import tempfile
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any, Callable

if __name__ == "__main__":
    sys.path[:1] = [str(Path(__file__).parents[2])]

from seatrial.rl.frames import GREETING, Frame
from seatrial.rl.out_sender import OutSender
from seatrial.rl.rank_place import locate
from seatrial.rl.snapshots import snapshot

_LAST_WORDS_S = 2  # for the user's exit handlers
_MOST_INLINE_BYTES = 4 << 20  # larger weights travel as a file
_MOST_CONCURRENCY = 1024
_OUT_S = 1.0


class _EventLoop:
    """Runs all of the user's coroutines. It starts with the first, so plain code may use asyncio as it likes."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        # Before Python 3.10, a lock belongs to the loop of its constructor.
        asyncio.set_event_loop(self._loop)
        self._started = threading.Lock()

    def result_of(self, answer: Any) -> Any:
        """Return what a method answered, after awaiting it if the method is async."""
        if not inspect.iscoroutine(answer):
            return answer
        if self._started.acquire(blocking=False):
            threading.Thread(target=self._run, daemon=True).start()
        return asyncio.run_coroutine_threadsafe(answer, self._loop).result()

    def _run(self) -> None:
        while True:
            with suppress(SystemExit, KeyboardInterrupt):  # the call that raised it gets it too
                self._loop.run_forever()


class _Role:
    """The user's object. Each public method answers the frame of its name."""

    def __init__(self, scratch: Path, send: Callable[[Frame], None]) -> None:
        self._scratch, self._send = scratch, send
        self._user: Any = None
        self._store = Path()
        self._is_first_rank = True
        self._out: OutSender | None = None
        self._concurrency = 1
        self._offered: Frame | None = None  # the last request that came with weights
        self._version: int | None = None  # that is loaded
        self._running: dict[threading.Thread, Frame] = {}
        self._loop = _EventLoop()

    def answer(self, frame: Frame, method: Callable[[Frame], Frame | None] | None = None) -> None:
        try:
            answer = (method or getattr(self, frame.kind))(frame)
        except BaseException:  # such as CancelledError, or a panic in Rust; every frame needs its answer
            answer = _raised(frame)
        if self._out:
            self._out.send_some()
        if answer:
            self._send(answer)

    def locate(self, frame: Frame) -> Frame:
        return Frame("located", **locate(**frame.fields))

    def start(self, frame: Frame) -> Frame:
        os.environ.update(env := frame.fields.get("env", {}))
        self._is_first_rank = env.get("RANK", "0") == "0"
        self._store = self._scratch.parents[4] / "weights" / frame.fields["store"]
        if frame.fields["sends_out"]:
            self._out = OutSender(Path(os.environ["SEATRIAL_OUT"]), self._send)
            threading.Thread(target=self._out.send_forever, args=(_OUT_S,), daemon=True).start()
        module, _, name = frame.fields["target"].partition(":")
        self._user = getattr(importlib.import_module(module), name)(frame.fields["options"])
        for method in frame.fields["methods"]:
            getattr(self._user, method)  # a missing `save` must not wait for the first checkpoint to be found
        self._concurrency = getattr(self._user, "concurrent_requests", 1)
        if type(self._concurrency) is not int or not 1 <= self._concurrency <= _MOST_CONCURRENCY:
            raise ValueError(
                f"concurrent_requests must be 1 to {_MOST_CONCURRENCY}, not {self._concurrency!r}"
            )
        has = {name: hasattr(self._user, name) for name in ("export", "held_out_score")}
        return Frame("ready", exports=has["export"], scores=has["held_out_score"], slots=self._concurrency)

    def request(self, frame: Frame) -> Frame | None:
        if frame.blobs or "path" in frame.fields:
            self._offered = frame
        if self._version != frame.fields["version"]:
            for thread, running in self._running.items():
                if not may_load_during(self._user, running, frame.fields["version"]):
                    thread.join()
            self._load()
        if self._concurrency == 1:
            return self._play(frame)
        thread = threading.Thread(target=self.answer, args=(frame, self._play), daemon=True)
        self._running = {each: request for each, request in self._running.items() if each.is_alive()}
        self._running[thread] = frame
        thread.start()
        return None

    def weights(self, frame: Frame) -> Frame:
        return self._with_weights("weights")

    def update(self, frame: Frame) -> Frame:
        metrics = {}
        for name, value in (self._call("update", list(frame.blobs)) or {}).items():
            try:
                metrics[str(name)] = float(value)
            except (TypeError, ValueError):
                raise TypeError(f"update() returned {name} = {value!r}, and a metric is one number") from None
        frame.blobs = ()  # or this batch would stay in memory while the next arrives
        return self._with_weights("updated", metrics=metrics)

    def save(self, frame: Frame) -> Frame:
        return Frame("saved", file=self._packed("save"), **frame.fields)

    def export(self, frame: Frame) -> Frame:
        return Frame("exported", file=self._packed("export"), **frame.fields)

    def unpack(self, frame: Frame) -> None:
        assert frame.file
        with tarfile.open(frame.file) as tar:  # `_packed` made it, of plain files and folders
            tar.extraction_filter = getattr(tarfile, "data_filter", None)
            tar.extractall(self._scratch / "restored")  # it stays, since some frameworks read lazily
        frame.file.unlink()

    def restore(self, frame: Frame) -> Frame:
        self._call("restore", self._scratch / "restored")
        return self._with_weights("restored")

    def flush(self, frame: Frame) -> Frame:
        while self._out and self._out.send_some():
            pass
        return Frame("flushed")

    def _call(self, method: str, *arguments: object) -> Any:
        return self._loop.result_of(getattr(self._user, method)(*arguments))

    def _load(self) -> None:
        assert self._offered
        offered, self._version = self._offered.fields, None
        if self._offered.blobs:
            weights = self._offered.blobs[0]
        else:
            path = Path(offered["path"])
            weights = path.read_bytes() if offered["as_bytes"] else path
        self._call("load", weights)
        self._version = offered["version"]

    def _play(self, frame: Frame) -> Frame:
        slot, seeds = frame.fields["slot"], frame.fields["seeds"]
        if seeds is None:
            return Frame("score", slot=slot, score=float(self._call("held_out_score")))
        try:
            rollout = self._call("rollout", seeds)
        except BaseException:
            return _raised(frame, in_rollout=True)
        if not isinstance(rollout, (bytes, bytearray, memoryview)):
            raise TypeError(f"rollout() must return bytes, not {type(rollout).__name__}")
        return Frame("rollout", [bytes(rollout)], slot=slot)

    def _with_weights(self, kind: str, **fields: Any) -> Frame:
        weights = self._call("weights")
        if not self._is_first_rank:
            return Frame(kind, **fields)
        if isinstance(weights, os.PathLike):
            return Frame(kind, stored=snapshot(Path(weights), self._store), **fields)
        if not isinstance(weights, (bytes, bytearray, memoryview)):
            raise TypeError(f"weights() must return bytes or a Path, not {type(weights).__name__}")
        if len(data := bytes(weights)) > _MOST_INLINE_BYTES:
            return Frame(kind, stored=snapshot(data, self._store), **fields)
        return Frame(kind, [data], **fields)

    def _packed(self, method: str) -> Path:
        with tempfile.TemporaryDirectory(dir=self._scratch) as folder:
            self._call(method, Path(folder))
            with tarfile.open(self._scratch / "outgoing", "w", dereference=True) as tar:
                tar.add(folder, ".")
        return self._scratch / "outgoing"


def may_load_during(user: object, running: Frame, version: int) -> bool:
    """Never older weights, so that a rollout's first are its oldest, and none where the version must be exact."""
    allowed = getattr(user, "load_during_rollouts", False) is True and not running.fields["exact"]
    return bool(allowed and version >= running.fields["version"])


def _raised(frame: Frame, in_rollout: bool = False) -> Frame:
    traceback.print_exc()
    return Frame(
        "raised", traceback=traceback.format_exc(), slot=frame.fields.get("slot"), in_rollout=in_rollout
    )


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
    sys.path.insert(0, str(Path.cwd()))
    scratch = Path(os.environ["SEATRIAL_OUT"]).parents[2] / "scratch"
    scratch.mkdir()
    inbox: queue.SimpleQueue[Frame | None] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(source, silence_s, scratch, inbox), daemon=True).start()
    sink.write(b"\n" + GREETING)
    sink.flush()
    sending = threading.Lock()

    def send(frame: Frame) -> None:
        with sending, suppress(BrokenPipeError):  # the controller has gone, and `_listen` ends the process
            frame.send(sink.write)
            sink.flush()

    role = _Role(scratch, send)
    for frame in iter(inbox.get, None):
        role.answer(frame)


if __name__ == "__main__":
    main(float(sys.argv[1]))
