"""On a rank's host: finds what its group must know to meet. It listens nowhere and sends no packet. Python 3.8."""

from __future__ import annotations

import ipaddress
import os
import socket
from contextlib import suppress
from pathlib import Path
from typing import Any, Sequence


def locate(peers: Sequence[str], variables: Sequence[str]) -> dict[str, Any]:
    """Return the fields of this process's `Place`. `peers` are the addresses of ranks on other machines."""
    machine = socket.gethostname()
    with suppress(OSError):  # containers may share a name or a kernel, and still not their loopback
        machine += Path("/proc/sys/kernel/random/boot_id").read_text()
        machine += str(Path("/proc/self/ns/net").stat().st_ino)
    with socket.socket() as unused:
        unused.bind(("", 0))
        port = unused.getsockname()[1]
    devices = {name: os.environ[name].split(",") for name in variables if os.environ.get(name)}
    return {"machine": machine, "address": _address(peers), "port": port, "devices": devices}


def _address(peers: Sequence[str]) -> str:
    """Return the address that routes to a peer, or else the one that ssh reached, or else that of this host's name."""
    own = [*os.environ.get("SSH_CONNECTION", "").split()[2:3], socket.gethostname()]
    for name in (*peers, *own):
        with suppress(OSError, ValueError):
            for family, kind, _, _, (host, *_) in socket.getaddrinfo(name, None, type=socket.SOCK_DGRAM):
                with socket.socket(family, kind) as probe:
                    if name in own:
                        probe.bind((host, 0))
                    else:
                        probe.connect((host, 9))
                    address = ipaddress.ip_address(probe.getsockname()[0])
                if not (address.is_loopback or address.is_link_local):
                    return str(address)
    return socket.gethostname()
