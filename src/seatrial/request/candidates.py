"""Finds a command's candidates, on this machine and on hosts, and pins each to its hash."""

import posixpath
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from seatrial.config.project import HostPath, Project
from seatrial.errors import BadInput, HostFault, LinkDown, Refused, SeatrialError, Unfinished
from seatrial.hosts.factory import make_host
from seatrial.hosts.holder import Holder
from seatrial.ledger.digests import DigestCache
from seatrial.ledger.files import is_kept, keep_copy, kept_copy
from seatrial.model.content import Checkpoint, Content
from seatrial.model.limits import MOST_CANDIDATES
from seatrial.model.request import Pins
from seatrial.request.settling import STILL_WRITTEN, HostDisk, LocalDisk, Settled, settle

_NOT_AS_QUEUED = "it changed or was removed after the run was queued"


@dataclass(frozen=True)
class Candidates:
    """By name: the contents that are ready to be measured, and why the others are left out."""

    contents: dict[str, Content] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)

    def __or__(self, other: "Candidates") -> "Candidates":
        return Candidates(self.contents | other.contents, self.left_out | other.left_out)


def find_candidates(
    project: Project,
    named: Sequence[Path | str],
    state_dir: Path,
    *,
    required: bool,
    dry: bool = False,
    pins: Pins | None = None,
) -> Candidates:
    """Return the named candidates, or else the config's. Local ones are copied, and those on hosts stay there.

    If `dry`, nothing is copied, and a checkpoint on a host that was never hashed gets a stand-in for its hash.
    """
    if pins:
        found = _pinned(project, pins, list(map(str, named)), state_dir)
    else:
        found = _as_they_are(project, named, state_dir, required=required, dry=dry)
    if required and not found.contents:
        causes = "".join(f"\n  {name}: {why}" for name, why in found.left_out.items())
        raise Unfinished(f"No candidate is ready. Run the command again when one is.{causes}")
    return found


def _pinned(project: Project, pins: Pins, names: Sequence[str], state_dir: Path) -> Candidates:
    """Return the candidates as they were when the command was queued, less those that can no longer be had."""
    remote = {name: found.path for name in names if (found := project.host_path(name))}
    kept = {name: kept_copy(pins.files[name], Path(remote.get(name, name)).name, state_dir) for name in names}
    now = (
        _as_they_are(project, [*remote], state_dir, required=False, may_be_gone=True)
        if remote
        else Candidates()
    )
    contents = {name: kept[name] for name in names if is_kept(kept[name])}
    contents |= {
        name: own for name, own in now.contents.items() if name in remote and own.hash == pins.files[name]
    }
    return Candidates(contents, {name: _NOT_AS_QUEUED for name in names if name not in contents})


def _as_they_are(
    project: Project,
    named: Sequence[Path | str],
    state_dir: Path,
    *,
    required: bool,
    dry: bool = False,
    may_be_gone: bool = False,
) -> Candidates:
    remote = project.candidates_on_hosts(named)
    paths = local_paths(project, named, required=required and not remote)
    with ExitStack() as stack:
        aliases = dict.fromkeys(each.alias for each in remote)
        holders = {alias: stack.enter_context(closing(_holder(project, alias))) for alias in aliases}
        matched: dict[str, dict[str, str]] = {alias: {} for alias in holders}
        found = Candidates()
        for each in remote:
            matched[each.alias] |= (matches := _matches(holders[each.alias], each))
            if not matches and named and not may_be_gone:
                raise BadInput(f"The candidate {_nothing_at(each)}. Check the path.")
            if not matches:
                found.left_out[str(each)] = f"it matches nothing on {each.alias}"
        count = len(paths) + sum(map(len, matched.values()))
        _refuse_too_many(count)
        if required and not count:
            causes = "; ".join(map(_nothing_at, remote))
            raise project.mistake(f"there are no candidates: {causes}. Mend project.candidates.")
        found |= _pin_local(project, paths, state_dir, dry=dry)
        for alias, tops in matched.items():
            found |= _pin_on_host(project, holders[alias], tops, state_dir, dry=dry)
    return found


def also_on_holder(content: Content, others: Iterable[Content]) -> Content:
    """Return the content with the checkpoint of one of the others that equals it, so its holder needs no copy."""
    equal = (other.checkpoint for other in others if other.checkpoint and other.hash == content.hash)
    return replace(content, checkpoint=next(equal, None))


def known_checkpoints(project: Project, name: str) -> list[Content]:
    """Return what the name stands for on a host, if it can be told at once. Nothing is hashed or copied."""
    with suppress(SeatrialError):
        if project.candidates_on_hosts([name]):
            found = find_candidates(project, [name], project.state_dir, required=False, dry=True)
            return list(found.contents.values())
    return []


def names_on_hosts(project: Project) -> list[str]:
    """Return the names of the candidates that the config's ALIAS:PATH patterns match. None of them is read."""
    names: list[str] = []
    for each in project.candidates_on_hosts():
        with closing(_holder(project, each.alias)) as holder:
            names += _matches(holder, each)
    return names


def local_paths(project: Project, named: Sequence[Path | str], *, required: bool) -> dict[str, Path]:
    paths = project.candidates(named, required=required)
    _refuse_too_many(len(paths))
    for name, path in paths.items():
        if project.state_dir.is_relative_to(path.resolve()):
            raise project.mistake(f"the candidate {name} holds the state folder. Name what is inside it.")
    return paths


def _refuse_too_many(count: int) -> None:
    if count > MOST_CANDIDATES:
        raise BadInput(f"There are {count:,} candidates, and the limit is {MOST_CANDIDATES:,}. Name fewer.")


def _pin_local(project: Project, paths: Mapping[str, Path], state_dir: Path, *, dry: bool) -> Candidates:
    if not paths:
        return Candidates()
    exclude, tops = project.settings.project.exclude, {name: str(path) for name, path in paths.items()}
    settled = settle(LocalDisk(exclude), list(tops.values()), DigestCache(state_dir), "", project.pace)
    found = Candidates(left_out=_left_out(tops, settled))
    for name, path in paths.items():
        if digest := settled.hashes.get(str(path)):
            try:
                content = Content.local(digest, path) if dry else keep_copy(path, state_dir, exclude, digest)
            except BadInput:
                if LocalDisk(exclude).listing(path) == settled.listings[str(path)]:
                    raise
                content = None
            if content and content.hash == digest:
                found.contents[name] = content
            else:
                found.left_out[name] = STILL_WRITTEN
    return found


def _pin_on_host(
    project: Project, holder: Holder, tops: Mapping[str, str], state_dir: Path, *, dry: bool
) -> Candidates:
    exclude, alias = project.settings.project.exclude, holder.host.name
    cache = DigestCache(state_dir, holder.host.connection.address)
    with _explaining(alias):
        disk, paths = HostDisk(holder, exclude), sorted(set(tops.values()))
        settled = settle(disk, paths, cache, f"{alias}:", project.pace, hashes=not dry)
        streamed = settled.unhashed_bytes if settled.unhashed_bytes and not holder.can_hash() else {}
    found = Candidates(left_out=_left_out(tops, settled))
    for label, top in tops.items():
        if top in settled.listings:
            checkpoint = Checkpoint(label, alias, top, settled.listings[top], exclude, streamed.get(top, 0))
            name = posixpath.basename(label.removeprefix(f"{alias}:"))
            found.contents[label] = Content(settled.hashes.get(top, checkpoint.id), name, None, checkpoint)
    return found


def _left_out(tops: Mapping[str, str], settled: Settled) -> dict[str, str]:
    return {name: settled.left_out[top] for name, top in tops.items() if top in settled.left_out}


def _matches(holder: Holder, named: HostPath) -> dict[str, str]:
    """Return the absolute path of each match, by its name as a candidate."""
    with _explaining(named.alias):
        matches = {posixpath.normpath(path): top for path, top in holder.match(named.path).items()}
    for path in matches:
        if posixpath.basename(path) in ("", ".", ".."):
            raise BadInput(f"The candidate {named} has no name of its own. Name a file or folder.")
    return {f"{named.alias}:{path}": top for path, top in matches.items()}


def _nothing_at(named: HostPath) -> str:
    where = "" if named.path.startswith("/") else ", from its home folder"
    return f"{named} matches nothing on {named.alias}{where}"


def _holder(project: Project, alias: str) -> Holder:
    return Holder(make_host(alias, project.hosts[alias], project), project.settings.project.patience_s)


@contextmanager
def _explaining(alias: str) -> Iterator[None]:
    try:
        yield
    except (LinkDown, Refused) as error:
        raise Unfinished(
            f"{alias} holds candidates, and cannot be reached: {str(error).rstrip('.')}. "
            "Run the command again when it answers, or name other candidates."
        ) from None
    except HostFault as fault:
        raise Unfinished(f"The candidates on {alias} cannot be listed: {fault}.") from None
