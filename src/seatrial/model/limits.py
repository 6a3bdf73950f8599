"""Limits on the size of the input. Each is far above real use, and is there to stop a mistake quickly."""

MOST_CANDIDATES = 10_000
MOST_CANDIDATE_BYTES = 100 * 10**9
MOST_CANDIDATE_FILES = 100_000
MOST_CONFIG_BYTES = 10**6
MOST_LINE_CHARACTERS = 10**6
MOST_METRICS = 100
MOST_SEEDS = 1_000_000
MOST_LIST_BYTES = 100 * 10**6
MOST_CONFIG_DEPTH = 40
MOST_LANES = 10_000  # on one host, and of anything else that runs at once
MOST_SCORE = 1e100  # its square, summed over every seed, must be finite
MOST_PATTERN_S = 10  # of CPU, for each megabyte or two of output
MOST_ROW_SIZE = 64 * 10**6  # the characters of a row of CSV or JSON, or the bytes of a member of a zip
MOST_GZIP_RATIO = 200
