"""Limits on the size of the input. Each is far above real use, and is there to stop a mistake quickly."""

MOST_CANDIDATES = 10_000
MOST_CANDIDATE_BYTES = 100 * 10**9
MOST_CANDIDATE_FILES = 100_000
MOST_CONFIG_BYTES = 10**6
MOST_LINE_CHARACTERS = 10**6
MOST_METRICS = 100
MOST_SEEDS = 1_000_000
MOST_LIST_BYTES = 100 * 10**6
