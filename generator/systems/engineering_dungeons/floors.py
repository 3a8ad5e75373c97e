"""Slopes and ceilings, and what is true of a whole floor."""

from typing import get_args

from generator.floorplan.brief import Clearance, Plan
from generator.model.dungeon import Area, Dungeon
from generator.systems.d20.bestiary import HEIGHT_A_SQUARE
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.rooms import NaturalFabric


def largest_occupant(clearance: Clearance, *, is_overflowing: bool) -> str:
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
            size = largest_occupant(clearance, is_overflowing=is_overflowing).capitalize()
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
