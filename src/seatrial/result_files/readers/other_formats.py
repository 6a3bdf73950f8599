"""Names the formats that we do not read. It is asked only about a file that has been refused."""

import re

from seatrial.errors import BadInput

_EXPORT = "Save a row for each item, with its id and score, as CSV or JSON lines."
_TIME = (
    "To time two versions back to back, use `seatrial time COMMAND --branch NAME`. "
    "Or save a row for each benchmark as CSV, with its id and time, and name that field as the score."
)

# A pattern for the start of the file, what the file then is, and the way on.
_FORMATS = (
    (rb"PAR1", "a Parquet file", 'Convert it: pandas.read_parquet(PATH).to_csv("scores.csv").'),
    (rb"ARROW1", "an Arrow or Feather file", _EXPORT),
    (rb"\x80[\x02-\x05]", "a Python pickle", f"Loading one can run code. {_EXPORT}"),
    (rb"\x93NUMPY", "a NumPy file", "Load the scores, and pass them to seatrial.compare."),
    (rb"PK.*(\[Content_Types\]|xl/|docProps/)", "an Excel file", "Save the sheet as CSV UTF-8."),
    (rb"BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd", "packed with bzip2, xz or zstd", "Unpack it, or use gzip."),
    (rb"version https://git-lfs", "a pointer of Git LFS", "Get the file with `git lfs pull`."),
    (rb"(<.*)?<testsuites?\b", "JUnit XML", _EXPORT),
    (rb'\{\s*"(evalId"|results":\s*\{\s*"version":\s*\d)|evalId:', "the output of promptfoo", _EXPORT),
    (rb'\{\s*"results":\s*\[\s*\{\s*"command"|command,mean,stddev', "the output of hyperfine", _TIME),
    (rb'\{\s*"machine_info"', "the output of pytest-benchmark", _TIME),
    (rb'\{\s*"context":.*"num_cpus"', "the output of Google Benchmark", _TIME),
    (rb"(.*\n)?(goos: |Benchmark\S*\s+\d+\s+[\d.]+ ns/op)", "the output of Go's benchmarks", _TIME),
    (
        rb'\{\s*"[^"]*":\s*\{\s*"0":|\{\s*"columns":\s*\[',
        "a DataFrame saved by columns",
        "Save it with to_csv().",
    ),
)


def refusal(opening: bytes) -> BadInput | None:
    """Return the error for a file that starts with these bytes, if they show its format."""
    start = opening.removeprefix(b"\xef\xbb\xbf").lstrip()
    for pattern, name, cure in _FORMATS:
        if re.match(pattern, start, re.DOTALL):
            return BadInput(f"this is {name}, which seatrial does not read", cure)
    return None
