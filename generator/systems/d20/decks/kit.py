"""The Event and treasure cards of an adventure that has a GM."""

from generator.dice import Stream
from generator.model.adventure import Adventure
from generator.model.pieces import Item
from generator.systems.d20.coins import GP
from generator.systems.d20.decks.events import discovery, skill_check
from generator.systems.d20.decks.items import described, worth
from generator.systems.d20.decks.phrases import phrase
from generator.systems.d20.delve import Delve

# Paper costs money: with these, a default kit's cards fill about seven sheets.
ROOMS_AN_EVENT, MOST_EVENTS = 4, 18
ROOMS_A_PRIZE = 2
LEAST_PRIZE = 100 * GP
CHECKS_A_FIND = 3


def add_cards(delve: Delve, adventure: Adventure, stream: Stream) -> None:
    if adventure.play == "solo" or delve.request.one_page:
        return
    rooms = len(adventure.rooms())
    for number in range(1, min(max(2, -(-rooms // ROOMS_AN_EVENT)), MOST_EVENTS) + 1):
        make = discovery if number % CHECKS_A_FIND == 2 else skill_check
        adventure.events.append(make(delve, stream / number))
        adventure.events[-1].code = f"V{number}"
    for floor in adventure.floors:
        floor.notes = [*floor.notes, phrase(delve, "event-note", last=adventure.events[-1].code)]
    for number, item in enumerate(_prizes(adventure, max(2, -(-rooms // ROOMS_A_PRIZE))), 1):
        item.card, item.on_card = f"M{number}", described(delve, item, stream / "item" / number)


def _prizes(adventure: Adventure, most: int) -> list[Item]:
    """What the quest is for, then the dearest of each name, in the order in which they are met."""
    parcels = [
        parcel
        for area in adventure.areas().values()
        for held in (*(encounter.treasure for encounter in area.encounters), area.treasure)
        for parcel in held
    ]
    parcels += [parcel for pile in adventure.piles for met in pile.encounters for parcel in met.treasure]
    items = [item for parcel in parcels if parcel.where for item in parcel.items if item.name != "coins"]
    best: dict[str, int] = {}
    for place, item in sorted(enumerate(items), key=lambda pair: (bool(pair[1].value), -worth(pair[1]))):
        if worth(item) >= LEAST_PRIZE or (item.note and not item.value):
            best.setdefault(item.name, place)
    return [items[place] for place in sorted(list(best.values())[:most])]
