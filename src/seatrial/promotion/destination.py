"""The place where candidates land, and why one could not land there as it is."""

import json
import os
import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from seatrial.config.project import Project
from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.git.checkout import adds_returns, checkout, has_lfs
from seatrial.git.ignore_rules import IgnoreRules
from seatrial.git.repository import GitFailed
from seatrial.git.source import Source
from seatrial.ledger.files import walk
from seatrial.model.content import Content
from seatrial.scheduler.spec import RunSpec

_WEIGHTS = re.compile(
    r"\*\.(safetensors|pt|pth|bin|ckpt|gguf|ggml|onnx|npz|npy|h5|keras|msgpack|pb|tflite|pkl|joblib|model|nnue)$"
)
# These are refused by name, since a rule such as `candidates/` may be all that keeps them out of git.
_ENV_FILE = re.compile(r"(^|/)(\.env(rc|\.(?!example|sample|template)[\w.-]+)?|\.netrc)$")
_SHARD_NUMBERS = re.compile(r"([-_.]?\d+(-of-\d+)?)")


def without_unlandable(spec: RunSpec) -> RunSpec:
    """Leave out the candidates that could never land as they are, before any of them is measured."""
    if not spec.watched:
        return spec
    dry = spec.ledger.folder != spec.project.state_dir
    destination = Destination(spec.project, spec.source, spec.incumbent_path, spec.baseline.file, dry=dry)
    found = {
        name: why
        for name, each in spec.candidates.items()
        if each.id != spec.baseline.id
        and (why := destination.ignored_files(name, each.file) or destination.changed_bytes(each.file))
    }
    kept = {name: each for name, each in spec.candidates.items() if name not in found}
    return replace(spec, candidates=kept, left_out=spec.left_out | found)


class Destination:
    """`path` is the repository's path of the incumbent. Each reason has its cure, and no full stop."""

    def __init__(
        self, project: Project, source: Source, path: str, incumbent: Content, *, dry: bool = False
    ) -> None:
        self._dry = dry  # the contents are then the user's own files, with those that are excluded
        self._project, self._repository, self._commit = project, source.repository, source.commit
        self._path, self._incumbent = path, incumbent
        self._attributes: dict[object, dict[str, dict[str, str]]] = {}

    def ignored_files(self, name: str, content: Content) -> str | None:
        """Refuse a folder with files that git ignores, where it lies or where it would land, other than a model's."""
        if (names := self._files(content)) == [""]:
            return None
        own, usual = _own(content, names, ".gitignore"), list(filter(None, self._files(self._incumbent)))
        ignored = self._rules.ignored(self._path, names, own, usual)
        origin = self._repository.locate(name)
        if not (self._project.host_path(name) or origin.startswith("..")):
            ignored |= self._rules.ignored(origin, names, own)
        known = {_SHARD_NUMBERS.sub("", file) for file in usual if not _ENV_FILE.search(file)}
        allowed = os.fsdecode(self._rules.text_in(PurePosixPath())).splitlines()
        refused = [
            file
            for file in sorted({*ignored, *filter(_ENV_FILE.search, names)})
            if _SHARD_NUMBERS.sub("", file) not in known
            and not any(f"!/{self._path}/{each}" in allowed for each in (file, *PurePosixPath(file).parents))
        ]
        if not refused:
            return None
        # A folder of nothing else is named as a whole.
        needed = {str(each) for file in set(names) - set(refused) for each in PurePosixPath(file).parents}
        tops = {
            next(
                str(each) for each in [*PurePosixPath(file).parents[-2::-1], file] if str(each) not in needed
            )
            for file in refused
        }
        why = f"it holds {wording.some(sorted(tops), 10)}, which git ignores. {self._exclude(sorted(tops)[:10])}"
        if others := sorted(top for top in tops if not _ENV_FILE.search(top)):
            why += f", or if the model needs it, add a line such as `!/{self._path}/{others[0]}` to the top .gitignore"
        return why

    def changed_bytes(self, content: Content) -> str | None:
        """Refuse what git would not give back as it is. It is tried only where a setting could change it."""
        settings, names = self._project.settings, self._files(content)
        if settings.promotion.apply or settings.project.store:
            return None
        if not names:
            return "it holds no file, and git keeps no empty folder. Put the model in it"
        own = _own(content, names, ".gitattributes")
        found = self._attributes_of(names, own)
        if not self._has_lfs and any(each.get("filter") == "lfs" for each in found.values()):
            cure = f", or leave its own rules out. {self._exclude(list(own))}" if own else ""
            return (
                "a .gitattributes puts it in Git LFS, which is not set up here. "
                f"Install git-lfs and run `git lfs install`{cure}"
            )
        converted = [path for path, each in found.items() if _may_convert(each)]
        if self._dry or not content.copy or not (converted or self._adds_returns):
            return None
        with checkout(self._repository, self._commit) as copy:
            try:
                altered = copy.replace(self._path, content.path)
            except GitFailed as error:  # such as bytes that are not in the declared encoding
                if not converted:
                    raise
                return f"{self.conversion(content, converted)} ({' '.join(str(error).split())})"
            except BadInput as error:
                return str(error).rstrip(".")
        return self.conversion(content, altered) if altered else None

    def conversion(self, content: Content, altered: Sequence[str]) -> str:
        """Say that git would change these paths of the repository, and how to stop it."""
        names = self._files(content)
        own = _own(content, names, ".gitattributes")
        found = self._attributes_of(names, own)
        off = "-text -ident !working-tree-encoding"
        if any(found.get(path, {}).get("filter", "lfs") != "lfs" for path in altered):
            off += " -filter"
        paths = altered if self._project.settings.promotion.apply else [self._path]
        folder, name = posixpath.split(paths[0])
        pattern = f"/{name}" if paths[0] in altered else f"/{name}/**"
        pattern = json.dumps(pattern, ensure_ascii=False) if " " in pattern else pattern
        file = posixpath.join(folder, ".gitattributes")
        cure = f"Add the line `{pattern} {off}` to {file}, and commit that"
        if own:
            cure = f"It has rules of its own. {self._exclude(list(own))}"
        return f"git's attributes or core.autocrlf would change the bytes of {wording.some(altered)}. {cure}"

    def _exclude(self, names: Sequence[str]) -> str:
        patterns = (re.sub(r"([*?\[])", r"[\1]", f"/{name}") for name in names)
        listed = json.dumps([*self._project.settings.project.exclude, *patterns], ensure_ascii=False)
        return f"Set project.exclude = {listed}"

    def _files(self, content: Content) -> list[str]:
        """Return the paths of the files in it, or [""] if it is a file."""
        if content.checkpoint and not content.copy:
            return [file.path for file in content.checkpoint.listing.files]
        entries = walk(content.path, self._project.settings.project.exclude if self._dry else ())
        return sorted(entry.path for entry in entries if not entry.is_folder)

    def _attributes_of(self, names: Sequence[str], own: Mapping[str, Path]) -> dict[str, dict[str, str]]:
        key = (*names, *(file.read_bytes() for file in own.values()))
        if key not in self._attributes:
            with checkout(self._repository, self._commit) as copy:
                self._attributes[key] = copy.attributes(self._path, names, own)
        return self._attributes[key]

    @cached_property
    def _rules(self) -> IgnoreRules:
        return IgnoreRules(self._repository, self._commit, _WEIGHTS)

    @cached_property
    def _has_lfs(self) -> bool:
        return has_lfs(self._repository)

    @cached_property
    def _adds_returns(self) -> bool:
        return adds_returns(self._repository)


def _own(content: Content, names: Sequence[str], rule_file: str) -> dict[str, Path]:
    """Return the content's rule files of this name. Those of a checkpoint are read once it has been fetched."""
    return {
        name: content.path / name for name in names if content.copy and posixpath.basename(name) == rule_file
    }


def _may_convert(attributes: Mapping[str, str]) -> bool:
    """With `text=auto`, git leaves the line ends of a committed file as they are."""
    harmless = {"text": "auto", "filter": "lfs", "eol": "lf" if "text" in attributes else ""}
    return any(value not in ("unset", harmless.get(name)) for name, value in attributes.items())
