"""Reading every record, and checking that each name in it stands for something."""

from typing import Any

from generator.model.pieces import Section
from generator.story.checking import check_story
from generator.story.people import Faction
from generator.story.setting import themes
from generator.systems.citations import Citations
from generator.systems.peril import records
from generator.systems.peril.happenings import LISTS
from generator.systems.peril.lair import types
from generator.tables import Library

PLAIN: dict[Any, tuple[str, ...]] = {
    records.Arrival: ("arrival",),
    records.Ahead: ("whats-up-ahead",),
    records.Really: ("really",),
    records.LevelChange: ("going-down", "going-up"),
    records.GoalPicture: ("goal-pictures",),
    records.Lock: ("locked-routes",),
    records.Grade: ("grades",),
    records.Size: ("encounter-size",),
    records.Relic: ("relics",),
    records.Quest: ("quests",),
    records.Keeper: ("outfitters",),
    list[records.Happening]: ("theme-mishaps",),
    Section: ("rules", "card-rules", "deck-rules", "outfitter"),
}


def check_tables(library: Library) -> None:
    def keys(name: str) -> list[str]:
        return [row.key for row in library.table(f"peril/{name}").rows]

    check_story(library)
    cites = Citations(library, "peril").check
    for schema, names in PLAIN.items():
        for name in names:
            library.rows(f"peril/{name}", schema)
    skills, families, attributes = keys("skills"), keys("families"), keys("attributes")
    factions = library.entries("story/factions", Faction)
    cites("entrance", records.EntranceRow, "obstacle", keys("obstacles"), lambda row: row.obstacles)
    cites("obstacles", records.Obstacle, "obstacle", keys("obstacles"), lambda row: [row.then])
    cites("dungeon-type", records.DungeonType, "skill", skills, lambda row: [row.skill])
    cites("dungeon-type", records.DungeonType, "theme", themes(library), lambda row: row.themes)
    cites("dungeon-theme", records.DungeonTheme, "monster type", families, lambda row: [row.family])
    cites("monsters", records.Monster, "monster type", families, lambda row: [row.family])
    ready = [
        each.family
        for each in library.rows("peril/monsters", records.Monster)
        if not each.least and each.grade != "leader"
    ]
    for name in ("monster-type", "regional"):
        cites(name, str, "faction", factions, lambda row: [row])
        cites(name, str, "monster for Peril 0 of the type", ready, lambda row: [row])
    cites("skills", records.Skill, "attribute", attributes, lambda row: [row.attribute])
    cites("peoples", records.People, "skill", skills, lambda row: row.skills)
    cites("callings", records.Calling, "skill", skills, lambda row: row.skills)
    cites("callings", records.Calling, "attribute", attributes, lambda row: row.bonuses)
    cites("callings", records.Calling, "ware", keys("wares"), lambda row: row.gear)
    cites("wares", records.Gear, "skill", skills, lambda row: [row.skill])
    for kind in types(library):
        cites(f"{kind.name}-areas", records.AreaType, "skill", skills, lambda row: [row.skill])
        cites(f"{kind.name}-areas", records.AreaType, "going", keys("goings"), lambda row: [row.going])
    for table, plural in LISTS.items():
        for name in (name for name in library.rows(f"peril/{table}", str) if name != "theme"):
            cites(f"{name}-{plural}", records.Happening, "treasure", keys("parcels"), lambda row: [row.loot])
