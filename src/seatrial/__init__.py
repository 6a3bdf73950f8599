"""Put candidates on trial on your own machines, and land the one that is really better.

Public Python is what the manual shows. The rest is private, and may change in any release.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from seatrial.result_files.api import compare

__all__ = ["compare"]


def __getattr__(name: str) -> object:
    """Import `compare` on first use, since every command imports this package."""
    if name != "compare":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from seatrial.result_files.api import compare

    return compare
