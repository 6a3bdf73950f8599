"""The hash that names settings, builds and runs."""

import hashlib
import json


def fingerprint(*parts: object) -> str:
    """Return a short, stable hash of JSON values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:24]
