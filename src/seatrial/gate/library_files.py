"""Finds the files that a shared library needs beside it. It is only read, since loading it may need a GPU."""

import re
from collections.abc import Iterator
from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.elf.dynamic import DynamicSegment
from elftools.elf.elffile import ELFFile

# The nodes have their own of these, and glibc's parts work only with the node's loader.
_SYSTEM_FOLDER = re.compile(r"(/usr)?/lib(32|64)?(/[^/]+-linux-[^/]+)?")
_GLIBC = re.compile(r"(ld-linux.*|ld64|lib(c|m|mvec|dl|rt|pthread|util|resolv|anl))\.so\.\d+")
_ORIGIN = re.compile(r"\$(ORIGIN\b|\{ORIGIN\})")


def neighbours(library: Path, project: Path | None = None) -> dict[str, Path]:
    """Return the libraries that it needs from its own folder or through `$ORIGIN`, and those that they need.

    A library in the `project`'s folder also takes those on an absolute run path into it, such as CMake writes.
    Each is under the name that the loader asks for. Copied under these names into one folder with the library,
    they are found there again.
    """
    tree = project.resolve() if project and library.resolve().is_relative_to(project.resolve()) else None
    own = dynamic_strings(library, "soname") or [library.name]
    found: dict[str, Path] = {}
    waiting: list[tuple[Path, list[Path]]] = [(library, [library.parent])]
    for file, inherited in waiting:
        absolute = (Path(entry).resolve() for entry in _run_path(file) if entry.startswith("/"))
        built = (folder for folder in absolute if tree and folder.is_relative_to(tree))
        folders = [*_origin_folders(file), file.resolve().parent, *built, *inherited]
        folders = [folder for folder in folders if not _SYSTEM_FOLDER.fullmatch(str(folder.resolve()))]
        for name in dynamic_strings(file, "needed"):
            if name in found or name in own or "/" in name or _GLIBC.fullmatch(name):
                continue
            if path := next((folder / name for folder in folders if (folder / name).is_file()), None):
                found[name] = path
                waiting.append((path, folders))
    return dict(sorted(found.items()))


def is_elf(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def dynamic_strings(file: Path, tag: str) -> list[str]:
    """Return the file's `needed`, `soname`, `rpath` or `runpath` entries. One that is not ELF has none."""
    with file.open("rb") as stream:
        try:
            return [
                getattr(entry, tag)
                for segment in ELFFile(stream).iter_segments()
                if isinstance(segment, DynamicSegment)
                for entry in segment.iter_tags(f"DT_{tag.upper()}")
            ]
        except ELFError:
            return []


def _run_path(file: Path) -> list[str]:
    return ":".join(dynamic_strings(file, "runpath") or dynamic_strings(file, "rpath")).split(":")


def _origin_folders(file: Path) -> Iterator[Path]:
    for entry in _run_path(file):
        if origin := _ORIGIN.match(entry):
            for folder in (file.parent, file.resolve().parent):
                yield Path(f"{folder}{entry[origin.end() :]}")
