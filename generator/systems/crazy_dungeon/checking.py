"""Reading every record, and proving that each id which one table cites is in another."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

from generator.errors import suggest
from generator.model.pieces import Section
from generator.systems.crazy_dungeon.aids import play_aids
from generator.systems.crazy_dungeon.encounters import Doing, Stranger, Trap
from generator.systems.crazy_dungeon.muster import Allowance
from generator.systems.crazy_dungeon.quests import Quest
from generator.systems.crazy_dungeon.records import Component, Goods, Monster, Psipower, Role
from generator.systems.crazy_dungeon.rulebook import FOLDER, Rulebook
from generator.systems.crazy_dungeon.shop import Keeper
from generator.systems.crazy_dungeon.shopping import Habits
from generator.systems.crazy_dungeon.stocking import Feature
from generator.tables import Library

T = TypeVar("T")


def check_tables(library: Library) -> None:
    book = Rulebook(library)

    def cites(
        table: str, schema: type[T], ids: Callable[[T], Iterable[str]], known: Collection[str], kind: str
    ) -> None:
        rows = library.table(f"{FOLDER}/{table}").rows
        for row, record in zip(rows, book.rows(table, schema), strict=True):
            for key in ids(record):
                if key and key not in known:
                    raise row.place.fault(f"There is no {kind} '{key}'.", suggest(key, known))

    cites("player-roles", Role, lambda role: role.moves, book.moves, "move")
    cites("player-roles", Role, lambda role: role.skills, book.skills, "skill")
    cites("player-roles", Role, lambda role: role.buys + role.likes, book.wares, "ware")
    cites("party-places", list[str], list, book.roles, "role")
    cites("shopping", Habits, lambda habits: habits.light, book.wares, "ware")
    cites("psipowers", Psipower, lambda power: power.components, book.components, "component")
    cites("components", Component, lambda each: [each.gem], book.wares, "ware")
    cites("wares", Goods, lambda ware: [ware.material], book.materials, "material")
    cites("monsters", Monster, lambda monster: [loot.ware for loot in monster.loot], book.wares, "ware")
    cites("haunts", dict[str, int], list, book.monsters, "monster")
    cites("villains", str, lambda key: [key], book.monsters, "monster")
    cites("errand-odds", str, lambda key: [key], book.entries("errands", Quest), "quest")
    cites("search-finds", str, lambda key: [key], book.wares, "ware")
    cites("prizes", list[str], list, book.wares, "ware")
    cites("strangers", Stranger, lambda each: [each.race], book.races, "race")
    cites("shopkeepers", Keeper, lambda each: [each.race], book.races, "race")
    cites("shopkeepers", Keeper, lambda each: [each.gift], book.wares, "ware")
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
