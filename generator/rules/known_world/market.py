"""The trading post: equipment, rituals and henchmen, with the rates of exchange and resale."""

from itertools import pairwise

from generator.dice import Dice, Stream
from generator.files.schema import Record
from generator.model.merchant import Merchant, Ware
from generator.model.pieces import Grid, Section
from generator.rules.known_world.builder import build, callings, equipment, rituals
from generator.rules.known_world.rulebook import FOLDER, Rulebook, Voice, level_blanks
from generator.story.themes import person_name
from generator.story.wording import capital, fill, filled_sections, listed

CUSTOMS = 3


class Trader(Record):
    people: str
    look: str
    saying: str


def trading_post(rules: Rulebook, say: Voice, level: int, stream: Stream) -> Merchant:
    """With no GM, what is behind the counter is read by whoever plays the trader."""
    library = rules.library
    trader = library.roll(f"{FOLDER}/traders", stream / "trader").read(Trader)
    reach = {"reach": str(rules.figure("ritual_reach", "trade"))}
    goods = [
        Ware(
            name=each.name,
            price=each.price,
            count=Dice.parse(each.stock).roll(stream / key) if each.stock else 0,
            weight=each.weight,
            note=each.note,
            shelf=each.shelf,
            trifle=not each.stock,
        )
        for key, each in equipment(library).items()
    ]
    return Merchant(
        name=person_name(library, trader.people, stream / "name"),
        trade=say("trading-post"),
        look=trader.look,
        saying=trader.saying,
        rates={say("buy"): 100, say("sell"): rules.figure("resale", "trade")},
        wares=goods + _scrolls(rules, say),
        terms=[fill(term, reach) for term in library.rows(f"{FOLDER}/post-terms", str)],
        secrets=[
            say("behind-the-counter"),
            *(stream / "customs").shuffled(library.rows(f"{FOLDER}/post-customs", str))[:CUSTOMS],
        ],
        sections=filled_sections(library.rows(f"{FOLDER}/haggling", Section), level_blanks(library, level)),
        posted=[_exchange(rules, say), _for_hire(rules, say, level, stream)],
    )


def _scrolls(rules: Rulebook, say: Voice) -> list[Ware]:
    return [
        Ware(
            name=say("scroll-name", name=ritual.name, level=ritual.level),
            price=ritual.scroll,
            count=0,
            shelf=say("scroll-shelf"),
            note=say(
                "scroll-note",
                effect=ritual.effect,
                components=listed([f"{key} ×{count}" for key, count in ritual.components.items()]),
                book=rules.money(rules.copper(ritual.scroll) * rules.figure("book", "trade")),
            ),
        )
        for ritual in rituals(rules.library).values()
    ]


def _exchange(rules: Rulebook, say: Voice) -> Section:
    ranked = sorted(rules.coins.items(), key=lambda coin: coin[1])
    pairs = list(pairwise(ranked))
    header = [say("hand-over"), *(f"{worth // less:,} {small}" for (small, less), (_, worth) in pairs)]
    row = [say("receive"), *(f"1 {large}" for _, (large, _) in pairs)]
    return Section(title=say("exchange"), table=Grid(header=header, rows=[row]))


def _for_hire(rules: Rulebook, say: Voice, level: int, stream: Stream) -> Section:
    fee, rows = rules.figure("fee", "trade"), []
    for key, calling in callings(rules.library, "henchman").items():
        points = build(rules, "henchman", key, None, level, stream).points
        use = fill(calling.text, level_blanks(rules.library, level))
        rows.append([f"**{capital(key.replace('-', ' '))}**", str(points), rules.money(points * fee), use])
    return Section(
        title=say("hire"),
        text=[say("hire-text", fee=rules.money(fee), level=level)],
        table=Grid(header=say("hire-header").split("|"), rows=rows),
    )
