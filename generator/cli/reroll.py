"""delvepress reroll"""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

from typer import Argument, Option

from generator.cli import options as shared
from generator.cli.reporting import progress

if TYPE_CHECKING:
    from generator.api.rerolling import Changed
    from generator.model.adventure import Adventure
    from generator.model.dungeon import Area


def reroll(
    file: Annotated[Path, Argument(help="A saved adventure, or its folder.")],
    room: Annotated[
        list[str] | None, Option(metavar="ID", help="A room or passage, or several: 3,7,p2.")
    ] = None,
    floor: Annotated[int | None, Option(metavar="N", help="Every room of this floor.")] = None,
    only: Annotated[
        str | None,
        Option(metavar="PART", help="encounter, treasure or text; or, with no room, title or villain."),
    ] = None,
    villain: Annotated[str | None, shared.declared("villain")] = None,
    villain_kind: Annotated[str | None, shared.declared("villain_kind")] = None,
    tables: shared.Tables = None,
) -> None:
    """Roll a room, a floor, the title or the villain again, in place. Your other edits stay, with a backup.

    Example: delvepress reroll output/the-drowned-assay --room 7 --only encounter
    """
    from generator.api.rerolling import Only, reroll_file

    with progress() as show:
        done = reroll_file(
            file,
            shared.words(",".join(room or ())),
            floor=floor,
            only=cast("Only | None", only),
            villain=villain,
            villain_kind=villain_kind,
            tables=tables,
            progress=show,
        )
    for line in _changes(done.before, done.after, floor):
        print(line)
    show_written(file, done)


def show_written(file: Path, done: "Changed") -> None:
    from generator.api.saving import saved_file

    source = saved_file(file)
    width = len(done.backup.name) + 2
    print(f"Written to {source.parent}")
    print(f"  {source.name:<{width}}to see it on paper, run `delvepress print {shlex.quote(str(file))}`")
    print(f"  {done.backup.name:<{width}}the file as it was")
    if done.outdated:
        print(f"Out of date until you make them again: {', '.join(done.outdated)}")


def _changes(before: "Adventure", after: "Adventure", floor: int | None) -> Iterator[str]:
    if after.title != before.title:
        yield f"{before.title} is now {after.title}"
    if (old := _villain(before)) != (new := _villain(after)):
        yield f"The villain was {old}"
        yield f"{'and is':>15} {new}"
    was, floors = before.areas(), after.floor_numbers()
    for area in after.areas().values():
        name = f"{area.kind.capitalize()} {area.id}"
        if area.rerolls != was[area.id].rerolls:
            yield f"{name} was {summary(was[area.id], before)}"
            yield f"{'and is':>{len(name) + 4}} {summary(area, after)}"
        elif floors[area.id] == floor and area.kind == "room":
            yield f"{name} is unchanged"


def _villain(adventure: "Adventure") -> str:
    from generator.story.mentions import foes_in_words

    name = adventure.people["villain"].name if "villain" in adventure.people else None
    fights = [each for each in adventure.encounters() if each.groups and each.groups[0].name == name]
    return "".join(f"{name}: {foes_in_words(each, adventure.creatures)}" for each in fights[:1])


def summary(area: "Area", adventure: "Adventure") -> str:
    from generator.model.pieces import read_money, write_money
    from generator.press.naming import encounter_title

    worth = sum(read_money(item.value, adventure.coins) for item in area.items())
    held = [encounter_title(encounter, adventure.creatures) for encounter in area.encounters]
    held += [f"treasure worth {write_money(worth, adventure.coins)}"] if worth else []
    return f"{area.name or 'unnamed'}: {'; '.join(held) or 'empty'}"
