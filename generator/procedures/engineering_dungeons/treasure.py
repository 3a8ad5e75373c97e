"""Tables 9C and 9E-1A: treasure and what it is kept in, and pools and works of art that are magical."""

from generator.dice import Stream
from generator.files.schema import Record
from generator.game.d20 import clamped
from generator.model.dungeon import Dungeon
from generator.model.pieces import BOLD, Item, Parcel
from generator.model.props import DROPS, PropKind
from generator.procedures.engineering_dungeons.allotting import TREASURE
from generator.procedures.engineering_dungeons.doors import Fittings, lock_dc
from generator.procedures.engineering_dungeons.site import Lot, Place, Site
from generator.procedures.engineering_dungeons.traps import TrapMaker, roll_destination
from generator.story.scenes import Furnishing, Scene
from generator.story.wording import capital, fill

USUAL_TYPE, TYPES_A_LEVEL = 6, 2


class _Treasure(Record):
    contained: bool
    modifier: int
    rolls: int
    type: int


def roll_hoard(place: Place, stream: Stream, times: int = 1) -> tuple[list[Item], bool]:
    """The treasure, with its coins multiplied by `times`, and whether it is in a container."""
    row = place.tables.roll("treasure", stream, _Treasure)
    level = (
        clamped(place.level + (row.type - USUAL_TYPE) // TYPES_A_LEVEL) if place.tables.steered else row.type
    )
    items = [
        item for each in range(row.rolls) for item in place.rules.hoard(level, stream / each, row.modifier)
    ]
    coins = sum(place.rules.worth(item) for item in items if item.name == "coins")
    purse = [Item(name="coins", value=place.rules.money(coins * times))] if coins else []
    return purse + [item for item in items if item.name != "coins"], row.contained


def place_treasure(place: Place, dungeon: Dungeon, lot: Lot) -> None:
    site, tables, stream = lot.stage, place.tables, lot.stage.stream / "treasure"
    is_hoard = lot.room is not None and lot.room.type == TREASURE
    items, is_contained = roll_hoard(place, stream, tables.figure("hoard", stream) if is_hoard else 1)
    variety = place.teller.variety
    boxes = variety.ranked(tables.rows("containers", Scene), stream) if is_contained else []
    if lot.is_told and (own := site.chest_sights([])):
        text = variety.draw(own, stream)
        boxes = [Scene(text=text, props=[Furnishing(kind="chest")]), *boxes]
    box, scene = next(
        ((each, key) for each in boxes if (key := site.show(each, always=True, part="treasure"))), (None, "")
    )
    if box is None:
        text = variety.draw(tables.rows("heaps", str), stream)
        scene = site.show(Scene(text=text), always=True, part="treasure")
        site.hold(Parcel(where=f"**{capital(BOLD.findall(text)[0])}**", items=items), scene)
        return
    label, fittings = BOLD.findall(variety.use(box).text)[0], tables.roll("doors", stream / "lid", Fittings)
    dc = str(lock_dc(place, stream / "lock")) if fittings.locked else ""
    where = place.teller.say("box-locked" if dc else "box-open", label=capital(label), dc=dc)
    site.hold(Parcel(where=where, items=items), scene)
    if (
        fittings.trapped
        and place.history.has_traps
        and not lot.is_told
        and not any(each.kind == "trap" for each in site.area.encounters)
    ):
        TrapMaker(place, dungeon, site).set_trap(
            stream / "trap", place.teller.say("box-trigger", label=label), joins=scene
        )


TELEPORT, MONEY = "Teleport", "Money"


class Liquid(Record):
    name: str
    prop: PropKind
    rule: str


class _Wonder(Record):
    activation: str
    effect: str


def add_liquid(place: Place, dungeon: Dungeon, site: Site, stream: Stream, *, magical: bool = False) -> bool:
    tables, variety = place.tables, place.teller.variety
    name = tables.steer("liquids", stream, str, lambda name: name not in place.unsuited)
    liquid = tables.lore("liquid-lore", name, Liquid)
    is_pool = magical or tables.chance("pool", stream)
    magical = magical or (is_pool and tables.chance("magical", stream))
    sights = (
        tables.rows("wonder-sights", str)
        if magical
        else tables.lore("liquid-sights", "pool" if is_pool else "flowing", list[str])
    )
    text = variety.ranked(sights, stream)[0]
    said = fill(text, {"liquid": liquid.name})
    label = capital(BOLD.findall(said)[0])
    prop = Furnishing(kind=liquid.prop, spot="corner" if liquid.prop in DROPS else "scattered")
    if variety.uses(said) or not site.show(
        Scene(text=said, props=[prop], notes=[f"**{label}:** {liquid.rule}"])
    ):
        return False
    variety.use(text)
    variety.use(said)
    if magical:
        enchant(place, dungeon, site, stream / "wonder")
    return True


def add_artwork(place: Place, dungeon: Dungeon, site: Site, stream: Stream) -> None:
    if site.show_fresh(place.tables.rows("artwork", Scene)) and place.tables.chance("magical", stream):
        enchant(place, dungeon, site, stream / "wonder")


def count_uses(odds: float, stream: Stream) -> int:
    """Each further use has half the chance of the one before."""
    uses = 1
    while stream.chance(odds):
        uses, odds = uses + 1, odds / 2
    return uses


def enchant(place: Place, dungeon: Dungeon, site: Site, stream: Stream) -> None:
    """Adds the magic to the note that was written last."""
    tables = place.tables
    harsh = tables.rows("harsh-wonders", str)
    row = tables.steer("magical-pools", stream, _Wonder, lambda row: row.effect not in harsh)
    uses = count_uses(tables.lore("chances", "second-use", float), stream / "uses")
    ends = roll_destination(place, dungeon, site.area, stream) if row.effect == TELEPORT else ""
    site.area.notes[-1] += " " + place.teller.say(
        "wonder",
        activation=stream.pick(tables.lore("activations", row.activation, list[str])),
        effect=stream.pick(tables.lore("wonder-effects", row.effect, list[str])),
        destination=ends,
        uses=place.teller.say("once" if uses == 1 else "times", count=str(uses)),
    )
    if row.effect in (MONEY, TREASURE):
        items = roll_hoard(place, stream / "gift")[0]
        where = place.teller.say("wonder-gift", label=BOLD.findall(site.area.notes[-1])[0])
        parcel = (
            Parcel(where=where, items=items[:1], source="money")
            if row.effect == MONEY
            else Parcel(where=where, items=items)
        )
        site.hold(parcel, list(site.scenes)[-1])
