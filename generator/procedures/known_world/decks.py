"""Decks that stand alone, dealt in the proportions of their tables."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, cast

from generator.dice import Stream
from generator.floorplan.grid import EAST, NORTH, SOUTH, WEST
from generator.floorplan.tabletop import way_out
from generator.game.procedure import GridSlot
from generator.game.rules import Hand
from generator.model.cards import TextCard, Tile
from generator.model.encounter import Encounter
from generator.model.pieces import Section
from generator.model.story import Story
from generator.procedures.known_world.events import hoard_card, loose_trap, person, roll_events
from generator.procedures.known_world.floors import FOLDER, HALLWAYS_A_ROOM, STARS, Contents, Use, shaped
from generator.story.stage import Stage
from generator.story.wording import capital, fill

if TYPE_CHECKING:
    from generator.procedures.known_world.procedure import KnownWorld

SMALL_DECK, D20_DECK = 18, 20  # two sheets; a card for each face
MAX_TRAPS = 12
CARDS_A_SPECIAL_TREASURE = 4
FURTHER_EXITS = 0.4


def deal_deck(game: "KnownWorld", kind: str, count: int | None) -> Hand:
    say, library, (letter, dealer) = game.teller.say, game.library, DEALERS[kind]
    game.teller = game.teller.knowing({name: say(f"any-{name}") for name in ("villain", "minion", "disease")})
    sizes = {"encounter": D20_DECK, "event": D20_DECK, "quest": len(game.known_quests)}
    sizes |= {
        "trap": min(MAX_TRAPS, len(library.table(f"{FOLDER}/traps").rows)),
        "npc": len(library.table(f"{FOLDER}/npcs").rows),
    }
    cards = dealer(game, count or sizes.get(kind, SMALL_DECK), game.stream / kind)
    lines = [
        fill(line, game.teller.blanks) for line in library.entries(f"{FOLDER}/deck-rules", list[str])[kind]
    ]
    fighting = library.rows(f"{FOLDER}/card-rules", Section)[1:] if game.rules.blocks else []
    title = say(
        "deck-title", kind=kind.upper() if kind == "npc" else capital(kind), level=game.rules.party.level
    )
    return Hand(title, [Section(title=say("deck-rules"), bullets=lines), *fighting], cards, letter)


def _encounters(game: "KnownWorld", count: int, stream: Stream) -> list[Encounter]:
    return [
        game.random_fight(stars, stream / number)
        for number, stars in enumerate(game.dealt("random-stars", int, count, stream))
    ]


def _dungeon(game: "KnownWorld", count: int, stream: Stream) -> list[GridSlot]:
    hallways = int(count * HALLWAYS_A_ROOM / (1 + HALLWAYS_A_ROOM))
    parts = game.dealt("room-contents", Contents, count - hallways, stream) + ["hallway"] * hallways
    return [_tile(game, part, stream / number) for number, part in enumerate(parts)]


def _tile(game: "KnownWorld", part: Use, stream: Stream) -> GridSlot:
    sides = [SOUTH, stream.pick([EAST, WEST])]
    sides += [side for side in (NORTH, EAST, WEST) if side not in sides and stream.chance(FURTHER_EXITS)]
    area = shaped(game.teller, "1", part, (0, 0), sides, stream)
    ways = [way_out(area, (0, 0), side) for side in sides]
    order = game.teller.say(
        "draw-encounter" if part in STARS else "draw-trap" if part == "trap" else "draw-card"
    )
    tile = Tile(stars=STARS.get(part, 0), area=area, ways=ways, joins=True, order=order)
    return GridSlot(cast(Stage, game.stage(area, ways, None, 1, stream)), tile=tile)


def _monsters(game: "KnownWorld", count: int, stream: Stream) -> list[TextCard]:
    suited = [*game.setting.theme.factions, *game.library.entries(f"{FOLDER}/neighbours", list[str])["wild"]]
    return game.rules.creature_cards(count, suited if game.request.theme else (), stream)


def _treasures(game: "KnownWorld", count: int, stream: Stream) -> list[TextCard]:
    cards, rules, teller = [], game.rules, game.teller
    for number, stars in enumerate(game.dealt("random-stars", int, count, stream), 1):
        items = rules.treasure(game.GRADES[stars - 1], teller, stream / number / "hoard")
        if number % CARDS_A_SPECIAL_TREASURE == 0:
            items[1:] = rules.treasure("special", teller, stream / number / "special")
            items[1].card = ""
        cards.append(hoard_card(teller, items, stream / number))
    return cards


def _quest(game: "KnownWorld", stream: Stream) -> TextCard:
    """Each has a place and a patron of its own."""
    quest = game.teller.variety.draw(game.known_quests.values(), stream)
    own = {"captive": game.teller.new_name("human", stream / "captive"), "reward": game.rules.reward(stream)}
    teller = game.teller.knowing({**type(game)(game.rules, stream, Story()).setting.blanks, **own})
    return TextCard(
        kind="quest",
        title=quest.name,
        aloud=teller.tell(stream.pick(quest.asks)),
        step=teller.say("goal", goal_text=quest.goal),
        lines=[teller.tell(quest.rule), teller.say("reward")],
    )


Dealer = Callable[["KnownWorld", int, Stream], Sequence[Any]]


def _several(make: Callable[["KnownWorld", Stream], object]) -> Dealer:
    return lambda game, count, stream: [make(game, stream / number) for number in range(count)]


DEALERS: dict[str, tuple[str, Dealer]] = {
    "encounter": ("R", _encounters),
    "dungeon": ("D", _dungeon),
    "event": ("E", roll_events),
    "monster": ("M", _monsters),
    "trap": ("P", _several(loose_trap)),
    "npc": ("N", _several(lambda game, stream: person(game.teller, stream))),
    "treasure": ("T", _treasures),
    "quest": ("Q", _several(_quest)),
}
