"""Reading the records that the d20 games share."""

from generator.model.pieces import Section
from generator.story.checking import check_story
from generator.systems.d20.decks.items import ItemLore
from generator.systems.d20.merchant import Stall
from generator.systems.d20.npcs import Npc
from generator.systems.d20.quests import Quest
from generator.systems.d20.shelves import Availability, Reach
from generator.systems.d20.town import Customs, Shop
from generator.tables import Library

RECORDS: dict[str, type] = {
    "d20/item-lore": ItemLore,
    "d20/plain-items": ItemLore,
    "d20/deck-rules": list[Section],
    "dungeon-bash/merchants": Stall,
    "dungeon-bash/shops": Shop,
    "dungeon-bash/town-customs": Customs,
    "dungeon-bash/availability": Availability,
    "dungeon-bash/shop-reach": Reach,
    "dungeon-bash/quests": Quest,
    "dungeon-bash/npcs": Npc,
}


def check_shared_tables(library: Library) -> None:
    check_story(library)
    for table_id, schema in RECORDS.items():
        library.rows(table_id, schema)
