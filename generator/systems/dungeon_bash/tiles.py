"""Dungeon cards: a pile of rooms by Table 3.3, and one of passages by Table 3.2."""

from dataclasses import replace

from generator.dice import Stream
from generator.floorplan.loose import Loose, tile_passage, tile_room
from generator.model.cards import Tile
from generator.story.stage import Stage
from generator.story.staging import room_kinds, stage_loose
from generator.story.themes import Scene
from generator.systems.d20.decks.phrases import phrase
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.exploration import Exploration
from generator.systems.dungeon_bash.features import add_feature, add_light, roll_feature
from generator.systems.odds import stacked

MOST_LETTERS, LETTERS_AN_ITEM = 440, 45  # under the map of a poker card


def room_tiles(delve: Delve, count: int, stream: Stream) -> list[Tile]:
    keys = [f"dungeon-bash/{name}" for name in ("door-from-corridor", "room-features", "room-lights")]
    tiles = []
    for number, library in enumerate(stacked(delve.library, keys, count, stream)):
        chamber = Exploration(library, advanced=True).behind_door(stream / number, from_room=False)
        assert chamber, "a corridor's door opens on a room"
        loose = tile_room(chamber, stream / number / "doors")
        tiles.append(_dressed(replace(delve, library=library), loose, stream / number))
    return tiles


def passage_tiles(delve: Delve, count: int, stream: Stream) -> list[Tile]:
    keys = [f"dungeon-bash/{name}" for name in ("main-exploration", "corridor-features", "corridor-lights")]
    tiles = []
    for number, library in enumerate(stacked(delve.library, keys, count, stream)):
        run = Exploration(library, advanced=True).corridor(stream / number)
        tiles.append(
            _dressed(replace(delve, library=library), tile_passage(run, stream / number), stream / number)
        )
        tiles[-1].area.name = phrase(delve, f"tile-{run.tiles[-1] if len(run.tiles) < 3 else run.tiles[1]}")
    return tiles


def _dressed(delve: Delve, loose: Loose, stream: Stream) -> Tile:
    stage, area = stage_loose(delve.teller, loose, stream / "dressing", Stage), loose.area
    feature = roll_feature(delve, stage)
    if area.kind == "passage":
        stage.promised = 0
        stage.show(Scene(text=delve.teller.lots.draw(delve.setting.theme.passages, stream)), always=True)
    add_feature(delve, stage, feature)
    if feature == "locked-door":
        area.notes.append(phrase(delve, "locked-way-in", lock=delve.say("lock")))
    elif feature == "secret-door":
        area.notes.append(phrase(delve, "secret-way-on", secret=delve.say("secret")))
    if area.kind == "room":
        _furnish(delve, stage)
        area.tags.append(phrase(delve, f"{loose.size}-room"))
    sights = list(stage.sights)
    add_light(delve, stage)
    area.description = " ".join(sights)  # the line under the title tells of the light, in fewer words
    return Tile(pile=area.kind, stars=1, area=area, ways=loose.ways)


def _furnish(delve: Delve, stage: Stage) -> None:
    *_, kinds, bare = room_kinds(delve.setting, stage, mixed=True)
    said = len("".join((*stage.sights, *stage.area.notes)))
    said += LETTERS_AN_ITEM * sum(len(parcel.items) for parcel in stage.area.treasure)
    brief = [kind for kind in kinds if said + len("".join((kind.text, *kind.notes))) <= MOST_LETTERS]
    stage.set_as([brief, kinds, bare])
