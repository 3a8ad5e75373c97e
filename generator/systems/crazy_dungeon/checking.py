"""Reading every record, and proving that each id which one table cites is in another."""

from generator.model.pieces import Section
from generator.story.checking import check_story
from generator.systems.citations import Citations
from generator.systems.crazy_dungeon.aids import play_aids
from generator.systems.crazy_dungeon.encounters import Doing, Stranger, Trap
from generator.systems.crazy_dungeon.market import Keeper
from generator.systems.crazy_dungeon.muster import Allowance
from generator.systems.crazy_dungeon.quests import Quest
from generator.systems.crazy_dungeon.records import Component, Goods, Monster, Psipower, Role
from generator.systems.crazy_dungeon.rulebook import FOLDER, Rulebook
from generator.systems.crazy_dungeon.shopping import Habits
from generator.systems.crazy_dungeon.stocking import Feature
from generator.tables import Library


def check_tables(library: Library) -> None:
    check_story(library)
    book, cites = Rulebook(library), Citations(library, FOLDER).check
    cites("player-roles", Role, "move", book.moves, lambda role: role.moves)
    cites("player-roles", Role, "skill", book.skills, lambda role: role.skills)
    cites("player-roles", Role, "ware", book.wares, lambda role: role.buys + role.likes)
    cites("party-places", list[str], "role", book.roles, list)
    cites("shopping", Habits, "ware", book.wares, lambda habits: habits.light)
    cites("psipowers", Psipower, "component", book.components, lambda power: power.components)
    cites("components", Component, "ware", book.wares, lambda each: [each.gem])
    cites("wares", Goods, "material", book.materials, lambda ware: [ware.material])
    cites("monsters", Monster, "ware", book.wares, lambda monster: [loot.ware for loot in monster.loot])
    cites("haunts", dict[str, int], "monster", book.monsters, list)
    cites("villains", str, "monster", book.monsters, lambda key: [key])
    cites("errand-odds", str, "quest", book.entries("errands", Quest), lambda key: [key])
    cites("search-finds", str, "ware", book.wares, lambda key: [key])
    cites("prizes", list[str], "ware", book.wares, list)
    cites("strangers", Stranger, "race", book.races, lambda each: [each.race])
    cites("shopkeepers", Keeper, "race", book.races, lambda each: [each.race])
    cites("shopkeepers", Keeper, "ware", book.wares, lambda each: [each.gift])
    others: dict[str, type] = {
        "traps": Trap,
        "features": Feature,
        "monster-doings": list[Doing],
        "threat-by-rank": Allowance,
        "deck-rules": Section,
    }
    for table, schema in others.items():
        book.rows(table, schema)
    play_aids(book)
