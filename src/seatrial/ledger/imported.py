"""Censuses from before the ledger. They are kept apart from the evidence, so that none can promote."""

import math
import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, astuple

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
        for candidate, seeds, effect, stderr in database.execute(_KNOWN):
            known[candidate, seeds].append((effect, stderr))
        for census in censuses:
            alike = known[census.candidate, census.seeds]
            if not any(_agrees(census, *figures) for figures in alike):
                key = fingerprint(*astuple(census))
                database.insert(
                    "imported", keep_old=False, id=key, source=source, imported_at=now, **asdict(census)
                )
                alike.append((census.effect, census.stderr))
                added += 1
    return added


def _agrees(census: PastCensus, effect: float, stderr: float) -> bool:
    pairs = (census.effect, effect), (census.stderr, stderr)
    return all(math.isclose(new, known, rel_tol=TOLERANCE) for new, known in pairs)
