"""Paper to draw a route map on: a box for each area, and a dotted line wherever a route may run."""

from itertools import combinations

import shapely

from generator.drawing.geometry import lines_of
from generator.drawing.sketch import Shape, Sketch

STEP, BOX = (74, 62), (54, 36)  # points between boxes, and the size of one
CORNER = 7


def blank_routes(width: float, height: float, colour: str) -> Sketch:
    across, down = int((width - BOX[0]) // STEP[0]) + 1, int((height - BOX[1]) // STEP[1]) + 1
    cells = [(column + row % 2 / 2, row) for row in range(down) for column in range(across - row % 2)]
    middles = {cell: (cell[0] * STEP[0], cell[1] * STEP[1]) for cell in cells}
    wide, tall = BOX[0] / 2 - CORNER, BOX[1] / 2 - CORNER
    boxes = shapely.MultiPolygon(
        [shapely.box(x - wide, y - tall, x + wide, y + tall).buffer(CORNER, 4) for x, y in middles.values()]
    )
    routes = [
        [middles[one], middles[other]]
        for one, other in combinations(cells, 2)
        if abs(one[0] - other[0]) + abs(one[1] - other[1]) / 2 == 1 and abs(one[1] - other[1]) < 2
    ]
    left, top, right, bottom = boxes.bounds
    return Sketch(
        (left - 1, top - 1, right + 1, bottom + 1),
        [
            Shape(
                lines_of(shapely.MultiLineString(routes) - boxes), stroke=colour, width=0.7, dash=(0.1, 2.6)
            ),
            Shape(lines_of(boxes), True, None, colour, 0.5),
        ],
    )
