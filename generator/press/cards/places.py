"""Dungeon cards: a room or passage drawn on its grid."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.drawing.area_map import area_map
from generator.drawing.sketch import Sketch
from generator.floorplan.routes import Exit, exits_of
from generator.model.cards import Tile
from generator.model.dungeon import Area, Dungeon, Floor
from generator.press.cards.blocks import Block, Picture, Prose
from generator.press.cards.card import Card, Ground, JoiningCard, back, card_words, kind
from generator.press.cards.encounters import treasure_lines


def map_of(
    dungeon: Dungeon, area: Area, *, players: bool, spaces: Mapping[str, int] | None = None
) -> list[Block]:
    """Given the creatures' `spaces`, it shows where they start."""

    def draw(box: tuple[float, float], style: str) -> Sketch:
        return area_map(
            dungeon,
            area.id,
            box=box,
            style=style,
            players=players,
            spaces=spaces or {},
            tokens=spaces is not None,
        )

    return [Picture(draw)] if area.outline else []


def room_card(dungeon: Dungeon, area: Area) -> Card:
    """What anyone in the doorway would see, so it can lie on the table."""
    plain = [way_out for way_out in exits_of(dungeon, area.id) if not way_out.way.secret]
    blocks = (*map_of(dungeon, area, players=True), *first_seen(area, optional=True), *_exits(plain))
    return Card(
        area.name or kind(area.kind).word,
        kind("dungeon"),
        back("dungeon"),
        blocks,
        icon=area.kind,
        subtitle=_measured(area),
        code=card_words("dungeon-code", area=area.id),
        footer=card_words(f"in-{area.kind}", area=area.id),
    )


def _joining_card(tile: Tile) -> Card:
    """The map leaves no room for words, so they follow on a card of their own."""
    area = tile.area
    plain = Card(
        area.name or kind(area.kind).word, kind(area.kind), back(tile.pile), stars=tile.stars, code=tile.code
    )
    lines = (*first_seen(area), *map(Prose, area.notes), *treasure_lines(area.treasure))
    order = [Prose(f"**{tile.order}.**", "step")] if tile.order else []
    words = replace(plain, blocks=(*lines[:1], *order, *lines[1:]))
    face = {**vars(plain), "footer": tile.order, "sequels": (words,)}
    return JoiningCard(**face, ground=Ground(area, tile.ways, (0, 0)))


def tile_card(tile: Tile) -> Card:
    if tile.joins:
        return _joining_card(tile)
    area = tile.area
    alone = Dungeon(entrances=tile.ways, floors=[Floor(areas=[area])])
    onward = [way_out for way_out in exits_of(alone, area.id) if way_out.way is not tile.ways[0]]
    blocks = (
        *map_of(alone, area, players=False),
        *first_seen(area),
        *(_exits(onward, notes=True) or [Prose(card_words("dead-end"))]),
        *map(Prose, area.notes),
        *treasure_lines(area.treasure),
    )
    return Card(
        area.name or kind(area.kind).word,
        kind(area.kind),
        back(tile.pile),
        blocks,
        subtitle=_measured(area),
        stars=tile.stars,
        code=tile.code,
    )


def first_seen(area: Area, *, optional: bool = False) -> list[Prose]:
    """What is noticed at the door, which is `optional` if a module has it, and what is read aloud."""
    door = Prose(card_words("at-the-door", text=area.at_the_door), optional=optional)
    return [door] * bool(area.at_the_door) + [Prose(area.description, "aloud")] * bool(area.description)


def _measured(area: Area) -> str:
    facts = list(area.tags)
    if area.outline:
        across, down = (math.ceil(max(side) - min(side) - 0.2) for side in zip(*area.outline, strict=True))
        facts.insert(0, card_words("squares", across=across, down=down))
    return " · ".join(facts)


def _exits(exits: Sequence[Exit], *, notes: bool = False) -> list[Prose]:
    ways = [
        card_words(
            "way-noted" if notes and way_out.way.note else "way",
            way=way_out.way.name or way_out.way.kind,
            direction=way_out.direction,
            note=way_out.way.note,
        ).strip()
        for way_out in exits
    ]
    return [Prose(card_words("ways", ways="; ".join(ways)))] if ways else []
