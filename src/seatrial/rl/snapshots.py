"""On the trainer's host: copies one version of the weights, since the trainer may overwrite its own. Python 3.8."""

from __future__ import annotations

import hashlib
import io
import json
import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import IO, Any

_CHUNK = 4 << 20


def snapshot(weights: Path | bytes, store: Path) -> dict[str, Any]:
    """Copy the weights to `store/KEY/tree/NAME`, and return the fields of their `StoredWeights`."""
    store.parent.mkdir(0o711, parents=True, exist_ok=True)
    store.mkdir(0o700, exist_ok=True)
    draft, sums = Path(tempfile.mkdtemp(dir=store, prefix="draft-")), {}
    source = None if isinstance(weights, bytes) else weights.absolute()
    name = source.name if source else "weights"
    if isinstance(weights, bytes):
        sums[name] = _copy(io.BytesIO(weights), draft / "tree" / name)
    elif source:
        inside = (
            Path(folder, file) for folder, _, files in os.walk(source, followlinks=True) for file in files
        )
        for file in sorted(inside) if source.is_dir() else [source]:
            with file.open("rb") as stream:
                path = file.relative_to(source.parent)
                sums[str(path)] = _copy(stream, draft / "tree" / path)
    if not sums:
        raise ValueError(f"weights() returned {source}, which holds no file")
    within = sorted((path[len(name) :], digest) for path, digest in sums.items())
    sha256 = sums.get(name) or _hash(within)
    (draft / "whole").touch()
    place = store / _hash([sha256, name])[:32]
    if (place / "whole").exists():
        shutil.rmtree(draft)
    else:
        shutil.rmtree(place, ignore_errors=True)
        draft.rename(place)
    listed = "".join(f"{digest}  {path}\n" for path, digest in sums.items())
    return {"sha256": sha256, "name": name, "folder": str(place), "source": str(source or ""), "sums": listed}


def _copy(source: IO[bytes], target: Path) -> str:
    digest = hashlib.sha256()
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as file, ThreadPoolExecutor(1) as hasher:
        for piece in iter(lambda: source.read(_CHUNK), b""):
            hashed = hasher.submit(digest.update, piece)
            file.write(piece)
            hashed.result()
    target.chmod(target.stat().st_mode & 0o444)  # several workers read one copy
    return digest.hexdigest()


def _hash(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()
