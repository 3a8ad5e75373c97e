"""Event cards made from the story's tables, in any game's figures."""

from collections.abc import Sequence

from generator.dice import Stream
from generator.model.cards import TextCard
from generator.model.pieces import Item, Parcel
from generator.story.telling import Teller
from generator.story.themes import Discovery, HidingPlace, SkillCheck


def skill_check(teller: Teller, stream: Stream, *, starred: bool = True) -> TextCard:
    event = teller.variety.draw(teller.plot_first("story/skill-checks", SkillCheck), stream)
    blanks = {"worth": teller.small_find(stream)}
    outcomes = {"on-success": event.success, "on-failure": event.failure, "or-else": event.otherwise}
    return TextCard(
        kind="check",
        title=event.name,
        stars=event.stars * starred,
        aloud=teller.tell(event.text),
        step=teller.say("check-step", who=event.who, check=event.check),
        lines=[teller.say(label, outcome=teller.tell(text, blanks)) for label, text in outcomes.items()],
    )


def find_card(teller: Teller, items: list[Item], stream: Stream) -> TextCard:
    """Returns a find with a story to it. It holds the `items` if its story has a hoard."""
    find = teller.variety.draw(teller.plot_first("story/finds", Discovery), stream)
    blanks = {"worth": teller.small_find(stream)}
    return TextCard(
        kind="find",
        title=find.name,
        aloud=teller.tell(find.text),
        lines=[teller.tell(line, blanks) for line in find.lines],
        treasure=[Parcel(where=find.hoard, items=items)] if find.hoard and items else [],
    )


def hiding_place(teller: Teller, needs_room: bool, colour: Sequence[str], stream: Stream) -> TextCard:
    """Returns a treasure card with no treasure yet. `colour` names the story's tables to add a line from."""
    every = teller.plot_first("story/hiding-places", HidingPlace)
    places = [each for each in every if each.roomy or not needs_room] or every
    variety = teller.variety
    place = variety.use(
        max(variety.ranked(places, stream), key=lambda each: (-variety.uses(each), not each.roomy))
    )
    return TextCard(
        kind="treasure",
        title=place.name,
        aloud=teller.tell(place.text),
        step=teller.tell(place.catch),
        lines=[teller.tell(teller.draw(f"story/{name}", stream)) for name in colour],
    )
