"""Background threads."""

import contextvars
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

_T = TypeVar("_T")


def start_thread(target: Callable[[], object]) -> threading.Thread:
    """Start a daemon thread that has the caller's context variables, such as Prefect's flow run."""
    thread = threading.Thread(target=contextvars.copy_context().run, args=(target,), daemon=True)
    thread.start()
    return thread


@contextmanager
def every(seconds: float, action: Callable[[], object]) -> Iterator[None]:
    """Call `action` in a background thread at this interval, until the block ends."""
    done = threading.Event()

    def repeat() -> None:
        while not done.wait(seconds):
            action()

    thread = start_thread(repeat)
    try:
        yield
    finally:
        done.set()
        thread.join()


def in_parallel(action: Callable[[_T], object], values: Iterable[_T]) -> None:
    """Call `action` on all of the values at once, and wait for every call."""
    with ThreadPoolExecutor(64) as pool:
        list(pool.map(action, values))
