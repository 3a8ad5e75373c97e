"""An area's exits, as a solo card lists them."""

from generator.floorplan.exits import Exit, exits_of
from generator.model.dungeon import Dungeon, Link
from generator.press.cards.blocks import Prose
from generator.press.cards.wording import say
from generator.press.naming import capitalised


def exit_lines(dungeon: Dungeon, area_id: str, *, secret: bool) -> list[Prose]:
    """The secret ones or the plain ones. Several on one side are numbered, to be found on the map."""
    sides: dict[str, list[Exit]] = {}
    for way_out in exits_of(dungeon, area_id):
        if way_out.way.secret == secret:
            sides.setdefault(side_of(dungeon, area_id, way_out), []).append(way_out)
    return [
        _line(say("along", direction=side, place=place) if len(ways) > 1 else side, way_out, area_id, secret)
        for side, ways in sides.items()
        for place, way_out in enumerate(sorted(ways, key=_along_the_wall), 1)
    ]


def side_of(dungeon: Dungeon, area_id: str, way_out: Exit) -> str:
    floors = dungeon.floor_numbers()
    if descent := floors[way_out.to or area_id] - floors[area_id]:
        return say("down" if descent > 0 else "up")
    return capitalised(way_out.direction) or say("onwards")


def _along_the_wall(way_out: Exit) -> float:
    x, y = way_out.way.span[0] if way_out.way.span else (0, 0)
    return x if way_out.direction in ("north", "south") else y


def _line(side: str, way_out: Exit, area_id: str, secret: bool) -> Prose:
    way = way_out.way
    name = way.name or (say("secret-way", kind=way.kind) if secret else way.kind)
    if isinstance(way, Link) and way.locked:
        name = say("locked-way", way=name)
    if isinstance(way, Link) and way.one_way and way.target == area_id:
        return Prose(say("exit-barred", direction=side, way=name))
    note = f" ({way.note.rstrip('.')})" if way.note else ""
    phrase = "exit" if way_out.to else "exit-outside"
    return Prose(say(phrase, direction=side, way=name, note=note, card=way_out.to))
