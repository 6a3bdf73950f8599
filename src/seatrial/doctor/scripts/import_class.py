"""Run on a host, in the build: import MODULE:CLASS as a worker would, and see that it has the METHODS."""

import importlib
import os
import sys

if __name__ == "__main__":
    sys.path[:1] = [".", os.path.dirname(os.environ["SEATRIAL_WORKER"])]  # noqa: PTH120
    importlib.import_module("seatrial.rl.worker")
    module, _, name = sys.argv[1].partition(":")
    found = getattr(importlib.import_module(module), name)
    # A factory function shows its methods only when it is called, which may take a GPU and minutes.
    if isinstance(found, type) and (missing := [each for each in sys.argv[2:] if not hasattr(found, each)]):
        sys.exit(f"{name} has no method {', '.join(missing)}")
