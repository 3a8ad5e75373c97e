"""The shop where a party is fitted out."""

from generator.dice import Dice, Stream
from generator.model.market import Market
from generator.model.merchant import Merchant, Ware
from generator.model.money import write_money
from generator.model.pieces import Section
from generator.story.names import person_name
from generator.story.wording import capital
from generator.systems.credits import credits_from
from generator.systems.peril.goods import gear_note, wares
from generator.systems.peril.party import read_party
from generator.systems.peril.records import Calling, Gear, Keeper
from generator.systems.peril.terms import coins, say
from generator.systems.request import Request
from generator.tables import Library

MOST_WARES, FEWEST_EXTRAS = 27, 4  # so that the list is one page; all that a calling starts with is on it
SHOPS = ("outfitter",)


def roll_outfitter(library: Library, name: str, stream: Stream) -> Merchant:
    keeper = library.roll("peril/outfitters", stream / "keeper").read(Keeper)
    sections = library.entries("peril/outfitter", Section)
    known = wares(library)
    counts = {
        key: Dice.parse(gear.stock).roll(stream / key) if gear.stock else 0 for key, gear in known.items()
    }
    issued = {key for calling in library.rows("peril/callings", Calling) for key in calling.gear}
    in_stock = stream.shuffled(key for key, gear in known.items() if counts[key] > 0 or not gear.stock)
    shown = sorted(in_stock, key=lambda key: key not in issued)[
        : max(MOST_WARES, len(issued) + FEWEST_EXTRAS)
    ]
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


def roll_market(library: Library, request: Request, kind: str) -> Market:
    read_party(library, request)  # the stock is the same at any level, but a level must still be one
    stream = Stream(request.seed) / kind
    name = person_name(library, "human", stream / "name")
    return Market(
        system=request.system,
        seed=request.seed,
        title=say(library, "market-title", outfitter=name),
        rules=say(library, "rules"),
        coins=coins(library),
        merchants=[roll_outfitter(library, name, stream)],
        credits=credits_from(library, request.command("merchant", "--kind", kind), "peril"),
    )
