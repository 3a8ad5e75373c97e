"""Decks that need no adventure."""

from collections.abc import Callable, Sequence
from itertools import cycle, islice

from generator.dice import Stream
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.loose import chamber_room
from generator.model.cards import TextCard, Tile
from generator.model.deck import Deck
from generator.model.pieces import Parcel, Section
from generator.story.stage import Stage
from generator.story.staging import OPENING_WORDS, room_kinds
from generator.story.themes import RoomKind
from generator.story.wording import capital
from generator.systems.crazy_dungeon import cards, stocking
from generator.systems.crazy_dungeon.delve import Delve, open_delve
from generator.systems.crazy_dungeon.encounters import Trap, make_fight, make_stranger, make_trap
from generator.systems.crazy_dungeon.floors import Masons
from generator.systems.crazy_dungeon.monsters import stat_block
from generator.systems.crazy_dungeon.rulebook import COINS, FOLDER, Rulebook
from generator.systems.credits import credits_from
from generator.systems.odds import deal, table_odds
from generator.systems.request import Request
from generator.tables import Library

DECKS = ("encounter", "dungeon", "event", "monster", "move", "psipower", "item")
USUAL_COUNT = 16  # which, with the rules and the credits, fills two sheets
MOST_LETTERS = 330  # under the map of a poker card


def roll_deck(library: Library, request: Request, kind: str, count: int | None) -> Deck:
    delve, stream = open_delve(library, request, anywhere=request.theme is None), Stream(request.seed) / kind
    book = delve.book
    delve.names["villain"] = delve.say("some-villain")
    rules = book.entries("deck-rules", Section)[kind]
    words = ["deck", kind, *(("--count", str(count)) if count else ())]
    deck = Deck(
        system=request.system,
        seed=request.seed,
        kind=kind,
        title=rules.title,
        rules=delve.say("rules"),
        party=delve.party if kind in DEALERS else "",
        coins=COINS,
        how_to_play=[
            Section(
                title=rules.title,
                text=[book.tell(text, fair=delve.muster.fair, party=delve.party) for text in rules.text],
            )
        ],
        credits=credits_from(library, request.command(*words), FOLDER),
    )
    if kind in DEALERS:
        DEALERS[kind](delve, deck, count or USUAL_COUNT, stream)
    else:
        deck.cards = _catalogue(delve, kind, count)
    deck.creatures = {key: stat_block(book, book.monsters[key]) for key in sorted(deck.cited())}
    return deck


def _catalogue(delve: Delve, kind: str, count: int | None) -> list[TextCard]:
    """One of each; or, to make up a `count`, the list over again. A rank leaves out the moves above it."""
    book, request = delve.book, delve.request
    top = max(delve.ranks) if request.level or request.party else book.figures["top-rank"]
    makers: dict[str, tuple[Sequence[str], Callable[[Rulebook, str], TextCard]]] = {
        "monster": (
            [key for key in book.monsters if not request.theme or key in delve.muster.weights],
            cards.monster_card,
        ),
        "move": ([key for key in book.moves if cards.first_rank(book, key) <= top], cards.move_card),
        "psipower": (list(book.psipowers), cards.psipower_card),
        "item": (list(book.wares), cards.item_card),
    }
    keys, make = makers[kind]
    made = [make(book, key) for key in islice(cycle(keys), count or len(keys))]
    for place, card in enumerate(made[len(keys) :], len(keys)):
        card.code += f".{place // len(keys) + 1}"
    return made


def _encounters(delve: Delve, deck: Deck, count: int, stream: Stream) -> None:
    stars = delve.book.entries("fight-stars", str)
    odds = [
        (stars[each], chance)
        for each, chance in table_odds(delve.library, f"{FOLDER}/room-contents", str)
        if each in stars
    ]
    for number, share in enumerate(deal(odds, count, stream), 1):
        fight = make_fight(
            delve,
            delve.muster.band(share, delve.book.figures["most-monsters"], stream / number),
            stream / number,
        )
        fight.code, fight.sign = f"E{number}", ""
        deck.encounters.append(fight)


def _events(delve: Delve, deck: Deck, count: int, stream: Stream) -> None:
    traps, features = delve.book.entries("traps", Trap), delve.book.entries("features", stocking.Feature)
    odds = [
        (each, chance)
        for table in ("room-contents", "room-extras")
        for each, chance in table_odds(delve.library, f"{FOLDER}/{table}", str)
        if each in (*traps, *features, "stranger")
    ]
    for number, key in enumerate(deal(odds, count, stream), 1):
        dice, code = stream / number, f"V{number}"
        if key in features:
            deck.cards.append(_feature_card(delve, features[key], code, dice))
            continue
        met = make_trap(delve, traps[key], dice) if key in traps else make_stranger(delve, dice)[0]
        met.code, met.doing = code, met.doing or met.sign.rstrip(".")
        met.tells = [] if key in traps else [delve.say("fact-any")]
        deck.encounters.append(met)


def _feature_card(delve: Delve, feature: stocking.Feature, code: str, stream: Stream) -> TextCard:
    sight = delve.teller.lots.draw(feature.sights, stream)
    return TextCard(
        kind="find",
        code=code,
        title=feature.name,
        emblem=feature.emblem,
        aloud=delve.teller.tell(sight, {"wall": stream.pick(delve.library.rows("story/walls", str))}),
        lines=list(filter(None, [feature.note])),
        treasure=[Parcel(where=feature.where, items=stocking.chest_coins(delve, stream))]
        if feature.where
        else [],
    )


def _rooms(delve: Delve, deck: Deck, count: int, stream: Stream) -> None:
    masons = Masons(delve.library)
    for number, feature in enumerate(stocking.deal_table(delve, "room-extras", count, stream), 1):
        dice = stream / number
        loose = chamber_room(masons.chamber(dice), "masonry", dice / "plan")
        stage = Stage(delve.teller, Furnisher(loose.area, loose.ways), loose.size, dice / "dressing")
        stage.promised = OPENING_WORDS
        stocking.add_feature(delve, stage, feature)
        said = len("".join((*stage.sights, *loose.area.notes)))
        kinds = room_kinds(delve.setting, stage)
        brief: list[RoomKind] = [
            kind
            for each in kinds
            for kind in each
            if said + len("".join((kind.text, *kind.notes))) <= MOST_LETTERS
        ]
        stage.set_as([brief, *kinds])
        stocking.add_light(delve, stage)
        loose.area.description = capital(" ".join(stage.sights))
        perilous = any(prop.kind in (stocking.FIRE, stocking.WATER) for prop in loose.area.props)
        deck.tiles.append(Tile(code=f"D{number}", stars=1 + perilous, area=loose.area, ways=loose.ways))


DEALERS: dict[str, Callable[[Delve, Deck, int, Stream], None]] = {
    "encounter": _encounters,
    "dungeon": _rooms,
    "event": _events,
}
