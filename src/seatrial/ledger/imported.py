"""Censuses from before the ledger. They are kept apart from the evidence, so that none can promote."""

import math
import time
from bisect import bisect, insort
from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from seatrial.ledger.database import Database
from seatrial.model.census import PastCensus
from seatrial.model.fingerprint import fingerprint

# A spreadsheet saves a number as it shows it, which may be to six significant digits.
TOLERANCE = 1e-5

# Under every name that the content has had, since an older export may have used any of them.
_KNOWN = """
SELECT candidate, seeds, effect, stderr FROM imported
UNION SELECT path, seeds, effect, stderr FROM entries JOIN confirmations ON finalist = file WHERE verdict IS NOT NULL
"""


def add_new(database: Database, censuses: Iterable[PastCensus], source: str) -> int:
    """Add the censuses that were neither imported nor measured before, and return how many were added."""
    added, now = 0, time.time()
    with database.transaction():
        known: defaultdict[tuple[str, int], list[tuple[float, float]]] = defaultdict(list)
        for candidate, seeds, effect, stderr in database.execute(f"{_KNOWN} ORDER BY effect, stderr"):
            known[candidate, seeds].append((effect, stderr))
        for census in censuses:
            alike = known[census.candidate, census.seeds]
            if not _is_among(census, alike):
                row = {"id": fingerprint(*vars(census).values()), "source": source, "imported_at": now}
                database.insert("imported", **row, **vars(census))
                insort(alike, (census.effect, census.stderr))
                added += 1
    return added


def _is_among(census: PastCensus, known: list[tuple[float, float]]) -> bool:
    """`known` has effects with their standard errors, in order."""
    reach = 2 * TOLERANCE * abs(census.effect)
    near = known[
        bisect(known, (census.effect - reach, -1)) : bisect(known, (census.effect + reach, math.inf))
    ]
    is_close = partial(math.isclose, rel_tol=TOLERANCE)
    return any(is_close(census.stderr, stderr) and is_close(census.effect, effect) for effect, stderr in near)
