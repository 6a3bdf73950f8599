"""A test on a whole set is known by a hash, which earlier releases have stored."""

from types import SimpleNamespace

import numpy as np

from seatrial.census.set_questions import question_of
from seatrial.ledger.ledger import Ledger
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import ItemSet


def test_a_large_set_s_outcome_has_the_hash_that_is_stored(tmp_path):
    ids = tuple(f'q-"\N{SAILBOAT}{number}' for number in range(25_000))
    differences = np.random.default_rng(0).choice([-0.0, 0.1, -1, np.nan], len(ids))
    spec = SimpleNamespace(ledger=Ledger(tmp_path), incumbent_hash="old")
    pairs = sorted(zip(ids, (differences + 0.0).tolist(), strict=True))
    assert list(question_of(spec, ItemSet(ids), {"new": differences}).tests) == [
        fingerprint("new", "old", pairs)
    ]
