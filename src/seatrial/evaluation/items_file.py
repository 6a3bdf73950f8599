"""Sends a call the ids that it is to score, as a file."""

import hashlib
import tempfile
from pathlib import Path

from seatrial.ledger.files import keep_copy
from seatrial.model.content import Upload


def upload_of_text(text: str, name: str, state_dir: Path) -> Upload:
    """Return the upload of a file with this text. The file is written only when a host lacks it."""
    data = text.encode()

    def write() -> Path:
        with tempfile.TemporaryDirectory(dir=state_dir, prefix="tmp-") as scratch:
            (file := Path(scratch, name)).write_bytes(data)
            return keep_copy(file, state_dir).path

    return Upload(hashlib.sha256(data).hexdigest(), name, write, is_small=True)
