"""The shop, which has everything and buys it all back."""

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.merchant import Merchant, Ware
from generator.model.pieces import Grid, Section
from generator.rules.crazy_dungeon.party import name_for
from generator.rules.crazy_dungeon.rulebook import FOLDER, Rulebook, money
from generator.story.wording import a, capital


class Keeper(Record):
    race: str
    look: str
    saying: str
    secret: str
    favour: str
    gift: str


def roll_shop(book: Rulebook, stream: Stream) -> Merchant:
    keeper = book.library.roll(f"{FOLDER}/shopkeepers", stream).read(Keeper)
    race, gift, shelves = book.races[keeper.race], book.wares[keeper.gift], book.entries("shelves", str)
    name = name_for(book, race, stream / "name")
    order = [*shelves, *(ware.shelf for ware in book.wares.values())]
    return Merchant(
        name=name,
        trade=book.say("trade"),
        look=capital(book.say("keeper-look", race=a(race.name.lower()), look=keeper.look)),
        saying=keeper.saying,
        wares=[
            Ware(
                name=ware.name,
                price=money(ware.price),
                count=0,
                note=capital(book.effect(ware)),
                shelf=shelves.get(ware.shelf, ware.shelf),
            )
            for ware in sorted(book.wares.values(), key=lambda ware: order.index(ware.shelf))
        ],
        terms=[book.say("shop-terms-1"), book.say("shop-terms-2")],
        secrets=[
            book.say("keeper-secret", keeper=name, secret=keeper.secret),
            book.say(
                "keeper-favour",
                keeper=name,
                favour=keeper.favour,
                gift=gift.name if gift.armour else a(gift.name),
                price=money(gift.price),
            ),
        ],
        sections=[
            Section(
                title=book.say("haggling"),
                text=[book.say("haggling-1")],
                table=Grid(
                    header=book.say("haggle-header").split("|"), rows=book.rows("haggling", list[str])
                ),
            )
        ],
    )
