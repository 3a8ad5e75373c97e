"""Table 9C: treasure, and what it is kept in."""

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.dungeon import Dungeon
from generator.model.money import read_money
from generator.model.pieces import Item, Parcel
from generator.story.themes import Scene
from generator.story.wording import BOLD, capital
from generator.systems.d20.coins import COINS, money
from generator.systems.d20.party import clamped
from generator.systems.d20.treasure import roll_treasure
from generator.systems.engineering_dungeons.allotting import TREASURE
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.doors import Fittings, lock_dc
from generator.systems.engineering_dungeons.site import Plot
from generator.systems.engineering_dungeons.traps import Trapper

USUAL_TYPE, TYPES_A_LEVEL = 6, 2


class _Treasure(Record):
    contained: bool
    modifier: int
    rolls: int
    type: int


def roll_hoard(delve: Delve, stream: Stream, times: int = 1) -> tuple[list[Item], bool]:
    """The treasure, with its coins multiplied by `times`, and whether it is in a container."""
    row = delve.tables.roll("treasure", stream, _Treasure)
    level = (
        clamped(delve.level + (row.type - USUAL_TYPE) // TYPES_A_LEVEL) if delve.tables.steered else row.type
    )
    items = [
        item
        for each in range(row.rolls)
        for item in roll_treasure(delve.library, level, stream / each, row.modifier)
    ]
    coins = sum(read_money(item.value, COINS) for item in items if item.name == "coins")
    purse = [Item(name="coins", value=money(coins * times))] if coins else []
    return purse + [item for item in items if item.name != "coins"], row.contained


def place_treasure(delve: Delve, dungeon: Dungeon, plot: Plot) -> None:
    site, tables, stream = plot.site, delve.tables, plot.site.stream / "treasure"
    is_hoard = plot.room is not None and plot.room.type == TREASURE
    items, is_contained = roll_hoard(delve, stream, tables.figure("hoard", stream) if is_hoard else 1)
    lots = delve.teller.lots
    boxes = lots.ranked(tables.rows("containers", Scene), stream) if is_contained else []
    box = next((each for each in boxes if site.show(each, always=True)), None)
    if box is None:
        text = lots.draw(tables.rows("heaps", str), stream)
        site.show(Scene(text=text), always=True)
        site.area.treasure.append(Parcel(where=f"**{capital(BOLD.findall(text)[0])}**", items=items))
        return
    label, fittings = BOLD.findall(lots.use(box).text)[0], tables.roll("doors", stream / "lid", Fittings)
    dc = str(lock_dc(delve, stream / "lock")) if fittings.locked else ""
    where = delve.say("box-locked" if dc else "box-open", label=capital(label), dc=dc)
    site.area.treasure.append(Parcel(where=where, items=items))
    if (
        fittings.trapped
        and delve.history.has_traps
        and not any(each.kind == "trap" for each in site.area.encounters)
    ):
        Trapper(delve, dungeon, site).set_trap(stream / "trap", delve.say("box-trigger", label=label))
