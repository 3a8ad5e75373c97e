"""The equipment list, and the shop where a party is fitted out."""

from generator.dice import Dice, Stream
from generator.model.merchant import Merchant, Ware
from generator.model.pieces import Section, write_money
from generator.rules.peril.terms import Calling, Gear, Keeper, added, coins, say, skills
from generator.story.wording import capital
from generator.tables import Library


def wares(library: Library) -> dict[str, Gear]:
    return library.entries("peril/wares", Gear)


def gear_note(library: Library, gear: Gear) -> str:
    parts = (
        gear.skill
        and say(library, "weapon", skill=skills(library)[gear.skill].name, bonus=added(gear.damage)),
        gear.armour and say(library, "gives-armour", figure=gear.armour),
        gear.dodge and say(library, "gives-dodge", figure=gear.dodge),
        gear.note,
    )
    return "; ".join(str(part) for part in parts if part)


MAX_WARES, FEWEST_EXTRAS = 27, 4  # so that the list is one page; all that a calling starts with is on it


def roll_outfitter(library: Library, name: str, stream: Stream) -> Merchant:
    keeper = library.roll("peril/outfitters", stream / "keeper").read(Keeper)
    sections = library.entries("peril/outfitter", Section)
    known = wares(library)
    counts = {
        key: Dice.parse(gear.stock).roll(stream / key) if gear.stock else 0 for key, gear in known.items()
    }
    issued = {key for calling in library.rows("peril/callings", Calling) for key in calling.gear}
    in_stock = stream.shuffled(key for key, gear in known.items() if counts[key] > 0 or not gear.stock)
    shown = sorted(in_stock, key=lambda key: key not in issued)[: max(MAX_WARES, len(issued) + FEWEST_EXTRAS)]
    return Merchant(
        name=name,
        trade=say(library, "trade"),
        look=keeper.look,
        saying=keeper.saying,
        rates=library.entries("peril/rates", int),
        wares=[_ware(library, gear, counts[key]) for key, gear in known.items() if key in shown],
        terms=sections["terms"].bullets,
        secrets=[keeper.secret],
        sections=[sections["haggling"]],
    )


def _ware(library: Library, gear: Gear, count: int) -> Ware:
    return Ware(
        name=capital(gear.name),
        price=write_money(gear.price, coins(library)),
        count=count,
        weight=say(library, "pounds", figure=gear.weight) if gear.weight else "",
        note=capital(gear_note(library, gear)),
        shelf=gear.shelf,
    )
