"""Names the formats that we do not read. It is asked only about a file that has been refused."""

import re

from seatrial.errors import BadInput

_EXPORT = "Save a row for each item, with its id and score, as CSV or JSON lines."
_TIME = (
    "Save a row for each benchmark, with its id and time, as CSV. Then add --score time --lower-is-better."
)
_WORKBOOK = "Save the sheet as CSV UTF-8."
_UNPACK = "Unpack it first. Of packed files, only gzip is read."


def _pandas(reader: str) -> str:
    return f'Convert it: pandas.{reader}(PATH).to_csv("scores.csv").'


# A pattern for the start of the file, what the file then is, and the way on.
_FORMATS = (
    (rb"PAR1", "a Parquet file", _pandas("read_parquet")),
    (rb"ARROW1|FEA1", "an Arrow or Feather file", _pandas("read_feather")),
    (rb"\xff{4}", "an Arrow stream", _EXPORT),
    (rb"\x80[\x02-\x05]", "a Python pickle", f"Loading one can run code. {_EXPORT}"),
    (rb"\x93NUMPY|PK.{28}[\w.]+\.npy", "a NumPy file", "Load the scores, and pass them to seatrial.compare."),
    (rb"\x89HDF", "an HDF5 file", _pandas("read_hdf")),
    (rb"SQLite format", "an SQLite database", _EXPORT),
    (rb"PK.*(\[Content_Types\]|xl/|docProps/)|\xd0\xcf\x11\xe0", "an Excel or other Office file", _WORKBOOK),
    (rb"PK.*vnd\.oasis\.opendocument", "an OpenDocument file", _WORKBOOK),
    (rb"PK.*/data\.pkl", "a file of torch.save", _EXPORT),
    (rb"BZh\d1AY", "packed with bzip2", _UNPACK),
    (rb"\xfd7zXZ", "packed with xz", _UNPACK),
    (rb"\x28\xb5\x2f\xfd", "packed with zstd", _UNPACK),
    (rb"7z\xbc\xaf", "a 7z archive", _UNPACK),
    (rb".{257}ustar", "a tar archive", "Unpack it, and name the file or folder of results."),
    (rb"%PDF", "a PDF", _EXPORT),
    (rb"version https://git-lfs", "a pointer of Git LFS", "Get the file with `git lfs pull`."),
    (rb"<.*<testcase\b|(<.*)?<testsuites?\b", "JUnit XML", _EXPORT),
    (rb"(?i)<(!doctype html|html|table)", "an HTML page", _EXPORT),
    (rb"<\?xml", "XML", _EXPORT),
    (rb'\{\s*"(evalId"|results":\s*\{\s*"version":\s*\d)|evalId:', "the output of promptfoo", _EXPORT),
    (rb'\{\s*"config_general"', "the totals of LightEval", _EXPORT),
    (rb'\{\s*"results":\s*\[\s*\{\s*"command"|command,mean,stddev', "the output of hyperfine", _TIME),
    (rb'\{\s*"machine_info"', "the output of pytest-benchmark", _TIME),
    (rb'\{\s*"context":.*"(num_cpus|mhz_per_cpu)"', "the output of Google Benchmark", _TIME),
    (rb'\[\s*\{\s*"jmhVersion"', "the output of JMH", _TIME),
    (rb'\{\s*"benchmarks":.*"runs"', "the output of pyperf", _TIME),
    (rb"(.*\n)?(goos: |Benchmark\S*\s+\d+\s+[\d.]+ ns/op)", "the output of Go's benchmarks", _TIME),
    (rb"(.*\n)?test \S+ +\.\.\. bench:", "the output of cargo bench", _TIME),
    (rb'\{"Time":"[^"]*","Action"', "the output of go test -json", _EXPORT),
    (rb'\{\s*"cells":.*"cell_type"', "a Jupyter notebook", _EXPORT),
    (
        rb'\{\s*"[^"]*":\s*\{\s*"0":|\{\s*"columns":\s*\[',
        "a DataFrame saved by columns",
        'Save it with to_csv(), or with to_json(orient="records").',
    ),
)


def refusal(opening: bytes) -> BadInput | None:
    """Return the error for a file that starts with these bytes, if they show its format."""
    start = opening.removeprefix(b"\xef\xbb\xbf").lstrip()
    for pattern, name, cure in _FORMATS:
        if re.match(pattern, start, re.DOTALL):
            return BadInput(f"this is {name}, which seatrial does not read", cure)
    return None
