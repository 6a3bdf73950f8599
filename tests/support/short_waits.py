"""Shortens the product's fixed waits and counts in a forked command. No other name of the product is replaced."""

from pathlib import Path

from seatrial.census import replay
from seatrial.request import settling
from seatrial.rl.dispatch import Dispatcher


def shorten_waits(env):
    if not (Path.home() / "waits-for-quiet").exists():
        settling.QUIET_S = 0  # every test has only just written its candidates
    replay._REPLAYED_SCORES = int(env.get("TEST_REPLAYED_SCORES", replay._REPLAYED_SCORES))
    Dispatcher.hung = _hung


def _hung(dispatcher, now, least_s, real=Dispatcher.hung):
    """Look for hung workers an hour late, once, when a test has made the file `an-hour-passes` in its world.

    It waits until at most one request is out, so that no sound worker is taken for a hung one.
    """
    request = Path.home() / "an-hour-passes"
    if len(dispatcher.out) <= 1 and request.exists():
        request.unlink()
        return real(dispatcher, now + 3600, least_s)
    return real(dispatcher, now, least_s)
