"""The entrances, slopes and ceilings, and what is true of a whole floor."""

from collections.abc import Sequence
from typing import get_args

from generator.dice import Stream
from generator.floorplan.brief import Clearance, Plan
from generator.floorplan.chambers.ways import KINDS
from generator.model.dungeon import Area, Dungeon
from generator.story.wording import listed, reference
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.doors import name_door
from generator.systems.engineering_dungeons.rooms import NaturalFabric
from generator.systems.mapping import Access

HEIGHT_A_SQUARE = 10  # feet of ceiling for each square of a creature's width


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


def room_for(clearance: Clearance, *, is_overflowing: bool) -> str:
    """An overflowing room counts as one size smaller."""
    sizes: tuple[str, ...] = get_args(Clearance)
    return sizes[max(sizes.index(clearance) - is_overflowing, 0)]


def tag_area(delve: Delve, plan: Plan, area: Area, *, is_overflowing: bool) -> None:
    """Table 8B's depth is a ceiling. Steered, it is raised over a large room or a large occupant."""
    if area.id in plan.clearances:
        clearance = plan.clearances[area.id]
        feet = delve.tables.lore("ceilings", clearance, int)
        if delve.tables.may_steer("chambers.depth"):
            spaces = [
                delve.troupe.blocks[group.creature].space for each in area.encounters for group in each.groups
            ]
            tallest = max([*spaces, 2 if plan.sizes[area.id] == "large" else 1])
            area.tags.append(delve.say("ceiling", feet=str(max(feet, tallest * HEIGHT_A_SQUARE))))
        else:
            size = room_for(clearance, is_overflowing=is_overflowing).capitalize()
            area.tags.append(delve.say("ceiling-cramped", feet=str(feet), size=size))
    elif plan.slopes.get(area.id, "flat") != "flat":
        area.tags.append(delve.say(f"slope-{plan.slopes[area.id]}"))


def note_floors(delve: Delve, dungeon: Dungeon) -> None:
    history, theme = delve.history, delve.setting.theme
    natural = delve.tables.entries("natural-fabrics", NaturalFabric)
    for number, floor in enumerate(dungeon.floors):
        fabrics = [natural.get(walls, theme) for walls in dict.fromkeys(area.walls for area in floor.areas)]
        floor.name = fabrics[0].floors[number] if number < len(fabrics[0].floors) else ""
        texts = [
            delve.say("built-parts", fabric=each.fabric[0].lower() + each.fabric[1:])
            if each is theme and len(fabrics) > 1
            else each.fabric
            for each in fabrics
        ]
        ids = {area.id for area in floor.areas}
        doors = [link for link in dungeon.links if link.kind == "door" and link.source in ids]
        floor.notes = [
            " ".join([*texts, history.age.note]),
            delve.say(
                "no-doors" if not doors else "prison-doors" if all(door.locked for door in doors) else "doors"
            ),
            *(location.note for location in history.locations if location.note and not number),
        ]
