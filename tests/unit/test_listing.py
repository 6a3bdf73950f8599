"""Hashes of files and folders, project.exclude, and the digest cache."""

import hashlib
import json

import pytest

from seatrial.ledger.digests import FILE_NAME, DigestCache
from seatrial.ledger.files import content_hash, walk

FILES = {"optimizer.pt", "model.pt", "shards/optimizer.pt", "shards/logs", "logs/today"}


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def test_a_folder_has_the_hash_that_released_ledgers_hold(tmp_path):
    for folder in ("a/empty", ".git"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "a/run").write_text("x")
    (tmp_path / "a/run").chmod(0o755)
    (tmp_path / "a.b").write_text("y")
    inner = {"empty": sha256("{}"), "run": sha256(f"executable {sha256('x')}")}
    assert content_hash(tmp_path) == sha256(json.dumps({"a": sha256(json.dumps(inner)), "a.b": sha256("y")}))


@pytest.mark.parametrize(
    ("pattern", "left_out"),
    [
        ("optimizer.pt", {"optimizer.pt", "shards/optimizer.pt"}),
        ("**/optimizer.*", {"optimizer.pt", "shards/optimizer.pt"}),
        ("/optimizer.pt", {"optimizer.pt"}),
        ("shards/*.pt", {"shards/optimizer.pt"}),
        ("logs", {"shards/logs", "logs/today"}),
        ("logs/", {"logs/today"}),
        ("model", set()),
    ],
)
def test_exclude_reads_patterns_as_gitignore_does(tmp_path, pattern, left_out):
    for name in FILES:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert {entry.path for entry in walk(tmp_path, [pattern]) if not entry.is_folder} == FILES - left_out


def test_a_damaged_digest_cache_starts_anew(tmp_path):
    (tmp_path / FILE_NAME).write_text("not a database" * 100)
    cache, stamps = DigestCache(tmp_path), {"model": "stamp"}
    assert cache.known(stamps) == {}
    cache.add(stamps, {"model": "digest"})
    assert cache.known(stamps) == {"model": "digest"}
    assert DigestCache(tmp_path, "another machine").known(stamps) == {}
