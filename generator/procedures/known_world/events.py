"""Event Cards: single enemies and groups, skill checks, traps, people and treasure."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

from generator.dice import Stream
from generator.files.schema import Record
from generator.game.events import find_card, hiding_place, skill_check
from generator.game.odds import faces_of
from generator.game.rules import Fight
from generator.model.cards import TextCard
from generator.model.encounter import Chance, Encounter, EncounterTable
from generator.model.pieces import Item, Parcel
from generator.procedures.known_world.floors import FOLDER
from generator.story.strangers import draw_stranger, meet
from generator.story.telling import Teller

if TYPE_CHECKING:
    from generator.procedures.known_world.procedure import KnownWorld

Event = Encounter | TextCard
EventKind = Literal["single", "group", "check", "trap", "npc", "treasure"]
HALLWAY_SQUARES = 33  # an event may be met on any card
STANDARD_GROUPS = 0.35
FEWEST_EVENTS, USUAL_EVENTS, MAX_EVENTS = 10, 20, 40


class Npc(Record):
    who: str
    people: str
    doing: str
    line: str
    wants: str
    check: str
    price: str
    offer: str
    otherwise: str


def roll_events(game: "KnownWorld", count: int, stream: Stream) -> list[Event]:
    makers: dict[str, Callable[[Stream], Event]] = {
        "single": partial(game.event_fight, Fight("lone")),
        "group": lambda dice: game.event_fight(
            Fight("fair" if dice.chance(STANDARD_GROUPS) else "easy"), dice, HALLWAY_SQUARES
        ),
        "check": partial(skill_check, game.teller, starred=False),
        "trap": partial(loose_trap, game),
        "npc": partial(person, game.teller),
        "treasure": partial(_treasure, game),
    }
    kinds = game.dealt("event-kinds", EventKind, count, stream / "kinds")
    return [makers[kind](stream / number) for number, kind in enumerate(kinds)]


def event_deck(game: "KnownWorld", draws: int, stream: Stream) -> list[Event]:
    """Returns more than can be drawn, so that the last is never a certainty. One treasure is the cursed one.

    The curse is told only on the treasure's own card, which is not read until it is taken."""
    count = next((size for size in (FEWEST_EVENTS, USUAL_EVENTS) if draws < size - 2), MAX_EVENTS)
    events, cursed = (
        roll_events(game, count, stream),
        game.rules.treasure("special", game.teller, stream / "cursed"),
    )
    cursed[0].on_card.append(game.teller.say("cursed"))
    place = next((place for place, each in enumerate(events) if each.kind in ("find", "treasure")), -1)
    events[place] = hoard_card(game.teller, cursed, stream / "cursed")
    return [event.model_copy(update={"code": "E"}) for event in events]


def loose_trap(game: "KnownWorld", stream: Stream) -> Encounter:
    """Returns one for a card or a table, where no room's description gives the tell."""
    trap, _ = game.rules.trap(game.setting.key, game.teller, stream)
    return trap.model_copy(update={"doing": trap.sign.replace("**", "").rstrip(".")})


def person(teller: Teller, stream: Stream) -> Encounter:
    if teller.follows_plot(f"{FOLDER}/npcs"):
        met = meet(teller, draw_stranger(teller, stream), teller.new_name("human", stream / "name"))
        return met.model_copy(update={"sign": ""})
    say, npc = teller.say, teller.variety.draw(teller.library.choices(f"{FOLDER}/npcs", Npc), stream)
    return Encounter(
        kind="npc",
        name=teller.new_name(npc.people, stream / "name"),
        doing=say("npc-doing", who=npc.who, doing=npc.doing, line=npc.line),
        notes=[
            say("npc-wants", wants=npc.wants),
            say("npc-step", check=npc.check, price=npc.price),
            say("npc-offer", offer=npc.offer, worth=teller.small_find(stream)),
            say("npc-otherwise", otherwise=npc.otherwise),
        ],
    )


def _treasure(game: "KnownWorld", stream: Stream) -> TextCard:
    """Returns a find with a story to it, or a hoard in a hiding place."""
    items = game.rules.treasure("find", game.teller, stream / "hoard")
    return (hoard_card if stream.chance(0.5) else find_card)(game.teller, items, stream)


def hoard_card(teller: Teller, items: list[Item], stream: Stream) -> TextCard:
    is_special = bool(items[-1].card)
    card = hiding_place(
        teller,
        is_special,
        [] if is_special or teller.has_plot else ["coinages", "curios"][: 4 - len(items)],
        stream,
    )
    card.treasure = [Parcel(where=teller.say("hoard"), items=items)]
    return card


def random_tables(game: "KnownWorld", stream: Stream) -> list[EncounterTable]:
    """Returns the module's tables of random encounters and of random traps."""
    library, say, table_id = game.library, game.teller.say, f"{FOLDER}/random-stars"
    fights = [
        Chance(roll=faces_of(row), encounter=game.random_fight(stars, stream / "random" / number))
        for number, (row, stars) in enumerate(
            zip(library.table(table_id).rows, library.choices(table_id, int), strict=True)
        )
    ]
    ranges = library.rows(f"{FOLDER}/random-trap-ranges", str)
    traps = [Chance(roll=faces, encounter=loose_trap(game, stream / "traps" / faces)) for faces in ranges]
    tables = {"random-encounters": fights, "random-traps": traps}
    return [
        EncounterTable(title=say(name), text=say(f"{name}-text"), rows=rows) for name, rows in tables.items()
    ]
