"""With this folder on PYTHONPATH, a Python process notes in $CONTACTS each name that it looks up or connects to."""

import os
import sys


def note(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        name = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        name = arguments[1][0]
    else:
        return
    file = os.open(os.environ["CONTACTS"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    os.write(file, f"{sys.orig_argv[3]} {name.decode() if isinstance(name, bytes) else name}\n".encode())
    os.close(file)


if "CONTACTS" in os.environ and len(sys.orig_argv) > 3:
    sys.addaudithook(note)
