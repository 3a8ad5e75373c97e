"""Event Cards: single enemies and groups, skill checks, traps, people and treasure."""

from collections.abc import Callable, Sequence
from typing import Literal

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.cards import TextCard
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Parcel
from generator.story.events import Discovery, HidingPlace, SkillCheck
from generator.story.wording import fill
from generator.systems.known_world.delve import Delve, deal_table
from generator.systems.known_world.fights import planned_fight
from generator.systems.known_world.muster import lone_foe, muster
from generator.systems.known_world.rulebook import FOLDER
from generator.systems.known_world.traps import loose_trap
from generator.systems.known_world.treasure import parcel_items, special_treasure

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


def roll_events(delve: Delve, count: int, stream: Stream) -> list[Event]:
    kinds: Sequence[EventKind] = deal_table(delve, "event-kinds", EventKind, count, stream / "kinds")  # type: ignore[arg-type]
    makers: dict[str, Callable[[Delve, Stream], Event]] = {
        "single": _single,
        "group": _group,
        "check": skill_check,
        "trap": loose_trap,
        "npc": person,
        "treasure": treasure_card,
    }
    return [makers[kind](delve, stream / number) for number, kind in enumerate(kinds)]


def _single(delve: Delve, stream: Stream) -> Encounter:
    return planned_fight(delve, lone_foe(delve, stream), stream)


def _group(delve: Delve, stream: Stream) -> Encounter:
    stars = 2 if stream.chance(STANDARD_GROUPS) else 1
    band = muster(delve, stars, delve.cast.residents, HALLWAY_SQUARES, stream)
    return planned_fight(delve, band, stream)


def skill_check(delve: Delve, stream: Stream) -> TextCard:
    event = delve.teller.lots.draw(delve.library.rows("story/skill-checks", SkillCheck), stream)
    worth = delve.teller.small_find(stream)
    outcomes = {"on-success": event.success, "on-failure": event.failure, "or-else": event.otherwise}
    return TextCard(
        kind="check",
        title=event.name,
        aloud=delve.tell(event.text),
        step=delve.say("check-step", who=event.who, check=event.check),
        lines=[delve.say(label, outcome=delve.tell(text, worth=worth)) for label, text in outcomes.items()],
    )


def person(delve: Delve, stream: Stream) -> Encounter:
    say, npc = delve.say, delve.teller.lots.draw(delve.library.choices(f"{FOLDER}/npcs", Npc), stream)
    blanks = {**delve.names, "worth": delve.teller.small_find(stream)}
    return Encounter(
        kind="npc",
        name=delve.teller.new_name(npc.people, stream / "name"),
        doing=say("npc-doing", who=npc.who, doing=npc.doing, line=npc.line),
        notes=[
            say("npc-wants", wants=npc.wants),
            say("npc-step", check=npc.check, price=npc.price),
            say("npc-offer", offer=fill(npc.offer, blanks)),
            say("npc-otherwise", otherwise=npc.otherwise),
        ],
    )


def treasure_card(delve: Delve, stream: Stream) -> TextCard:
    """A find with a story to it, or a hoard in a hiding place. It costs no fight, so it is an easy one's."""
    items = parcel_items(delve, 1, 2 * delve.budget(2), stream / "hoard")
    if stream.chance(0.5):
        return hoard_card(delve, items, stream)
    find = delve.teller.lots.draw(delve.library.rows("story/finds", Discovery), stream)
    worth = delve.teller.small_find(stream)
    return TextCard(
        kind="find",
        title=find.name,
        aloud=delve.tell(find.text),
        lines=[delve.tell(line, worth=worth) for line in find.lines],
        treasure=[Parcel(where=find.hoard, items=items)] if find.hoard else [],
    )


def hoard_card(delve: Delve, items: list[Item], stream: Stream) -> TextCard:
    library, lots = delve.library, delve.teller.lots
    places = [
        each for each in library.rows("story/hiding-places", HidingPlace) if each.roomy or not items[-1].card
    ]
    place = lots.draw(places, stream)
    colour = [] if items[-1].card else ["coinages", "curios"][: 4 - len(items)]
    return TextCard(
        kind="treasure",
        title=place.name,
        aloud=delve.tell(place.text),
        step=delve.tell(place.catch),
        lines=[delve.tell(lots.draw(library.rows(f"story/{name}", str), stream)) for name in colour],
        treasure=[Parcel(where=delve.say("hoard"), items=items)],
    )


def cursed_hoard(delve: Delve, stream: Stream) -> TextCard:
    """The curse is told only on the treasure's own card, which is not read until it is taken."""
    special = special_treasure(delve, stream / "special")
    special.on_card.append(delve.say("cursed"))
    return hoard_card(delve, [special], stream)
