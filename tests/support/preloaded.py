"""What the two fork servers share: importing everything once, and becoming a command after a fork."""

import gc
import importlib
import os
import pkgutil
import sys
import tempfile

import seatrial.cli
from seatrial.model.pace import USUAL_PACE, Pace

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


def _pace(env):
    """A test sets these variables in its sandbox. Most have only just written their candidates, and need no quiet."""
    return Pace(
        rate_limit_pause_s=0.02,
        quiet_s=float(env.get("TEST_QUIET_S", 0)),
        replayed_scores=int(env.get("TEST_REPLAYED_SCORES", USUAL_PACE.replayed_scores)),
        hung_factor=float(env.get("TEST_HUNG_FACTOR", USUAL_PACE.hung_factor)),
    )


def run_command(make_backend, words, folder, env, stdin, stdout, stderr):
    """Run the command line in a session, folder and environment of its own, and return its exit status."""
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = str(stdout.parent)  # a fork may run no exit handlers, so its scratch folders stay
    for number, file in ((1, stdout), (2, stderr)):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND), number)
    sys.stdin, sys.argv[1:] = stdin.open(), words
    return seatrial.cli.main(make_backend(_pace(env)))
