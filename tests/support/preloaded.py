"""What the two fork servers share: importing everything once, and becoming a command after a fork."""

import gc
import importlib
import os
import pkgutil
import sys
import tempfile

import seatrial.cli
from tests.support.short_waits import shorten_waits

_LEFT_OUT = (
    "seatrial.__main__",
    "seatrial.deployments.server.serve",
    "seatrial.deployments.worker",
    "seatrial.examples.",
    "seatrial.rl.grpo",  # JAX starts threads, which a fork would lose
)
# Commands import these only when they need them.
_LIBRARIES = (
    "ClusterShell.NodeSet",
    "cronsim",
    "matplotlib.backends.backend_agg",
    "matplotlib.backends.backend_svg",
    "matplotlib.figure",
    "matplotlib.style",
    "scipy.optimize",
    "scipy.special",
)


def import_everything(*libraries):
    ours = (module.name for module in pkgutil.walk_packages(seatrial.__path__, "seatrial."))
    for name in (*(name for name in ours if not name.startswith(_LEFT_OUT)), *_LIBRARIES, *libraries):
        importlib.import_module(name)
    gc.freeze()  # or each fork's collections would copy every page


def run_command(backend, words, folder, env, stdin, stdout, stderr):
    """Run the command line in a session, folder and environment of its own, and return its exit status."""
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    shorten_waits(env)
    tempfile.tempdir = str(stdout.parent)  # a fork may run no exit handlers, so its scratch folders stay
    for number, file in ((1, stdout), (2, stderr)):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND), number)
    sys.stdin, sys.argv[1:] = stdin.open(), words
    return seatrial.cli.main(backend)
