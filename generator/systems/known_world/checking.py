"""Reading every record, so that a mistake in a table shows before it is rolled."""

from generator.model.pieces import Section
from generator.story.checking import check_story
from generator.systems.known_world.builder import Building, Calling, Power, Race
from generator.systems.known_world.delve import Curse, Disease
from generator.systems.known_world.events import Npc
from generator.systems.known_world.floors import Hallway
from generator.systems.known_world.goods import Equipment, Ritual
from generator.systems.known_world.market import Trader
from generator.systems.known_world.monsters import RankFigures, Role, Standard, adversaries
from generator.systems.known_world.muster import LineUp
from generator.systems.known_world.overview import Effect
from generator.systems.known_world.quests import Quest
from generator.systems.known_world.rulebook import FOLDER, Rating
from generator.systems.known_world.stocking import Ground, Strongbox
from generator.systems.known_world.traps import effects_of, traps
from generator.systems.known_world.treasure import SpecialTreasure
from generator.tables import Library

RECORDS: dict[str, type] = {
    "building": Building,
    "card-rules": Section,
    "classes": Calling,
    "combat": Section,
    "curse": Curse,
    "disease": Disease,
    "equipment": Equipment,
    "goals": Quest,
    "ground": Ground,
    "haggling": Section,
    "log": Section,
    "sheet-rules": Section,
    "hallways": Hallway,
    "henchmen": Calling,
    "line-ups": LineUp,
    "npcs": Npc,
    "races": Race,
    "ranks": RankFigures,
    "ratings": Rating,
    "rituals": Ritual,
    "roles": Role,
    "second-wind": Power,
    "set-up": Section,
    "special-effect": Effect,
    "special-treasures": SpecialTreasure,
    "standard": Standard,
    "strongboxes": Strongbox,
    "traders": Trader,
}


def check_tables(library: Library) -> None:
    check_story(library)
    adversaries(library)
    for name, record in RECORDS.items():
        library.rows(f"{FOLDER}/{name}", record)
    for key in traps(library):
        effects_of(library, key)
