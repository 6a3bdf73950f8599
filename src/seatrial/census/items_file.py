"""Sends a call the ids that it is to score, as a file."""

import hashlib
from pathlib import Path

from seatrial.ledger.files import keep_copy
from seatrial.model.content import Upload
from seatrial.system.scratch import scratch_folder


def upload_of_text(text: str, name: str, state_dir: Path) -> Upload:
    """Return the upload of a file with this text. The file is written only when a host lacks it."""
    data = text.encode()

    def write() -> Path:
        with scratch_folder(state_dir) as scratch:
            (file := Path(scratch, name)).write_bytes(data)
            return keep_copy(file, state_dir).path

    return Upload(hashlib.sha256(data).hexdigest(), name, write, is_small=True)
