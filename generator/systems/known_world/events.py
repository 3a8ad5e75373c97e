"""Event Cards: single enemies and groups, skill checks, traps, people and treasure."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.cards import TextCard
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Parcel
from generator.story.events import Discovery, HidingPlace, SkillCheck
from generator.story.wording import fill
from generator.systems.known_world.fights import planned_fight
from generator.systems.known_world.line_ups import lone_foe, muster
from generator.systems.known_world.rules import FOLDER
from generator.systems.known_world.traps import loose_trap
from generator.systems.known_world.treasure import parcel_items, special_treasure
from generator.systems.known_world.venture import Venture
from generator.systems.odds import deal, table_odds

T = TypeVar("T")
Event = Encounter | TextCard
EventKind = Literal["single", "group", "check", "trap", "npc", "treasure"]

HALLWAY_SQUARES = 11  # that a band may cover, since an event may be met on any card
STANDARD_GROUPS = 0.35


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


def results(venture: Venture, table: str, schema: type[T], count: int, stream: Stream) -> list[T]:
    """Dealt in the table's own proportions, unless they are to be as rolled or one is set."""
    library, table_id = venture.library, f"{FOLDER}/{table}"
    if venture.request.as_rolled or library.is_pinned(table_id):
        return [library.roll(table_id, stream / number).read(schema) for number in range(count)]
    return deal(table_odds(library, table_id, schema), count, stream, lambda result: str(result))


def roll_events(venture: Venture, count: int, stream: Stream) -> list[Event]:
    kinds: Sequence[EventKind] = results(venture, "event-kinds", EventKind, count, stream / "kinds")  # type: ignore[arg-type]
    makers: dict[str, Callable[[Venture, Stream], Event]] = {
        "single": _single,
        "group": _group,
        "check": skill_check,
        "trap": loose_trap,
        "npc": person,
        "treasure": treasure_card,
    }
    return [makers[kind](venture, stream / number) for number, kind in enumerate(kinds)]


def _single(venture: Venture, stream: Stream) -> Encounter:
    return planned_fight(venture, lone_foe(venture, stream), stream)


def _group(venture: Venture, stream: Stream) -> Encounter:
    stars = 2 if stream.chance(STANDARD_GROUPS) else 1
    band = muster(venture, stars, venture.cast.residents, HALLWAY_SQUARES, stream)
    return planned_fight(venture, band, stream)


def skill_check(venture: Venture, stream: Stream) -> TextCard:
    event = venture.teller.lots.draw(venture.library.rows("story/skill-checks", SkillCheck), stream)
    worth = venture.teller.small_find(stream)
    outcomes = {"on-success": event.success, "on-failure": event.failure, "or-else": event.otherwise}
    return TextCard(
        kind="check",
        title=event.name,
        aloud=venture.tell(event.text),
        step=venture.say("check-step", who=event.who, check=event.check),
        lines=[
            venture.say(label, outcome=venture.tell(text, worth=worth)) for label, text in outcomes.items()
        ],
    )


def person(venture: Venture, stream: Stream) -> Encounter:
    say, npc = venture.say, venture.teller.lots.draw(venture.library.choices(f"{FOLDER}/npcs", Npc), stream)
    blanks = {**venture.names, "worth": venture.teller.small_find(stream)}
    return Encounter(
        kind="npc",
        name=venture.teller.new_name(npc.people, stream / "name"),
        doing=say("npc-doing", who=npc.who, doing=npc.doing, line=npc.line),
        notes=[
            say("npc-wants", wants=npc.wants),
            say("npc-step", check=npc.check, price=npc.price),
            say("npc-offer", offer=fill(npc.offer, blanks)),
            say("npc-otherwise", otherwise=npc.otherwise),
        ],
    )


def treasure_card(venture: Venture, stream: Stream) -> TextCard:
    """A find with a story to it, or a hoard in a hiding place. It costs no fight, so it is an easy one's."""
    items = parcel_items(venture, 1, 2 * venture.budget(2), stream / "hoard")
    if stream.chance(0.5):
        return hoard_card(venture, items, stream)
    find = venture.teller.lots.draw(venture.library.rows("story/finds", Discovery), stream)
    worth = venture.teller.small_find(stream)
    return TextCard(
        kind="find",
        title=find.name,
        aloud=venture.tell(find.text),
        lines=[venture.tell(line, worth=worth) for line in find.lines],
        treasure=[Parcel(where=find.hoard, items=items)] if find.hoard else [],
    )


def hoard_card(venture: Venture, items: list[Item], stream: Stream) -> TextCard:
    library, lots = venture.library, venture.teller.lots
    places = [
        each for each in library.rows("story/hiding-places", HidingPlace) if each.roomy or not items[-1].card
    ]
    place = lots.draw(places, stream)
    colour = [] if items[-1].card else ["coinages", "curios"][: 4 - len(items)]
    return TextCard(
        kind="treasure",
        title=place.name,
        aloud=venture.tell(place.text),
        step=venture.tell(place.catch),
        lines=[venture.tell(lots.draw(library.rows(f"story/{name}", str), stream)) for name in colour],
        treasure=[Parcel(where=venture.say("hoard"), items=items)],
    )


def cursed_hoard(venture: Venture, stream: Stream) -> TextCard:
    """The curse is told only on the treasure's own card, which is not read until it is taken."""
    special = special_treasure(venture, stream / "special")
    special.on_card.append(venture.say("cursed"))
    return hoard_card(venture, [special], stream)
