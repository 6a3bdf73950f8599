"""Replaces the values of secret variables by `***`, in text and in files."""

import json
import mmap
import os
import re
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

MASK = "***"
# Shorter texts turn up in results by chance, and masking them there would change a score.
_SHORTEST = 6
_SHORTEST_NUMBER = 12
# A long part is masked alone too, such as a key that a program has read out of a JSON credential.
_SHORTEST_PART = 16
_BETWEEN_PARTS = re.compile(r"""\\.|["'\s]""")
_SNIFFED_BYTES = 8192


def can_be_masked(text: str) -> bool:
    return len(text) >= (_SHORTEST_NUMBER if re.fullmatch(r"[\d.+-]+", text) else _SHORTEST)


def texts_to_mask(names: Iterable[str]) -> list[str]:
    """Return the forms in which these variables' values may be printed, longest first."""
    texts: set[str] = set()
    for value in (os.environ.get(name, "").strip() for name in names):
        if can_be_masked(value):
            in_json = (json.dumps(value, ensure_ascii=plain)[1:-1] for plain in (True, False))
            texts |= {value, *map(str.strip, value.splitlines()), *in_json, repr(value)[1:-1]}
            texts |= {value.replace("'", "'\\''"), quote(os.fsencode(value), safe="")}
            texts |= {part for part in _BETWEEN_PARTS.split(value) if len(part) >= _SHORTEST_PART}
    return sorted(filter(can_be_masked, texts), key=lambda text: (-len(text), text))


def mask_text(text: str, names: Iterable[str]) -> str:
    for secret in texts_to_mask(names):
        text = text.replace(secret, MASK)
    return text


def mask_files(files: Iterable[Path], names: Iterable[str]) -> None:
    """Rewrite those of the text files that hold a secret. A binary file is left alone, since that would break it."""
    if not (texts := [os.fsencode(text) for text in texts_to_mask(names)]):
        return
    for file in [file for file in files if file.is_file() and file.stat().st_size]:
        with file.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
            if b"\0" not in data[:_SNIFFED_BYTES] and (found := [t for t in texts if data.find(t) >= 0]):
                _replace_file(file, data, re.compile(b"|".join(map(re.escape, found))))


def _replace_file(file: Path, data: mmap.mmap, secrets: re.Pattern[bytes]) -> None:
    with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft, memoryview(data) as view:
        done = 0
        for match in secrets.finditer(data):
            draft.writelines((view[done : match.start()], MASK.encode()))
            done = match.end()
        draft.write(view[done:])
    shutil.copymode(file, draft.name)
    Path(draft.name).replace(file)
