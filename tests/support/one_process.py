"""The command line with no Prefect server: the real flows, run as plain functions on `no_prefect`'s protocols.

Importing this module patches seatrial, so only the fork server imports it. Each command is a fork of that process,
which gives it a folder, variables and signals of its own, and costs no imports.
"""

import importlib
import os
import pkgutil
import sys
import tempfile
from contextlib import nullcontext
from types import SimpleNamespace

import pydantic

import seatrial.cli
import seatrial.flows
from seatrial.deployments import launch
from seatrial.ledger.ledger import Ledger
from seatrial.scheduler.run import start_run
from seatrial.search.run import start_search
from seatrial.tasks import entry, executor, run
from tests.support.no_prefect import AllLanes, ThreadExecutor


def _open_run(spec, *, again=False, priority=None):
    return start_run(spec, ThreadExecutor(), AllLanes(), again=again, priority=priority or 0)


def _open_search(project, budget):
    return start_search(project, Ledger(project.state_dir), budget, lambda text: None)


launch.server_for = lambda project: nullcontext()
entry.entry = pydantic.validate_call
entry.this_flow_run = lambda: SimpleNamespace(deployment_id=None, auto_scheduled=False)
executor.PrefectExecutor = ThreadExecutor
run.open_run, run.open_search = _open_run, _open_search

for _name in ("scipy.special", "seatrial.cli.terminal", "seatrial.hosts.ssh"):
    importlib.import_module(_name)
for _module in pkgutil.iter_modules(seatrial.flows.__path__, "seatrial.flows."):
    importlib.import_module(_module.name)


def main(words, folder, env, stdout, stderr):
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = str(stdout.parent)  # a fork runs no exit handlers, so its scratch folders stay
    for number, file in ((1, stdout), (2, stderr)):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND), number)
    sys.argv[1:] = words
    sys.exit(seatrial.cli.main())
