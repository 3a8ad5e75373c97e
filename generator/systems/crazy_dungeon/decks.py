"""Decks that need no adventure."""

from collections.abc import Callable, Sequence
from itertools import cycle, islice

from generator.dice import Stream
from generator.model.cards import TextCard
from generator.model.deck import Deck
from generator.model.pieces import Section
from generator.systems.crazy_dungeon import cards
from generator.systems.crazy_dungeon.dealing import DEALERS
from generator.systems.crazy_dungeon.delve import Delve, open_delve
from generator.systems.crazy_dungeon.monsters import stat_block
from generator.systems.crazy_dungeon.rulebook import COINS, FOLDER, Rulebook
from generator.systems.credits import credits_from
from generator.systems.request import Request
from generator.tables import Library

DECKS = (
    "encounter",
    "dungeon",
    "event",
    "monster",
    "trap",
    "npc",
    "treasure",
    "quest",
    "move",
    "psipower",
    "item",
)
ONE_SHEET, TWO_SHEETS = 7, 16  # with the rules and the credits
USUAL_COUNTS = {"trap": ONE_SHEET, "npc": ONE_SHEET, "quest": ONE_SHEET}


def roll_deck(library: Library, request: Request, kind: str, count: int | None) -> Deck:
    delve, stream = open_delve(library, request, anywhere=request.theme is None), Stream(request.seed) / kind
    book = delve.book
    delve.names["villain"] = delve.say("some-villain")
    rules = book.entries("deck-rules", Section)[kind]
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
        credits=credits_from(library, request.deck_command(count, kind), FOLDER),
    )
    if kind in DEALERS:
        DEALERS[kind](delve, deck, count or USUAL_COUNTS.get(kind, TWO_SHEETS), stream)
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
