"""Runs first in every Python process that a test starts, since conftest.py puts this folder on PYTHONPATH."""

import atexit
import gc
import os
import sys


def note(event, arguments):
    """Note in $CONTACTS each name that the process looks up or connects to."""
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        name = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        name = arguments[1][0]
    else:
        return
    file = os.open(os.environ["CONTACTS"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    os.write(file, f"{sys.orig_argv[3]} {name.decode() if isinstance(name, bytes) else name}\n".encode())
    os.close(file)


# Collecting garbage while Prefect or JAX is imported, and again at the exit, is a quarter of a short process's time.
gc.set_threshold(50_000)
atexit.register(gc.freeze)

if "CONTACTS" in os.environ and len(sys.orig_argv) > 3:
    sys.addaudithook(note)
