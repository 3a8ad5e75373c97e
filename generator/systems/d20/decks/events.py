"""Skill checks, finds and hoards, from the story's tables."""

from generator.dice import Stream
from generator.model.cards import TextCard
from generator.model.pieces import Item, Parcel
from generator.story.events import Discovery, HidingPlace, SkillCheck
from generator.systems.d20.coins import GP, money
from generator.systems.d20.decks.items import is_bulky, worth
from generator.systems.d20.decks.phrases import phrase
from generator.systems.d20.delve import Delve
from generator.systems.d20.treasure import roll_treasure


def skill_check(delve: Delve, stream: Stream) -> TextCard:
    event = delve.teller.lots.draw(delve.library.rows("story/skill-checks", SkillCheck), stream)
    blanks = {"worth": delve.teller.small_find(stream)}
    outcomes = {"on-success": event.success, "on-failure": event.failure, "or-else": event.otherwise}
    return TextCard(
        kind="check",
        title=event.name,
        stars=event.stars,
        aloud=event.text,
        step=phrase(delve, "check-step", who=event.who, check=event.check),
        lines=[phrase(delve, label, outcome=delve.tell(text, blanks)) for label, text in outcomes.items()],
    )


def discovery(delve: Delve, stream: Stream) -> TextCard:
    """A find costs no fight, so its hoard is a level poorer, and only what would go in a pocket."""
    event = delve.teller.lots.draw(delve.library.rows("story/finds", Discovery), stream)
    blanks = {"worth": delve.teller.small_find(stream)}
    rolled = roll_treasure(delve.library, delve.level - 1, stream / "hoard") if event.hoard else []
    items = [item for item in rolled if not is_bulky(delve, item)]
    return TextCard(
        kind="find",
        title=event.name,
        aloud=event.text,
        lines=[delve.tell(line, blanks) for line in event.lines],
        treasure=[Parcel(where=event.hoard, items=items)] if items else [],
    )


def hoard_card(delve: Delve, items: list[Item], stream: Stream) -> TextCard:
    library, lots = delve.library, delve.teller.lots
    needs_room = any(is_bulky(delve, item) for item in items)
    places = [
        each for each in library.rows("story/hiding-places", HidingPlace) if each.roomy or not needs_room
    ]
    place = max(lots.ranked(places, stream), key=lambda each: (-lots.uses(each), not each.roomy))
    lots.use(place)
    total = sum(map(worth, items))
    coins = [item for item in items if item.name == "coins"]
    share = total // len(delve.party.levels)
    figures = {
        "hoard-coins": sum(map(worth, coins)),
        "hoard-total": total,
        "hoard-share": share // GP * GP or share,
    }
    # A hoard with little in it has room for some colour.
    colour = {"coinages": bool(coins) and len(items) < 3, "curios": len(items) < 4}
    lines = [lots.draw(library.rows(f"story/{name}", str), stream) for name, fits in colour.items() if fits]
    return TextCard(
        kind="treasure",
        title=place.name,
        aloud=place.text,
        figures={phrase(delve, label): money(amount) for label, amount in figures.items()},
        step=delve.tell(place.catch),
        lines=[delve.tell(line) for line in lines],
        treasure=[
            Parcel(where=phrase(delve, "hoard-item" if item.note else "hoard-valuable"), items=[item])
            for item in items
            if item not in coins
        ],
    )
