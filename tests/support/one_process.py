"""The command line with no Prefect server: the real flows' steps, on `no_prefect`'s protocols.

Only the fork server imports this. Each command is a fork of that process, which gives it a folder, variables and
signals of its own, and costs no imports.
"""

import sys

from tests.support.no_prefect import NoServer
from tests.support.preloaded import import_everything, run_command

import_everything()


def main(*arguments):
    sys.exit(run_command(NoServer, *arguments))
