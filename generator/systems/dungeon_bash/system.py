"""What the rest of Delvepress may ask of this game."""

from generator.errors import TableError
from generator.model.adventure import Adventure
from generator.story.records import check_story
from generator.systems.d20.bestiary import Bestiary
from generator.systems.d20.statblock import stat_block
from generator.systems.dungeon_bash.adventure import roll_adventure
from generator.systems.dungeon_bash.campaign import roll_campaign
from generator.systems.dungeon_bash.encounter_tables import Entry
from generator.systems.dungeon_bash.features import Feature
from generator.systems.dungeon_bash.npcs import Npc
from generator.systems.dungeon_bash.quests import quests
from generator.tables import Library

__all__ = ["add_creatures", "check_tables", "roll_adventure", "roll_campaign"]


def add_creatures(library: Library, adventure: Adventure) -> None:
    bestiary = Bestiary(library)
    known = {listed.id for listed in bestiary.listing()}
    for group in (group for encounter in adventure.encounters() for group in encounter.groups):
        if group.creature not in adventure.creatures and group.creature in known:
            adventure.creatures[group.creature] = stat_block(
                bestiary.creature(group.creature), adventure.level
            )


def check_tables(library: Library) -> None:
    check_story(library)
    quests(library)
    library.entries("dungeon-bash/npcs", Npc)
    library.entries("dungeon-bash/features", Feature)
    bestiary = Bestiary(library)
    for table_id in library.ids:
        if table_id.startswith("dungeon-bash/") and "-encounters-" in table_id:
            for row, entry in zip(library.table(table_id).rows, library.rows(table_id, Entry), strict=True):
                try:
                    for key in entry.foes:
                        bestiary.creature(key)
                except TableError as error:
                    raise row.place.fault(error.cause, error.remedy) from None
