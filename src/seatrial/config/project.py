"""A project: a folder with a seatrial.toml."""

import glob
import os
import posixpath
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import platformdirs

from seatrial.config.census import CensusTable, FamiliesTable
from seatrial.config.items import item_set_of, read_list
from seatrial.config.reading import Committed, read_settings
from seatrial.config.settings import HostTable, SearchTable, Settings, TrainTable
from seatrial.errors import BadInput
from seatrial.model.items import ItemSet
from seatrial.model.pace import USUAL_PACE, Pace
from seatrial.system.private import is_private, make_private, private_folder, reserve_files
from seatrial.verdicts.items import LEAST_ITEMS

FILE_NAME = "seatrial.toml"
LOCAL = "local"
_ALIAS = re.compile(r"[\w.@-]+")


def find_root(start: Path) -> Path | None:
    return next((folder for folder in (start, *start.parents) if (folder / FILE_NAME).is_file()), None)


@dataclass(frozen=True)
class HostPath:
    """ALIAS:PATH. The path may be a glob, and starts at the host's home folder unless it is absolute."""

    alias: str
    path: str

    def __str__(self) -> str:
        return f"{self.alias}:{self.path}"


@dataclass(frozen=True)
class Project:
    root: Path
    settings: Settings
    overrides: tuple[str, ...] = ()
    rules: Committed | None = None  # where its commands and rules come from, if not from the file
    pace: Pace = USUAL_PACE

    @staticmethod
    def load(
        folder: Path | str | None = None, overrides: Sequence[str] = (), rules: Committed | None = None
    ) -> "Project":
        """Load the project in `folder`, or else the nearest one upward from the current folder."""
        root = Path(folder).expanduser().resolve() if folder else find_root(Path.cwd())
        if root is None or not (root / FILE_NAME).is_file():
            place = f"in {root}" if root else f"in {Path.cwd()} or above it"
            raise BadInput(
                f"There is no {FILE_NAME} {place}. Run `seatrial init`, or name its folder with --project. "
                "`seatrial demo` makes an example."
            )
        return Project(
            root, read_settings(root / FILE_NAME, os.environ, overrides, rules), tuple(overrides), rules
        )

    @staticmethod
    def load_anyway(root: Path, overrides: Sequence[str] = ()) -> "Project":
        """Load the project, with default settings if its own are invalid, so that running work can still be stopped."""
        try:
            return Project.load(root, overrides)
        except BadInput:
            return Project(root, Settings())

    @property
    def file(self) -> Path:
        return self.root / FILE_NAME

    @property
    def name(self) -> str:
        return self.settings.project.name or self.root.name

    @property
    def state_dir(self) -> Path:
        return self.path(self.settings.project.state_dir)

    @property
    def ssh_config(self) -> Path | None:
        if (named := self.settings.project.ssh_config) is None:
            return None
        if not self.path(named).is_file():
            raise self.mistake(f"project.ssh_config names {named}, and there is no such file. Mend the path.")
        return self.path(named)

    @property
    def hosts(self) -> dict[str, HostTable]:
        def placed(host: HostTable) -> HostTable:
            if host.cluster is None or "work_dir" in host.model_fields_set:
                return host
            return host.model_copy(update={"work_dir": self.settings.clusters[host.cluster].work_dir})

        return {name: placed(host) for name, host in self.settings.hosts.items()} or {LOCAL: HostTable()}

    def hosts_with(self, tags: Collection[str], *, on_machine: bool = False) -> dict[str, HostTable]:
        """Return the hosts that have all the tags. With `on_machine`, a cluster does not count."""
        tagged = {name: host for name, host in self.hosts.items() if set(host.tags).issuperset(tags)}
        return {name: host for name, host in tagged.items() if not (on_machine and host.cluster)}

    @property
    def families(self) -> FamiliesTable:
        if self.settings.families is None:
            raise self.mistake("there is no [families] table. Add one, with a command and floors.")
        return self.settings.families

    @property
    def census(self) -> CensusTable:
        if self.settings.census is None:
            raise self.mistake("there is no [census] table. Add one, with a command.")
        return self.settings.census

    @cached_property
    def item_set(self) -> ItemSet | None:
        """The test set of census.items. Its file is read once, so an edit cannot reach a run that has begun."""
        table = self.settings.census
        if table is None or table.items is None:
            return None
        if isinstance(table.items, int):
            return ItemSet(range(table.items))
        file, committed = self.path(table.items), self.rules and self.rules.items
        if not committed and not file.exists():
            raise self.mistake(f"census.items names {table.items}, and there is no such file. Mend the path.")
        text = committed or read_list(file, str(file))
        return item_set_of(text, str(file), 2 if table.is_whole_set else LEAST_ITEMS)

    @property
    def train(self) -> TrainTable:
        if self.settings.train is None:
            raise self.mistake("there is no [train] table. Add one, with a trainer, a rollout and steps.")
        return self.settings.train

    @property
    def search(self) -> SearchTable:
        return self.settings.search or SearchTable()

    @property
    def has_intake(self) -> bool:
        """Whether candidates can turn up without a proposer."""
        return bool(self.settings.project.candidates) or any(
            job.candidates for job in self.settings.jobs.values()
        )

    def path(self, named: str) -> Path:
        return self.root / Path(named).expanduser()

    def job_output(self, name: str) -> Path:
        """Return the named job's output folder. It has a folder for each run, and in that for each item that worked."""
        return self.state_dir / "out" / name

    def _made_by_jobs(self) -> list[Path]:
        return [
            path
            for name, table in self.settings.jobs.items()
            for pattern in table.candidates
            for path in sorted(self.job_output(name).glob(f"*/*/{pattern}"))
        ]

    def mistake(self, message: str) -> BadInput:
        """Return an error about seatrial.toml, for the caller to raise."""
        return BadInput(message, where=str(self.file))

    def candidates(self, named: Sequence[Path | str] = (), *, required: bool = True) -> dict[str, Path]:
        """Return the named local paths, or else what the config's patterns match, by path from the project."""
        paths = [self.root / path for path in named if not self.host_path(path)]
        for path in paths:
            if not path.exists():
                raise BadInput(f"The candidate {path} does not exist. Check the path.")
        patterns = self.settings.project.candidates
        for pattern in () if named else patterns:
            paths += self._matches(pattern)
        paths += [] if named else self._made_by_jobs()
        if required and not paths:
            cause = f"{list(patterns)} matches nothing" if patterns else "is not set"
            raise self.mistake(
                f"there are no candidates: project.candidates {cause}. "
                "Set it to match your files, or name them on the command line."
            )
        return {os.path.relpath(path, self.root): path for path in paths}

    def candidates_on_hosts(self, named: Sequence[Path | str] = ()) -> list[HostPath]:
        """Return those of the named paths, or else of the config's patterns, that have the form ALIAS:PATH."""
        found = list(filter(None, map(self.host_path, named or self.settings.project.candidates)))
        for each in found:
            if each.alias not in self.hosts:
                raise BadInput(
                    f"The candidate {each} is no local path, and {each.alias} is not a host in {self.file}, which has "
                    f"{', '.join(self.hosts)}. Mend the name, or add [hosts.{each.alias}]."
                )
        return found

    def host_path(self, named: Path | str) -> HostPath | None:
        """Return the name as ALIAS:PATH, unless it has another form or stands for a local file."""
        alias, colon, path = str(named).partition(":")
        if not colon or not (alias in self.hosts or _ALIAS.fullmatch(alias)) or self._matches(str(named)):
            return None
        return HostPath(alias, posixpath.normpath("." if path == "~" else re.sub("^~/", "./", path)))

    def _matches(self, pattern: str) -> list[Path]:
        # Path.glob takes no absolute pattern, and would match an editor's hidden swap files.
        found = glob.glob(os.path.expanduser(pattern), root_dir=self.root, recursive=True)  # noqa: PTH111, PTH207
        return [self.root / match for match in sorted(found) or [pattern] if (self.root / match).exists()]


def seatrial_home() -> Path:
    """Return the folder that a user's projects share. It holds the bundled Prefect server's files."""
    named = os.environ.get("SEATRIAL_HOME")
    return Path(named).expanduser().absolute() if named else platformdirs.user_data_path("seatrial")


def make_home(home: Path) -> None:
    """Make the folder private, if it is new or the usual one. In any other, do so for what we keep there."""
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    if home == platformdirs.user_data_path("seatrial"):
        make_private(home)
    if not is_private(home):
        reserve_files(home, ["server.log", "server.lock", "turn.lock"])
        for name in ("prefect", "series", "ui", "users"):
            private_folder(home / name)
