"""The ways in: what each is, and what is known of it."""

from collections.abc import Sequence

from generator.dice import Stream
from generator.floorplan.chambers.ways import KINDS
from generator.model.dungeon import Dungeon
from generator.story.wording import listed, reference
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.doors import name_door
from generator.systems.mapping import Access


def open_entrances(
    delve: Delve, dungeon: Dungeon, accesses: Sequence[Access], stream: Stream
) -> tuple[str, str]:
    """Returns what the overview says of them, and what is read aloud at the first."""
    waiting, told = list(accesses), []
    for number, way in enumerate(dungeon.entrances):
        # The planner leaves out an entrance that it has no room for.
        access = waiting.pop(
            next(place for place, each in enumerate(waiting) if KINDS[each.method] == way.kind)
        )
        way.caption = delve.say("way-hidden" if access.hidden else "way-plain")
        if access.method == "door":
            name_door(delve, way, stream / number)
        way.secret = access.hidden and number > 0  # the party is shown the first
        notes = [delve.say("way-search")] * way.secret
        notes += [way.note or delve.say(f"way-note-{access.method}")]
        way.note = ", ".join(filter(None, notes))
        fame = ("known" if access.known else "unknown") + "-hidden" * access.hidden
        told.append(delve.say(f"way-{fame}", way=delve.say(f"way-{access.method}"), room=reference(way.area)))
    first = accesses[0]
    sight = (stream / "sight").pick(delve.tables.lore("entrance-sights", first.method, list[str]))
    phrase = "ways-in" if len(told) > 1 else "way-in"
    summary = delve.say(phrase, ways=listed(told))
    if first.hidden or not first.known or len(told) > 1:
        summary += " " + delve.say("ways-guide" if len(told) > 1 else "way-guide")
    return summary, sight
