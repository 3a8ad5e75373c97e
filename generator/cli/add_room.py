"""delvepress add-room"""

from pathlib import Path
from typing import Annotated, Any, cast

from typer import Argument, Option

from generator.cli import options as shared
from generator.cli.reroll import show_written, summary


def add_room(
    file: Annotated[Path, Argument(help="A saved adventure, or its folder.")],
    to: Annotated[
        str, Option(metavar="AREA", help="The room or passage that it opens off: an id or a name.")
    ],
    side: Annotated[
        str | None,
        Option(metavar="WALL", help="north, east, south or west of that area. By default, a free one."),
    ] = None,
    size: Annotated[
        str | None, Option(metavar="WORD", help="tiny, small or large. By default small, or else tiny.")
    ] = None,
    secret: Annotated[bool, Option("--secret", help="Hide the way in.")] = False,
    name: Annotated[str | None, Option(metavar="TEXT", help="Its name, in place of the rolled one.")] = None,
    tables: shared.Tables = None,
) -> None:
    """Add a new, stocked room beside an area, in place. Your edits stay, and a backup is kept.

    Example: delvepress add-room output/the-drowned-assay --to 7 --side north --secret
    """
    from generator.api.rerolling import add_room_to_file
    from generator.floorplan.routes import exits_of

    done = add_room_to_file(
        file, to, side=cast(Any, side), size=cast(Any, size), secret=secret, name=name, tables=tables
    )
    link, areas = done.after.links[-1], done.after.areas()
    host = areas[link.source]
    direction = next(out.direction for out in exits_of(done.after, host.id) if out.way is link)
    print(f"Room {link.target} is {summary(areas[link.target], done.after)}")
    print(f"It lies {direction} of {host.kind} {host.id} ({'secret ' * secret}{link.name or link.kind}).")
    for stack in done.after.tabletop.stacks if done.after.tabletop else ():
        if stack.cards[-1].area == link.target:
            print(f"Its card is shuffled into {stack.name}, and card {host.id} has an exit for it.")
    show_written(file, done)
