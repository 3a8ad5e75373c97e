"""Tables 9E-1A and 9E-1A-1: liquids, and the pools and works of art that are magical."""

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.dungeon import Dungeon
from generator.model.pieces import Parcel
from generator.model.props import DROPS, PropKind
from generator.story.themes import Furnishing, Scene
from generator.story.wording import BOLD, capital, fill
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.movement import roll_destination
from generator.systems.engineering_dungeons.site import Site
from generator.systems.engineering_dungeons.treasure import roll_hoard

TELEPORT, MONEY, TREASURE = "Teleport", "Money", "Treasure"


class Liquid(Record):
    name: str
    prop: PropKind
    rule: str


class _Wonder(Record):
    activation: str
    effect: str


def add_liquid(delve: Delve, dungeon: Dungeon, site: Site, stream: Stream, *, magical: bool = False) -> bool:
    tables, lots = delve.tables, delve.teller.lots
    name = tables.steer("liquids", stream, str, lambda name: name not in delve.unsuited)
    liquid = tables.lore("liquid-lore", name, Liquid)
    is_pool = magical or tables.chance("pool", stream)
    magical = magical or (is_pool and tables.chance("magical", stream))
    sights = (
        tables.rows("wonder-sights", str)
        if magical
        else tables.lore("liquid-sights", "pool" if is_pool else "flowing", list[str])
    )
    text = lots.ranked(sights, stream)[0]
    said = fill(text, {"liquid": liquid.name})
    label = capital(BOLD.findall(said)[0])
    prop = Furnishing(kind=liquid.prop, spot="corner" if liquid.prop in DROPS else "scattered")
    if lots.uses(said) or not site.show(
        Scene(text=said, props=[prop], notes=[f"**{label}:** {liquid.rule}"])
    ):
        return False
    lots.use(text)
    lots.use(said)
    if magical:
        enchant(delve, dungeon, site, stream / "wonder")
    return True


def add_artwork(delve: Delve, dungeon: Dungeon, site: Site, stream: Stream) -> None:
    if site.show_fresh(delve.tables.rows("artwork", Scene)) and delve.tables.chance("magical", stream):
        enchant(delve, dungeon, site, stream / "wonder")


def count_uses(odds: float, stream: Stream) -> int:
    """Each further use has half the chance of the one before."""
    uses = 1
    while stream.chance(odds):
        uses, odds = uses + 1, odds / 2
    return uses


def enchant(delve: Delve, dungeon: Dungeon, site: Site, stream: Stream) -> None:
    """Adds the magic to the note that was written last."""
    tables = delve.tables
    harsh = tables.rows("harsh-wonders", str)
    row = tables.steer("magical-pools", stream, _Wonder, lambda row: row.effect not in harsh)
    uses = count_uses(tables.lore("chances", "second-use", float), stream / "uses")
    ends = roll_destination(delve, dungeon, site.area, stream) if row.effect == TELEPORT else ""
    site.area.notes[-1] += " " + delve.say(
        "wonder",
        activation=stream.pick(tables.lore("activations", row.activation, list[str])),
        effect=stream.pick(tables.lore("wonder-effects", row.effect, list[str])),
        destination=ends,
        uses=delve.say("once" if uses == 1 else "times", count=str(uses)),
    )
    if row.effect in (MONEY, TREASURE):
        items = roll_hoard(delve, stream / "gift")[0]
        where = delve.say("wonder-gift", label=BOLD.findall(site.area.notes[-1])[0])
        site.area.treasure.append(Parcel(where=where, items=items[:1] if row.effect == MONEY else items))
