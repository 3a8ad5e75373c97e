"""The GM's list of the secret doors that a virtual tabletop export shows as wall."""

import math

from generator.drawing.plan import Crossing
from generator.drawing.play_map import play_bounds, play_plan
from generator.drawing.sketch import Bounds
from generator.model.adventure import Adventure
from generator.model.dungeon import Area

HOW = (
    "For the GM only. Each door below is drawn as wall, and blocks sight with a short wall of its own on\n"
    "each side. Turn those walls into secret doors in your virtual tabletop, or delete them when the door\n"
    "is found. Columns and rows are counted from 1, at the top left of the picture."
)


def secret_doors(adventure: Adventure) -> str:
    """Returns the list as plain text. It is empty if the adventure has no secret door."""
    lines = []
    for number in range(1, len(adventure.floors) + 1):
        plan = play_plan(adventure, number, players=False)
        hidden = [crossing for crossing in plan.crossings if crossing.secret]
        lines += ["", f"Floor {number}"] if hidden else []
        lines += [_line(crossing, play_bounds(plan)) for crossing in hidden]
    return "\n".join([f"{adventure.title}: secret doors", "", HOW, *lines, ""]) if lines else ""


def _line(crossing: Crossing, bounds: Bounds) -> str:
    x, y = crossing.along(crossing.length / 2)
    ways = {"out": "the outside", "up": "the way up", "down": "the way down", "across": "the way on"}
    beyond = _name(crossing.beyond) if crossing.beyond else ways[crossing.leads]
    square = f"Column {math.floor(x - bounds[0]) + 1}, row {math.floor(y - bounds[1]) + 1}"
    return f"- {square}: between {_name(crossing.home)} and {beyond}"


def _name(area: Area) -> str:
    return f"{area.kind} {area.id}" + f" ({area.name})" * bool(area.name)
