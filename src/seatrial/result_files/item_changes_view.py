"""The items that a candidate fixed and broke, as lines and a table."""

from collections.abc import Iterator

from seatrial.display import wording
from seatrial.display.parts import Cell, Part, Table, Tone
from seatrial.model.whole_set import ItemChanges
from seatrial.result_files.readers.values import listed

_MOST_NAMED = 8
_MOST_GROUPS = 30


def describe_changes(name: str, changes: ItemChanges) -> Iterator[Part]:
    if not changes.fixed and not changes.broken:
        return
    yield Cell(
        f"{name} fixed {wording.count(len(changes.fixed), 'item')}, and broke {len(changes.broken):,}."
    )
    for title, ids in (("Fixed", changes.fixed), ("Broken", changes.broken)):
        if ids:
            yield Cell(f"  {title}: {listed(ids, _MOST_NAMED, 40)}")
    if len(changes.groups) > 1:
        worst_first = sorted(changes.groups.items(), key=lambda entry: entry[1].effect)
        rows = [
            (
                group,
                f"{each.items:,}",
                f"{each.fixed:,}",
                f"{each.broken:,}",
                Cell(f"{each.effect:+.4g}", Tone.BAD if each.effect < 0 else Tone.PLAIN),
            )
            for group, each in worst_first[:_MOST_GROUPS]
        ]
        more = f"The JSON has all {len(worst_first):,} groups." if len(worst_first) > _MOST_GROUPS else ""
        yield Table("By group, the worst first", ("group", "items", "fixed", "broken", "effect"), rows, more)
