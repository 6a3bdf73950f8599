"""Unpacks gzip files and members of zips, and stops at a size that no real file has."""

import gzip
import io
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import cast

from seatrial.errors import BadInput
from seatrial.model.limits import MOST_GZIP_RATIO, MOST_ROW_SIZE

if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError, zipfile

__all__ = ["BAD_ZIP", "read_member", "unpacked", "zipfile"]

BAD_ZIP = (zipfile.BadZipFile, ZstdError, zlib.error, EOFError, RuntimeError, ValueError)

_ANY_GZIP_BYTES = 10**7  # up to here, the ratio does not matter


@contextmanager
def unpacked(path: Path) -> Iterator[io.BufferedReader]:
    """Open a file. A gzip is unpacked whole first, so that one that is too large is refused before any row is read."""
    with path.open("rb") as file:
        if not file.peek(2).startswith(b"\x1f\x8b"):
            yield file
            return
        with tempfile.TemporaryFile() as copy, gzip.open(file) as packed:
            try:
                while copy.write(packed.read(2**20)):
                    taken = file.tell() if file.seekable() else 0
                    if copy.tell() > max(_ANY_GZIP_BYTES, MOST_GZIP_RATIO * taken):
                        raise BadInput(
                            f"it unpacks past the limit for a gzip, which is {_ANY_GZIP_BYTES:,} bytes, or from a file "
                            f"{MOST_GZIP_RATIO} times what has been read. "
                            "If that is right, unpack it with gunzip first."
                        )
            except (gzip.BadGzipFile, EOFError, zlib.error) as error:
                raise BadInput(
                    f"the gzip is damaged ({error}). If it was cut short, get all of it."
                ) from None
            copy.seek(0)
            yield cast(io.BufferedReader, copy)


def read_member(archive: zipfile.ZipFile, name: str) -> bytes:
    about = archive.getinfo(name)
    if about.file_size > MOST_ROW_SIZE:
        raise BadInput(
            f"{name[:100]!r} in it unpacks to {about.file_size:,} bytes, and the limit is {MOST_ROW_SIZE:,}. "
            "Export the ids and scores as CSV."
        )
    # zipfile stops at the stated size, but first unpacks all that it has read. So a false size is harmless
    # only with small reads, and with a method whose ratio is bounded.
    if about.compress_type in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
        raise BadInput(f"{name[:100]!r} in it is packed with bzip2 or LZMA. Pack it with deflate or zstd.")
    with archive.open(about) as member:
        return b"".join(iter(partial(member.read, 4096), b""))
