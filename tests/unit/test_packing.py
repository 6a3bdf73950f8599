"""The tar that hosts get holds what a checkout of the commit would."""

import shutil
import subprocess
import tarfile

import pytest

from seatrial.errors import BadInput
from seatrial.git.checkout import checkout
from seatrial.git.repository import Repository

ATTRIBUTES = """\
* text=auto
dropped export-ignore
stamped export-subst
*.bat eol=crlf
named ident
loud filter=shout
wide working-tree-encoding=UTF-16LE
"""
FILES = {
    ".gitattributes": ATTRIBUTES,
    "deep/.gitattributes": "kept export-ignore\n*.txt eol=crlf\n",
    "deep/kept": "kept\n",
    "deep/a.txt": "one\ntwo\n",
    "dropped/file": "kept too\n",
    "stamped": "$Format:%H$\n",
    "run.bat": "one\ntwo\n",
    "named": "$Id$\n",
    "loud": "quiet\n",
    "wide": "w\0\n\0",
    "empty": "",
    "large": "line\n" * 300_000,
    "odd \n'\"*\udcffé": "odd\n",
    "é" * 60: "long name\n",
    "folder/" * 20 + "file": "long path\n",
    "folder/" * 40 + "file": "longer path\n",
    "\udcff": "\0" * 30_000,
}


@pytest.fixture(autouse=True)
def own_git_settings(monkeypatch, tmp_path):
    settings = "[user]\nname = T\nemail = t@localhost\n[filter 'shout']\nsmudge = tr a-z A-Z\n"
    (tmp_path / ".gitconfig").write_text(settings.replace("'", '"') + "[tar]\numask = 0\n")
    monkeypatch.setenv("HOME", str(tmp_path))


def git(folder, *words):
    subprocess.run(["git", *map(str, words)], cwd=folder, check=True, capture_output=True)


def committed(folder, files, *options):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    (folder / "program").touch(0o755)
    (folder / "link").symlink_to("far/" * 40)
    git(folder, "init", *options)
    git(folder, "add", "--all")
    git(folder, "commit", "--message", "Start")
    return folder


def contents(top):
    def content(path):
        return path.readlink() if path.is_symlink() else path.is_file() and path.read_bytes()

    return {str(path.relative_to(top)): (path.lstat().st_mode, content(path)) for path in top.rglob("*")}


def packed(folder, scratch):
    with checkout(Repository(folder), "HEAD") as copy:
        copy.pack(scratch / "tar")
    return scratch / "tar"


def assert_packed_as_checked_out(folder, scratch, tar=("tar",)):
    (scratch / "host").mkdir()
    subprocess.run([*tar, "-xf", packed(folder, scratch)], cwd=scratch / "host", check=True)
    with checkout(Repository(folder), "HEAD") as copy:
        copy.write()
        assert contents(scratch / "host") == contents(copy.folder) != {}


@pytest.mark.parametrize("tar", [("tar",), ("busybox", "tar")], ids=" ".join)
def test_a_tar_unpacks_to_a_checkout(tmp_path, tar):
    if not shutil.which(tar[0]):
        pytest.skip(f"{tar[0]} is not installed")
    folder = tmp_path / 'a:"b" é'
    committed(folder / "outer/inner", FILES)
    committed(folder / "outer", {"plain": "text\n"})
    committed(folder, FILES)
    (folder / ".git/info").mkdir(exist_ok=True)
    (folder / ".git/info/attributes").write_text("deep export-ignore\n")

    assert_packed_as_checked_out(folder, tmp_path, tar)
    assert (tmp_path / "host/outer/inner/loud").read_text() == "QUIET\n"


@pytest.mark.parametrize("setting", ["core.autocrlf=true", "core.eol=crlf", "core.splitIndex=true"])
def test_a_tar_follows_the_repositorys_settings(tmp_path, setting):
    git(folder := committed(tmp_path / "project", FILES), "config", *setting.split("="))
    assert_packed_as_checked_out(folder, tmp_path)


def test_a_repository_with_sha256_is_packed(tmp_path):
    assert_packed_as_checked_out(committed(tmp_path / "project", FILES, "--object-format=sha256"), tmp_path)


def test_a_linked_working_tree_is_packed(tmp_path):
    git(committed(tmp_path / "project", FILES), "worktree", "add", "../linked")
    assert_packed_as_checked_out(tmp_path / "linked", tmp_path)


def test_a_partial_clone_fetches_what_it_lacks(tmp_path):
    git(origin := committed(tmp_path / "origin", {"a": "a\n"}), "config", "uploadpack.allowFilter", "true")
    git(tmp_path, "clone", "--filter=blob:none", "--no-checkout", origin.as_uri(), "clone")
    assert_packed_as_checked_out(tmp_path / "clone", tmp_path)


def test_a_tar_has_no_extended_header(tmp_path):
    with tarfile.open(packed(committed(tmp_path / "project", FILES), tmp_path)) as tar:
        assert {each.name for each in tar if each.pax_headers} == set()


def test_a_missing_blob_is_refused(tmp_path):
    folder = committed(tmp_path / "project", {"a": "a\n"})
    blob = Repository(folder).object_at("HEAD", "a")
    (folder / ".git/objects" / blob[:2] / blob[2:]).unlink()
    with pytest.raises(BadInput, match="cannot be unpacked"):
        packed(folder, tmp_path)
