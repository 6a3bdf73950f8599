"""Projects that `seatrial demo` copies out and runs. Of ours they import only the learner."""

import itertools
import json
import shlex
import shutil
import sys
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.git.repository import Repository, git, identity


def copy_out(name: str, folder: Path | None) -> Path:
    """A new git repository with the example, set to run on this Python."""
    numbered = (Path(f"seatrial-demo{f'-{number}' * (number > 1)}") for number in itertools.count(1))
    root = (folder or next(path for path in numbered if not path.exists())).resolve()
    if root.exists() and (not root.is_dir() or any(root.iterdir())):
        raise BadInput(f"{root} is not an empty folder. Name a new one.")
    if not shutil.which("git"):
        raise BadInput("git is not installed on this machine. Install it.")
    litter = shutil.ignore_patterns("__pycache__", ".*_cache", "changes")
    try:
        shutil.copytree(Path(__file__).parent / name, root, ignore=litter, dirs_exist_ok=True)
    except OSError as error:
        raise BadInput(f"{root} cannot be written: {error}. Name another folder with --folder.") from None
    config = root / "seatrial.toml"
    python = json.dumps(shlex.quote(sys.executable), ensure_ascii=False)[1:-1]
    config.write_text(config.read_text().replace('"python3 ', f'"{python} '))
    git(root, "init", "--initial-branch=main")
    _commit(root, f"Start the {name} project")
    for change in changes_of(name):
        git(root, "checkout", "--quiet", "-b", change.name)
        shutil.copytree(change, root, dirs_exist_ok=True)
        _commit(root, f"Try {change.name}")
        git(root, "checkout", "--quiet", "main")
    return root


def changes_of(name: str) -> list[Path]:
    """Return the example's folders of changed files, each of which becomes a git branch of its name."""
    return sorted((Path(__file__).parent / name).glob("changes/*"))


def _commit(root: Path, message: str) -> None:
    git(root, "add", "--all")
    git(root, "commit", "--no-gpg-sign", "--no-verify", "--message", message, env=identity(Repository(root)))
