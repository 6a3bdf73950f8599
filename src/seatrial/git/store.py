"""A folder of models that are too big for git. In the incumbent's place, git keeps a pointer with the hash."""

import stat
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from seatrial.config.project import Project
from seatrial.errors import BadInput, Unfinished
from seatrial.ledger.files import content_hash, copy_into, hash_in_place
from seatrial.model.content import Content
from seatrial.system.files import sync_to_disk
from seatrial.system.private import make_private

_LONGEST_POINTER = 4096


class Pointer(BaseModel):
    """The JSON file that git keeps in place of stored content."""

    seatrial_store: Literal[1] = 1
    hash: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
    name: Annotated[str, Field(pattern=r"^[^/]*[^/.][^/]*$")]


def put(project: Project, source: Path, digest: str) -> str:
    """Copy the content into the store, flush it to disk before any commit names it, and return its pointer's text."""
    pointer = Pointer(hash=digest, name=source.name)
    place = _folder(project) / digest / source.name
    try:
        if not place.exists():
            _folder(project).mkdir(mode=0o700, parents=True, exist_ok=True)
            copy_into(source, _folder(project))
        sync_to_disk(place)
    except OSError as error:
        raise Unfinished(f"{source.name} cannot be put in the store {_folder(project)}: {error}.") from None
    _verified(place, digest)
    return pointer.model_dump_json(indent=2) + "\n"


def follow(project: Project, file: Path, state_dir: Path | None = None) -> Content | None:
    """Return the stored content that the file points to, or None if the file is not a pointer."""
    is_small_file = file.is_file() and file.stat().st_size <= _LONGEST_POINTER
    if not is_small_file or b"seatrial_store" not in file.read_bytes():
        return None
    try:
        pointer = Pointer.model_validate_json(file.read_bytes())
    except ValidationError:
        raise BadInput(f"{file.name} is a damaged pointer into the store. Restore it with git.") from None
    return _verified(_folder(project) / pointer.hash / pointer.name, pointer.hash, state_dir)


def adopt(project: Project, source: Path) -> None:
    """Store the first incumbent, and write its pointer in the working tree."""
    pointer = _pointer_file(project)
    if pointer.is_symlink() or pointer.exists():
        raise BadInput(f"{pointer} exists, and the pointer would replace it. Move it away first.")
    text = put(project, source.absolute(), hash_in_place(source).hash)
    pointer.parent.mkdir(parents=True, exist_ok=True)
    pointer.write_text(text)


def place_of_incumbent(project: Project) -> Path:
    if (stored := follow(project, _pointer_file(project))) is None:
        raise BadInput(
            f"{_pointer_file(project)} is no pointer into the store. `seatrial store PATH` writes one."
        )
    return stored.path


def _pointer_file(project: Project) -> Path:
    _folder(project)
    if (named := project.settings.project.incumbent) is None:
        raise project.mistake(
            "project.incumbent is missing. Set it to the path that the pointer should have."
        )
    return project.path(named)


def _verified(place: Path, digest: str, state_dir: Path | None = None) -> Content:
    if not place.exists():
        raise BadInput(f"The store lacks {place}. Mount or restore it, or mend project.store.")
    _close_entries(place.parents[1])
    if content_hash(place, state_dir) != digest:
        raise BadInput(f"{place} has changed since it was stored, and no longer has its hash. Restore it.")
    return Content.local(digest, place)


def _close_entries(store: Path) -> None:
    """Keep our models from other users, but not from a group that may write to the store."""
    is_shared = bool(store.stat().st_mode & stat.S_IWGRP)
    for entry in store.glob("[0-9a-f]" * 64):
        make_private(entry, spare_group=is_shared)


def _folder(project: Project) -> Path:
    if (named := project.settings.project.store) is None:
        raise project.mistake("project.store is not set. Set it to the folder that holds the models.")
    return project.path(named)
