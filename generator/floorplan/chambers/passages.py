"""A passage as arms of nodes, and the floor that they make."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from generator.dice import Stream
from generator.floorplan.brief import Fabric, Slope
from generator.floorplan.chambers.rolls import Bay, Passage
from generator.floorplan.chambers.rooms import tunnel
from generator.floorplan.chambers.shapes import (
    Node,
    Shape,
    Stencil,
    claim_of,
    heading_to,
    is_slanted,
    nodes_along,
    one_piece,
    ports_among,
    veered,
)
from generator.floorplan.grid import NORTH, Heading, back, step

SLANT = 0.7  # a diagonal step is longer, so a tilted drawing takes fewer
STRETCH: dict[Fabric, float] = {"masonry": 1, "cave": 1.2, "burrow": 1.5}


@dataclass(frozen=True)
class Course:
    arms: list[list[Node]]
    fabric: Fabric
    width: int
    stream: Stream  # only its children are drawn on, so an arm wanders the same way each time
    bays: tuple[tuple[Node, BaseGeometry], ...] = ()
    name: str = ""  # of its drawing
    slope: Slope = "flat"

    @cached_property
    def floor(self) -> shapely.Polygon:
        if self.fabric == "masonry":
            lines = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(self.arms)))
            # Only a free end is squared off: at a fork a square cap would stick out.
            parts = list(shapely.buffer(lines, self.width / 2, cap_style="flat", join_style="mitre"))
            parts += [self._cap(node, heading) for node, heading in (self.way_in, *self.ends)]
            parts += [shapely.Point(arm[0]).buffer(self.width / 2 - 0.01) for arm in self.arms[1:]]
        else:
            parts = [tunnel(arm, self.fabric, self.width, self.stream / str(arm[-1])) for arm in self.arms]
        return one_piece(shapely.union_all([*parts, *(bay for _, bay in self.bays)], grid_size=0.001))

    def _cap(self, node: Node, heading: Heading) -> BaseGeometry:
        inward = (node[0] - heading[0] / 100, node[1] - heading[1] / 100)
        return shapely.LineString([inward, node]).buffer(self.width / 2, cap_style="square")

    @property
    def way_in(self) -> tuple[Node, Heading]:
        return self.arms[0][0], heading_to(self.arms[0][1], self.arms[0][0])

    @property
    def ends(self) -> list[tuple[Node, Heading]]:
        starts = [arm[0] for arm in self.arms]
        return [(arm[-1], heading_to(arm[-2], arm[-1])) for arm in self.arms if arm[-1] not in starts]

    @cached_property
    def stencil(self) -> Stencil:
        return claim_of(self.floor, self.fabric)

    @cached_property
    def shape(self) -> Shape | None:
        """Its first port is the way in. None if it cannot be entered, as when it doubles back."""
        ends = [self.way_in, *self.ends]
        ports = ports_among(self.floor, self.fabric, self.width, [*ends, *self._sides()])
        if not ports or ports[0][:2] != self.way_in:
            return None
        centres = [node for node, _ in self.bays]
        ports = [
            port._replace(off_centre=0 if port[:2] in ends else 0.5, is_end=port[:2] in ends)
            for port in ports
            if port[:2] in ends or port.node in centres or port.reach < self.width / 2 + 0.6
        ]
        return Shape(self.floor, self.fabric, ports, self.stencil)

    def _sides(self) -> Iterator[tuple[Node, Heading]]:
        """Never along another arm, which may yet be trimmed away."""
        nodes = {node for arm in self.arms for node in arm}
        for arm in self.arms:
            runs = [(node, heading_to(before, node)) for before, node in pairwise(arm)]
            for node, heading in runs if self.fabric == "masonry" else runs[1:-2]:
                if self.fabric != "masonry" or not is_slanted(heading):
                    sides = (veered(heading, 2), veered(heading, -2))
                    yield from ((node, side) for side in sides if step(node, side) not in nodes)

    def trimmed(self, used: Collection[Node]) -> Course:
        """Without the lengths that lead nowhere."""
        needed, arms = {*used, self.arms[0][1]}, []
        for arm in reversed(self.arms):
            last = max((index for index, node in enumerate(arm) if node in needed), default=0)
            if last:
                arms.append(arm[: last + 1] if self.fabric == "masonry" else arm)
                needed.add(arm[0])
        kept = {node for arm in arms for node in arm}
        return replace(self, arms=arms[::-1], bays=tuple(bay for bay in self.bays if bay[0] in kept))


def lay_course(
    passage: Passage, start: Heading, hand: int, fabric: Fabric, width: int, stream: Stream
) -> Course:
    """Entered along `start`. A `hand` of -1 mirrors the drawing."""
    veer = {"straight": 0, "left": -1, "right": 1}[passage.turn]
    if is_slanted(start) and fabric == "masonry":
        veer = 0 if veer else hand  # the doorway itself gives the tilt
    ahead, right = veered(start, veer), veered(start, veer + 2 * hand)
    lead = step((0, 0), start, width if veer else 0)
    scale = STRETCH[fabric] * (SLANT if is_slanted(ahead) else 1) * (1 if width == 1 else 1.4)
    places, arms = {(0, 0): lead}, []
    for drawn in passage.drawing.arms:
        corners = [places[drawn[0]]]
        for before, point in pairwise(drawn):
            (side, on), count = heading_to(before, point), len(nodes_along([before, point])) - 1
            move = step(step((0, 0), ahead, on), right, side)
            length = max(1, round(count * scale * max(map(abs, move))))
            corners.append(step(corners[-1], heading_to((0, 0), move), length))
        places[drawn[-1]] = corners[-1]
        arms.append(nodes_along(corners))
    bays = tuple(
        _bay(bay, places.get(bay.at) or step(lead, ahead, round(bay.at[1] * scale)), ahead, fabric, width)
        for bay in passage.drawing.bays
        if not is_slanted(ahead) or fabric != "masonry"
    )
    arms[0] = nodes_along([(0, 0), lead])[:-1] + arms[0]
    course = Course(arms, fabric, width, stream, bays, passage.name, passage.slope)
    return _squared_up(course, start) if fabric == "masonry" else course


def _bay(bay: Bay, node: Node, ahead: Heading, fabric: Fabric, width: int) -> tuple[Node, BaseGeometry]:
    across, along = ((side + width - 1) / 2 for side in (bay.size if ahead[1] else bay.size[::-1]))
    if fabric != "masonry":
        across = along = min(across, along) + 0.2
    disc = shapely.Point(0, 0).buffer(1, quad_segs=8)
    figure = disc if bay.round or fabric != "masonry" else disc.envelope
    return node, shapely.affinity.affine_transform(figure, (across, 0, 0, along, *node))


def _squared_up(course: Course, start: Heading) -> Course:
    """Few built rooms have a slanting wall, so a slanting arm bends back to the grid at its end."""
    arms = [list(arm) for arm in course.arms]
    ends = dict(course.ends)
    for arm in arms:
        heading = ends.get(arm[-1], NORTH)
        stream = course.stream / "elbow" / str(arm[-1])
        if is_slanted(heading) and stream.chance(0.8):
            elbow = stream.pick([way for way in ((heading[0], 0), (0, heading[1])) if way != back(start)])
            arm += nodes_along([arm[-1], step(arm[-1], elbow, course.width)])[1:]
    return replace(course, arms=arms)
