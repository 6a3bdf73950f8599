"""Which seeds serve which purpose, so that nothing is judged on seeds that it was trained or chosen on."""

import hashlib
from collections.abc import Callable

from seatrial.errors import Unfinished

# All below 2**31, so a seed fits a signed 32-bit integer in any language.
TRAINING = range(2**29)
SCREENING = range(2**29, 2**30)
CONFIRMATION = range(2**30, 2**31)

MAX_DRAWS = 10_000


def confirmation_seeds(
    finalist: str, incumbent: str, attempt: int, size: int, is_free: Callable[[range], bool]
) -> range:
    """Return the first free range of `size` seeds among those derived from the two content hashes and the attempt.

    Nothing else goes in, so a fresh clone that compares the same pair gets the same seeds.
    """
    if not 1 <= size <= len(CONFIRMATION):
        raise ValueError(f"a confirmation block holds 1 to {len(CONFIRMATION)} seeds, not {size}")
    for draw in range(MAX_DRAWS):
        digest = hashlib.sha256(f"{finalist} {incumbent} {attempt} {draw}".encode()).digest()
        offset = int.from_bytes(digest) % (len(CONFIRMATION) - size + 1)
        seeds = CONFIRMATION[offset : offset + size]
        if is_free(seeds):
            return seeds
    raise Unfinished(f"No free block of {size} confirmation seeds in {MAX_DRAWS} draws. Use smaller looks.")
