"""The shop where a party is fitted out."""

from generator.dice import Dice, Stream
from generator.model.merchant import Merchant, Ware
from generator.model.money import write_money
from generator.model.pieces import Section
from generator.story.wording import capital
from generator.systems.peril.records import Gear, Keeper
from generator.systems.peril.terms import added, coins, say, skills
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


def roll_outfitter(library: Library, name: str, stream: Stream) -> Merchant:
    keeper = library.roll("peril/outfitters", stream / "keeper").read(Keeper)
    sections = library.entries("peril/outfitter", Section)
    stock = []
    for key, gear in wares(library).items():
        count = Dice.parse(gear.stock).roll(stream / key) if gear.stock else 0
        if count > 0 or not gear.stock:
            weight = say(library, "pounds", figure=gear.weight) if gear.weight else ""
            price, note = write_money(gear.price, coins(library)), capital(gear_note(library, gear))
            stock.append(
                Ware(
                    name=capital(gear.name),
                    price=price,
                    count=count,
                    weight=weight,
                    note=note,
                    shelf=gear.shelf,
                )
            )
    return Merchant(
        name=name,
        trade=say(library, "trade"),
        look=keeper.look,
        saying=keeper.saying,
        rates=library.entries("peril/rates", int),
        wares=stock,
        terms=sections["terms"].bullets,
        posted=[sections["services"]],
        secrets=[keeper.secret],
        sections=[sections["haggling"]],
    )
