"""Dungeon cards in one pile, mixed as Table 7 mixes passages, rooms and dead ends."""

from collections import Counter
from dataclasses import replace

from generator.dice import Stream
from generator.floorplan.loose import Loose, blind_alley, chamber_passage, chamber_room
from generator.model.cards import Tile
from generator.story.staging import stage_loose
from generator.systems.d20.decks.phrases import phrase
from generator.systems.engineering_dungeons.decor import Sense
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.doors import Fittings, lock_dc, name_door
from generator.systems.engineering_dungeons.rooms import describe_passage, furnish_room
from generator.systems.engineering_dungeons.site import Features, Plot, RoomType, Site
from generator.systems.engineering_dungeons.tables import FOLDER
from generator.systems.mapping import Mapping
from generator.systems.odds import deal, stacked, table_odds
from generator.tables import Library

BLIND_ALLEY = (4, 7)  # squares


def deal_tiles(delve: Delve, count: int, stream: Stream) -> list[Tile]:
    library = delve.library
    kinds = Counter(deal(table_odds(library, f"{FOLDER}/pathways", str), count, stream))

    def hands(kind: str, *columns: str) -> list[tuple[Library, Stream]]:
        libraries = stacked(library, [f"{FOLDER}/{each}" for each in columns], kinds[kind], stream / kind)
        return [(each, stream / kind / number) for number, each in enumerate(libraries)]

    rooms = hands("room", "chambers.shape", "chambers.exits", "chambers.width", "room-type.type")
    passages = hands("passage", "passages.number", "passages.direction", "passages.slope")
    return [
        *(_room(delve, *hand) for hand in rooms),
        *(_passage(delve, *hand) for hand in passages),
        *(_dead_end(delve, stream / "dead end" / each) for each in range(kinds["dead end"])),
    ]


def _room(delve: Delve, library: Library, stream: Stream) -> Tile:
    loose = chamber_room(Mapping(library).chamber(stream), stream.pick(delve.history.fabrics), stream)
    site, tables = (
        stage_loose(delve.teller, loose, stream / "dressing", Site),
        replace(delve.tables, library=library),
    )
    features = tables.roll("features", stream / "features", Features)
    furnish_room(delve, Plot(site, features, tables.roll("room-type", stream / "type", RoomType)))
    for number, way in enumerate(loose.ways[1:] if loose.area.walls == "masonry" else ()):
        dice = stream / "door" / number
        if tables.roll("features", dice, Features).door:
            locked, way.kind = tables.roll("doors", dice, Fittings).locked, "door"
            name_door(delve, way, dice, locked=locked)
            way.note = f"{delve.say('pick', dc=str(lock_dc(delve, dice)))}, {way.note}" if locked else ""
    return _finished(site, loose)


def _passage(delve: Delve, library: Library, stream: Stream) -> Tile:
    passage = Mapping(library).passage(stream)
    loose = chamber_passage(passage, stream.pick(delve.history.fabrics), stream)
    loose.area.tags += [delve.say(f"slope-{passage.slope}")] if passage.slope != "flat" else []
    loose.area.name = phrase(delve, "tile-fork" if len(loose.ways) > 2 else "tile-section")
    return _walked(delve, loose, stream)


def _dead_end(delve: Delve, stream: Stream) -> Tile:
    loose = blind_alley(stream.between(*BLIND_ALLEY), stream.pick(delve.history.fabrics), stream)
    loose.area.name = phrase(delve, "tile-dead-end")
    return _walked(delve, loose, stream)


def _walked(delve: Delve, loose: Loose, stream: Stream) -> Tile:
    site, tables = stage_loose(delve.teller, loose, stream / "dressing", Site), delve.tables
    describe_passage(delve, site)
    light = tables.lore("lighting-lore", tables.roll("lighting", stream / "light", str), Sense)
    site.area.tags.append(light.tag)
    site.mention(light.sights)
    if light.note:
        site.note(light.note, delve.names)
    return _finished(site, loose)


def _finished(site: Site, loose: Loose) -> Tile:
    site.area.description = " ".join(site.sights)
    return Tile(stars=1, area=loose.area, ways=loose.ways)
