"""Universal VTT: a floor's picture with the walls, doors and lights that a virtual tabletop needs."""

import json
import math
from base64 import b64encode
from collections.abc import Iterator
from typing import Any

import shapely
from shapely.ops import nearest_points

from generator.drawing.footprints import drawn_props
from generator.drawing.geometry import lines_of
from generator.drawing.plan import Crossing, Plan
from generator.drawing.play_map import false_walls, play_bounds, play_plan
from generator.drawing.png import render_png
from generator.drawing.sketch import Bounds, Line, Point, Sketch
from generator.drawing.styles import read_map_data
from generator.drawing.symbols import prop_copies
from generator.files.schema import Record
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.props import PropKind

FORMAT = 0.3
SMOOTHING = 0.03  # squares; tabletops slow down with every wall
OPAQUE = ("pillar",)
HOW = (
    "For the GM only. Each door below is drawn as wall, and blocks sight with a short wall of its own on\n"
    "each side. Turn those walls into secret doors in your virtual tabletop, or delete them when the door\n"
    "is found. Columns and rows are counted from 1, at the top left of the picture."
)


class Light(Record):
    range: float
    colour: str
    intensity: float = 1


def render_uvtt(plan: Plan, picture: Sketch, pixels: int) -> bytes:
    """Returns the file. `picture` is the plan as it is drawn, with its edges on the grid.

    Importers show every portal to the players, so a secret door is wall. Foundry cannot open a portal that is
    not `closed`, and skips `objects_line_of_sight`, so a portcullis is a door and a pillar is wall."""

    def place(point: Point) -> dict[str, float]:
        return {"x": round(point[0] - picture.bounds[0], 3), "y": round(point[1] - picture.bounds[1], 3)}

    walls = plan.walls.simplify(SMOOTHING)
    lights = read_map_data("lights", dict[PropKind, Light])
    props = [prop for area in plan.areas for prop in drawn_props(area)]
    feet = [parts[0].lines[0] for prop in props if prop.kind in OPAQUE for parts in prop_copies(prop)]
    leaves = [(crossing, _hung(line, walls)) for crossing in plan.crossings for line in _leaves(crossing)]
    hidden = [leaf for crossing, leaf in leaves if crossing.secret]
    opaque = [*lines_of(walls), *hidden, *([*foot, foot[0]] for foot in feet)]
    document: dict[str, Any] = {
        "format": FORMAT,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": round(picture.width), "y": round(picture.height)},
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [list(map(place, line)) for line in opaque],
        "objects_line_of_sight": [],
        "portals": [
            {
                "position": place(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)),
                "bounds": [place(start), place(end)],
                "rotation": round(math.atan2(end[1] - start[1], end[0] - start[0]), 4),
                "closed": True,
                "freestanding": False,
            }
            for crossing, (start, end) in leaves
            if not crossing.secret
        ],
        "lights": [
            {
                "position": place((prop.at[0] + prop.size[0] / 2, prop.at[1] + prop.size[1] / 2)),
                "range": light.range + (max(prop.size) - 1) / 2,
                "intensity": light.intensity,
                "color": light.colour.replace("#", "ff"),
                "shadows": True,
            }
            for prop in props
            if (light := lights.get(prop.kind))
        ],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "image": b64encode(render_png(picture, pixels)).decode(),
    }
    return json.dumps(document).encode()


def _leaves(crossing: Crossing) -> Iterator[Line]:
    """Returns the lines where a way is shut. The way out gets a door too, to close the ring of walls."""
    if crossing.secret:
        yield from (lines_of(wall)[0] for wall in false_walls(crossing))
    elif crossing.way.kind in ("door", "portcullis"):
        yield _across(crossing, crossing.length / 2)
    if crossing.leads == "out":
        yield _across(crossing, crossing.length)


def _across(crossing: Crossing, distance: float) -> Line:
    (x, y), (east, south), half = crossing.along(distance), crossing.heading, crossing.way.width / 2
    return [(x + side * south, y - side * east) for side in (-half, half)]


def _hung(leaf: Line, walls: shapely.Geometry) -> Line:
    """Moves each end of a door onto the nearest wall, since light leaks through the smallest gap."""
    ends = (nearest_points(walls, shapely.Point(end))[0] for end in (leaf[0], leaf[-1]))
    return [(end.x, end.y) for end in ends]


def secret_doors(adventure: Adventure) -> str:
    """Lists for the GM the secret doors that the export shows as wall."""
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
