"""Works out how many bytes of candidates and incumbents a run would move, for a dry run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from seatrial.display.wording import size
from seatrial.ledger.files import walk
from seatrial.model.content import Content
from seatrial.scheduler.spec import RunKind, RunSpec


@dataclass(frozen=True)
class BytesToMove:
    """What a host has from an earlier run is not sent again, so each count is an upper bound."""

    to_hosts: int = 0  # the incumbent, and candidates on this machine
    between_hosts: int = 0  # checkpoints whose holder cannot run a command
    to_be_hashed: int = 0  # to this machine, from holders with no tool for it
    if_it_pays: int = 0  # further copies of checkpoints, for idle lanes and for replays
    if_promoted: int = 0  # the largest checkpoint, to this machine

    def describe(self) -> Iterator[str]:
        certain = self.to_hosts + self.between_hosts + self.to_be_hashed
        yield f"Bytes to move, less what the hosts already have: {size(certain)}."
        causes = (
            (self.to_hosts, "from this machine to hosts"),
            (self.between_hosts, "between hosts, because a holder cannot run the command"),
            (self.to_be_hashed, "to this machine to be hashed, since a holder lacks sha256sum and shasum"),
            (self.if_it_pays, "more at most between hosts, if idle lanes make that pay or a replay asks"),
            (self.if_promoted, "more at most to this machine, if a checkpoint is promoted"),
        )
        yield from (f"  {size(count)} {cause}." for count, cause in causes if count)


def bytes_to_move(spec: RunSpec) -> BytesToMove:
    if not spec.watched_contents:
        return BytesToMove()
    steps, exclude = _hosts_of_steps(spec), spec.project.settings.project.exclude
    hosts, incumbent = {host for able in steps for host in able}, spec.baseline.file
    contents = {
        each.file.hash: each.file for each in spec.candidates.values() if each.file.hash != incumbent.hash
    }.values()
    checkpoints = [content.checkpoint for content in contents if content.checkpoint]
    lacking_incumbent = hosts - {incumbent.checkpoint.holder} if incumbent.checkpoint else hosts
    local = sum(_size(content, exclude) for content in contents if not content.checkpoint)
    forced = sum(
        each.listing.size for each in checkpoints if any(able and each.holder not in able for able in steps)
    )
    everywhere = sum(each.listing.size * len(hosts - {each.holder}) for each in checkpoints)
    largest = max((each.listing.size for each in checkpoints), default=0)
    return BytesToMove(
        to_hosts=_size(incumbent) * len(lacking_incumbent) + local * len(hosts),
        between_hosts=forced,
        to_be_hashed=sum(each.to_be_hashed_here for each in checkpoints),
        if_it_pays=everywhere - forced,
        if_promoted=largest if spec.kind is RunKind.TRIAL else 0,
    )


def _hosts_of_steps(spec: RunSpec) -> list[set[str]]:
    """Return the hosts that can run each of the commands that read candidates."""
    settings, paused = spec.project.settings, spec.ledger.runs.paused_hosts()
    families = settings.families if spec.kind is not RunKind.CENSUS else None
    census = settings.census if spec.kind is not RunKind.FAMILIES else None
    hosts = {name: set(host.tags) for name, host in spec.project.hosts.items() if name not in paused}
    return [
        {name for name, tags in hosts.items() if tags >= {*settings.build.needs, *table.needs}}
        for table in (families, census)
        if table
    ]


def _size(content: Content, exclude: Sequence[str] = ()) -> int:
    if content.checkpoint:
        return content.checkpoint.listing.size
    return sum(entry.size for entry in walk(content.path, exclude))
